#include "io/hands.h"

#include <string.h>

Message pile_text(const Pile *pile)
{
    Message cards = {0};
    static_assert(MAX_CARDS * sizeof(CardName) < sizeof cards.text, "a whole pile must fit");
    char *end = cards.text;
    for (int i = 0; i < pile->count; i++)
        end = stpcpy(stpcpy(end, i ? " " : ""), card_name(pile_at(pile, i)).text);
    return cards;
}

void hands_print(FILE *out, const Name names[], const Game *game)
{
    for (int seat = 0; seat < game->players; seat++)
        if (game->piles[seat].count > 0)
            fprintf(out, "%s: %s\n", names[seat].text, pile_text(&game->piles[seat]).text);
}
