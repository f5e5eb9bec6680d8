#include "base/cli.h"

#include "base/rng.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A table of flags as getopt_long() wants it. */
enum { MAX_FLAGS = 32 };
typedef struct {
    Text letters;
    struct option names[MAX_FLAGS + 1];
} Syntax;

static Syntax syntax_of(const Flag *flags)
{
    /* "+" stops at an operand, which every libc does alike. ":" leaves errors to us. */
    Syntax syntax = {.letters = {"+:"}};
    for (int i = 0; flags[i].letter; i++) {
        assert(i < MAX_FLAGS);
        const int argument = flags[i].value ? required_argument : no_argument;
        syntax.names[i] = (struct option){flags[i].name, argument, NULL, flags[i].letter};
        text_add(&syntax.letters, "%c%s", flags[i].letter, flags[i].value ? ":" : "");
    }
    return syntax;
}

static void print_help(const Program *program, FILE *out)
{
    fputs(program->intro, out);
    for (const Flag *flag = program->flags; flag->letter; flag++) {
        const Text long_form = text_of("--%s %s", flag->name, flag->value ? flag->value : "");
        fprintf(out, "  -%c, %-16s %s\n", flag->letter, long_form.text, flag->help);
    }
    program->end_help(out);
}

/* Explains what getopt_long() refused: the letter, or if that is 0 the long flag in `word`. */
static bool refuse(const Program *program, int letter, const char *word, Message *error)
{
    for (const Flag *flag = program->flags; flag->letter; flag++) {
        if (flag->letter != letter)
            continue;
        if (flag->value)
            return fail(error, "-%c (--%s) needs a value: %s", letter, flag->name, flag->value);
        return fail(error, "-%c (--%s) takes no value", letter, flag->name);
    }
    const Text short_flag = text_of("-%c", letter);
    return fail(error, "unknown option \"%.60s\"; %s --help lists the options",
                letter ? short_flag.text : word, program->name);
}

/* The words that are no flags. They wait until the flags are done, so that --help always works. */
typedef struct {
    const char *wanted;     /* the one that the program takes, if it takes one */
    const char *unexpected; /* the first of any others */
} Operands;

static void add_operand(const Program *program, Operands *operands, const char *word)
{
    if (program->operand && !operands->wanted)
        operands->wanted = word;
    else if (!operands->unexpected)
        operands->unexpected = word;
}

/* Returns the letter of the next flag, or END_OF_FLAGS. Operands on the way are set aside. */
enum { END_OF_FLAGS = -1 };
static int next_flag(const Program *program, const Syntax *syntax, int argc, char **argv,
                     Operands *operands)
{
    while (true) {
        const int start = max_of(optind, 1);
        const int letter = getopt_long(argc, argv, syntax->letters.text, syntax->names, NULL);
        if (letter != END_OF_FLAGS || optind >= argc)
            return letter;
        const bool passed_two_dashes = optind > start;
        if (passed_two_dashes)
            break;
        add_operand(program, operands, argv[optind]);
        optind++;
    }
    for (int i = optind; i < argc; i++)
        add_operand(program, operands, argv[i]);
    return END_OF_FLAGS;
}

bool cli_parse(const Program *program, int argc, char **argv, void *options, FILE *out,
               Message *error)
{
    const Syntax syntax = syntax_of(program->flags);
    Operands operands = {NULL, NULL};
    optind = 0; /* start afresh: the tests parse many command lines */
    opterr = 0; /* NetBSD sees the ":" only if it comes first */
    int letter = 0;
    while ((letter = next_flag(program, &syntax, argc, argv, &operands)) != END_OF_FLAGS) {
        switch (letter) {
        case '?':
        case ':':
            return refuse(program, optopt, argv[optind - 1], error);
        case 'h':
            print_help(program, out);
            return false;
        case 'V':
            fprintf(out, "%s " VERSION "\n", program->name);
            return false;
        default:
            if (!program->apply(options, letter, optarg, error))
                return false;
        }
    }
    if (operands.unexpected)
        return fail(error, "unexpected argument \"%.60s\"; %s --help lists the options",
                    operands.unexpected, program->name);
    if (operands.wanted)
        return program->apply(options, OPERAND, operands.wanted, error);
    return true;
}

bool cli_number(const char *text, const char *what, uint64_t min, uint64_t max, uint64_t *number,
                Message *error)
{
    if (span_number(span_of(text), max, number) && *number >= min)
        return true;
    return fail(error, "%s must be a number from %" PRIu64 " to %" PRIu64 ", not \"%.60s\"", what,
                min, max, text);
}

bool cli_seed(const char *text, uint64_t *seed, Message *error)
{
    return cli_number(text, "the seed (-s)", 0, UINT64_MAX, seed, error);
}

uint64_t cli_fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return rng_split(nanoseconds, (uint64_t)getpid()) % 10000000000;
}
