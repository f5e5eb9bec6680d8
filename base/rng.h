/* xoroshiro128++ (Blackman and Vigna), so that a seed means the same on every platform.
 * The game that a seed gives is a contract: docs/seeds.md lists every draw. */
#ifndef RNG_H
#define RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t a, b;
    uint64_t coins; /* the draw that coin flips are being taken from */
    unsigned flips;
} Rng;

/* SplitMix64's nth output. It fills the state, so that consecutive seeds give unrelated games. */
static inline uint64_t rng_split(uint64_t seed, uint64_t nth)
{
    uint64_t z = seed + nth * 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){.a = rng_split(seed, 1), .b = rng_split(seed, 2)};
}

static inline uint64_t rng_rotate(uint64_t x, int bits)
{
    return x << bits | x >> (64 - bits);
}

static inline uint64_t rng_next(Rng *rng)
{
    const uint64_t draw = rng_rotate(rng->a + rng->b, 17) + rng->a, both = rng->a ^ rng->b;
    rng->a = rng_rotate(rng->a, 49) ^ both ^ both << 21;
    rng->b = rng_rotate(both, 28);
    return draw;
}

/* One draw serves 64 flips, lowest bit first. */
static inline bool rng_coin(Rng *rng)
{
    const unsigned bit = rng->flips++ % 64;
    if (bit == 0)
        rng->coins = rng_next(rng);
    return rng->coins >> bit & 1;
}

/* 0 to n - 1, evenly: the lowest 2^64 mod n draws would favour some, so they are drawn again. */
static inline uint64_t rng_below(Rng *rng, uint64_t n)
{
    uint64_t draw = rng_next(rng);
    while (draw < (0 - n) % n)
        draw = rng_next(rng);
    return draw % n;
}

/* Half a draw gives several small numbers. It is read as a 32-bit fraction: times n, the whole part
 * is a number below n and the rest is the next fraction (Brackett-Rozinsky and Lemire). */
typedef struct {
    uint64_t draw;
    uint32_t rest, outcomes;
} RngBatch;

static inline uint32_t batch_below(RngBatch *batch, uint32_t n)
{
    const uint64_t product = (uint64_t)batch->rest * n;
    batch->rest = (uint32_t)product;
    batch->outcomes *= n;
    return (uint32_t)(product >> 32);
}

/* A batch's outcomes do not divide 2^32 evenly. The surplus fractions, which would favour some
 * outcomes, are those that leave the smallest rest. The first test spares a division. */
static inline bool batch_is_fair(const RngBatch *batch)
{
    return batch->rest >= batch->outcomes || batch->rest >= (0 - batch->outcomes) % batch->outcomes;
}

/* If the batch was fair, starts another: on a new draw, or on the high half of the last. */
static inline bool batch_next(RngBatch *batch, Rng *rng, bool new_draw)
{
    if (!batch_is_fair(batch))
        return false;
    const uint64_t draw = new_draw ? rng_next(rng) : batch->draw >> 32;
    *batch = (RngBatch){draw, (uint32_t)draw, 1};
    return true;
}

#endif
