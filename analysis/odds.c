#include "analysis/odds.h"

#include "analysis/loop.h"

#include <stddef.h>

enum { PLAY_OUTS = 5000, MOST_ROUNDS_EACH = 20000, MOST_ROUNDS_IN_ALL = 15000000 };

static void play_out(Game *game)
{
    const uint64_t until = game->rounds + MOST_ROUNDS_EACH;
    for (int seat = 0; seat < game->players; seat++)
        pile_shuffle(&game->piles[seat], &game->rng);
    play_pot(game); /* a search must start with the pot empty */
    if (pickup_is_fixed(&game->rules)) {
        LoopSearch search = {*game, *game};
        loop_search(&search, game, until, step_one_pot, NULL);
    }
    while (game->result == RESULT_NONE && game->rounds < until)
        game_round(game);
}

Odds odds_of(const Game *game)
{
    Odds odds = {0};
    Rng seeds = game->rng;
    uint64_t rounds = 0;
    while (odds.games < PLAY_OUTS && rounds < MOST_ROUNDS_IN_ALL) {
        Game trial = *game;
        trial.rng = rng_seeded(rng_next(&seeds));
        play_out(&trial);
        rounds += trial.rounds - game->rounds;
        odds.games++;
        if (trial.winner == NOBODY)
            odds.undecided++;
        else
            odds.wins[trial.winner]++;
    }
    return odds;
}
