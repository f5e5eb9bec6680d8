/* The table on a terminal: the cards from cards.txt side by side, the counts and a bar. */
#ifndef TABLE_H
#define TABLE_H

#include "io/setup.h"

enum { TABLE_WIDTH = 80, PICTURE_WIDTH = 11, PICTURE_HEIGHT = 9 };

/* A row of the picture under this name in cards.txt, or "" if there is none. */
const char *picture_row(const char *name, int row);

/* Before the first round: every pile face down. */
void table_start(const Console *console, const Setup *setup, const Game *game);

void table_round(const Console *console, const Setup *setup, const Game *game, const Round *round);

#endif
