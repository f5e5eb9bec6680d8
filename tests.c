/* Examples of the deck and the rules, and a tiny runner for them. They need nothing else:
 *
 *     cc tests.c deck.c game.c && ./a.out
 *
 * make test runs them under Valgrind, and then the larger suites in tests/. */
#undef NDEBUG /* the tests are assertions */
#include "game.h"

#include <stdio.h>
#include <string.h>

/* Cards in plain sight */

static Card card_named(const char *name, size_t length)
{
    for (int card = card_of(2, CLUBS); card <= card_of(JOKER, CLUBS); card++) {
        const CardName known = card_name((Card)card);
        if (strlen(known.text) == length && strncmp(known.text, name, length) == 0)
            return (Card)card;
    }
    return NO_CARD;
}

/* Starts a game from hands like "KH 2C | 9S 4D", top card first. */
static Game deal_hands(const char *hands, Rules rules, uint64_t seed)
{
    Deal deal = {.players = 1};
    while (*hands != '\0') {
        const size_t length = strcspn(hands, " ");
        if (*hands == '|') {
            deal.players++;
        } else {
            assert(card_named(hands, length) != NO_CARD);
            pile_add(&deal.hands[deal.players - 1], card_named(hands, length));
        }
        hands += length + strspn(hands + length, " ");
    }
    Game game;
    game_start(&game, &rules, &deal, seed);
    return game;
}

/* For use in assert(): whether the pile is just these cards. If not, it shows what the pile is. */
static bool holds(const Pile *pile, const char *expected)
{
    const PileText actual = pile_text(pile);
    if (strcmp(actual.text, expected) == 0)
        return true;
    fprintf(stderr, "expected: %s\n  actual: %s\n", expected, actual.text);
    return false;
}

/* The deck */

static void deck_has_each_card_once(void)
{
    const Deal deal = standard_deal(2);
    assert(holds(&deal.hands[0], "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S "
                                 "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S 10C 10D 10H 10S "
                                 "JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS"));
}

static void seed_42_always_shuffles_the_same_way(void)
{
    Pile deck = standard_deal(2).hands[0];
    Rng rng = rng_seeded(42);
    pile_shuffle(&deck, &rng);
    assert(holds(&deck, "2C JH JS 10D KD 9S 9D 6S 6H 5H KH 8S 8H JD 6D 4D 2H 7C 10H 10S 7D 7H 6C "
                        "JC KC 5S 4C AD QH 8D 7S 4H AS 8C 9C 2D 5D 2S AC QC 10C 3H 3S 5C QD 9H 3D "
                        "QS KS 3C AH 4S"));
}

/* Numbers stand in for cards here, and enough of them pass through to go round the ring. */
static void pile_is_a_queue(void)
{
    Pile pile = {0};
    for (int newest = 0; newest < 250; newest++) {
        pile_add(&pile, (Card)newest);
        if (pile.count < 52)
            continue;
        const int oldest = newest - 51;
        Card copy[PILE_ROOM];
        pile_copy(&pile, copy);
        assert(copy[0] == oldest && copy[51] == newest);
        assert(pile_at(&pile, 50) == newest - 1);
        const Card drawn = pile_draw(&pile);
        assert(drawn == oldest && pile.count == 51);
    }
}

static void deal_goes_round_and_sets_the_rest_aside(void)
{
    static const int EACH[] = {[2] = 26, [3] = 17, [4] = 13, [5] = 10, [6] = 8};
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        Deal deal = standard_deal(players);
        deal.mix = false;
        Game game;
        game_start(&game, &DEFAULT_RULES, &deal, 0);
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            assert(game.piles[seat].count == (seat < players ? EACH[players] : 0));
        if (players == 6)
            assert(holds(&game.piles[1], "2D 3S 5D 6S 8D 9S JD QS"));
    }
}

/* Rounds and wars. A rule that an example leaves out is zero: its first value. */

static void higher_card_takes_both(void)
{
    const Rules rules = {.pickups = {PICKUP_SEAT, PICKUP_SEAT}};
    Game game = deal_hands("KH 2C | 9S 4D", rules, 0);
    const Round round = game_round(&game);
    assert(round.winner == 0 && round.pot == 2);
    assert(holds(&game.piles[0], "2C KH 9S") && holds(&game.piles[1], "4D"));
}

static void a_war_is_worth_ten_cards(void)
{
    Game game = deal_hands("9S 2C 3C 4C KH | 9D 2D 3D 4D QH", DEFAULT_RULES, 0);
    const Round tie = game_round(&game);
    assert(tie.winner == NOBODY && tie.pot == 8);
    const Round decider = game_round(&game);
    assert(decider.winner == 0 && decider.pot == 10);
    assert(game.result == RESULT_WIN && game.winner == 0);
}

