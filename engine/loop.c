#include "engine/loop.h"

void play_pot(Game *game)
{
    do
        game_round(game);
    while (game->pot > 0 && !game->result);
}

bool stride_one_pot(Game *game, const Game *mark, void *context)
{
    (void)mark, (void)context;
    play_pot(game);
    return true;
}

bool same_position(const Game *a, const Game *b)
{
    for (int seat = 0; seat < a->players; seat++) {
        const Pile *one = &a->piles[seat], *other = &b->piles[seat];
        if (one->count != other->count)
            return false;
        for (int i = 0; i < one->count; i++)
            if (card_value(pile_at(one, i)) != card_value(pile_at(other, i)))
                return false;
    }
    return true;
}

static void call_loop(Game *game, uint64_t length)
{
    game->result = RESULT_LOOP;
    game->winner = NOBODY;
    game->loop = length;
}

bool loop_search(LoopSearch *search, Game *game, uint64_t until, Stride *stride, void *context)
{
    /* Brent's method: compare with a mark that moves up whenever the distance played doubles. */
    while (!game->result && game->rounds < until) {
        if (!stride(game, &search->mark, context))
            return false;
        const uint64_t since_mark = game->rounds - search->mark.rounds;
        if (same_position(game, &search->mark))
            call_loop(game, since_mark);
        if (since_mark > search->mark.rounds - search->start.rounds)
            search->mark = *game;
    }
    if (game->result != RESULT_LIMIT)
        return true;
    /* The limit can cut in first. The game has then looped if it was in its last position before.
     */
    for (Game past = search->start; past.rounds < game->rounds;) {
        if (same_position(&past, game))
            call_loop(game, game->rounds - past.rounds);
        if (!stride(&past, game, context))
            return false;
    }
    return true;
}

/* Two copies kept a loop apart first agree at the first repeat. */
static uint64_t closing_round(const Game *start, uint64_t length)
{
    Game ahead = *start, behind = *start;
    while (ahead.rounds - behind.rounds != length || !same_position(&ahead, &behind))
        play_pot(ahead.rounds - behind.rounds < length ? &ahead : &behind);
    return ahead.rounds;
}

/* A loop can take hundreds of millions of rounds to close, so the scout keeps only just far enough
 * ahead. If it closes at round n, the mark is inside it by round 2n and is met again by 3n, give or
 * take one pot. */
Round referee_round(Referee *referee, Game *game)
{
    Game *scout = &referee->scout;
    if (pickup_is_fixed(game->rules.pickup) && !scout->result) {
        const uint64_t horizon = 3 * (game->rounds + 1) + MAX_CARDS;
        loop_search(&referee->search, scout, horizon, stride_one_pot, NULL);
        if (scout->result == RESULT_LOOP)
            referee->closes = closing_round(&referee->search.start, scout->loop);
    }
    const Round round = game_round(game);
    if (game->rounds == referee->closes)
        call_loop(game, scout->loop);
    return round;
}
