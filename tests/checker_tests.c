/* The checker's deals, its referee and its report. .ci/checker tries it on whole programs. */
#include "check/report.h"
#include "tests/games.h"

static Setup setup_with(HouseRules rules)
{
    Setup setup = {.rules = rules};
    Message error = {0};
    const bool finished = setup_finish(&setup, &(Console){0}, "test", &error);
    assert(same(error.what.text, "") && finished);
    return setup;
}

static Setup setup_of(const char *list)
{
    Setup setup = setup_defaults();
    Message error = {0};
    const bool read = setup_apply(&setup, 'r', list, &error);
    assert(read);
    return setup_with(setup.rules);
}

static Deal hands_of(const Game *game)
{
    return (Deal){.hands = {game->piles[0], game->piles[1]}, .players = SEATS};
}

/* The deals */

/* What the games so far have come to, for each seat. */
typedef struct {
    bool ties_with[SEATS][MOST_DOWN + 2]; /* so many cards left, and the other has more */
    bool wins_without_a_war[SEATS];
    bool ahead_with_both_short[SEATS];
    bool draw;
} Endings;

static void note_endings(Game game, Endings *endings)
{
    while (game.result == RESULT_NONE && game.rounds <= MAX_CARDS) {
        const Round round = game_round(&game);
        const int down = cards_down(&game.rules, round.best);
        for (int seat = 0; seat < SEATS && round.called != NO_SEATS; seat++) {
            const int held = round.held[seat];
            const int other = round.held[1 - seat];
            if (held <= down + 1 && other > held)
                endings->ties_with[seat][held] = true;
            if (held <= down && other < held)
                endings->ahead_with_both_short[seat] = true;
        }
    }
    if (game.result == RESULT_WIN && game.wars == 0)
        endings->wins_without_a_war[game.winner] = true;
    if (game.result == RESULT_DRAW)
        endings->draw = true;
}

static void the_stacked_deals_end_a_game_in_every_way(void)
{
    static const char *const LISTS[] = {"down=3",
                                        "down=2,pickup=rows,aces=low,upset=yes",
                                        "down=rank,pickup=winner",
                                        "down=rank,rounds=12",
                                        "rounds=5",
                                        "down=5,deck=32,jokers=1,short=last",
                                        "down=11,decks=2,jokers=2,pickup=sorted/shuffle"};
    for (int i = 0; i < COUNT(LISTS); i++) {
        const Setup setup = setup_of(LISTS[i]);
        const Rules *rules = &setup.rules.play;
        Deals deals;
        deals_make(&deals, &setup);
        Endings endings = {0};
        for (int number = 0; number < deals.count - SHUFFLES; number++) {
            Game game;
            game_start(&game, rules, &deals.list[number], 0);
            note_endings(game, &endings);
        }
        assert(in_case(LISTS[i], endings.draw));
        for (int seat = 0; seat < SEATS; seat++) {
            assert(in_case(LISTS[i], endings.ahead_with_both_short[seat]));
            assert(in_case(LISTS[i], endings.wins_without_a_war[seat] || rules->limit > 0));
            for (int left = 0; left <= cards_down(rules, ACE) + 1; left++)
                assert(in_case(LISTS[i], endings.ties_with[seat][left]));
        }
    }
}

static void every_deal_shares_out_the_deck_and_the_last_are_the_seeds(void)
{
    const Setup setup = setup_of("down=25");
    Deals deals;
    deals_make(&deals, &setup);
    assert(equal(deals.count, 59 + 48));
    for (int i = 0; i < deals.count; i++) {
        uint64_t cards = 0; /* a bit for each */
        for (int seat = 0; seat < SEATS; seat++) {
            const Pile *hand = &deals.list[i].hands[seat];
            assert(equal(hand->count, DECK_SIZE / SEATS));
            for (int depth = 0; depth < hand->count; depth++)
                cards |= UINT64_C(1) << (pile_at(hand, depth) - card_of(2, CLUBS));
        }
        assert(cards == (UINT64_C(1) << DECK_SIZE) - 1);
    }
    Game last;
    setup_game(&setup, 48, &last);
    const Pile *hand = &deals.list[deals.count - 1].hands[0];
    assert(same(pile_text(hand).text, pile_text(&last.piles[0]).text));
}

/* The referee */

static bool submit(Referee *referee, const Game *game, Message *fault)
{
    const int round = (int)game->rounds;
    const Text first = text_of("%d Player: %s", round, pile_text(&game->piles[0]).text);
    const Text second = text_of("%d Computer: %s", round, pile_text(&game->piles[1]).text);
    return referee_round(referee, (const char *const[]){first.text, second.text}, fault);
}

