/* The frame on a terminal that redraws: the board, the score and the last moves beside it, and a
 * caption below. It is made for every size from 24 by 10 up. */
#ifndef FRAME_H
#define FRAME_H

#include "ttt/players.h"
#include "ttt/rules.h"

typedef struct {
    Board boards[SQUARES + 1]; /* each position, for undo */
    int squares[SQUARES];      /* that each move took */
    int moves;
} GameSoFar;

static inline const Board *latest_board(const GameSoFar *game)
{
    return &game->boards[game->moves];
}

typedef struct {
    const Players *players;
    const GameSoFar *game;
    const uint64_t *score; /* games by winner; MARK_NONE counts the draws */
    Text title;            /* left out where there is no room for it */
    Text result;           /* the caption's first line, once the game has ended */
    Text notes;            /* the rest of the caption */
    Text brief;            /* in place of a caption that is too long; 3 rows of 24 must hold it */
} Frame;

/* Leaves the cursor on the row for the prompt. */
void frame_draw(const Frame *frame, const Console *console);

#endif
