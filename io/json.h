/* A game as JSON Lines; docs/war.6 gives the fields. */
#ifndef JSON_H
#define JSON_H

#include "io/setup.h"

void json_start(FILE *out, const Setup *setup, const Game *game);
void json_round(FILE *out, const Game *game, const Round *round);
void json_end(FILE *out, const Game *game);

/* The members "seed", "players" and "rules", for an object that is being written. */
void json_setup(FILE *out, const Setup *setup);

/* A comma and a member whose value is a number, or null. */
void json_optional(FILE *out, const char *key, bool present, uint64_t value);

/* "win", "draw", "loop", "limit" or, for a game that has no result, "stopped". */
const char *result_name(Result result);

#endif
