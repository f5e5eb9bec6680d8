#include "sim/fast/dealer.h"

#include "sim/fast/order.h"
#include "sim/fast/plan.h"

Dealer dealer_of(const Rules *rules, const Deal *deal)
{
    Dealer dealer = {.deal = *deal, .known = plan_knows(rules)};
    Deal in_order = *deal;
    in_order.mix = false;
    game_start(&dealer.unshuffled, rules, &in_order, 0);

    pile_copy(&deal->hands[0], dealer.deck);
    if (rules->aces == ACES_LOW)
        lower_aces(dealer.deck, deal->hands[0].count);
    return dealer;
}

/* With a fixed length, the compiler makes this a few vector instructions. What it deals beyond a
 * pile's count is ignored. */
static void deal_to_two(const Card *restrict deck, Card *restrict left, Card *restrict right)
{
    for (size_t i = 0; i < PILE_ROOM / 2; i++) {
        left[i] = deck[2 * i];
        right[i] = deck[2 * i + 1];
    }
}

void dealer_start_from(const Dealer *dealer, const Card deck[PILE_ROOM], Game *game)
{
    if (!dealer->known) {
        Deal in_order = {.players = dealer->deal.players, .whole_deck = true};
        for (int i = 0; i < dealer->deal.hands[0].count; i++)
            pile_add(&in_order.hands[0], deck[i]);
        game_start(game, &dealer->unshuffled.rules, &in_order, 0);
        return;
    }
    *game = dealer->unshuffled;
    const int players = game->players;
    if (players == 2) {
        deal_to_two(deck, game->piles[0].cards, game->piles[1].cards);
        return;
    }
    const int each = game->piles[0].count;
    for (int seat = 0; seat < players; seat++)
        for (int i = 0; i < each; i++)
            game->piles[seat].cards[i] = deck[i * players + seat];
}

void dealer_start(const Dealer *dealer, uint64_t seed, Game *game)
{
    const Deal *deal = &dealer->deal;
    if (!dealer->known) {
        game_start(game, &dealer->unshuffled.rules, deal, seed);
        return;
    }
    Rng rng = rng_seeded(seed);
    if (deal->whole_deck) {
        Card deck[PILE_ROOM];
        memcpy(deck, dealer->deck, sizeof deck);
        if (deal->mix)
            fast_shuffle(deck, (size_t)deal->hands[0].count, &rng);
        dealer_start_from(dealer, deck, game);
    } else {
        *game = dealer->unshuffled;
        if (deal->mix)
            for (int seat = 0; seat < game->players; seat++)
                fast_shuffle(game->piles[seat].cards, (size_t)game->piles[seat].count, &rng);
    }
    game->rng = rng;
}
