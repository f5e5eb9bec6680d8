/* A War as a student might hand it in, for .ci/checker to try docs/check.sh on. It plays
 * pickup=seat, and does not look for loops. FAULT in the environment plants one mistake. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_fault(const char *name)
{
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static Deal read_deal(void)
{
    Card deck[DECK_SIZE];
    deck_fill(deck);
    Deal deal = {0};
    char word[sizeof "Computer:"];
    while (scanf("%9s", word) == 1) {
        if (strchr(word, ':'))
            deal.players++;
        for (int i = 0; i < DECK_SIZE; i++)
            if (strcmp(word, card_name(deck[i]).text) == 0)
                pile_add(&deal.hands[deal.players - 1], deck[i]);
    }
    return deal;
}

static void go_wrong_in_round_30(Game *game)
{
    if (has_fault("pile"))
        pile_draw(&game->piles[1]);
    if (has_fault("crash"))
        abort();
    if (has_fault("early end"))
        exit(EXIT_SUCCESS);
    if (has_fault("hang"))
        pause();
    while (has_fault("endless line"))
        putchar('x');
    while (has_fault("empty lines"))
        putchar('\n');
}

int main(void)
{
    const Rules rules = {.down = 3, .pickups = {PICKUP_SEAT, PICKUP_SEAT}};
    const Deal deal = read_deal();
    Game game;
    game_start(&game, &rules, &deal, 0);
    while (game.result == RESULT_NONE) {
        game_round(&game);
        if (game.rounds == 30)
            go_wrong_in_round_30(&game);
        printf("%d Player: %s\n", (int)game.rounds, pile_text(&game.piles[0]).text);
        printf("%d Computer: %s\n", (int)game.rounds, pile_text(&game.piles[1]).text);
    }
    if (has_fault("late crash"))
        abort();
    if (has_fault("last word"))
        puts("Game Over");
    return has_fault("status") ? 3 : EXIT_SUCCESS;
}
