/* A game as plain text: one line for the deal, for each round and for the end. */
#ifndef LOG_H
#define LOG_H

#include "analysis/odds.h"
#include "setup/setup.h"

void log_start(FILE *out, const Setup *setup, const Game *game);
void log_round(FILE *out, const Setup *setup, const Game *game, const Round *round);

/* A game that has no result was stopped. */
void log_end(FILE *out, const Setup *setup, const Game *game, const Round *last);

/* For open hands: an indented line for each pile, and one for any pot. */
void log_piles(FILE *out, const Setup *setup, const Game *game);

void log_odds(FILE *out, const Setup *setup, const Odds *odds);

#endif
