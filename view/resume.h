/* The command that goes on with a game that was stopped. */
#ifndef RESUME_H
#define RESUME_H

#include "setup/options.h"

/* Writes "To go on: " and the command. */
void resume_print(FILE *out, const Options *options, uint64_t rounds);

/* How many columns that takes, up to many lines' worth. */
int resume_width(const Options *options, uint64_t rounds);

#endif
