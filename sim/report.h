/* warsim's report. */
#ifndef REPORT_H
#define REPORT_H

#include "setup/setup.h"
#include "sim/tally.h"

typedef struct {
    const char *war; /* how that program is called */
    const Setup *setup;
    const Tally *tally; /* after tally_close() */
    uint64_t asked;     /* games; the tally has fewer if the run was interrupted */
    bool exact;         /* the games are every deal, and not a sample of seeds */
} Report;

/* The two forms of the report, for a person (report_text.c) and as one JSON object (report_json.c).
 * The context of each is a Report, and docs/warsim.6 says what they hold. */
Writer report_text;
Writer report_json;

#endif
