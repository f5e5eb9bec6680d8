#include "tests/games.h"

#include "io/deal.h"
#include "io/rule_list.h"

Spelled spelled(const Pile *pile, int count)
{
    Spelled cards = {""};
    for (int i = 0; i < count; i++)
        APPEND(cards.text, "%s%s", i ? " " : "", card_name(pile_at(pile, i)).text);
    return cards;
}

Game dealt(const char *hands, const char *rule_list, uint64_t seed)
{
    char text[256] = "";
    APPEND(text, "%s", hands);
    FILE *in = fmemopen(text, strlen(text), "r");
    DealFile file;
    Rules rules = DEFAULT_RULES;
    Message error = {0};
    const bool read =
        rules_parse(&rules, rule_list, &error) && deal_read(in, 0, rules.aces, &file, &error);
    assert(same(error.text, "") && read);
    fclose(in);
    Game game;
    game_start(&game, &rules, &file.deal, seed);
    return game;
}

bool holds(const Game *game, int seat, const char *cards)
{
    return same(spelled(&game->piles[seat], game->piles[seat].count).text, cards);
}

Deal random_small_deal(Rng *rng)
{
    Deal deal = {.players = MIN_PLAYERS + (int)rng_below(rng, MAX_PLAYERS - 1)};
    const uint64_t ranks = 2 + rng_below(rng, 7);
    for (int seat = 0; seat < deal.players; seat++)
        for (uint64_t size = 1 + rng_below(rng, 7); size > 0; size--) {
            const int value = ACE - (int)rng_below(rng, ranks);
            pile_add(&deal.hands[seat], card_of(value, (Suit)rng_below(rng, SUITS)));
        }
    return deal;
}

/* Of a wide range, the lowest few values come most often, and none is over 100 above the lowest. */
Rules random_rules(Rng *rng)
{
    Rules rules = DEFAULT_RULES;
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_COUNT; key++) {
        uint64_t values = (uint64_t)(key->max - key->min) + 1;
        if (values > 100)
            values = rng_coin(rng) ? 1 : 101;
        else if (values > MAX_WORDS && rng_below(rng, 10) > 0)
            values = 4;
        rule_set(&rules, key, key->min + (int)rng_below(rng, values));
    }
    return rules;
}

Game played_out(const Game *start, uint64_t most_rounds)
{
    Game game = *start;
    Referee referee = referee_of(start);
    while (!game.result && game.rounds < most_rounds)
        referee_round(&referee, &game);
    return game;
}