static void ties_in_a_row_are_counted(void)
{
    /* For each round, the ties so far in its war. The round that decides a war adds none. */
    static const int TIES[] = {1, 1, 1, 2, 2, 1, 2, 3, 4, 5, 5};
    Game game = deal_hands("2S AS 3S 4S KS 5S 6S 7S 8S 9S QS | 2D 3C 3D 4D 4C 5D 6D 7D 8D 9D 5C",
                           (Rules){.down = 0}, 0);
    for (int i = 0; i < 11; i++) {
        const Round round = game_round(&game);
        assert(round.ties == TIES[i]);
    }
    assert(game.wars == 8 && game.rounds == 11 && game.result == RESULT_WIN);
}

/* How many go face down under down=rank when both players turn up this card. */
static int laid_after(const char *card, Aces aces)
{
    char hands[128];
    const char *rest = "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S";
    snprintf(hands, sizeof hands, "%s %s | %s %s", card, rest, card, rest);
    Game game = deal_hands(hands, (Rules){.down = DOWN_RANK, .aces = aces}, 0);
    return game_round(&game).laid[1];
}

static void down_rank_counts_pips(void)
{
    assert(laid_after("9C", ACES_HIGH) == 9 && laid_after("10C", ACES_HIGH) == 10);
    assert(laid_after("JC", ACES_HIGH) == 10 && laid_after("KC", ACES_HIGH) == 10);
    assert(laid_after("AC", ACES_HIGH) == 11 && laid_after("JK", ACES_HIGH) == 11);
    assert(laid_after("AC", ACES_LOW) == 1);
}

/* Picking up */

/* The second player wins this war, with one card down, and picks it up in this order. */
static bool picks_up(Pickup pickup, const char *order)
{
    const Rules rules = {.down = 1, .pickups = {pickup, pickup, pickup}};
    Game game = deal_hands("9S 2S 3S | 9D 4D KD | 5C", rules, 0);
    game_round(&game);
    game_round(&game);
    return holds(&game.piles[1], order);
}

static void fixed_pickups_order_the_pot(void)
{
    assert(picks_up(PICKUP_SEAT, "9S 2S 3S 9D 4D KD 5C"));
    assert(picks_up(PICKUP_WINNER, "9D 4D KD 9S 2S 3S 5C"));
    assert(picks_up(PICKUP_LOSER, "9S 2S 3S 5C 9D 4D KD"));
    assert(picks_up(PICKUP_STACK, "KD 3S 4D 2S 5C 9D 9S"));
    assert(picks_up(PICKUP_NATURAL, "KD 3S 4D 2S 9D 9S 5C"));
    assert(picks_up(PICKUP_SORTED, "KD 9S 9D 5C 4D 3S 2S"));
    assert(picks_up(PICKUP_ROWS, "9S 9D 5C 2S 4D 3S KD"));
}

static void a_pot_is_picked_up_by_its_winners_rule(void)
{
    const Rules rules = {.pickups = {PICKUP_SORTED, PICKUP_LOSER}};
    Game game = deal_hands("KH 2C 5C | 9S 4D 6D", rules, 0);
    game_round(&game);
    game_round(&game);
    assert(holds(&game.piles[0], "5C KH 9S") && holds(&game.piles[1], "6D 2C 4D"));
}

/* In how many of 400 games the king comes first of the cards that the first player wins. */
static int kings_first(const char *hands, int rounds)
{
    int kings = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Game game = deal_hands(hands, (Rules){.down = 0, .pickups = {PICKUP_SHUFFLE}}, seed);
        for (int i = 0; i < rounds; i++)
            game_round(&game);
        assert(card_value(pile_at(&game.piles[0], 0)) == 2); /* the pot went under this */
        if (card_value(pile_at(&game.piles[0], 1)) == KING)
            kings++;
    }
    return kings;
}

static void shuffled_pots_go_under_the_pile_in_any_order(void)
{
    const int of_two = kings_first("KS 2S | 3D 4D", 1);
    const int of_four = kings_first("9S KS 2S | 9D 3D 4D", 2);
    assert(of_two >= 160 && of_two <= 240);  /* about half */
    assert(of_four >= 65 && of_four <= 135); /* about a quarter */
}

static void reshuffle_waits_for_the_last_unplayed_card(void)
{
    int aces = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Game game = deal_hands("KS AS | 2D 3D 4D", (Rules){.pickups = {PICKUP_RESHUFFLE}}, seed);
        game_round(&game);
        assert(holds(&game.piles[0], "AS KS 2D"));
        game_round(&game);
        assert(holds(&game.piles[0], "KS 2D AS 3D"));
        if (card_value(game_round(&game).cards[0]) == ACE)
            aces++;
    }
    assert(aces >= 65 && aces <= 135); /* about a quarter */
}

/* Endings */

