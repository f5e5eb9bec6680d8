#include "ttt/players.h"

#include <string.h>

/* The first icon is chosen first, so only the second can clash. */
static bool icon_set(Icon icons[2], int who, Span text, Message *error)
{
    const Span bare = span_without_selector(text);
    const char *end = bare.start;
    const uint32_t code = utf8_next(&end);
    if (end != bare.end || !is_printable(code) || !span_is_visible(bare) || span_is_digits(bare))
        return fail(error,
                    "an icon must be one visible character (no digit, flag or compound emoji), not "
                    "\"%.*s\"",
                    QUOTED(text));
    Icon chosen = {""};
    utf8_put(chosen.text, code);
    if (who == 1 && strcmp(chosen.text, icons[0].text) == 0)
        return fail(error, "the icon \"%s\" is taken; each player needs their own", chosen.text);
    icons[who] = chosen;
    return true;
}

bool players_parse_icons(Players *players, const char *list, Message *error)
{
    const char *comma = strchr(list, ',');
    if (!comma || strchr(comma + 1, ','))
        return fail(error, "-i needs two icons, as in X,O, not \"%.60s\"", list);
    const Span first = span_trim((Span){list, comma}, is_space);
    const Span second = span_trim(span_of(comma + 1), is_space);
    return icon_set(players->icons, 0, first, error) &&
           icon_set(players->icons, 1, second, error) &&
           names_parse(players->names, 2, list, error);
}

static bool goes_by_icon(const Players *players, int who)
{
    const Span name = span_without_selector(span_of(players->names[who].text));
    return span_equals(name, span_of(players->icons[who].text));
}

Text player_title(const Players *players, int who)
{
    if (goes_by_icon(players, who))
        return text_of("%s", players->names[who].text);
    return text_of("%s (%s)", players->names[who].text, players->icons[who].text);
}

/* If the new names would clash, the old ones stay. */
void players_set_opponent(Players *players, bool computer)
{
    static const char *const AGAINST_COMPUTER[] = {"Player", "Computer"};
    Players changed = *players;
    Message error = {0};
    for (int who = 0; who < 2; who++) {
        if (players->typed_name[who])
            continue;
        if (computer && goes_by_icon(players, who))
            name_set(&changed.names[who], span_of(AGAINST_COMPUTER[who]), &error);
        if (!computer && strcmp(players->names[who].text, AGAINST_COMPUTER[who]) == 0)
            name_set(&changed.names[who], span_of(players->icons[who].text), &error);
    }
    if (names_differ(changed.names, 2, &error))
        *players = changed;
    players->computer[1] = computer;
}

/* The profile questions */

static const char *const OFFERED[] = {"X", "O", "@", "#", "★", "🐱", "🐶", "🚀"};
enum { OFFERED_ASCII = 4 };

typedef bool Answer(Players *players, int who, Span text, Message *error);

static bool answer_name(Players *players, int who, Span text, Message *error)
{
    players->typed_name[who] = true;
    return name_set(&players->names[who], text, error) && names_differ(players->names, 2, error);
}

/* The first player may take the second's icon, and the second then gets the one given up. */
static bool answer_icon(Players *players, int who, Span text, Message *error)
{
    uint64_t number = 0;
    if (span_number(text, COUNT(OFFERED), &number) && number > 0)
        text = span_of(OFFERED[number - 1]);
    const Players before = *players;
    Icon *icons = players->icons;
    if (!icon_set(icons, who, text, error))
        return false;
    if (strcmp(icons[0].text, icons[1].text) == 0)
        icons[1] = before.icons[0];
    for (int i = 0; i < 2; i++)
        if (goes_by_icon(&before, i) && !before.typed_name[i])
            name_set(&players->names[i], span_of(icons[i].text), error);
    return names_differ(players->names, 2, error);
}

/* Asks until the answer is Enter or a good one. */
static bool ask(Players *players, int who, const Console *console, Text question, Answer *answer)
{
    Line line;
    while (console_ask(console, question.text, &line)) {
        if (line.text[0] == '\0')
            return true;
        Players changed = *players;
        Message error = {0};
        if (line.too_long) {
            fail(&error, "that line is too long");
        } else if (answer(&changed, who, span_of(line.text), &error)) {
            *players = changed;
            return true;
        }
        message_print(&error, "tictactoe", console->err);
    }
    return false;
}

/* A narrow terminal gets the questions on short lines, so that it breaks no word. */
static bool is_narrow(const Console *console)
{
    return console->err_terminal && terminal_size(console->err).columns < 80;
}

static Text name_question(const Players *players, int who, const Console *console)
{
    return text_of("Player %d, your name?%s[%s] ", who + 1, is_narrow(console) ? "\n" : " ",
                   players->names[who].text);
}

static Text icon_question(const Players *players, int who, const Console *console)
{
    enum { IN_A_SHORT_LINE = 3 };
    const bool narrow = is_narrow(console);
    Text question = {""};
    const int offered = console->unicode ? COUNT(OFFERED) : OFFERED_ASCII;
    for (int i = 0; i < offered; i++) {
        if (narrow && i > 0 && i % IN_A_SHORT_LINE == 0)
            text_add(&question, "\n");
        text_add(&question, "  %d) %s", i + 1, OFFERED[i]);
    }
    const char *icon = players->icons[who].text;
    if (narrow)
        text_add(&question, "\nYour icon? [%s] ", icon);
    else
        text_add(&question, "\n%s, your icon? Pick from the list, or type one [%s] ",
                 players->names[who].text, icon);
    return question;
}

bool players_ask(Players *players, const Console *console)
{
    for (int who = 0; who < 2; who++) {
        if (players->computer[who])
            break;
        if (!ask(players, who, console, name_question(players, who, console), answer_name) ||
            !ask(players, who, console, icon_question(players, who, console), answer_icon))
            return false;
    }
    return true;
}
