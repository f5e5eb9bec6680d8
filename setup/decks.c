#include "setup/decks.h"

static bool belongs(const DeckRules *rules, Card card)
{
    return card_value(card) > ACE - rules->ranks && (int)card_suit(card) < rules->suits;
}

Deal house_deal(const DeckRules *rules, int players)
{
    Deal deal = standard_deal(players);
    const Pile standard = deal.hands[0];
    Pile deck = {0};
    for (int copy = 0; copy < rules->copies; copy++)
        for (int i = 0; i < standard.count; i++)
            if (belongs(rules, pile_at(&standard, i)))
                pile_add(&deck, pile_at(&standard, i));
    for (int i = 0; i < rules->jokers; i++)
        pile_add(&deck, card_of(JOKER, CLUBS));
    deal.hands[0] = deck;
    return deal;
}
