/* A game written as the command that plays it. */
#ifndef REPLAY_H
#define REPLAY_H

#include "setup/setup.h"

/* "./war -s 7 -r down=1", quoted for any POSIX shell and for fish. More flags may follow. */
void replay_print(FILE *out, const char *program, const Setup *setup, uint64_t seed);

#endif
