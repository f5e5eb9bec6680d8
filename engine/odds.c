#include "engine/odds.h"

#include "engine/loop.h"

enum { PLAY_OUTS = 5000, ROUNDS_FOR_ONE = 20000, ROUNDS_FOR_ALL = 15000000 };

static void play_out(Game *game)
{
    const uint64_t until = game->rounds + ROUNDS_FOR_ONE;
    for (int seat = 0; seat < game->players; seat++)
        pile_shuffle(&game->piles[seat], &game->rng);
    play_pot(game); /* a search must start with the pot empty */
    if (pickup_is_fixed(game->rules.pickup))
        loop_search(&(LoopSearch){*game, *game}, game, until, stride_one_pot, NULL);
    while (!game->result && game->rounds < until)
        game_round(game);
}

Odds odds_of(const Game *game)
{
    Odds odds = {0};
    Rng seeds = game->rng;
    for (uint64_t rounds = 0; odds.games < PLAY_OUTS && rounds < ROUNDS_FOR_ALL; odds.games++) {
        Game trial = *game;
        trial.rng = rng_seeded(rng_next(&seeds));
        play_out(&trial);
        rounds += trial.rounds - game->rounds;
        if (trial.winner == NOBODY)
            odds.undecided++;
        else
            odds.wins[trial.winner]++;
    }
    return odds;
}
