/* warsim -c: a row for each game of a sample. */
#ifndef CSV_H
#define CSV_H

#include "setup/setup.h"
#include "sim/batch.h"

#define CSV_HEADER "seed,result,winner,rounds,wars,loop"

/* Writes the rows in seed order, and never part of one. Returns how many it wrote, and leaves in
 * errno why a write failed. */
uint64_t csv_write(const Setup *setup, uint64_t games, Workers workers, bool hands, FILE *out);

#endif
