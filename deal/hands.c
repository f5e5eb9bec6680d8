#include "deal/hands.h"

#include "deal/plain.h"

#include <string.h>

/* Whether cards of this value are in the piles. */
static bool in_play(const Game *game, int value)
{
    for (int seat = 0; seat < game->players; seat++)
        for (int i = 0; i < game->piles[seat].count; i++)
            if (card_value(pile_at(&game->piles[seat], i)) == value)
                return true;
    return false;
}

/* Whether "Name: cards" reads back with the same name, for everyone who has cards. */
static bool names_are_plain(const Name names[], const Game *game)
{
    for (int seat = 0; seat < game->players; seat++) {
        const Text line = text_of("%s: AC", names[seat].text);
        const bool plain = is_listed_hand(span_of(line.text)) && !has_bullet(span_of(line.text));
        if (game->piles[seat].count > 0 && !plain)
            return false;
    }
    return true;
}

/* A # is escaped too, so that no release takes it for a comment. */
static void print_quoted(FILE *out, const char *name)
{
    putc('"', out);
    for (const char *next = name; *next; next++) {
        if (strchr("\"\\#", *next))
            fprintf(out, "\\u%04x", (unsigned)*next);
        else
            putc(*next, out);
    }
    putc('"', out);
}

/* If any name is not plain, every line is of the form "Name" = "cards". */
void hands_print(FILE *out, const Name names[], const Game *game)
{
    if (game->top_value && !(in_play(game, game->top_value) && in_play(game, game->bottom_value)))
        fputs("# The top or bottom rank was set aside, so these hands alone have other upsets.\n",
              out);
    const bool plain = names_are_plain(names, game);
    for (int seat = 0; seat < game->players; seat++) {
        if (game->piles[seat].count == 0)
            continue;
        const PileText cards = pile_text(&game->piles[seat]);
        if (plain) {
            fprintf(out, "%s: %s\n", names[seat].text, cards.text);
        } else {
            print_quoted(out, names[seat].text);
            fprintf(out, " = \"%s\"\n", cards.text);
        }
    }
}
