#include "setup/setup.h"

#include "base/json.h"

#include <errno.h>
#include <string.h>

Setup setup_defaults(void)
{
    return (Setup){.seed = cli_fresh_seed(), .rules = DEFAULT_HOUSE_RULES};
}

bool setup_apply(Setup *setup, int letter, const char *value, Message *error)
{
    switch (letter) {
    case 's':
        return cli_seed(value, &setup->seed, error);
    case 'p':
        return cli_number(value, "players (-p)", MIN_PLAYERS, MAX_PLAYERS, &setup->players_asked,
                          error);
    case 'r':
        return rules_parse(&setup->rules, value, &setup->deck_rule, error);
    case 'd':
        if (setup->path)
            return fail(error, "-d is given twice; join the files into one, with a line like "
                               "\"Ann:\" above each player's cards");
        setup->path = value;
        break;
    case 'n':
        if (setup->name_list)
            return fail(error, NAMES_GIVEN_TWICE);
        setup->name_list = value;
        break;
    case 'x':
        setup->mix = true;
        break;
    default:
        break;
    }
    return true;
}

/* The deal */

bool deal_is_piped(const Setup *setup)
{
    return setup->path && strcmp(setup->path, "-") == 0;
}

/* What messages call the deal file. */
static const char *file_label(const Setup *setup)
{
    return deal_is_piped(setup) ? "standard input" : setup->path;
}

static bool read_file(const Setup *setup, FILE *standard_input, DealFile *file, Message *error)
{
    FILE *in = deal_is_piped(setup) ? standard_input : fopen(setup->path, "rb");
    if (!in)
        return fail(error, "cannot be read: %s", strerror(errno));
    const bool read = deal_read(in, (int)setup->players_asked, setup->rules.play.aces, file, error);
    if (in != standard_input)
        fclose(in);
    return read;
}

static bool deal_from_file(Setup *setup, FILE *standard_input, Message *error)
{
    if (setup->deck_rule)
        return fail(error,
                    "-r %s builds a deck, but -d takes the cards from a file; use one of them",
                    setup->deck_rule);
    DealFile file = {0};
    if (!read_file(setup, standard_input, &file, error)) {
        error->file = file_label(setup);
        return false;
    }
    setup->deal = file.deal;
    setup->deal.mix = setup->mix;
    memcpy(setup->names, file.names, sizeof setup->names);
    setup->note_count = file.note_count;
    for (int i = 0; i < file.note_count; i++) {
        setup->notes[i] = file.notes[i];
        setup->notes[i].file = file_label(setup);
    }
    return true;
}

/* -p says how many play. Without it, everyone whom -n names does. */
static int players_wanted(const Setup *setup)
{
    if (setup->players_asked > 0)
        return (int)setup->players_asked;
    int names = 0;
    if (setup->name_list) {
        Span rest = span_of(setup->name_list);
        Span name;
        while (span_field(&rest, ',', &name))
            names++;
    }
    return max_of(names, MIN_PLAYERS);
}

static bool deal_from_deck(Setup *setup, Message *error)
{
    const int players = players_wanted(setup);
    if (players > MAX_PLAYERS)
        return fail(error, "too many names: -n has %d, and %d can play", players, MAX_PLAYERS);
    setup->deal = house_deal(&setup->rules.deck, players);
    const int cards = setup->deal.hands[0].count;
    if (cards < players)
        return fail(error, "the deck has %s for %d players; every player needs a card",
                    counted(cards, "card").text, players);
    if (setup->mix)
        return fail(error, "-x shuffles the hands of a deal file, so it needs -d FILE");
    return true;
}

int cards_set_aside(const Setup *setup)
{
    const Deal *deal = &setup->deal;
    return deal->whole_deck ? deal->hands[0].count % deal->players : 0;
}

/* The names */

static Name default_name(int seat, int players)
{
    if (seat == 0)
        return (Name){"Player"};
    Name name = {"Computer"};
    if (players > 2)
        snprintf(name.text, sizeof name.text, "Computer %d", seat);
    return name;
}

/* -n goes before the deal file, and that before the defaults. */
static bool name_players(Setup *setup, Message *error)
{
    const int players = setup->deal.players;
    for (int seat = 0; seat < players; seat++)
        if (setup->names[seat].text[0] == '\0')
            setup->names[seat] = default_name(seat, players);
    if (setup->name_list)
        return names_parse(setup->names, players, setup->name_list, error);
    return true;
}

bool setup_finish(Setup *setup, const Console *console, const char *program, Message *error)
{
    const bool dealt =
        setup->path ? deal_from_file(setup, console->in, error) : deal_from_deck(setup, error);
    if (!dealt || !rules_fit(&setup->rules, setup->deal.players, error) ||
        !name_players(setup, error))
        return false;
    rules_bound(&setup->rules.play);
    for (int i = 0; i < setup->note_count; i++)
        message_print(&setup->notes[i], program, console->err);
    return true;
}

/* Writing it out */

void setup_print(const Setup *setup, FILE *out)
{
    fprintf(out, "rules %s", rules_text(&setup->rules, RULES_LIST).text);
    if (setup->path) {
        fputs(", deal ", out);
        put_escaped(setup->path, out);
        fputs(setup->mix ? ", mixed (-x)" : "", out);
    }
}

void setup_print_json(const Setup *setup, FILE *out)
{
    fputs("\"players\":[", out);
    for (int seat = 0; seat < setup->deal.players; seat++) {
        if (seat > 0)
            putc(',', out);
        json_string(out, setup->names[seat].text);
    }
    fprintf(out, "],\"rules\":{%s}", rules_text(&setup->rules, RULES_JSON).text);
    if (setup->path) {
        fputs(",\"deal\":", out);
        json_string(out, setup->path);
        fprintf(out, ",\"mix\":%s", setup->mix ? "true" : "false");
    }
}