/* Changes a card for another, leaves one out, or adds one. */
static void spoil_one_card(Pile *pile, Rng *rng)
{
    const int depth = (int)rng_below(rng, (uint64_t)pile->count + 1);
    Card other = card_of(2 + (int)rng_below(rng, KING - 1), (Suit)rng_below(rng, SUITS));
    if (depth < pile->count && other == pile_at(pile, depth))
        other = card_of(JOKER, CLUBS);
    if (depth == pile->count)
        pile_add(pile, other);
    else if (rng_below(rng, 4) > 0)
        pile->cards[pile_place(pile, depth)] = other;
    else
        pile->count--;
}

static Setup random_setup(Rng *rng)
{
    HouseRules rules = random_rules(rng);
    rules.deck.ranks = max_of(rules.deck.ranks, 2);
    vary_pickups(&rules.play, SEATS, rng);
    const bool all_shuffle = rng_coin(rng);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (all_shuffle || rules.play.pickups[seat] == PICKUP_RESHUFFLE)
            rules.play.pickups[seat] = PICKUP_SHUFFLE;
    return setup_with(rules);
}

/* The program's game has another seed than the referee's, so it shuffles its pots otherwise. */
static void a_right_game_is_accepted_and_any_wrong_card_is_found_in_its_round(void)
{
    Referee *referee = malloc(sizeof *referee);
    assert(referee);
    Rng rng = rng_seeded(40);
    for (int i = 0; i < sample(6000); i++) {
        const Setup setup = random_setup(&rng);
        Game game;
        setup_game(&setup, rng_next(&rng), &game);
        const Deal deal = hands_of(&game);
        game_start(&game, &setup.rules.play, &deal, rng_next(&rng));
        const Game start = game;

        Message fault = {0};
        referee_start(referee, &setup, &deal);
        while (referee_plays_on(referee)) {
            game_round(&game);
            assert(submit(referee, &game, &fault) || same(fault.what.text, ""));
        }
        const Game *followed = &referee->game;
        assert(followed->result == game.result || followed->result == RESULT_LOOP);
        if (pickup_is_fixed(&game.rules))
            assert(equal((int64_t)played_out(&start, MOST_ROUNDS).rounds, (int64_t)game.rounds));

        const bool only_result_counts = game.result == RESULT_WIN || game.result == RESULT_DRAW;
        const uint64_t full_rounds = only_result_counts ? game.rounds - 1 : game.rounds;
        if (full_rounds == 0)
            continue;
        const uint64_t wrong_round = 1 + rng_below(&rng, full_rounds);
        referee_start(referee, &setup, &deal);
        game = start;
        while (game.rounds < wrong_round) {
            game_round(&game);
            if (game.rounds == wrong_round)
                spoil_one_card(&game.piles[rng_coin(&rng)], &rng);
            assert(submit(referee, &game, &fault) == (game.rounds < wrong_round));
        }
    }
    free(referee);
}

static Game followed_to_its_stop(Game game)
{
    Referee *referee = malloc(sizeof *referee);
    assert(referee);
    const Setup setup = setup_with((HouseRules){.play = game.rules, .deck = STANDARD_DECK});
    const Deal deal = hands_of(&game);
    referee_start(referee, &setup, &deal);
    Message fault = {0};
    while (referee_plays_on(referee)) {
        game_round(&game);
        assert(submit(referee, &game, &fault));
    }
    game = referee->game;
    free(referee);
    return game;
}

static void a_game_is_followed_to_its_first_repeat_or_for_1000_rounds(void)
{
    Game game = followed_to_its_stop(dealt("2C 4C\n5D 3D", "pickup=seat", 0));
    assert(game.result == RESULT_LOOP && equal((int64_t)game.rounds, 6));

    const Setup setup = setup_of("down=0,pickup=stack");
    setup_game(&setup, 29, &game); /* its loop is 552,682,416 rounds long */
    game = followed_to_its_stop(game);
    assert(game.result == RESULT_NONE && equal((int64_t)game.rounds, 1000));
}

