#include "deck.h"

#include <string.h>

const char *card_rank(Card card)
{
    static const char *const NAMES[] = {"",  "A", "2",  "3", "4", "5", "6", "7",
                                        "8", "9", "10", "J", "Q", "K", "A", "JK"};
    return NAMES[card_value(card)];
}

CardName card_name(Card card)
{
    CardName name = {""};
    char *end = stpcpy(name.text, card_rank(card));
    if (card_value(card) != JOKER)
        *end = "CDHS"[card_suit(card)];
    return name;
}

void deck_fill(Card deck[DECK_SIZE])
{
    for (int i = 0; i < DECK_SIZE; i++)
        deck[i] = card_of(2 + i / SUITS, (Suit)(i % SUITS));
}

/* Fisher-Yates: each card in turn is swapped with a random one at or before it. */
static void fisher_yates(Card *cards, int count, Rng *rng)
{
    for (int n = 2; n <= count; n++)
        swap_cards(&cards[n - 1], &cards[rng_below(rng, (uint64_t)n)]);
}

/* The same swaps with eight indices to a draw, as docs/seeds.md defines them for up to a deck.
 * Returns false, part way, if a batch of indices would have been unfair. */
static bool fisher_yates_batched(Card *cards, uint32_t count, Rng *rng)
{
    RngBatch batch = {.rest = 1, .outcomes = 1};
#pragma GCC unroll 52 /* so that every n is a constant */
    for (uint32_t n = 2; n <= DECK_SIZE; n++) {
        if (n > count)
            break;
        if (n % 4 == 2 && !batch_next(&batch, rng, n % 8 == 2))
            return false;
        swap_cards(&cards[n - 1], &cards[batch_below(&batch, n)]);
    }
    return batch_is_fair(&batch);
}

void shuffle(Card *cards, int count, Rng *rng)
{
    Rng local = *rng; /* a copy can stay in registers while cards are written */
    if (count > DECK_SIZE)
        fisher_yates(cards, count, &local);
    else
        for (bool fair = false; !fair;)
            fair = fisher_yates_batched(cards, (uint32_t)count, &local);
    *rng = local;
}

void shuffle_pot(Card *cards, int count, Rng *rng)
{
    if (count == 2)
        swap_cards(&cards[0], &cards[rng_coin(rng)]);
    else
        shuffle(cards, count, rng);
}

void sort_cards(Card *cards, int count)
{
    for (int i = 1; i < count; i++)
        for (int j = i; j > 0 && card_value(cards[j - 1]) < card_value(cards[j]); j--)
            swap_cards(&cards[j - 1], &cards[j]);
}

void pile_copy(const Pile *pile, Card cards[PILE_ROOM])
{
    const size_t top = (size_t)pile->top;
    if (top == 0) { /* as it mostly is, and a copy of a fixed size is quicker */
        memcpy(cards, pile->cards, PILE_ROOM);
    } else {
        memcpy(cards, pile->cards + top, PILE_ROOM - top);
        memcpy(cards + PILE_ROOM - top, pile->cards, top);
    }
}

void pile_shuffle(Pile *pile, Rng *rng)
{
    const Pile before = *pile;
    pile_copy(&before, pile->cards);
    pile->top = 0;
    shuffle(pile->cards, pile->count, rng);
}
