#include "tests/games.h"

#include "io/deal.h"
#include "io/rule_list.h"

Spelled spelled(const Pile *pile, int count)
{
    Spelled cards = {""};
    for (int i = 0; i < count; i++)
        APPEND(cards.text, "%s%s%c", i ? " " : "", card_rank(pile_at(pile, i)),
               card_letter(pile_at(pile, i)));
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
    Deal deal = {.players = MIN_PLAYERS + (int)rng_below(rng, 5)};
    const uint64_t ranks = 2 + rng_below(rng, 7);
    for (int seat = 0; seat < deal.players; seat++)
        for (uint64_t size = 1 + rng_below(rng, 7); size > 0; size--) {
            const int value = ACE - (int)rng_below(rng, ranks);
            pile_add(&deal.hands[seat], card_of(value, (Suit)rng_below(rng, SUITS)));
        }
    return deal;
}

Rules random_rules(Rng *rng)
{
    Rules rules = {.down = (int)rng_below(rng, 4)};
    rules.down += rng_below(rng, 10) == 0 ? (int)rng_below(rng, 23) : 0;
    rules.pickup = (Pickup)rng_below(rng, PICKUP_NATURAL + 1);
    rules.shortage = (Shortage)rng_below(rng, SHORT_STAND + 1);
    rules.join = (Join)rng_coin(rng);
    rules.aces = (Aces)rng_coin(rng);
    rules.limit = rng_coin(rng) ? 0 : 1 + rng_below(rng, 100);
    return rules;
}

Game played_out(const Game *start, uint64_t most_rounds)
{
    Game game = *start;
    Foresight foresight = foresight_of(start);
    while (!game.result && game.rounds < most_rounds) {
        game_foresee(&game, &foresight);
        game_round(&game);
    }
    return game;
}
