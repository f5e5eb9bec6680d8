/* Takes turns between the shortcuts and game_round(), which plays whatever they leave. */
#include "sim/fast.h"

#include "engine/loop.h"
#include "sim/duel.h"

enum {
    PATIENCE = 1500,  /* rounds before the slower search for a loop begins */
    LONG_GAME = 20000 /* rounds before a game can be cancelled */
};

typedef struct {
    const Game *game; /* the one whose wars count: the search plays copies too */
    const Plan *plan;
    uint64_t *chains;
    const atomic_int *cancel;
} Pace;

static void slow_pot(Game *game, uint64_t chains[CHAINS])
{
    do {
        const int ties = game_round(game).ties;
        if (ties && !game->at_war)
            count_chain(chains, ties);
    } while (game->pot > 0 && !game->result);
}

/* Plays on, but never past a position that could be the mark's, nor as far as the round limit. */
static void hurry(Game *game, const Plan *plan, const Game *mark, uint64_t chains[CHAINS])
{
    int seats[MAX_PLAYERS] = {0}, count = 0;
    for (int seat = 0; seat < game->players; seat++)
        if (seats_have(game->in, seat))
            seats[count++] = seat;
    if (count != 2 || game->result || !plan->known)
        return;
    duel_play(game, seats, plan, mark, chains);

    for (int i = 0; i < count; i++)
        if (game->piles[seats[i]].count == 0)
            game->in &= ~(1U << seats[i]);
    for (int i = 0; i < count; i++)
        if (game->in == 1U << seats[i]) {
            game->result = RESULT_WIN;
            game->winner = seats[i];
        }
}

static bool stride(Game *game, const Game *mark, void *context)
{
    const Pace *pace = context;
    uint64_t uncounted[CHAINS] = {0}, *chains = game == pace->game ? pace->chains : uncounted;
    if (game->rounds > LONG_GAME && *pace->cancel)
        return false;
    slow_pot(game, chains);
    hurry(game, pace->plan, mark, chains);
    return true;
}

bool fast_finish(Game *game, const Plan *plan, uint64_t chains[CHAINS], const atomic_int *cancel)
{
    const bool fixed = pickup_is_fixed(game->rules.pickup);
    const uint64_t patience = game->rules.limit ? 0 : PATIENCE; /* looking back needs the deal */
    while (!game->result && !(fixed && game->rounds >= patience)) {
        hurry(game, plan, NULL, chains);
        if (!game->result)
            slow_pot(game, chains);
    }
    return game->result || loop_search(&(LoopSearch){*game, *game}, game, UINT64_MAX, stride,
                                       &(Pace){game, plan, chains, cancel});
}
