/* The fast path plays the very games that game.c plays, with the same random draws. It is the one
 * place where speed outranks plainness.
 *
 * plan.c studies the rules once for a run, and dealer.c starts each game. This file then hands the
 * game to a shortcut: duel.c for two players, or multi.c for more. A shortcut lays the piles out on
 * tapes (tape.h), shuffles and sorts with order.c, and stops at anything unusual. game_round()
 * plays that pot, and the shortcut goes on. Where the processor allows, a duel uses vector.h.
 * For -e, walk.c skips the games that must end as another does.
 *
 * The mark is an earlier position, which is kept to detect a loop (analysis/loop.h). A duel finds
 * a short loop by itself, with a mark on its own tapes. */
#include "sim/fast/fast.h"

#include "analysis/loop.h"
#include "sim/fast/duel.h"
#include "sim/fast/multi.h"
#include "sim/fast/tape.h"

enum { ROUNDS_BEFORE_CANCEL = 20000 }; /* a shorter game is always finished */

/* play_pot(), and it counts a war's chain. */
static void play_slow_pot(Game *game, uint64_t chains[CHAINS])
{
    do {
        const Round round = game_round(game);
        if (round.ties > 0 && game->at_war == NO_SEATS)
            count_chain(chains, round.ties);
    } while (game->pot > 0 && game->result == RESULT_NONE);
}

/* Lists the seats that are still in, and returns how many there are. */
static int list_seats(const Game *game, int seats[MAX_PLAYERS])
{
    int count = 0;
    for (int seat = 0; seat < game->players; seat++) {
        seats[count] = seat;
        count += seats_have(game->in, seat) ? 1 : 0;
    }
    return count;
}

/* Does for a shortcut what game_round() does at the end of a round. */
static void end_if_over(Game *game)
{
    Seats in = NO_SEATS;
    for (int seat = 0; seat < game->players; seat++)
        in |= (Seats)(game->piles[seat].count > 0) << seat; /* a branch would be a coin toss */
    game->in = in;
    if (!several(in)) {
        game->result = RESULT_WIN;
        game->winner = only_seat_in(in);
    } else if (game->loop > 0) {
        game->result = RESULT_LOOP;
    } else if (game->rules.limit > 0 && game->rounds >= (uint64_t)game->rules.limit) {
        game->result = RESULT_LIMIT;
        game->winner = game_leader(game);
    }
}

/* Plays on, but never past a position that could be the mark's, nor past the round limit. Each time
 * that a player goes out, it chooses a shortcut again. */
static void play_shortcuts(Game *game, const Plan *plan, const Game *mark, uint64_t chains[CHAINS])
{
    if (!plan->known)
        return;
    while (game->result == RESULT_NONE) {
        const Seats before = game->in;
        const Game *reachable_mark = mark && mark->in == game->in ? mark : NULL;
        int seats[MAX_PLAYERS] = {0};
        const int count = list_seats(game, seats);
        if (count == 2)
            duel_play(game, seats, plan, reachable_mark, chains);
        else
            multi_play(game, seats, count, plan, reachable_mark, chains);
        end_if_over(game);
        if (game->in == before)
            return;
    }
}

static bool is_cancelled(const Game *game, const atomic_int *cancel)
{
    return game->rounds > ROUNDS_BEFORE_CANCEL && *cancel;
}

typedef struct {
    const Game *game; /* the one whose wars are counted; the search plays copies too */
    const Plan *plan;
    uint64_t *chains;
    const atomic_int *cancel;
} StepContext;

/* A LoopStep. The slow pot comes first, to get past whatever stopped the last shortcut. */
static bool search_step(Game *game, const Game *mark, void *argument)
{
    const StepContext *context = argument;
    const uint64_t give_up = context->plan->give_up;
    if (is_cancelled(game, context->cancel) || (give_up > 0 && game->rounds > give_up))
        return false;
    uint64_t uncounted[CHAINS] = {0};
    uint64_t *chains = game == context->game ? context->chains : uncounted;
    play_slow_pot(game, chains);
    play_shortcuts(game, context->plan, mark, chains);
    return true;
}

/* Plays to the game's end, or until it has passed this round. It does not search for a loop, though
 * a duel sees a short one by itself. */
static bool play_until(Game *game, uint64_t round, const StepContext *context)
{
    while (game->result == RESULT_NONE && game->rounds < round) {
        if (is_cancelled(game, context->cancel))
            return false;
        play_shortcuts(game, context->plan, NULL, context->chains);
        if (game->result == RESULT_NONE)
            play_slow_pot(game, context->chains);
    }
    return true;
}

static size_t count_cards(const Game *game)
{
    int cards = 0;
    for (int seat = 0; seat < game->players; seat++)
        cards += game->piles[seat].count;
    return (size_t)cards;
}

static bool play_to_end(Game *game, StepContext *context)
{
    if (!pickup_is_fixed(&game->rules))
        return play_until(game, UINT64_MAX, context);

    /* Under a limit the search must have the deal, to look back from. Otherwise it can start from
     * a later position, which spares most games the copy. */
    LoopSearch search;
    const bool limited = game->rules.limit > 0;
    if (limited)
        search.start = *game;
    if (!play_until(game, rounds_before_search(count_cards(game)), context))
        return false;
    if (game->result != RESULT_NONE && game->result != RESULT_LIMIT)
        return true;
    if (!limited)
        search.start = *game;
    search.mark = *game;
    return loop_search(&search, game, UINT64_MAX, search_step, context);
}

/* With bytes, a fixed length and no branch, the compiler makes this a few vector instructions. */
static int count_aces(const Game *game)
{
    const Pile *pile = &game->piles[0];
    const uint8_t ace = game->rules.aces == ACES_LOW ? LOW_ACE : ACE;
    const uint8_t cards = (uint8_t)pile->count;
    uint8_t aces = 0;
    const uint8_t top = (uint8_t)pile->top;
    for (uint8_t i = 0; i < (uint8_t)PILE_ROOM; i++) {
        const uint8_t depth = (uint8_t)(i - top) % PILE_ROOM;
        aces = (uint8_t)(aces + ((card_value(pile->cards[i]) == ace) & (depth < cards)));
    }
    return aces;
}

bool fast_finish(Game *game, const Plan *plan, Outcome *outcome, const atomic_int *cancel)
{
    outcome->aces = count_aces(game);
    memset(outcome->chains, 0, sizeof outcome->chains);
    StepContext context = {.game = game, .plan = plan, .chains = outcome->chains, .cancel = cancel};
    const bool finished = play_to_end(game, &context);
    outcome_set_end(outcome, game);
    return finished;
}
