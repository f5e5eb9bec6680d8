/* For property tests: a game under random rules, from a seed. */
#ifndef RANDOM_GAME_H
#define RANDOM_GAME_H

#include "game.h"

/* Small hands of few ranks, so that ties, short wars and loops are common. */
static inline Deal random_small_deal(Rng *rng)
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

static inline Rules random_rules(Rng *rng)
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

/* Plays as ./war does, but gives up without a result after so many rounds. */
static inline Game played_out(const Game *dealt, uint64_t most_rounds)
{
    Game game = *dealt;
    Foresight foresight = foresight_of(dealt);
    while (!game.result && game.rounds < most_rounds) {
        game_foresee(&game, &foresight);
        game_round(&game);
    }
    return game;
}

#endif
