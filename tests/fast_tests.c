/* Tests of warsim's shortcuts, against game.c. */
#include "sim/fast/dealer.h"
#include "sim/fast/duel.h"
#include "sim/fast/fast.h"
#include "sim/fast/order.h"
#include "tests/games.h"

static void assert_same_state(const Game *fast, const Game *slow)
{
    assert(fast->rounds == slow->rounds && fast->wars == slow->wars && fast->in == slow->in);
    assert(fast->rng.a == slow->rng.a && fast->rng.flips == slow->rng.flips);
    for (int seat = 0; seat < slow->players; seat++) {
        assert(fast->piles[seat].count == slow->piles[seat].count);
        for (int i = 0; i < slow->piles[seat].count; i++)
            assert(pile_at(&fast->piles[seat], i) == pile_at(&slow->piles[seat], i));
    }
}

static void assert_same_end(const Game *fast, const Game *slow)
{
    assert(fast->result == slow->result && fast->winner == slow->winner &&
           fast->loop == slow->loop);
    if (slow->result == RESULT_LOOP)
        return;
    assert_same_state(fast, slow);
}

/* Adds `step` to the count of each card that is in a pile or in the pot. */
static void count_cards(const Game *game, int step, int counts[UINT8_MAX + 1])
{
    for (int seat = 0; seat < game->players; seat++) {
        for (int i = 0; i < game->piles[seat].count; i++)
            counts[pile_at(&game->piles[seat], i)] += step;
        for (int i = 0; i < game->columns[seat].count; i++)
            counts[pile_at(&game->columns[seat], i)] += step;
    }
}

static void assert_same_cards(const Game *start, const Game *end)
{
    static const int NONE[UINT8_MAX + 1];
    int lost[UINT8_MAX + 1] = {0};
    count_cards(start, 1, lost);
    count_cards(end, -1, lost);
    assert(memcmp(lost, NONE, sizeof lost) == 0);
}

static bool finish_by_plan(Game *game, const Plan *plan, uint64_t chains[CHAINS], bool cancel)
{
    Outcome outcome;
    const atomic_int flag = cancel;
    const bool finished = fast_finish(game, plan, &outcome, &flag);
    memcpy(chains, outcome.chains, sizeof outcome.chains);
    return finished;
}

static bool finish_fast(Game *game, uint64_t chains[CHAINS], bool cancel)
{
    const Plan plan = plan_of(&game->rules);
    return finish_by_plan(game, &plan, chains, cancel);
}

static void assert_plan_reaches(const Plan *plan, const Game *start, const Game *slow,
                                const uint64_t slow_chains[CHAINS])
{
    Game fast = *start;
    uint64_t chains[CHAINS] = {0};
    const bool finished = finish_by_plan(&fast, plan, chains, false);
    assert(finished);
    assert_same_cards(start, &fast);
    assert_same_end(&fast, slow);
    if (slow->result != RESULT_LOOP)
        assert(memcmp(chains, slow_chains, sizeof chains) == 0);
}

/* Plays the game by game.c, with the vector step if this processor has it, and with the scalar
 * step. Returns the result, or RESULT_NONE if the game is too long to compare. */
static Result compare_paths(Game start)
{
    Game slow = start;
    LoopDetector detector = loop_detector_for(&slow);
    uint64_t chains[CHAINS] = {0};
    while (slow.result == RESULT_NONE && slow.rounds < 5000) {
        const int ties = checked_round(&detector, &slow).ties;
        if (ties > 0 && slow.at_war == NO_SEATS)
            count_chain(chains, ties);
    }
    if (slow.result == RESULT_NONE)
        return RESULT_NONE;
    Plan plan = plan_of(&start.rules);
    if (plan.vectors)
        assert_plan_reaches(&plan, &start, &slow, chains);
    plan.vectors = false;
    assert_plan_reaches(&plan, &start, &slow, chains);
    return slow.result;
}

/* Half are small hands. The others are whole decks, mostly for two players. */
static Deal varied_deal(const DeckRules *deck, int seed, Rng *rng)
{
    if (seed % 2 == 1)
        return random_small_deal(rng);
    const int players = seed % 4 == 0 ? 2 + seed / 4 % 5 : 2;
    return whole_deal(deck, players);
}