static void a_fault_is_put_in_words(void)
{
    static const char PLAIN_ROUND[] = "2D 5C\n8H 9S";
    static const char WIN[] = "5C 2C\n5D 4D 3D";
    static const char DRAW[] = "5C 2C\n5D 4D";
    static const struct {
        const char *hands, *rules, *lines[SEATS], *fault;
    } CASES[] = {{PLAIN_ROUND, "down=3", {"1 Player: 5C", "1 Computer: 9S 8H 2D"}, ""},
                 {PLAIN_ROUND, "down=3", {"1Player:5C", " 1 Computer : 9 S 2D8H "}, ""},
                 {PLAIN_ROUND,
                  "pickup=shuffle/seat",
                  {"1 Player: 5C", "1 Computer: 9S 8H 2D"},
                  "Card 2 of Computer's pile is \"8H\", but should be 2D."},
                 {PLAIN_ROUND,
                  "down=3",
                  {"1 Player: 5C", "1 Computer: 8H 9S 2D"},
                  "Card 1 of Computer's pile is \"8H\", but should be 9S."},
                 {PLAIN_ROUND,
                  "down=3",
                  {"1 Player: 5C", "1 Computer: 9S 8H 8H"},
                  "Card 3 of Computer's pile is \"8H\", but should be 2D."},
                 {PLAIN_ROUND,
                  "pickup=seat",
                  {"1 Player: 5C", "1 Computer: 9S"},
                  "Card 2 of Computer's pile is missing, but should be 2D."},
                 {PLAIN_ROUND,
                  "down=3",
                  {"1 Player: 5C 2D 8H", "1 Computer: 9S"},
                  "Card 2 of Player's pile is \"2D\", but the pile should have 1 card."},
                 {PLAIN_ROUND,
                  "down=3",
                  {"0 Player: 5C", "0 Computer: 9S 8H 2D"},
                  "The line of Player's pile should begin with \"1 Player:\"."},
                 {"2D 5C 6C\n8H 9S 7C",
                  "rounds=1",
                  {"1 Player: 5C 6C", "1 Computer: 9S 7C"},
                  "Card 3 of Computer's pile is missing, but should be 8H or 2D."},
                 {WIN, "down=3", {"1 Player:", "1 Computer: 4D 3D"}, ""},
                 {WIN,
                  "down=3",
                  {"1 Player: 2C", "1 Computer: 4D 3D"},
                  "The game is over and Player has lost, but Player's pile is not empty."},
                 {WIN,
                  "down=3",
                  {"1 Player:", "1 Computer:"},
                  "The game is over and Computer has won, but Computer's pile is empty."},
                 {DRAW, "down=3", {"1 Player:", "1 Computer:"}, ""},
                 {DRAW,
                  "down=3",
                  {"1 Player:", "1 Computer: 5C 2C 5D 4D"},
                  "The game is over and is a draw, but Computer's pile is not empty."}};
    Referee *referee = malloc(sizeof *referee);
    assert(referee);
    for (int i = 0; i < COUNT(CASES); i++) {
        const Setup setup = setup_of(CASES[i].rules);
        const Game game = dealt(CASES[i].hands, CASES[i].rules, 0);
        const Deal deal = hands_of(&game);
        referee_start(referee, &setup, &deal);
        Message fault = {0};
        const bool is_right = referee_round(referee, CASES[i].lines, &fault);
        assert(same(fault.what.text, CASES[i].fault));
        assert(is_right == (CASES[i].fault[0] == '\0'));
    }
    free(referee);
}

/* A trial and its report */

static Text report_on(const char *path)
{
    const Setup setup = setup_of("pickup=winner");
    const Game game = dealt("2D 5C\n8H 9S", "pickup=winner", 0);
    const Deal deal = hands_of(&game);
    Trial *trial = malloc(sizeof *trial);
    Message error = {0};
    const bool has_verdict = trial && trial_run(trial, path, &setup, &deal, &error);
    assert(same(error.what.text, "") && has_verdict);

    Text report = {""};
    FILE *out = fmemopen(report.text, sizeof report.text, "w");
    report_fault(out, 7, trial);
    fclose(out);
    free(trial);
    return report;
}

/* cat writes the deal back, and sh takes it for commands. */
static void a_report_shows_the_round_and_standard_error(void)
{
    assert(same(report_on("/bin/cat").text,
                "Game 7 goes wrong in round 1.\n"
                "The line of Player's pile should begin with \"1 Player:\".\n"
                "The deal:\n  Player: 2D 5C\n  Computer: 8H 9S\n"
                "2D meets 8H, and Computer takes 2 cards.\nThen ours has:\n  1 Player: 5C\n  1 "
                "Computer: 9S 8H 2D\n"
                "But yours has:\n  Player: 2D 5C\n  Computer: 8H 9S\n"));
    const Text report = report_on("/bin/sh");
    assert(has(report.text, "\nYour program exits with status 127.\n"));
    assert(has(strstr(report.text, "Your standard error ends with:\n"), "Computer:"));
}

const Test CHECKER_TESTS[] = {
    TEST(the_stacked_deals_end_a_game_in_every_way),
    TEST(every_deal_shares_out_the_deck_and_the_last_are_the_seeds),
    TEST(a_right_game_is_accepted_and_any_wrong_card_is_found_in_its_round),
    TEST(a_game_is_followed_to_its_first_repeat_or_for_1000_rounds),
    TEST(a_fault_is_put_in_words),
    TEST(a_report_shows_the_round_and_standard_error),
    {0}};
