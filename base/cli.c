#include "base/cli.h"

#include "base/rng.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_FLAGS = 16 };

/* A table of flags as getopt_long() wants it. */
typedef struct {
    char letters[2 * MAX_FLAGS + 3];
    struct option names[MAX_FLAGS + 1];
} Syntax;

static Syntax syntax_of(const Flag *flags)
{
    Syntax syntax = {.letters = "-:"}; /* operands come in turn, even under POSIXLY_CORRECT */
    char *letter = syntax.letters + 2;
    for (int i = 0; flags[i].letter; i++) {
        syntax.names[i] =
            (struct option){flags[i].name, flags[i].value != NULL, NULL, flags[i].letter};
        *letter++ = flags[i].letter;
        if (flags[i].value)
            *letter++ = ':';
    }
    return syntax;
}

static void print_help(const Program *program, FILE *out)
{
    fprintf(out, "%s\n", program->intro);
    for (const Flag *flag = program->flags; flag->letter; flag++)
        fprintf(out, "  -%c, --%s %-*s %s\n", flag->letter, flag->name,
                13 - (int)strlen(flag->name), flag->value ? flag->value : "", flag->help);
    putc('\n', out);
    if (program->more_help)
        program->more_help(out);
    fputs(program->outro, out);
}

/* Explains what getopt_long() refused: the letter, or if that is 0 the long flag in `word`. */
static bool refuse(const Program *program, int letter, const char *word, Message *error)
{
    for (const Flag *flag = program->flags; flag->letter; flag++)
        if (flag->letter == letter)
            return fail(error, "-%c (--%s) %s%s", letter, flag->name,
                        flag->value ? "needs a value: " : "takes no value",
                        flag->value ? flag->value : "");
    const char short_flag[] = {'-', (char)letter, '\0'};
    return fail(error, "unknown option \"%.60s\"; %s --help lists the options",
                letter ? short_flag : word, program->name);
}

bool cli_parse(const Program *program, int argc, char **argv, void *options, FILE *out,
               Message *error)
{
    const Syntax syntax = syntax_of(program->flags);
    const char *operands[3] = {NULL};
    int count = 0;
    optind = 0; /* start afresh: the tests parse many command lines */
    for (int letter; (letter = getopt_long(argc, argv, syntax.letters, syntax.names, NULL)) >= 0;) {
        if (letter == '?' || letter == ':')
            return refuse(program, optopt, argv[optind - 1], error);
        if (letter == OPERAND) {
            operands[count] = optarg;
            count += count < 2;
            continue;
        }
        if (letter == 'h')
            print_help(program, out);
        if (letter == 'V')
            fprintf(out, "%s " VERSION "\n", program->name);
        if (letter == 'h' || letter == 'V' || !program->apply(options, letter, optarg, error))
            return false;
    }
    while (optind < argc && count < 2) /* those after -- */
        operands[count++] = argv[optind++];
    if (count > (program->operand ? 1 : 0))
        return fail(error, "unexpected argument \"%.60s\"; %s --help lists the options",
                    operands[program->operand], program->name);
    return count == 0 || program->apply(options, OPERAND, operands[0], error);
}

bool cli_number(Span text, const char *what, uint64_t min, uint64_t max, uint64_t *number,
                Message *error)
{
    if (span_number(text, max, number) && *number >= min)
        return true;
    return fail(error, "%s must be a number from %" PRIu64 " to %" PRIu64 ", not \"%.*s\"", what,
                min, max, QUOTED(text));
}

bool cli_seed(const char *text, uint64_t *seed, Message *error)
{
    return cli_number(span_of(text), "the seed (-s)", 0, UINT64_MAX, seed, error);
}

uint64_t cli_fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return rng_split(nanoseconds, (uint64_t)getpid()) % 10000000000;
}
