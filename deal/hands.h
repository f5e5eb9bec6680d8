/* Piles written as a deal file. */
#ifndef DEAL_HANDS_H
#define DEAL_HANDS_H

#include "base/names.h"
#include "game.h"

/* A line for each player who has cards, which deal_read() reads back whatever the names are. */
void hands_print(FILE *out, const Name names[], const Game *game);

#endif
