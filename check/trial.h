/* A trial is one run of the program on one deal. Its lines go to the referee as they come. */
#ifndef TRIAL_H
#define TRIAL_H

#include "check/process.h"
#include "check/referee.h"

/* A line of output. Spaces and control characters only separate its words. There is room for a pile
 * of every card, even with a space after each letter; a longer line is cut short. */
typedef struct {
    char text[1024];
} OutputLine;

typedef struct {
    Message fault;           /* how the program went wrong; empty if it did not */
    bool after_the_end;      /* every round was right */
    OutputLine right[SEATS]; /* what it wrote for the last round that was right */
    OutputLine wrong[SEATS]; /* and what it wrote next; a line that never came is empty */
} Findings;

typedef struct {
    Text input; /* the deal, as the program is given it */
    Process process;
    Referee referee;
    Findings findings;
} Trial;

/* Returns false if there is no verdict, because of a fault of our own or a signal. */
bool trial_run(Trial *trial, const char *path, const Setup *setup, const Deal *deal,
               Message *error);

#endif
