/* A War as a student might hand it in, for .ci/checker to try docs/check.sh on. It does not look
 * for loops, and never flushes its output. In the environment, RULES says what it plays, and FAULT
 * plants one mistake or habit. */
#include "game.h"
#include "setup/rule_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_fault(const char *name)
{
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static Rules read_rules(void)
{
    const char *list = getenv("RULES");
    HouseRules rules = DEFAULT_HOUSE_RULES;
    const char *deck_rule = NULL;
    Message error;
    if (!list || !rules_parse(&rules, list, &deck_rule, &error))
        abort();
    return rules.play;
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
        if (strcmp(word, "JK") == 0)
            pile_add(&deal.hands[deal.players - 1], card_of(JOKER, CLUBS));
        for (int i = 0; i < DECK_SIZE; i++)
            if (strcmp(word, card_name(deck[i]).text) == 0)
                pile_add(&deal.hands[deal.players - 1], deck[i]);
    }
    return deal;
}

static void go_wrong_in_round_20(Game *game)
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

/* The fault "seat 0 ties with 1 left" is a crash in just that case. */
static void go_wrong_in_a_war(const Round *round)
{
    for (int seat = 0; seat < 2; seat++) {
        if (has_fault(text_of("seat %d ties with %d left", seat, round->held[seat]).text))
            abort();
    }
}

/* `before` is the game as it was before its last round. */
static void change_the_last_piles(Game *game, const Game *before, const Round *round)
{
    const int loser = game->winner == 0 ? 1 : 0;
    if (has_fault("last pot stays") && game->winner != NOBODY)
        game->piles[game->winner].count = 1;
    if (has_fault("loser keeps cards"))
        game->piles[loser] = before->piles[loser];

    const int down = cards_down(&game->rules, round->best);
    const bool both_short =
        round->called != NO_SEATS && round->held[0] <= down && round->held[1] <= down;
    for (int seat = 0; seat < 2 && both_short; seat++) {
        const char *prize = game->winner == NOBODY ? "a draw" : "a short war";
        if (has_fault(text_of("seat %d takes %s", seat, prize).text)) {
            game->piles[seat] = before->piles[seat];
            game->piles[1 - seat].count = 0;
        }
    }
}

static void go_wrong_at_the_end(const Game *game)
{
    if (has_fault("seat 0 wins") && game->winner == 0)
        abort();
    if (has_fault("seat 1 wins") && game->winner == 1)
        abort();
    if (has_fault("last word"))
        puts("Game Over");
    if (has_fault("says the end"))
        puts("(the end)");
    if (has_fault("status") || has_fault("says the end"))
        exit(3);
}

static void print_pile(const Game *game, int seat)
{
    const Pile *pile = &game->piles[seat];
    printf("%d %s:", (int)game->rounds, seat == 0 ? "Player" : "Computer");
    const int width = has_fault("wide cards") ? 80 : 0;
    const char *gap = has_fault("no gaps") ? "" : " ";
    for (int i = 0; i < pile->count; i++)
        printf("%s%*s", gap, width, card_name(pile_at(pile, i)).text);
    putchar('\n');
}

int main(void)
{
    const Rules rules = read_rules();
    const Deal deal = read_deal();
    Game game;
    game_start(&game, &rules, &deal, 12345); /* it shuffles pots otherwise than the checker */
    while (game.result == RESULT_NONE) {
        const Game before = game;
        const Round round = game_round(&game);
        if (round.called != NO_SEATS)
            go_wrong_in_a_war(&round);
        if (game.rounds == 20)
            go_wrong_in_round_20(&game);
        if (game.result != RESULT_NONE)
            change_the_last_piles(&game, &before, &round);
        print_pile(&game, 0);
        print_pile(&game, 1);
    }
    go_wrong_at_the_end(&game);
    return EXIT_SUCCESS;
}
