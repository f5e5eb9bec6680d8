/* The options that decide which game is played: -s -p -r -d -x. war and warsim both get their
 * games from here, so a seed means the same game in both.
 *
 * A program starts from setup_defaults() and hands each of those flags to setup_apply(), which has
 * rule_list.c read the house rules. setup_finish() then builds the deck or reads the deal file, and
 * names the players. After that, setup_game() starts the game of any seed. */
#ifndef SETUP_H
#define SETUP_H

#include "base/cli.h"
#include "base/console.h"
#include "deal/deal.h"
#include "setup/rule_list.h"

static_assert(MIN_PLAYERS == 2 && MAX_PLAYERS == 6, "the help for -p, and docs/, give these");
// clang-format off
#define SETUP_FLAGS                                                        \
    {'p', "players", "N", "2 to 6 players (default 2)"},                   \
    {'r', "rules", "LIST", "house rules, like down=1,pickup=seat"}, \
    {'d', "deal", "FILE", "play a prepared deal (- is standard input)"},   \
    {'x', "mix", NULL, "shuffle each hand of that deal first"},            \
    COMMON_FLAGS
// clang-format on

typedef struct {
    uint64_t seed;
    HouseRules rules;
    const char *deck_rule;  /* one that was given and builds the deck, or NULL */
    uint64_t players_asked; /* 0 without -p */
    const char *path;       /* of the deal file, or NULL */
    bool mix;
    const char *name_list; /* or NULL */

    /* Filled in by setup_finish(). */
    Deal deal;
    Name names[MAX_PLAYERS];
    Message notes[MAX_NOTES]; /* on the deal file */
    int note_count;
} Setup;

Setup setup_defaults(void);

/* Applies one of SETUP_FLAGS, or -n. */
bool setup_apply(Setup *setup, int letter, const char *value, Message *error);

/* Reads any deal file and settles the names. If all is well, prints the file's notes. */
bool setup_finish(Setup *setup, const Console *console, const char *program, Message *error);

static inline void setup_game(const Setup *setup, uint64_t seed, Game *game)
{
    game_start(game, &setup->rules.play, &setup->deal, seed);
}

/* Whether the deal file is standard input. */
bool deal_is_piped(const Setup *setup);

/* How many cards of a whole deck do not go round. */
int cards_set_aside(const Setup *setup);

/* Writes what a replay needs beside the seed and the players: "rules ...", and any deal file. */
void setup_print(const Setup *setup, FILE *out);

/* The players and the same, as members of a JSON object. */
void setup_print_json(const Setup *setup, FILE *out);

/* "win", "draw", "loop", "limit" or, for a game that has no result, "stopped". */
static inline const char *result_name(Result result)
{
    static const char *const NAMES[] = {"stopped", "win", "draw", "loop", "limit"};
    return NAMES[result];
}

#endif