static void fast_path_plays_the_same_game(void)
{
    int results[RESULT_LIMIT + 1] = {0};
    int changed[RULE_COUNT] = {0};
    for (int seed = 100 + sample(20000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        HouseRules rules = random_rules(&rng);
        if (seed % 7 == 0)
            rules.play.limit *= 50;
        const Deal deal = varied_deal(&rules.deck, seed, &rng);
        vary_pickups(&rules.play, deal.players, &rng);
        Game game;
        game_start(&game, &rules.play, &deal, (uint64_t)seed);
        const Result result = compare_paths(game);
        results[result]++;
        if (result == RESULT_NONE)
            continue;
        for (int i = 0; i < RULE_COUNT; i++)
            if (rule_get(&rules, &RULE_KEYS[i]) != rule_get(&DEFAULT_HOUSE_RULES, &RULE_KEYS[i]))
                changed[i]++;
    }
    assert(results[RESULT_WIN] && results[RESULT_DRAW] && results[RESULT_LOOP] &&
           results[RESULT_LIMIT]);
    for (int i = 0; i < RULE_COUNT; i++)
        assert(in_case(RULE_KEYS[i].name, changed[i] > 0));
}

/* Otherwise the tests above would only compare game.c with itself. A new rule need not be here. */
static void fast_path_knows_the_last_value_of_each_rule(void)
{
    const Rules rules =
        rules_of("down=rank,pickup=rows,short=even,join=all,aces=low,rounds=9,upset=yes");
    assert(plan_of(&rules).known);
}

static void fast_path_leaves_a_value_that_it_does_not_name(void)
{
    assert(plan_of(&DEFAULT_RULES).known);
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_COUNT; key++) {
        HouseRules rules = DEFAULT_HOUSE_RULES;
        rule_set(&rules, key, key->max + 1);
        if (key->words[0])
            assert(in_case(key->name, !plan_of(&rules.play).known));
    }
}

static void chains_count_wars_by_depth(void)
{
    Game game =
        dealt("2S AS 3S 4S KS 5S 6S 7S 8S 9S QS\n2D 3C 3D 4D 4C 5D 6D 7D 8D 9D 5C", "down=0", 0);
    uint64_t chains[CHAINS] = {0};
    finish_fast(&game, chains, false);
    assert(memcmp(chains, (uint64_t[]){1, 1, 0, 1}, sizeof chains) == 0);
}

static void only_a_long_game_can_be_cancelled(void)
{
    const Deal deal = standard_deal(2);
    Rules stack = rules_of("down=0,pickup=stack");
    const Rules seat = rules_of("pickup=seat");
    uint64_t chains[CHAINS] = {0};
    Game game;
    game_start(&game, &stack, &deal, 3);
    bool finished = finish_fast(&game, chains, true);
    assert(!finished && !game.result);
    stack.limit = 25000;
    game_start(&game, &stack, &deal, 3);
    finished = finish_fast(&game, chains, true);
    assert(!finished);
    game_start(&game, &seat, &deal, 1);
    finished = finish_fast(&game, chains, true);
    assert(finished && game.result == RESULT_LOOP);
}

static void usual_games_of_many_players_are_the_same_on_both_paths(void)
{
    for (int seed = 5 + sample(6000); seed > 0; seed--) {
        HouseRules rules = DEFAULT_HOUSE_RULES;
        rules.play.down = seed % 3 ? 3 : 1;
        rules.play.join = seed % 7 ? JOIN_TIED : JOIN_ALL;
        rules.deck.copies = seed % 11 == 0 ? 2 : 1;
        const Deal deal = whole_deal(&rules.deck, 3 + seed % 4);
        Game game;
        game_start(&game, &rules.play, &deal, (uint64_t)seed);
        compare_paths(game);
    }
}

/* The rules that have loops of their own, on decks large enough to fill the vectors. */
static void usual_duels_are_the_same_on_both_paths(void)
{
    static const char *const RULES[] = {
        "down=3",    "short=last,pickup=reshuffle", "short=last",  "pickup=reshuffle",
        "upset=yes", "down=0,pickup=natural",       "pickup=seat", "down=1,pickup=loser"};
    for (int seed = COUNT(RULES) + sample(2000); seed > 0; seed--) {
        const Rules rules = rules_of(RULES[seed % COUNT(RULES)]);
        DeckRules deck = STANDARD_DECK;
        deck.copies = seed % 11 == 0 ? 2 : 1;
        const Deal deal = whole_deal(&deck, 2);
        Game game;
        game_start(&game, &rules, &deal, (uint64_t)seed);
        compare_paths(game);
    }
}

enum { PICKUPS = PICKUP_ROWS + 1, SHORTAGES = SHORT_EVEN + 1 };

