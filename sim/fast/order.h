/* Puts cards in the same order as deck.c's shuffle and sort do, but sooner. */
#ifndef ORDER_H
#define ORDER_H

#include "sim/fast/tape.h"

enum { PICKS_IN_BATCH = 4, MOST_BATCHED = DECK_SIZE };

/* Whether the fraction that a batch leaves is not surplus. The first test mostly spares the
 * division. */
static inline bool batch_is_fair(uint32_t rest, uint32_t outcomes)
{
    return rest >= outcomes || rest >= (UINT32_MAX - outcomes + 1) % outcomes;
}

/* deck.c's try_batched_shuffle(), unrolled so that each n is a constant. So is `outcomes`, and one
 * product with it gives each fraction, which need not wait for the fraction before. */
SPECIALISED bool try_shuffle(Card *cards, uint32_t count, Rng *rng)
{
    uint64_t draw = 0;
    uint32_t outcomes = 1;
#pragma GCC unroll 52
    for (uint32_t n = 2; n <= MOST_BATCHED; n++) {
        if (n > count)
            break;
        if (n % PICKS_IN_BATCH == 2) {
            if (!batch_is_fair((uint32_t)draw * outcomes, outcomes))
                return false;
            draw = n % (2 * PICKS_IN_BATCH) == 2 ? rng_next(rng) : draw >> 32;
            outcomes = 1;
        }
        const uint32_t fraction = (uint32_t)draw * outcomes;
        swap_cards(&cards[n - 1], &cards[(uint64_t)fraction * n >> 32]);
        outcomes *= n;
    }
    return batch_is_fair((uint32_t)draw * outcomes, outcomes);
}

/* shuffle(). */
void fast_shuffle(Card *cards, size_t count, Rng *rng);

/* shuffle(), inline, for a small count that is a constant. */
SPECIALISED void shuffle_few(Card *cards, uint32_t count, Rng *rng)
{
    if (!try_shuffle(cards, count, rng))
        fast_shuffle(cards, count, rng);
}

/* sort_cards(), for a pot at the end of a tape. */
void fast_sort(Card *cards, size_t count);

#endif
