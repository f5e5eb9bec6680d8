#include "tests/games.h"

#include "deal/deal.h"

PileText spelled(const Pile *pile, int count)
{
    Pile top = *pile;
    top.count = count;
    return pile_text(&top);
}

Rules rules_of(const char *list)
{
    HouseRules rules = DEFAULT_HOUSE_RULES;
    const char *deck_rule = NULL;
    Message error = {0};
    const bool read = rules_parse(&rules, list, &deck_rule, &error);
    assert(same(error.what.text, "") && read);
    return rules.play;
}

Game dealt(const char *hands, const char *rule_list, uint64_t seed)
{
    const Rules rules = rules_of(rule_list);
    Text text = text_of("%s", hands);
    FILE *in = fmemopen(text.text, strlen(text.text), "r");
    DealFile file;
    Message error = {0};
    const bool read = deal_read(in, 0, rules.aces, &file, &error);
    assert(same(error.what.text, "") && read);
    fclose(in);
    Game game;
    game_start(&game, &rules, &file.deal, seed);
    return game;
}

Round checked_round(LoopDetector *detector, Game *game)
{
    const Round round = game_round(game);
    end_if_looping(detector, game);
    return round;
}

Deal random_small_deal(Rng *rng)
{
    Deal deal = {.players = MIN_PLAYERS + (int)rng_below(rng, MAX_PLAYERS - 1)};
    const uint64_t ranks = 2 + rng_below(rng, 7);
    for (int seat = 0; seat < deal.players; seat++)
        for (uint64_t size = 1 + rng_below(rng, 7); size > 0; size--) {
            const int value = ACE - (int)rng_below(rng, ranks);
            const Card card = card_of(value, (Suit)rng_below(rng, SUITS));
            pile_add(&deal.hands[seat], rng_below(rng, 30) ? card : card_of(JOKER, CLUBS));
        }
    return deal;
}

/* Of a wide range, the default and the few values under it come most often. */
HouseRules random_rules(Rng *rng)
{
    HouseRules rules = DEFAULT_HOUSE_RULES;
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_COUNT; key++) {
        int min = key->min, max = key->max;
        if (max - min > 100) {
            max = min + 100 * rng_coin(rng);
        } else if (max - min >= MAX_WORDS && rng_below(rng, 8) > 0) {
            max = rule_get(&rules, key);
            min = max_of(min, max - 3);
        }
        rule_set(&rules, key, min + (int)rng_below(rng, (uint64_t)(max - min) + 1));
    }
    rules.deck.suits = rng_coin(rng) ? SUITS : 1 + (int)rng_below(rng, SUITS);
    return rules;
}

static Pickup nth_fixed_pickup(uint64_t nth)
{
    return (Pickup)(PICKUP_SEAT + nth % (PICKUP_ROWS + 1 - PICKUP_SEAT));
}

void choose_fixed_pickups(Rules *rules, int nth, Rng *rng)
{
    const bool listed = rng_below(rng, 3) == 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        rules->pickups[seat] = nth_fixed_pickup(listed ? rng_next(rng) : (uint64_t)nth);
}

void vary_pickups(Rules *rules, int players, Rng *rng)
{
    if (rng_below(rng, 4) > 0)
        return;
    for (int seat = 1; seat < players; seat++) {
        if (players == 2)
            rules->pickups[seat] = (Pickup)rng_below(rng, PICKUP_ROWS + 1);
        else if (is_random(rules->pickups[0]))
            rules->pickups[seat] = rng_coin(rng) ? PICKUP_SHUFFLE : PICKUP_RESHUFFLE;
        else
            rules->pickups[seat] = nth_fixed_pickup(rng_next(rng));
    }
    rules_bound(rules);
}

Deal whole_deal(const DeckRules *rules, int players)
{
    const Deal deal = house_deal(rules, players);
    return deal.hands[0].count >= players ? deal : standard_deal(players);
}

Game played_out(const Game *start, uint64_t most_rounds)
{
    Game game = *start;
    LoopDetector detector = loop_detector_for(start);
    while (!game.result && game.rounds < most_rounds)
        checked_round(&detector, &game);
    return game;
}
