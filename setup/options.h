/* The command line of ./war. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "setup/setup.h"

typedef struct {
    Setup setup;         /* which game is played; the rest is how it is shown */
    const char *program; /* as it was called */
    bool automatic;      /* -a, or a flag that implies it */
    bool quiet;          /* -q */
    bool json;           /* -j */
    bool text;           /* -t */
    bool open;           /* -o */
    bool list;           /* -l */
    bool wait;           /* -w */
    uint64_t pause;      /* -w: in milliseconds */
    uint64_t skip;       /* -g: rounds that are played unseen */
} Options;

/* Returns false if there is no game to play: an option was wrong, or only asked for the help. */
bool options_read(int argc, char **argv, Options *options, const Console *console, Message *error);

#endif
