/* Cards, the 52-card deck, the shuffle, and piles as queues. */
#ifndef DECK_H
#define DECK_H

#include "base/rng.h"

#include <assert.h>
#include <stddef.h>

/* Capacities. Whatever depends on one checks it with a static_assert. */
enum {
    MAX_PLAYERS = 6,
    MAX_CARDS = 108, /* in one game: two decks and four jokers */
    PILE_ROOM = 128  /* a power of two, so that wrapping round is cheap */
};
static_assert(MAX_CARDS <= PILE_ROOM && (PILE_ROOM & (PILE_ROOM - 1)) == 0, "a pile is a ring");

enum { DECK_SIZE = 52, SUITS = 4 };
enum { LOW_ACE = 1, JACK = 11, QUEEN, KING, ACE, JOKER };
typedef enum { CLUBS, DIAMONDS, HEARTS, SPADES } Suit;

/* A value and a suit in one byte, the value in the higher bits. */
typedef uint8_t Card;
enum { NO_CARD = 0 };

static inline Card card_of(int value, Suit suit)
{
    return (Card)(value * SUITS + (int)suit);
}

static inline int card_value(Card card)
{
    return card / SUITS;
}

static inline Suit card_suit(Card card)
{
    return (Suit)(card % SUITS);
}

/* A card is written as its rank, "2" to "10", "J", "Q", "K" or "A", and its suit's letter.
 * A joker is just "JK". */
typedef struct {
    char text[sizeof "10C"];
} CardName;
CardName card_name(Card card);
const char *card_rank(Card card);

/* Fills the deck in order: 2C 2D 2H 2S 3C ... AS. */
void deck_fill(Card deck[DECK_SIZE]);

static inline void swap_cards(Card *a, Card *b)
{
    const Card card = *a;
    *a = *b;
    *b = card;
}

/* Fisher-Yates: every order is equally likely. */
void shuffle(Card *cards, int count, Rng *rng);

/* Like shuffle(), but two cards, the usual pot, take only one random bit. */
void shuffle_pot(Card *cards, int count, Rng *rng);

/* Highest value first; equal values keep their order. */
void sort_cards(Card *cards, int count);

/* A queue in a ring: cards leave from the top and arrive at the bottom. All zeros is empty. */
typedef struct {
    Card cards[PILE_ROOM];
    int top, count;
} Pile;

/* The card that has `depth` cards above it. */
static inline Card pile_at(const Pile *pile, int depth)
{
    return pile->cards[(pile->top + depth) & (PILE_ROOM - 1)];
}

/* The pile must not be empty. */
static inline Card pile_draw(Pile *pile)
{
    const Card card = pile_at(pile, 0);
    pile->top = (pile->top + 1) & (PILE_ROOM - 1);
    pile->count--;
    return card;
}

static inline void pile_add(Pile *pile, Card card)
{
    pile->cards[(pile->top + pile->count++) & (PILE_ROOM - 1)] = card;
}

/* Writes the cards out in a row, top first. */
void pile_copy(const Pile *pile, Card cards[PILE_ROOM]);

void pile_shuffle(Pile *pile, Rng *rng);

#endif
