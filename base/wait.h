/* The one wait: for a line of input, a signal or a time limit. A terminal's mode is never changed,
 * so input stays line by line and there is nothing to put back. */
#ifndef WAIT_H
#define WAIT_H

#include "base/common.h"

/* A moment, in milliseconds. A wait that is cut short can go on to the same one. */
typedef int64_t Deadline;
#define NO_DEADLINE INT64_MAX
Deadline deadline_in(int64_t milliseconds);

typedef enum {
    WAKE_INPUT,          /* a read would not have to wait */
    WAKE_TIME,           /* the deadline has come */
    WAKE_SCREEN_CHANGED, /* what was drawn is no longer there, and may be drawn again now */
    WAKE_STOP            /* signal_caught(), in signals.h */
} Wake;

/* `terminal` is where the input is typed, or NULL if none is wanted. */
Wake wait_for(FILE *terminal, Deadline deadline);

/* Whether a read would not have to wait. */
bool input_is_ready(FILE *terminal);

#endif
