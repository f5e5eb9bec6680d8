/* The table on a terminal: one frame, drawn again in place to fit whatever size it has now. */
#ifndef TABLE_H
#define TABLE_H

#include "view/seats.h"

/* What a frame is about. */
typedef enum { TOPIC_PLAY, TOPIC_ODDS, TOPIC_COMMANDS } Topic;

typedef struct {
    const Console *console;
    const Setup *setup;
    History history;
    Odds odds;   /* for TOPIC_ODDS */
    Topic topic; /* of the last frame */
} Table;

Table table_for(const Console *console, const Setup *setup, const Game *dealt);

/* Draws the game as it stands, and leaves room for a prompt. */
void table_draw(Table *table, const Game *game, Topic topic);

/* The last frame, of a game that is over or was stopped. It leaves room for a line of `after`
 * columns, and for the shell's prompt. */
void table_end(Table *table, const Game *game, int after);

#endif
