#include "deck.h"

#include <string.h>

const char *card_rank(Card card)
{
    static const char *const RANKS[] = {"",  "A", "2",  "3", "4", "5", "6", "7",
                                        "8", "9", "10", "J", "Q", "K", "A"};
    return RANKS[card_value(card)];
}

char card_letter(Card card)
{
    return "CDHS"[card_suit(card)];
}

void deck_fill(Card deck[DECK_SIZE])
{
    for (int i = 0; i < DECK_SIZE; i++)
        deck[i] = card_of(2 + i / SUITS, (Suit)(i % SUITS));
}

static void swap(Card *a, Card *b)
{
    const Card card = *a;
    *a = *b;
    *b = card;
}

/* Each half of a draw gives a batch of indices. It is read as a 32-bit fraction: times n, the whole
 * part is an index below n and the rest is the next fraction (Brackett-Rozinsky and Lemire). */
enum { BATCH = 4 };

/* A batch's outcomes do not divide 2^32 evenly. The surplus fractions, which would favour some
 * outcomes, are those that leave the smallest rest. The first test spares a division. */
static bool is_fair(uint32_t rest, uint32_t outcomes)
{
    return rest >= outcomes || rest >= (0 - outcomes) % outcomes;
}

/* Swaps each card with one at or before it. Gives up and returns false if a batch was not fair.
 * docs/seeds.md says the same in words. */
static bool fisher_yates(Card *cards, uint32_t count, Rng *rng)
{
    uint64_t draw = 0;
    uint32_t rest = 1, outcomes = 1;
#pragma GCC unroll 52 /* so that every n is a constant */
    for (uint32_t n = 2; n <= DECK_SIZE; n++) {
        if (n > count)
            break;
        if (n % BATCH == 2) {
            if (!is_fair(rest, outcomes))
                return false;
            draw = n % (2 * BATCH) == 2 ? rng_next(rng) : draw >> 32;
            rest = (uint32_t)draw;
            outcomes = 1;
        }
        const uint64_t product = (uint64_t)rest * n;
        swap(&cards[n - 1], &cards[product >> 32]);
        rest = (uint32_t)product;
        outcomes *= n;
    }
    return is_fair(rest, outcomes);
}

void shuffle(Card *cards, int count, Rng *rng)
{
    Rng local = *rng; /* a copy can stay in registers while cards are written */
    for (bool fair = false; !fair;)
        fair = fisher_yates(cards, (uint32_t)count, &local);
    *rng = local;
}

void shuffle_pot(Card *cards, int count, Rng *rng)
{
    if (count == 2)
        swap(&cards[0], &cards[rng_coin(rng)]);
    else
        shuffle(cards, count, rng);
}

void pile_copy(const Pile *pile, Card cards[PILE_ROOM])
{
    Card twice[2][PILE_ROOM];
    memcpy(twice[0], pile->cards, PILE_ROOM);
    memcpy(twice[1], pile->cards, PILE_ROOM);
    memcpy(cards, (const Card *)twice + pile->top, PILE_ROOM);
}

void pile_shuffle(Pile *pile, Rng *rng)
{
    pile_copy(pile, pile->cards);
    pile->top = 0;
    shuffle(pile->cards, pile->count, rng);
}