/* Most decks have 24 cards, which fill the vectors and still give short games with short wars. The
 * limit ends the games that would never end, and is low for the seeds of the small sample. */
static void compare_paths_for_list(const Pickup pickups[], int players, int seed)
{
    Rng rng = rng_seeded((uint64_t)seed);
    Rules rules = {.down = (int)rng_below(&rng, 4),
                   .shortage = (Shortage)(seed % SHORTAGES),
                   .join = rng_coin(&rng) ? JOIN_ALL : JOIN_TIED,
                   .upset = seed % 5 == 0 ? UPSET_YES : UPSET_NO,
                   .limit = seed > 200 ? 3000 : 150};
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        rules.pickups[seat] = pickups[seat < players ? seat : 0];
    DeckRules deck = STANDARD_DECK;
    if (seed % 13 != 0)
        deck.ranks = 6;
    const Deal deal = whole_deal(&deck, players);
    Game game;
    game_start(&game, &rules, &deal, (uint64_t)seed);
    const Result result = compare_paths(game);
    assert(result != RESULT_NONE);
}

static void any_two_pickups_are_the_same_on_both_paths(void)
{
    for (int seed = PICKUPS * PICKUPS + sample(10000); seed > 0; seed--) {
        const Pickup pickups[] = {(Pickup)(seed % PICKUPS), (Pickup)(seed / PICKUPS % PICKUPS)};
        compare_paths_for_list(pickups, 2, seed);
    }
}

/* Every list is all random or all fixed, and the last two players may sit in any seats. */
static void longer_lists_are_the_same_on_both_paths(void)
{
    for (int seed = 24 + sample(6000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        const bool random = seed % 3 == 0;
        Pickup pickups[MAX_PLAYERS];
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            do {
                pickups[seat] = (Pickup)rng_below(&rng, PICKUPS);
            } while (is_random(pickups[seat]) != random);
        }
        compare_paths_for_list(pickups, 3 + seed / SHORTAGES % 4, seed);
    }
}

/* The duel alone, with no help from game_round(). */
static Game after_one_duel(Game game)
{
    const Plan plan = plan_of(&game.rules);
    uint64_t chains[CHAINS] = {0};
    duel_play(&game, (const int[]){0, 1}, &plan, NULL, chains);
    return game;
}

static void a_duel_plays_a_list_up_to_the_round_limit(void)
{
    static const char *const RULES[] = {
        "rounds=9,pickup=sorted/shuffle", "rounds=9,pickup=reshuffle/seat",
        "rounds=9,pickup=shuffle/reshuffle", "rounds=9,pickup=natural/sorted",
        "rounds=9,pickup=shuffle/winner,upset=yes"};
    const Deal deal = standard_deal(2);
    for (int i = 0; i < COUNT(RULES); i++) {
        const Rules rules = rules_of(RULES[i]);
        Game start;
        game_start(&start, &rules, &deal, 1);
        const Game fast = after_one_duel(start);
        const Game slow = played_out(&start, 100);
        assert(in_case(RULES[i], fast.rounds >= 9));
        assert_same_state(&fast, &slow);
    }
}

/* The second deal has cards enough for the vector step. */
static void a_duel_finds_a_short_loop_early(void)
{
    static const char *const HANDS[] = {"2C 4C\n5D 3D",
                                        "2 10 3 J 4 Q 5 K 6 A\n10 2 J 3 Q 4 K 5 A 6"};
    for (int i = 0; i < COUNT(HANDS); i++) {
        const Game start = dealt(HANDS[i], "pickup=seat", 0);
        const Game fast = after_one_duel(start);
        const Game slow = played_out(&start, 1000);
        assert(slow.result == RESULT_LOOP && fast.loop == slow.loop && fast.rounds < 1000);
    }
}

static void a_duel_plays_an_even_short_war(void)
{
    const Game game =
        after_one_duel(dealt("8C 2C KC 3C 4C\n8D 5D 9D", "short=even,pickup=seat", 0));
    assert(game.rounds == 2 && game.wars == 1 && game.piles[1].count == 0);
    assert(same(spelled(&game.piles[0], 8).text, "3C 4C 8C 2C KC 8D 5D 9D"));
}

/* The right side lays fewer cards and wins, so its pile starts afresh, with no reshuffle due. */
static void a_short_side_keeps_its_own_pickup(void)
{
    const Game game =
        dealt("8C 2C 3C 4C 5C 6C 7C 9C 10C\n8D AD", "short=last,pickup=reshuffle/shuffle", 1);
    const Result result = compare_paths(game);
    assert(result == RESULT_WIN);
}