static bool ends(const char *hands, Rules rules, Result result, int winner, uint64_t rounds)
{
    Game game = deal_hands(hands, rules, 0);
    while (game.result == RESULT_NONE && game.rounds < rounds)
        game_round(&game);
    return game.result == result && game.winner == winner && game.rounds == rounds;
}

static void a_war_that_cannot_be_finished_goes_to_the_longer_pile(void)
{
    assert(ends("7H 2C 3C 4C | 7S 2D 3D 4D AD", DEFAULT_RULES, RESULT_WIN, 1, 1));
    assert(ends("7H 2C 3C 4C | 7S 2D 3D 4D", DEFAULT_RULES, RESULT_DRAW, NOBODY, 1));
    assert(ends("7H | 7S 2S | 7C 9C", (Rules){.down = 0}, RESULT_WIN, 2, 2));
}

static void a_player_may_stand_on_the_last_card(void)
{
    Rules rules = {.down = 0, .shortage = SHORT_STAND};
    assert(ends("7H | 7S 7D 8D", rules, RESULT_WIN, 1, 3));
    rules.down = 3;
    assert(ends("7H | 7S", rules, RESULT_DRAW, NOBODY, 1));
    rules.join = JOIN_ALL;
    assert(ends("7H | 7S | 5C 9C", rules, RESULT_WIN, 2, 2));
}

static void under_short_even_everyone_lays_as_few_as_the_shortest(void)
{
    Rules rules = {.down = 3, .shortage = SHORT_EVEN};
    Game game = deal_hands("8C 2C KC 3C 4C | 8D 5D 9D", rules, 0);
    const Round tie = game_round(&game);
    assert(tie.laid[0] == 1 && tie.laid[1] == 1);
    assert(ends("8C 2C KC 3C 4C | 8D 5D 9D", rules, RESULT_WIN, 0, 2));

    /* Nobody lays fewer for a player who is not called, or who has no card to go on with. */
    game = deal_hands("8C 2C 3C 4C KC | 8D 2D 3D 4D 9D | 8H | 5S 6S", rules, 0);
    assert(game_round(&game).laid[0] == 3 && !seats_have(game.in, 2));

    rules.shortage = SHORT_LAST;
    game = deal_hands("8C 2C KC 3C 4C | 8D 5D 9D", rules, 0);
    game_round(&game);
    assert(game_round(&game).winner == 1);
}

static void at_the_round_limit_most_cards_wins(void)
{
    const Rules one_round = {.down = 3, .limit = 1};
    assert(ends("KH 2C | QS AD", (Rules){.limit = 2}, RESULT_LIMIT, NOBODY, 2));
    assert(ends("KH | KS | 5D 6D 2D | 4C 9C 3C", one_round, RESULT_LIMIT, 3, 2));
    assert(ends("KH | QS", one_round, RESULT_WIN, 0, 1));
}

static void an_upset_needs_the_top_and_the_bottom_rank(void)
{
    Rules rules = {.down = 3, .upset = UPSET_YES};
    assert(ends("2H | AS", rules, RESULT_WIN, 0, 1));
    assert(ends("2H | JK", rules, RESULT_WIN, 1, 1));
    assert(ends("7H | 7S 7C", rules, RESULT_WIN, 1, 1));
    rules.limit = 1;
    assert(ends("7H | 7S 2C | 2D", rules, RESULT_LIMIT, 2, 1));
}

/* The runner. An assertion that fails stops it, and names its file, line and function. */

#define RUN(test) run(#test, test)

static int run(const char *name, void (*test)(void))
{
    test();
    printf("ok   %s\n", name);
    fflush(stdout);
    return 1;
}

int main(void)
{
    int passed = 0;
    passed += RUN(deck_has_each_card_once);
    passed += RUN(seed_42_always_shuffles_the_same_way);
    passed += RUN(pile_is_a_queue);
    passed += RUN(deal_goes_round_and_sets_the_rest_aside);
    passed += RUN(higher_card_takes_both);
    passed += RUN(a_war_is_worth_ten_cards);
    passed += RUN(ties_in_a_row_are_counted);
    passed += RUN(down_rank_counts_pips);
    passed += RUN(fixed_pickups_order_the_pot);
    passed += RUN(a_pot_is_picked_up_by_its_winners_rule);
    passed += RUN(shuffled_pots_go_under_the_pile_in_any_order);
    passed += RUN(reshuffle_waits_for_the_last_unplayed_card);
    passed += RUN(a_war_that_cannot_be_finished_goes_to_the_longer_pile);
    passed += RUN(a_player_may_stand_on_the_last_card);
    passed += RUN(under_short_even_everyone_lays_as_few_as_the_shortest);
    passed += RUN(at_the_round_limit_most_cards_wins);
    passed += RUN(an_upset_needs_the_top_and_the_bottom_rank);
    printf("%d passed, 0 failed\n", passed);
    return 0;
}
