/* Each player who is still in has a tape, and they are numbered afresh from 0. Upsets, and wars in
 * which someone runs short or must reshuffle, are left to game_round(). As in duel.c, masks stand
 * in for branches on who has the best card.
 *
 * The functions are specialised for `count`, the number of players, and for `usual`, which says
 * that the pot is shuffled and that there are no upsets. */
#include "sim/fast/multi.h"

#include "sim/fast/order.h"

enum {
    MOST_ROWS = 300, /* that one call may play */
    /* The room over is for the first pile, a last pot, and tape_unload(). */
    TAPE = MOST_ROWS * MAX_PLAYERS + 3 * PILE_ROOM
};

typedef struct {
    Card *top;
    Card *end;
    Card *unplayed;       /* the end of the cards that need no reshuffle, or else of the tape */
    const uint8_t *order; /* of the players, when this one picks up */
    PickupKind kind;
    Gathering gathering;
} Hand;

typedef struct {
    Hand hands[MAX_PLAYERS];
    Game *game;
    uint64_t *chains;
    unsigned kinds; /* of pickup, that the players have */
    int rows_left;  /* before a tape could be full, or the round limit be reached */
} Multi;

SPECIALISED Seats all_seats(int count)
{
    return just_seat(count) - 1;
}

/* All ones if the seat is in the set, or else 0. */
SPECIALISED int mask_if_in(Seats seats, int seat)
{
    return -(int)seats_have(seats, seat);
}

SPECIALISED bool reshuffles(const Multi *multi, bool usual)
{
    return !usual && (multi->kinds & KIND_RESHUFFLE) != 0;
}

/* Which of these seats have the highest card in a row, and its value. Nobody, if it is an upset. */
SPECIALISED Seats best_in_row(const Multi *multi, Seats playing, int row, int *value, int count,
                              bool usual)
{
    int values[MAX_PLAYERS] = {0};
    int highest = 0;
    UNROLLED
    for (int i = 0; i < count; i++) {
        values[i] = card_value(multi->hands[i].top[row]) & mask_if_in(playing, i);
        highest = values[i] > highest ? values[i] : highest;
    }
    Seats best = NO_SEATS;
    UNROLLED
    for (int i = 0; i < count; i++)
        best |= (Seats)(values[i] == highest) << i;
    if (!usual && highest == multi->game->top_value)
        for (int i = 0; i < count; i++)
            best = values[i] == multi->game->bottom_value ? NO_SEATS : best;
    *value = highest;
    return best;
}

/* Writes a pot at the end of the winner's tape, and returns the new end. Each seat gives used[seat]
 * cards, and the deepest column has `rows`. A pot of one row needs no `used`. */
SPECIALISED Card *gather(const Multi *multi, int winner, const int used[], int rows,
                         Gathering gathering, int count, bool usual)
{
    const Hand *hands = multi->hands;
    const uint8_t *order = hands[winner].order;
    Card *won = hands[winner].end;
    if (rows > 1 && (gathering == LAST_ROW_FIRST || gathering == FIRST_ROW_FIRST)) {
        for (int i = 0; i < rows; i++) {
            const int row = gathering == LAST_ROW_FIRST ? rows - 1 - i : i;
            for (int place = 0; place < count; place++) {
                *won = hands[order[place]].top[row];
                won += row < used[order[place]] ? 1 : 0; /* keep it only if it was laid */
            }
        }
        return won;
    }
    UNROLLED
    for (int place = 0; place < count; place++) {
        const int seat = usual || gathering == BY_VALUE ? place : order[place];
        if (rows == 1) {
            *won++ = *hands[seat].top;
        } else {
            put_column(won, hands[seat].top, (size_t)used[seat]);
            won += used[seat];
        }
    }
    return won;
}

SPECIALISED void take_pot(Multi *multi, int winner, const int used[], int rows, int count,
                          bool usual)
{
    Hand *hands = multi->hands;
    const Gathering gathering = usual ? BY_COLUMNS : hands[winner].gathering;
    Card *won = hands[winner].end;
    Card *end = gather(multi, winner, used, rows, gathering, count, usual);
    UNROLLED
    for (int i = 0; i < count; i++)
        hands[i].top += rows == 1 ? 1 : used[i];
    hands[winner].end = end;

    if (usual && rows == 1)
        shuffle_few(won, (uint32_t)count, &multi->game->rng);
    else if (usual || hands[winner].kind == KIND_SHUFFLE)
        fast_shuffle(won, (size_t)(end - won), &multi->game->rng);
    else if (gathering == BY_VALUE)
        fast_sort(won, (size_t)(end - won));
    multi->rows_left -= rows;
    multi->game->rounds++;
}

/* Plays the war between the `best` seats, who tied at this value. Returns false, with no card
 * played, if it is one for game_round(). */
