/* A game as plain text: one line for the deal, for each round and for the end. */
#ifndef LOG_H
#define LOG_H

#include "io/setup.h"

#define DECLARE_WAR "I DECLARE WAR!"

/* Sentences on their way out. They stay on one line unless `width` says where to wrap. */
typedef struct {
    FILE *out;
    int width, column;
} Prose;

void log_start(Prose prose, const Setup *setup, const Game *game);
void log_round(Prose prose, const Setup *setup, const Game *game, const Round *round);

/* The rest of a round's line, once the cards and any DECLARE_WAR have been shown. */
void log_outcome(Prose prose, const Setup *setup, const Game *game, const Round *round);

/* A game that has no result was stopped. */
void log_end(Prose prose, const Setup *setup, const Game *game, const Round *last);

#endif