/* The whole sample is large enough to meet unfair batches, which start a shuffle again. */
static void fast_shuffle_is_the_plain_shuffle(void)
{
    for (int seed = MAX_CARDS + sample(300000); seed >= 0; seed--) {
        const int count = seed % (MAX_CARDS + 1);
        Card plain[MAX_CARDS];
        for (int i = 0; i < MAX_CARDS; i++)
            plain[i] = (Card)i;
        Card fast[MAX_CARDS];
        memcpy(fast, plain, sizeof fast);
        Rng plain_rng = rng_seeded((uint64_t)seed);
        Rng fast_rng = plain_rng;
        shuffle(plain, count, &plain_rng);
        fast_shuffle(fast, (size_t)count, &fast_rng);
        assert(memcmp(fast, plain, sizeof fast) == 0);
        assert(fast_rng.a == plain_rng.a && fast_rng.b == plain_rng.b);
    }
}

static void dealer_deals_as_game_start_does(void)
{
    for (int seed = 20 + sample(5000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        const HouseRules rules = random_rules(&rng);
        Deal deal = varied_deal(&rules.deck, seed, &rng);
        deal.mix = seed % 3 != 0;
        const Dealer dealer = dealer_of(&rules.play, &deal);
        Game fast;
        dealer_start(&dealer, (uint64_t)seed, &fast);
        Game slow;
        game_start(&slow, &rules.play, &deal, (uint64_t)seed);
        assert_same_state(&fast, &slow);
        assert(fast.top_value == slow.top_value && fast.bottom_value == slow.bottom_value);
        assert(memcmp(fast.unplayed, slow.unplayed, sizeof slow.unplayed) == 0);
    }
}

/* What a dealer has worked out ahead may be wrong for a rule that it does not know. */
static void dealer_leaves_an_unknown_rule_to_game_start(void)
{
    Rules rules = DEFAULT_RULES;
    rules.join = (Join)(JOIN_ALL + 1);
    const Deal deal = standard_deal(2);
    Dealer dealer = dealer_of(&rules, &deal);
    dealer.unshuffled.piles[0].count = 0;
    Game game;
    dealer_start(&dealer, 1, &game);
    assert(game.piles[0].count == DECK_SIZE / 2);
    dealer_start_from(&dealer, dealer.deck, &game);
    assert(game.piles[0].count == DECK_SIZE / 2 && same(spelled(&game.piles[1], 2).text, "2D 2S"));
}

/* A list with a random pickup has no search for a loop, so it is cancelled in another place. */
static void a_long_game_under_a_list_of_pickups_can_be_cancelled(void)
{
    static const char *const RULES[] = {"pickup=seat/stack", "pickup=seat/shuffle"};
    const Deal deal = standard_deal(2);
    for (int i = 0; i < COUNT(RULES); i++) {
        const Rules rules = rules_of(RULES[i]);
        Game game;
        game_start(&game, &rules, &deal, 1);
        game.rounds = 20001; /* as if it were a long game already */
        uint64_t chains[CHAINS] = {0};
        const bool finished = finish_fast(&game, chains, true);
        assert(in_case(RULES[i], !finished && game.result == RESULT_NONE));
    }
}

const Test FAST_TESTS[] = {
    TEST(fast_path_plays_the_same_game),
    TEST(usual_games_of_many_players_are_the_same_on_both_paths),
    TEST(usual_duels_are_the_same_on_both_paths),
    TEST(any_two_pickups_are_the_same_on_both_paths),
    TEST(longer_lists_are_the_same_on_both_paths),
    TEST(fast_shuffle_is_the_plain_shuffle),
    TEST(dealer_deals_as_game_start_does),
    TEST(dealer_leaves_an_unknown_rule_to_game_start),
    TEST(fast_path_knows_the_last_value_of_each_rule),
    TEST(fast_path_leaves_a_value_that_it_does_not_name),
    TEST(a_duel_plays_a_list_up_to_the_round_limit),
    TEST(a_duel_finds_a_short_loop_early),
    TEST(a_duel_plays_an_even_short_war),
    TEST(a_short_side_keeps_its_own_pickup),
    TEST(chains_count_wars_by_depth),
    TEST(only_a_long_game_can_be_cancelled),
    TEST(a_long_game_under_a_list_of_pickups_can_be_cancelled),
    {0},
};
