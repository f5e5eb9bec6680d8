/* Cards, the 52-card deck, the shuffle, and piles as queues. */
#ifndef DECK_H
#define DECK_H

#include "base/rng.h"

#include <assert.h>

/* Capacities. Whatever depends on one checks it with a static_assert. */
enum {
    MAX_PLAYERS = 6,
    MAX_CARDS = 108, /* in one game: two decks and four jokers */
    PILE_ROOM = 128
};
static_assert(MAX_CARDS <= PILE_ROOM, "one player may win every card");

/* Cards */

enum { DECK_SIZE = 52, SUITS = 4 };
typedef enum { CLUBS, DIAMONDS, HEARTS, SPADES } Suit;

/* The values from 2 to 10 are just those numbers. */
enum { LOW_ACE = 1, JACK = 11, QUEEN, KING, ACE, JOKER };

/* A value and a suit in one byte. */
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

/* How a value is written: "2" to "10", "J", "Q", "K", "A" or "JK". */
const char *rank_name(int value);

/* A card is written as its rank and the letter of its suit, like "10C". A joker is just "JK". */
typedef struct {
    char text[sizeof "10C"];
} CardName;
CardName card_name(Card card);

/* Arrays of cards */

/* Fills the deck in order: 2C 2D 2H 2S 3C ... AS. */
void deck_fill(Card deck[DECK_SIZE]);

/* Gives each ace the value 1. Then a game with low aces still only has to compare values. */
void lower_aces(Card *cards, int count);

static inline void swap_cards(Card *a, Card *b)
{
    const Card card = *a;
    *a = *b;
    *b = card;
}

/* Every order is equally likely. */
void shuffle(Card *cards, int count, Rng *rng);

/* Like shuffle(), but two cards, the usual pot, take only the flip of a coin. */
void shuffle_pot(Card *cards, int count, Rng *rng);

/* Highest value first; equal values keep their order. */
void sort_cards(Card *cards, int count);

/* Piles */

/* A queue: cards leave from the top and arrive at the bottom. It is kept in a ring, so after the
 * last place in the array comes the first again. A pile of all zeros is empty. */
typedef struct {
    Card cards[PILE_ROOM];
    int top; /* the top card's place in the array */
    int count;
} Pile;

/* The place in the array of the card that has `depth` cards above it. */
static inline int pile_place(const Pile *pile, int depth)
{
    return (int)((unsigned)(pile->top + depth) % PILE_ROOM);
}

static inline Card pile_at(const Pile *pile, int depth)
{
    return pile->cards[pile_place(pile, depth)];
}

/* Takes the top card. The pile must not be empty. */
static inline Card pile_draw(Pile *pile)
{
    const Card card = pile_at(pile, 0);
    pile->top = pile_place(pile, 1);
    pile->count--;
    return card;
}

/* Puts a card at the bottom. */
static inline void pile_add(Pile *pile, Card card)
{
    const int place = pile_place(pile, pile->count);
    pile->count++;
    pile->cards[place] = card;
}

/* Copies the cards into a plain array, top card first. */
void pile_copy(const Pile *pile, Card cards[PILE_ROOM]);

void pile_shuffle(Pile *pile, Rng *rng);

/* A pile is written like "KH 10S 4D", top card first. */
typedef struct {
    char text[MAX_CARDS * sizeof(CardName)];
} PileText;
PileText pile_text(const Pile *pile);

#endif
