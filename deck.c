#include "deck.h"

#include <string.h>

const char *rank_name(int value)
{
    /* The first "A" is for LOW_ACE. */
    static const char *const NAMES[] = {"",  "A", "2",  "3", "4", "5", "6", "7",
                                        "8", "9", "10", "J", "Q", "K", "A", "JK"};
    return NAMES[value];
}

CardName card_name(Card card)
{
    static const char SUIT_LETTERS[] = "CDHS";
    const char *rank = rank_name(card_value(card));
    const size_t length = strlen(rank);
    CardName name = {""};
    memcpy(name.text, rank, length);
    if (card_value(card) != JOKER)
        name.text[length] = SUIT_LETTERS[card_suit(card)];
    return name;
}

void deck_fill(Card deck[DECK_SIZE])
{
    int count = 0;
    for (int value = 2; value <= ACE; value++)
        for (Suit suit = CLUBS; suit <= SPADES; suit++)
            deck[count++] = card_of(value, suit);
}

void lower_aces(Card *cards, int count)
{
    for (int i = 0; i < count; i++)
        if (card_value(cards[i]) == ACE)
            cards[i] = card_of(LOW_ACE, card_suit(cards[i]));
}

/* One try at a Fisher-Yates shuffle that needs few random numbers: each half of a 64-bit draw gives
 * a batch of four picks (Brackett-Rozinsky and Lemire). The half is read as a fraction below 1.
 * Multiplied by n, its whole part is a pick below n, and the rest is the next fraction.
 *
 * The 2^32 fractions do not divide evenly among a batch's outcomes, so the few that are surplus
 * would favour some orders. On meeting one, about once in 700 decks, it returns false. */
static bool try_batched_shuffle(Card *cards, int count, Rng *rng)
{
    enum { PICKS_IN_BATCH = 4 };
    uint64_t draw = 0;
    for (int first = 1; first < count; first += PICKS_IN_BATCH) {
        const bool low_half = first % (2 * PICKS_IN_BATCH) == 1;
        draw = low_half ? rng_next(rng) : draw >> 32;
        uint32_t fraction = (uint32_t)draw;
        uint32_t outcomes = 1;
        for (int i = first; i < first + PICKS_IN_BATCH && i < count; i++) {
            const uint32_t n = (uint32_t)i + 1;
            const uint64_t product = (uint64_t)fraction * n;
            swap_cards(&cards[i], &cards[product >> 32]);
            fraction = (uint32_t)product;
            outcomes *= n;
        }
        const uint32_t surplus = (uint32_t)((UINT64_C(1) << 32) % outcomes);
        if (fraction < surplus)
            return false;
    }
    return true;
}

/* Fisher-Yates: each card in turn is swapped with a random one at or before it. More than 52 cards
 * take one draw each, in the plain loop here. Up to 52 are shuffled in batches. A seed's game
 * depends on which is used, so docs/seeds.md fixes both. */
void shuffle(Card *cards, int count, Rng *rng)
{
    if (count > DECK_SIZE) {
        for (int i = 1; i < count; i++)
            swap_cards(&cards[i], &cards[rng_below(rng, (uint64_t)i + 1)]);
        return;
    }
    bool fair = false;
    while (!fair)
        fair = try_batched_shuffle(cards, count, rng);
}

void shuffle_pot(Card *cards, int count, Rng *rng)
{
    if (count != 2)
        shuffle(cards, count, rng);
    else if (rng_coin(rng))
        swap_cards(&cards[0], &cards[1]);
}

/* An insertion sort: each card moves up past the lower ones before it. */
void sort_cards(Card *cards, int count)
{
    for (int i = 1; i < count; i++) {
        int place = i;
        while (place > 0 && card_value(cards[place - 1]) < card_value(cards[place])) {
            swap_cards(&cards[place - 1], &cards[place]);
            place--;
        }
    }
}

/* The ring is copied in two pieces: from the top card to the end of the array, and the rest. */
void pile_copy(const Pile *pile, Card cards[PILE_ROOM])
{
    const size_t top = (size_t)pile->top;
    memcpy(cards, pile->cards + top, PILE_ROOM - top);
    memcpy(cards + PILE_ROOM - top, pile->cards, top);
}

void pile_shuffle(Pile *pile, Rng *rng)
{
    Pile shuffled = {.count = pile->count};
    pile_copy(pile, shuffled.cards);
    shuffle(shuffled.cards, shuffled.count, rng);
    *pile = shuffled;
}

PileText pile_text(const Pile *pile)
{
    PileText cards = {""};
    size_t length = 0;
    for (int i = 0; i < pile->count; i++) {
        if (i > 0)
            cards.text[length++] = ' ';
        const CardName name = card_name(pile_at(pile, i));
        for (const char *letter = name.text; *letter != '\0'; letter++)
            cards.text[length++] = *letter;
    }
    return cards;
}
