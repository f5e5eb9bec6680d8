#include "engine/decks.h"

Deal house_deal(const Rules *rules, int players)
{
    Deal deal = standard_deal(players);
    const Pile standard = deal.hands[0];
    deal.hands[0].count = 0;
    for (int i = 0; i < rules->decks * DECK_SIZE; i++) {
        const Card card = pile_at(&standard, i % DECK_SIZE);
        if (ACE - card_value(card) < deck_ranks(rules->deck) &&
            (int)card_suit(card) < deck_suits(rules->deck))
            pile_add(&deal.hands[0], card);
    }
    for (int i = 0; i < rules->jokers; i++)
        pile_add(&deal.hands[0], card_of(JOKER, CLUBS));
    return deal;
}