SPECIALISED bool play_war(Multi *multi, Seats best, int value, int count, bool usual)
{
    Game *game = multi->game;
    int used[MAX_PLAYERS] = {1, 1, 1, 1, 1, 1};
    int rows = 1;
    int ties = 0;
    while (several(best)) {
        const Seats called = game->rules.join == JOIN_ALL ? all_seats(count) : best;
        ties++;
        rows += cards_down(&game->rules, value) + 1;
        bool someone_is_short = false;
        UNROLLED
        for (int i = 0; i < count; i++) {
            const Hand *hand = &multi->hands[i];
            const Card *end = !usual && hand->kind == KIND_RESHUFFLE ? hand->unplayed : hand->end;
            used[i] += (rows - used[i]) & mask_if_in(called, i);
            someone_is_short |= used[i] > end - hand->top;
        }
        if (someone_is_short)
            return false;
        best = best_in_row(multi, called, rows - 1, &value, count, usual);
    }
    if (best == NO_SEATS)
        return false;
    take_pot(multi, only_seat_in(best), used, rows, count, usual);
    game->rounds += (uint64_t)ties;
    game->wars += (uint64_t)ties;
    count_chain(multi->chains, ties);
    return true;
}

SPECIALISED bool someone_is_out(const Multi *multi, int count)
{
    UNROLLED
    for (int i = 0; i < count; i++)
        if (multi->hands[i].top == multi->hands[i].end)
            return true;
    return false;
}

SPECIALISED void reshuffle_where_due(Multi *multi, int count)
{
    for (int i = 0; i < count; i++) {
        Hand *hand = &multi->hands[i];
        if (hand->top == hand->unplayed) {
            fast_shuffle(hand->top, (size_t)(hand->end - hand->top), &multi->game->rng);
            hand->unplayed = hand->end;
        }
    }
}

/* Only the size and the top card are quick to check. */
SPECIALISED bool could_be(const Hand *hand, const Pile *pile)
{
    return hand->end - hand->top == pile->count &&
           card_value(*hand->top) == card_value(pile_at(pile, 0));
}

/* `marked` is the first hand as the mark has it, or NULL. */
SPECIALISED void play(Multi *multi, const Pile *marked, int count, bool usual)
{
    while (multi->rows_left > 0 && !someone_is_out(multi, count)) {
        if (reshuffles(multi, usual))
            reshuffle_where_due(multi, count);
        if (marked && could_be(&multi->hands[0], marked))
            return;
        int value = 0;
        const Seats best = best_in_row(multi, all_seats(count), 0, &value, count, usual);
        if (best != NO_SEATS && !several(best))
            take_pot(multi, only_seat_in(best), NULL, 1, count, usual);
        else if (!play_war(multi, best, value, count, usual))
            return;
    }
}

void multi_play(Game *game, const int seats[], int count, const Plan *plan, const Game *mark,
                uint64_t chains[CHAINS])
{
    assert(count > 2);
    Card tapes[MAX_PLAYERS][TAPE];
    Multi multi; /* clearing all six hands would slow a short game */
    multi.game = game;
    multi.chains = chains;
    multi.kinds = 0;
    size_t cards = 0;
    for (int i = 0; i < count; i++) {
        const Pile *pile = &game->piles[seats[i]];
        const SeatPlan *pickup = &plan->seats[seats[i]];
        const int unplayed = pickup->kind == KIND_RESHUFFLE ? game->unplayed[seats[i]] : TAPE;
        tape_load(tapes[i], pile);
        multi.hands[i] = (Hand){.top = tapes[i],
                                .end = tapes[i] + pile->count,
                                .unplayed = tapes[i] + unplayed,
                                .order = pickup->order[count][i],
                                .kind = pickup->kind,
                                .gathering = pickup->gathering};
        multi.kinds |= pickup->kind;
        cards += (size_t)pile->count;
    }
    size_t rows = MOST_ROWS;
    if (multi.kinds == KIND_FIXED && !mark)
        rows = fewer(rows, rounds_before_search(cards));
    multi.rows_left = (int)rounds_allowed(game, rows);

    const bool usual = multi.kinds == KIND_SHUFFLE && game->top_value == 0;
    if (usual && count == 3)
        play(&multi, NULL, 3, true);
    else if (usual && count == 4)
        play(&multi, NULL, 4, true);
    else
        play(&multi, mark ? &mark->piles[seats[0]] : NULL, count, false);

    for (int i = 0; i < count; i++) {
        const Hand *hand = &multi.hands[i];
        const int unplayed = hand->kind == KIND_RESHUFFLE ? (int)(hand->unplayed - hand->top) : 0;
        tape_unload(game, seats[i], hand->top, (int)(hand->end - hand->top), unplayed);
    }
}
