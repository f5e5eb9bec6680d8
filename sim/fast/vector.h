/* Sixteen rounds of a duel in one step, on x86-64 processors that have SSSE3 and POPCNT.
 *
 * Until a pile comes round to the cards that it has just won, a round that is no tie depends on no
 * other round. So 16 cards of each pile are compared at once, the pairs are put in the order of the
 * pickup, and each side's winnings are packed onto the end of its tape. It is all inline, so that
 * it can be compiled into the duel's loop. */
#ifndef VECTOR_H
#define VECTOR_H

#include "deck.h"

#include <stddef.h>

enum { LANES = 16 };

typedef struct {
    /* For each set of eight pairs, the byte shuffle that moves those pairs to the front. */
    _Alignas(LANES) uint8_t pack[256][LANES];
} VectorTables;

#if defined __x86_64__ && defined __GNUC__
#define HAVE_VECTORS

#include <cpuid.h>
#include <tmmintrin.h>

/* A function with this may be called only if vector_supported(). */
#define VECTOR_CODE __attribute__((target("ssse3,popcnt")))

/* __builtin_cpu_supports() would need a library that not every toolchain links. */
static inline bool vector_supported(void)
{
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) && (ecx & bit_SSSE3) && (ecx & bit_POPCNT);
}

static inline __m128i load_lanes(const uint8_t *bytes)
{
    return _mm_loadu_si128((const __m128i *)bytes);
}

static inline __m128i without_suits(__m128i cards)
{
    return _mm_andnot_si128(_mm_set1_epi8(SUITS - 1), cards);
}

/* In these three, bit i of a set stands for cards[i], and 16 cards must be readable. */

static inline unsigned vector_ties(const Card *left, const Card *right, Card difference)
{
    const __m128i differences = without_suits(_mm_xor_si128(load_lanes(left), load_lanes(right)));
    return (unsigned)_mm_movemask_epi8(
        _mm_cmpeq_epi8(differences, _mm_set1_epi8((char)difference)));
}

static inline unsigned vector_matches(const Card *cards, Card card)
{
    const __m128i wanted = without_suits(_mm_set1_epi8((char)card));
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(without_suits(load_lanes(cards)), wanted));
}

static inline unsigned vector_wins(const Card *left, const Card *right)
{
    return (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi8(load_lanes(left), load_lanes(right)));
}

/* Sixteen pairs of cards, eight to a vector. */
typedef struct {
    __m128i low;
    __m128i high;
} Pairs;

/* A lane of all ones for each bit that is set. */
VECTOR_CODE static inline __m128i lanes_of_bits(unsigned bits)
{
    const __m128i byte_of_lane = _mm_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    const __m128i bit_of_lane =
        _mm_setr_epi8(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
    const __m128i bytes = _mm_shuffle_epi8(_mm_cvtsi32_si128((int)bits), byte_of_lane);
    return _mm_cmpeq_epi8(_mm_and_si128(bytes, bit_of_lane), bit_of_lane);
}

/* A lane of all ones for each round whose winner has a swap of 1. */
static inline __m128i lanes_by_winner(const Card *left, const Card *right, size_t left_swap,
                                      size_t right_swap)
{
    const __m128i left_wins = _mm_cmpgt_epi8(load_lanes(left), load_lanes(right));
    const __m128i if_left = _mm_set1_epi32(-(int)left_swap);
    const __m128i if_right = _mm_set1_epi32(-(int)right_swap);
    return _mm_or_si128(_mm_and_si128(left_wins, if_left), _mm_andnot_si128(left_wins, if_right));
}

/* Each pair has the left card first, unless its lane in `swapped` is all ones. */
static inline Pairs vector_pairs(const Card *left, const Card *right, __m128i swapped)
{
    const __m128i a = load_lanes(left);
    const __m128i b = load_lanes(right);
    const __m128i change = _mm_and_si128(_mm_xor_si128(a, b), swapped);
    const __m128i first = _mm_xor_si128(a, change);
    const __m128i second = _mm_xor_si128(b, change);
    return (Pairs){.low = _mm_unpacklo_epi8(first, second),
                   .high = _mm_unpackhi_epi8(first, second)};
}

/* Of eight pairs, moves those in `won` to the front, and swaps the nth of them if bit n of `coins`
 * is set. A pair's two lanes differ in their lowest bit, so to flip that bit is to swap them. */
VECTOR_CODE static inline __m128i pack_pairs(__m128i pairs, unsigned won, unsigned coins,
                                             const VectorTables *tables)
{
    const __m128i bit_of_pair = _mm_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128);
    const __m128i bits = _mm_and_si128(_mm_set1_epi16((short)coins), bit_of_pair);
    const __m128i flips = _mm_and_si128(_mm_cmpeq_epi16(bits, bit_of_pair), _mm_set1_epi8(1));
    return _mm_shuffle_epi8(pairs, _mm_xor_si128(load_lanes(tables->pack[won]), flips));
}

/* Writes the pairs that are in `won` at the end of a tape, and some more bytes, 32 at most in all.
 * Each of those pairs uses one of the coins, and is swapped if that is 1. */
VECTOR_CODE static inline void vector_take(Card *end, Pairs pairs, unsigned won, unsigned coins,
                                           const VectorTables *tables)
{
    const unsigned won_low = won & 0xFF;
    const size_t low_pairs = (size_t)__builtin_popcount(won_low);
    const __m128i low = pack_pairs(pairs.low, won_low, coins, tables);
    const __m128i high = pack_pairs(pairs.high, won >> 8, coins >> low_pairs, tables);
    _mm_storeu_si128((__m128i *)end, low);
    _mm_storeu_si128((__m128i *)(end + 2 * low_pairs), high);
}

#else

static inline bool vector_supported(void)
{
    return false;
}

#endif

static inline void vector_fill_tables(VectorTables *tables)
{
    for (unsigned set = 0; set < 256; set++) {
        uint8_t *next = tables->pack[set];
        for (unsigned pair = 0; pair < LANES / 2; pair++) {
            if (set & (1U << pair)) {
                *next++ = (uint8_t)(2 * pair);
                *next++ = (uint8_t)(2 * pair + 1);
            }
        }
    }
}

#endif
