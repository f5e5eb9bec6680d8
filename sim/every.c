#include "sim/every.h"

#include "sim/fast/dealer.h"
#include "sim/fast/duel.h"
#include "sim/fast/fast.h"
#include "sim/stock.h"

/* ways[n] is the number of different rows of n cards that the values so far can make. A row that
 * has `taken` cards of the next value is a shorter row and a choice of places for them. */
double every_count(const Setup *setup)
{
    const Stock stock = stock_of(setup);
    double ways[MAX_CARDS + 1] = {1};
    for (int value = LOW_ACE; value <= JOKER; value++) {
        for (int n = stock.dealt; n > 0; n--) {
            double choices = 1;
            for (int taken = 1; taken <= min_of(n, stock.copies[value]); taken++) {
                choices = choices * (n - taken + 1) / taken;
                ways[n] += ways[n - taken] * choices;
            }
        }
    }
    return ways[stock.dealt];
}

/* The orders of a deck. Every card is a club here, so that equal values are equal bytes. */

/* The multinomial coefficient, built up a card at a time so that each division is exact. */
static uint64_t count_orders(const Stock *stock)
{
    uint64_t orders = 1;
    uint64_t cards = 0;
    for (int value = LOW_ACE; value <= JOKER; value++) {
        for (int copy = 1; copy <= stock->copies[value]; copy++) {
            cards++;
            orders = orders * cards / (uint64_t)copy;
        }
    }
    return orders;
}

/* For each place in turn, it skips whole blocks of orders: those with a lower value there. */
static void nth_order(Stock stock, uint64_t index, Card deck[PILE_ROOM])
{
    uint64_t orders = count_orders(&stock); /* of the cards not yet placed */
    for (int place = 0; place < stock.cards; place++) {
        const uint64_t unplaced = (uint64_t)(stock.cards - place);
        for (int value = LOW_ACE; value <= JOKER; value++) {
            if (stock.copies[value] == 0)
                continue;
            const uint64_t block = orders * (uint64_t)stock.copies[value] / unplaced;
            if (index < block) {
                deck[place] = card_of(value, CLUBS);
                stock.copies[value]--;
                orders = block;
                break;
            }
            index -= block;
        }
    }
}

static void reverse(Card *cards, int count)
{
    for (int i = 0; i < count / 2; i++)
        swap_cards(&cards[i], &cards[count - 1 - i]);
}

/* The next permutation. The deck ends in a tail that never rises. The card before that tail is
 * swapped with the lowest card in it that is higher, and then the tail is reversed. */
static void next_order(Card *deck, int cards)
{
    int tail = cards - 1;
    while (tail > 0 && deck[tail - 1] >= deck[tail])
        tail--;
    if (tail == 0)
        return; /* it is the last order */
    int higher = cards - 1;
    while (deck[higher] <= deck[tail - 1])
        higher--;
    swap_cards(&deck[tail - 1], &deck[higher]);
    reverse(deck + tail, cards - tail);
}

Game every_game(const Setup *setup, uint64_t index)
{
    Card deck[PILE_ROOM] = {0};
    nth_order(stock_of(setup), index, deck);
    Game game;
    stock_deal(setup, deck, &game);
    return game;
}

/* Playing them */

typedef struct {
    Stock stock;
    int players;
    Dealer dealer;
    Plan plan;
    bool mirrors; /* swapping the two hands only swaps the winner, so one game counts for both */
    Tally *tally;
} Every;

/* How many deals an order counts for. It is 0 if an earlier order has the same hands, with the
 * cards set aside in another order, or has the two hands swapped. */
static int deals_in(const Every *every, const Card *deck)
{
    for (int i = every->stock.dealt + 1; i < every->stock.cards; i++)
        if (deck[i - 1] > deck[i])
            return 0;
    if (every->mirrors) {
        for (int i = 0; i < every->stock.dealt; i += 2)
            if (deck[i] != deck[i + 1])
                return deck[i] < deck[i + 1] ? 2 : 0;
    }
    return 1;
}

static int aces_dealt(const Every *every, const Card *deck, int seat)
{
    const Card ace = card_of(every->stock.ace, CLUBS);
    int aces = 0;
    for (int i = seat; i < every->stock.dealt; i += every->players)
        if (deck[i] == ace)
            aces++;
    return aces;
}

/* Returns false if a signal cut the game short. */
static bool play_order(const Every *every, const Card deck[PILE_ROOM], Outcome *outcome)
{
    if (duel_decide(&every->dealer.unshuffled, deck, &every->plan, outcome)) {
        outcome->aces = aces_dealt(every, deck, 0);
        return true;
    }
    Game game;
    dealer_start_from(&every->dealer, deck, &game);
    return fast_finish(&game, &every->plan, outcome, signal_flag());
}

static void play_orders(const void *task, Chunk *chunk)
{
    const Every *every = task;
    Outcome outcomes[MAX_CHUNK];
    int count = 0;
    Card deck[PILE_ROOM] = {0};
    nth_order(every->stock, chunk->first, deck);
    for (int i = 0; i < chunk->size; i++) {
        const int deals = deals_in(every, deck);
        if (deals > 0) {
            Outcome *outcome = &outcomes[count];
            if (!play_order(every, deck, outcome)) {
                chunk->cut_short = true;
                break;
            }
            outcome->index = chunk->first + (uint64_t)i;
            outcome->mirrored = deals == 2;
            if (outcome->mirrored)
                outcome->mirror_aces = aces_dealt(every, deck, 1);
            count++;
        }
        next_order(deck, every->stock.cards);
    }
    batch_submit(chunk, outcomes, count);
}

static bool collect_games(void *task, const void *outcomes, int count)
{
    const Every *every = task;
    tally_add(every->tally, outcomes, count);
    return true;
}

/* Whether the order of a pot goes by who won it, and not by the seats. */
static bool treats_two_seats_alike(const Rules *rules, const Plan *plan)
{
    return plan->known && pickup_is_shared(rules) && first_of_two(plan, 0) != first_of_two(plan, 1);
}

void every_tally(const Setup *setup, Workers workers, Tally *tally)
{
    Every every = {.stock = stock_of(setup),
                   .players = setup->deal.players,
                   .dealer = dealer_of(&setup->rules.play, &setup->deal),
                   .plan = plan_of(&setup->rules.play),
                   .tally = tally};
    every.mirrors = every.players == 2 && treats_two_seats_alike(&setup->rules.play, &every.plan);
    const Batch batch = {.jobs = count_orders(&every.stock),
                         .chunk_size = MAX_CHUNK,
                         .task = &every,
                         .play = play_orders,
                         .collect = collect_games};
    batch_run(&batch, workers);
}
