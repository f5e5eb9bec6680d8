/* A board as text: read from the command line, and drawn. */
#ifndef GRID_H
#define GRID_H

#include "ttt/players.h"
#include "ttt/rules.h"

/* Reads "XO..X....", "XO./.X./...", rows or a grid, and refuses a position that no game can reach.
 */
bool grid_parse(Board *board, const char *text, Message *error);

/* Free squares show their numbers, and squares in a winning line are bracketed. */
void grid_draw(const Console *console, const Board *board, const Icon icons[2]);

#endif
