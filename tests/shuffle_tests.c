/* Tests of the shuffle: its exact draws, and its fairness. */
#include "tests/games.h"

/* Seeds 585 and 862 meet an unfair batch, and so shuffle twice. */
static void shuffle_matches_its_test_vectors(void)
{
    static const struct {
        uint64_t seed;
        const char *top;
    } VECTORS[] = {{42, "2C JH JS 10D KD 9S 9D 6S"},
                   {585, "5D 4D 3H 8C 2D 4C 4S 9H"},
                   {862, "6S 8C 3S 9S 2S JC 7C 8S"}};
    for (int i = 0; i < COUNT(VECTORS); i++) {
        Pile deck = standard_deal(2).hands[0];
        Rng rng = rng_seeded(VECTORS[i].seed);
        pile_shuffle(&deck, &rng);
        assert(same(spelled(&deck, 8).text, VECTORS[i].top));
    }
}

/* The state {0, 1} draws 2^17, whose low half leaves a rest of 2^17 * n!. With {0, 0x8000} the low
 * half is 0, which leaves 0: surplus for three cards (2^32 mod 6 is 4), but fair for two. */
static void shuffle_rejects_only_surplus_draws(void)
{
    static const struct {
        uint64_t state;
        int cards, draws;
    } ROWS[] = {{1, 3, 1}, {0x8000, 3, 2}, {0x8000, 2, 1}, {1, 1, 0}};
    for (int i = 0; i < COUNT(ROWS); i++) {
        Rng used = {.b = ROWS[i].state};
        Rng stepped = used;
        shuffle((Card[3]){0}, ROWS[i].cards, &used);
        for (int draw = 0; draw < ROWS[i].draws; draw++)
            rng_next(&stepped);
        assert(used.a == stepped.a && used.b == stepped.b);
    }
}

typedef void Shuffle(Card *cards, int count, Rng *rng);

static void swap_with_any_card(Card *cards, int count, Rng *rng)
{
    for (int i = 0; i < count; i++) {
        const uint64_t other = rng_below(rng, (uint64_t)count);
        const Card card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
}

/* Over the cells that were hit: Pearson's statistic is the sum of observed^2 / expected, less n. */
static double chi_square(const int *observed, int size, int cells, double total)
{
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += (double)observed[i] * observed[i] * cells / total;
    return sum - total;
}

/* Over the 720 orders of six cards, which span two batches. Each seed is used once, as in play. */
static double chi_square_of_orders(Shuffle *method)
{
    enum { TRIALS = 72000 };
    int seen[6 * 6 * 6 * 6 * 6] = {0};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Card c[] = {0, 1, 2, 3, 4, 5};
        Rng rng = rng_seeded(seed);
        method(c, COUNT(c), &rng);
        seen[(((c[0] * 6 + c[1]) * 6 + c[2]) * 6 + c[3]) * 6 + c[4]]++;
    }
    return chi_square(seen, COUNT(seen), 720, TRIALS);
}

/* With 719 degrees of freedom the statistic is 719, with a deviation of 38. */
static void shuffle_gives_every_order_evenly(void)
{
    assert(near(chi_square_of_orders(shuffle), 719, 4 * 38));
    assert(chi_square_of_orders(swap_with_any_card) > 719 + 40 * 38);
}

/* Of 52 cards in 52 places, the statistic is 52 * 51, with a deviation of 74. */
static void shuffle_puts_every_card_everywhere(void)
{
    const int trials = 1000 + sample(200000);
    int seen[DECK_SIZE * DECK_SIZE] = {0};
    for (int seed = 0; seed < trials; seed++) {
        Card deck[DECK_SIZE];
        Rng rng = rng_seeded((uint64_t)seed);
        deck_fill(deck);
        shuffle(deck, DECK_SIZE, &rng);
        for (int place = 0; place < DECK_SIZE; place++)
            seen[(deck[place] - card_of(2, CLUBS)) * DECK_SIZE + place]++;
    }
    assert(near(chi_square(seen, COUNT(seen), COUNT(seen), trials * DECK_SIZE), 52 * 51, 4 * 74));
}

/* Of n cards in n places, the statistic is n * (n - 1), with a deviation of about 1.42 n. */
static void shuffle_of_more_than_a_deck_is_even_too(void)
{
    static const int COUNTS[] = {DECK_SIZE + 1, MAX_CARDS};
    const int trials = 1000 + sample(100000);
    for (int i = 0; i < COUNT(COUNTS); i++) {
        const int n = COUNTS[i];
        int seen[MAX_CARDS * MAX_CARDS] = {0};
        for (int seed = 0; seed < trials; seed++) {
            Card deck[MAX_CARDS];
            for (int place = 0; place < n; place++)
                deck[place] = (Card)place;
            Rng rng = rng_seeded((uint64_t)seed);
            shuffle(deck, n, &rng);
            for (int place = 0; place < n; place++)
                seen[deck[place] * n + place]++;
        }
        assert(near(chi_square(seen, n * n, n * n, trials * n), n * (n - 1), 4 * 1.42 * n));
    }
}

const Test SHUFFLE_TESTS[] = {
    TEST(shuffle_matches_its_test_vectors),        TEST(shuffle_rejects_only_surplus_draws),
    TEST(shuffle_gives_every_order_evenly),        TEST(shuffle_puts_every_card_everywhere),
    TEST(shuffle_of_more_than_a_deck_is_even_too), {0},
};
