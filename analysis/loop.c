#include "analysis/loop.h"

#include <stddef.h>

void play_pot(Game *game)
{
    do {
        game_round(game);
    } while (game->pot > 0 && game->result == RESULT_NONE);
}

bool step_one_pot(Game *game, const Game *mark, void *context)
{
    (void)mark;
    (void)context;
    play_pot(game);
    return true;
}

bool same_position(const Game *a, const Game *b)
{
    for (int seat = 0; seat < a->players; seat++) {
        const Pile *one = &a->piles[seat];
        const Pile *other = &b->piles[seat];
        if (one->count != other->count)
            return false;
        for (int i = 0; i < one->count; i++)
            if (card_value(pile_at(one, i)) != card_value(pile_at(other, i)))
                return false;
    }
    return true;
}

static void end_as_loop(Game *game, uint64_t length)
{
    game->result = RESULT_LOOP;
    game->winner = NOBODY;
    game->loop = length;
}

/* The round limit can stop a looping game before it meets the mark. So the game is played again
 * from the start, to see whether it was ever in its last position before. */
static bool look_back(const LoopSearch *search, Game *game, LoopStep *step, void *context)
{
    Game past = search->start;
    while (past.rounds < game->rounds) {
        if (same_position(&past, game))
            end_as_loop(game, game->rounds - past.rounds);
        if (!step(&past, game, context))
            return false;
    }
    return true;
}

/* Brent's method: the mark moves up to the game whenever the number of rounds played doubles. */
bool loop_search(LoopSearch *search, Game *game, uint64_t until, LoopStep *step, void *context)
{
    while (game->result == RESULT_NONE && game->rounds < until) {
        if (!step(game, &search->mark, context))
            return false;
        const uint64_t before_mark = search->mark.rounds - search->start.rounds;
        const uint64_t since_mark = game->rounds - search->mark.rounds;
        if (same_position(game, &search->mark))
            end_as_loop(game, since_mark);
        if (since_mark > before_mark)
            search->mark = *game;
    }
    if (game->result == RESULT_LIMIT)
        return look_back(search, game, step, context);
    return true;
}

/* Two copies are kept one loop's length apart. They first agree at the first repeated position. */
static uint64_t find_closing_round(const Game *start, uint64_t length)
{
    Game ahead = *start;
    Game behind = *start;
    while (ahead.rounds - behind.rounds != length || !same_position(&ahead, &behind)) {
        if (ahead.rounds - behind.rounds < length)
            play_pot(&ahead);
        else
            play_pot(&behind);
    }
    return ahead.rounds;
}

LoopDetector loop_detector_for(const Game *dealt)
{
    return (LoopDetector){.ahead = *dealt, .search = {*dealt, *dealt}};
}

/* A loop can take hundreds of millions of rounds to close, so the copy keeps only just far enough
 * ahead. If the loop closes at round n, the mark is inside it by round 2n and is met again by 3n,
 * give or take one pot. */
void end_if_looping(LoopDetector *detector, Game *game)
{
    Game *ahead = &detector->ahead;
    if (pickup_is_fixed(&game->rules) && ahead->result == RESULT_NONE) {
        const uint64_t far_enough = 3 * game->rounds + MAX_CARDS;
        loop_search(&detector->search, ahead, far_enough, step_one_pot, NULL);
        if (ahead->result == RESULT_LOOP)
            detector->closing_round = find_closing_round(&detector->search.start, ahead->loop);
    }
    if (game->rounds == detector->closing_round)
        end_as_loop(game, ahead->loop);
}
