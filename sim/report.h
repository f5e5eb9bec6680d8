/* warsim's output; docs/warsim.6 gives the fields. */
#ifndef REPORT_H
#define REPORT_H

#include "io/setup.h"
#include "sim/tally.h"

/* The tally must be closed. `asked` is more than its games if the run was interrupted. */
void report_text(FILE *out, const Setup *setup, const Tally *tally, uint64_t asked);
void report_json(FILE *out, const Setup *setup, const Tally *tally, uint64_t asked);

#define CSV_HEADER "seed,result,winner,rounds,wars,loop\n"
void report_row(FILE *out, const Setup *setup, const Outcome *outcome);

#endif
