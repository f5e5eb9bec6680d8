/* The command line. One table of flags drives both the parser and --help. */
#ifndef CLI_H
#define CLI_H

#include "base/text.h"

#define VERSION "1.6.0"

typedef struct {
    char letter;
    const char *name;
    const char *value; /* what to call it in the help, or NULL if the flag takes none */
    const char *help;
} Flag;

/* Every table of flags ends with these. */
// clang-format off
#define COMMON_FLAGS                                               \
    {'s', "seed", "N", "repeat a run: the same seed, the same play"}, \
    {'h', "help", NULL, "show this help"},                         \
    {'V', "version", NULL, "show the version"},                    \
    {0}
// clang-format on

enum { OPERAND = 1 }; /* the letter under which a word that is no flag is applied */

typedef struct {
    const char *name;
    const char *intro;           /* the help above the flags */
    void (*end_help)(FILE *out); /* writes the help below them */
    const Flag *flags;
    bool operand; /* whether it takes one */
    bool (*apply)(void *options, int letter, const char *value, Message *error);
} Program;

/* Applies each flag in turn. Returns false if the program should not run: there is an error, or
 * the help or version has been written. */
bool cli_parse(const Program *program, int argc, char **argv, void *options, FILE *out,
               Message *error);

/* Reads a number, or says that `what` must be one from min to max. */
bool cli_number(const char *text, const char *what, uint64_t min, uint64_t max, uint64_t *number,
                Message *error);

bool cli_seed(const char *text, uint64_t *seed, Message *error);

/* A new seed for each run, short enough to type again and for a spreadsheet to show. */
uint64_t cli_fresh_seed(void);

#endif
