#include "setup/options.h"

enum { LONGEST_WAIT = 60 * 60 * 1000 }; /* an hour, in milliseconds */

/* Called for each flag on the command line. */
static bool apply_flag(void *target, int letter, const char *value, Message *error)
{
    Options *options = target;
    switch (letter) {
    case 'a':
        options->automatic = true;
        return true;
    case 'q':
        options->automatic = true;
        options->quiet = true;
        return true;
    case 'j':
        options->json = true;
        return true;
    case 't':
        options->text = true;
        return true;
    case 'o':
        options->open = true;
        return true;
    case 'l':
        options->automatic = true;
        options->list = true;
        return true;
    case 'g':
        return cli_number(value, "the round (-g)", 0, UINT64_MAX, &options->skip, error);
    case 'w':
        options->automatic = true;
        options->wait = true;
        return cli_number(value, "the wait in milliseconds (-w)", 0, LONGEST_WAIT, &options->pause,
                          error);
    default:
        return setup_apply(&options->setup, letter, value, error);
    }
}

static const Flag FLAGS[] = {
    {'a', "auto", NULL, "play to the end without asking"},
    {'w', "wait", "MS", "like -a, to watch: pause between rounds"},
    {'q', "quiet", NULL, "like -a, but only the first and the last line"},
    {'j', "json", NULL, "write JSON Lines instead of text"},
    {'t', "text", NULL, "words in place of pictures, for a screen reader"},
    {'o', "open", NULL, "open hands: log every pile after every round"},
    {'g', "go", "N", "play N rounds unseen, and go on from there"},
    {'l', "list", NULL, "list the hands as a deal file, and exit"},
    {'n', "names", "A,B", "name the players, in seat order"},
    SETUP_FLAGS,
};

static const Program WAR = {
    .name = "war",
    .intro = "Usage: war [options]   The card game War: press Enter for each round.\n",
    .end_help = rules_help,
    .flags = FLAGS,
    .apply = apply_flag,
};

bool options_read(int argc, char **argv, Options *options, const Console *console, Message *error)
{
    *options = (Options){.setup = setup_defaults(), .program = argv[0]};
    if (!cli_parse(&WAR, argc, argv, options, console->out, error))
        return false;
    if (deal_is_piped(&options->setup) && !options->automatic)
        return fail(error, "-d - takes up standard input, so it needs -a");
    if (options->list && options->json)
        return fail(error, "-l (a deal file) and -j (JSON) cannot be used together; choose one");
    if (options->text && options->json)
        return fail(error, "-t (words) and -j (JSON) cannot be used together; choose one");
    return setup_finish(&options->setup, console, WAR.name, error);
}
