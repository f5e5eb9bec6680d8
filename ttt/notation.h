/* A board as people type or paste it. */
#ifndef NOTATION_H
#define NOTATION_H

#include "base/text.h"
#include "ttt/rules.h"

/* Reads "XO..X....", "XO./.X./...", rows or a grid. Refuses a position that no game can reach. */
bool board_parse(Board *board, const char *text, Message *error);

#endif
