/* The referee follows a program's game, and does not replay ours. It plays each round with
 * game_round(), and checks the two lines that the program wrote for it. Where the rules leave the
 * order of a pot to chance, it takes the program's order and plays on from that. No input or
 * output. */
#ifndef REFEREE_H
#define REFEREE_H

#include "check/deals.h"

enum { MOST_ROUNDS = 1000 }; /* that are followed in one game */

/* It is nearly 2 MB. */
typedef struct {
    const Name *names;
    Game game;
    Round round;                     /* the last that was played */
    Game positions[MOST_ROUNDS + 1]; /* the deal, and the game after each pot */
    int position_count;
} Referee;

void referee_start(Referee *referee, const Setup *setup, const Deal *deal);

/* False once the game has a result, or has lasted MOST_ROUNDS. At its first repeated position, the
 * result is RESULT_LOOP. */
bool referee_plays_on(const Referee *referee);

/* Plays a round, given each seat's line, like "7 Player: KH 10S". Spaces in it do not count.
 * Returns false if either is wrong, and says how. */
bool referee_round(Referee *referee, const char *const lines[SEATS], Message *fault);

/* How a seat's line begins, for the round that was played last: "7 Player:". */
Text referee_line_start(const Referee *referee, int seat);

#endif
