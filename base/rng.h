/* xoroshiro128++ (Blackman and Vigna), so that a seed means the same on every platform.
 * The game that a seed gives is a contract: docs/seeds.md lists every draw. */
#ifndef RNG_H
#define RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t a, b;  /* the state */
    uint64_t coins; /* the draw that coin flips are being taken from */
    unsigned flips; /* so far */
} Rng;

/* SplitMix64's nth output. It fills the state, so that consecutive seeds give unrelated games. */
static inline uint64_t rng_split(uint64_t seed, uint64_t nth)
{
    uint64_t z = seed + nth * 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){.a = rng_split(seed, 1), .b = rng_split(seed, 2)};
}

static inline uint64_t rng_rotate(uint64_t x, int bits)
{
    return (x << bits) | (x >> (64 - bits));
}

/* A draw: 64 random bits. */
static inline uint64_t rng_next(Rng *rng)
{
    const uint64_t draw = rng_rotate(rng->a + rng->b, 17) + rng->a;
    const uint64_t both = rng->a ^ rng->b;
    rng->a = rng_rotate(rng->a, 49) ^ both ^ (both << 21);
    rng->b = rng_rotate(both, 28);
    return draw;
}

/* One draw serves 64 flips, lowest bit first. */
static inline bool rng_coin(Rng *rng)
{
    const unsigned bit = rng->flips % 64;
    rng->flips++;
    if (bit == 0)
        rng->coins = rng_next(rng);
    return (rng->coins >> bit) & 1;
}

/* 0 to n - 1, evenly. The lowest 2^64 mod n draws would favour some, so they are drawn again. */
static inline uint64_t rng_below(Rng *rng, uint64_t n)
{
    const uint64_t unfair = (UINT64_MAX - n + 1) % n;
    uint64_t draw = rng_next(rng);
    while (draw < unfair)
        draw = rng_next(rng);
    return draw % n;
}

#endif
