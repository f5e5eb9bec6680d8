/* Take the deck 2 3 5 4, dealt to two players. The first row is 2 against 3, a pot for the second
 * seat, and the next is 5 against 4, a pot for the first. The deck 5 4 2 3 has the same two pots in
 * the other order. They go under different piles, so after two rounds both games are in the same
 * position, and only one need be played. The same goes for their mirrors, 3 2 4 5 and 4 5 3 2, if
 * the rules treat the seats alike. The walk stops at 2 3 5 4, and counts it for all four.
 *
 * In general, if the seats win a and b of the dealt pots, then C(a + b, a) deals keep each seat's
 * own pots in the same order. A war that the dealt cards do not finish stays last. The first of
 * those deals in the dictionary always goes on with the earlier of the two seats' next pots. So
 * wherever its winner changes, the pot is greater, as a word, than each pot before it. In 5 4 2 3
 * the winner changes at 2 3, which is less than 5 4. So every deal that begins 5 4 2 3 is skipped,
 * all in one step. */
#include "sim/fast/walk.h"

#include "sim/fast/tape.h"

#include <limits.h>
#include <string.h>

/* Setting out */

static void number_the_deals(Walk *walk)
{
    enum { ENOUGH_JOBS = 1024 }; /* to share out evenly among the threads */
    int cards = 0;
    for (int value = LOW_ACE; value <= JOKER; value++) {
        if (walk->stock.copies[value] > 0)
            walk->digit[value] = walk->base++;
        for (int i = 0; i < walk->stock.copies[value]; i++)
            walk->sorted[cards++] = card_of(value, CLUBS);
    }
    walk->jobs = 1;
    while (walk->jobs < ENOUGH_JOBS && walk->job_cards < walk->stock.dealt) {
        walk->jobs *= walk->base;
        walk->job_cards++;
    }
}

/* With no symmetry the walk stops at every deal, and need not know who wins a pot. */
static bool follows_pots(Symmetry symmetry)
{
    return symmetry.pots_swap || symmetry.mirrors;
}

/* Who wins a round is learnt from game.c, which knows about upsets. */
static void learn_winners(Walk *walk, const Setup *setup)
{
    Game dealt;
    setup_game(setup, 0, &dealt);
    for (int first = LOW_ACE; first <= JOKER; first++) {
        for (int second = LOW_ACE; second <= JOKER; second++) {
            Game game = dealt;
            game.piles[0].cards[0] = card_of(first, CLUBS);
            game.piles[1].cards[0] = card_of(second, CLUBS);
            walk->winner[first][second] = game_round(&game).winner;
        }
    }
}

static void fill_pascals_triangle(int choose[MAX_DEAL_ROWS + 1][MAX_DEAL_ROWS + 1])
{
    for (int n = 0; n <= MAX_DEAL_ROWS; n++) {
        choose[n][0] = 1;
        for (int k = 1; k <= n; k++)
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
}

Walk walk_of(const Setup *setup, Symmetry symmetry)
{
    Walk walk = {.stock = stock_of(setup),
                 .rules = setup->rules.play,
                 .players = setup->deal.players,
                 .symmetry = symmetry};
    walk.rows = walk.stock.dealt / walk.players;
    assert(walk.rows <= MAX_DEAL_ROWS);
    number_the_deals(&walk);
    if (follows_pots(symmetry))
        learn_winners(&walk, setup);
    fill_pascals_triangle(walk.choose);
    return walk;
}

/* Following the pots */

#define TOP_BYTE (UINT64_C(1) << 56)
enum { ALL_THE_REST = INT_MAX }; /* as rows face down: no more pots are followed */

static PotWord mirror_of(PotWord pot)
{
    const PotWord second_seat = UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (pot & second_seat) << 4 | (pot >> 4 & second_seat);
}

/* The next three return false if a deal that begins so is skipped. */

/* For each seat's first pot, since a mirror can begin with that pot's columns swapped. If that
 * comes before this deal's first pot, the mirror counts for both, and if after, this deal does. If
 * they are the same, each counts only for itself. */
SPECIALISED bool compare_with_mirror(Prefix *prefix)
{
    if (prefix->pots == 0)
        prefix->first_pot = prefix->on_table;
    const PotWord mirror = mirror_of(prefix->on_table);
    if (mirror == prefix->first_pot)
        prefix->mirrored = false;
    return prefix->first_pot <= mirror;
}

SPECIALISED bool take_pot(const Walk *walk, Prefix *prefix, int winner)
{
    if (winner != prefix->last_winner) {
        if (prefix->on_table < prefix->greatest_pot)
            return false;
        /* The winner has changed, so this is its first pot if one seat has won all the others. */
        const bool is_first_win = prefix->first_wins == 0 || prefix->first_wins == prefix->pots;
        if (walk->symmetry.mirrors && is_first_win && !compare_with_mirror(prefix))
            return false;
    }
    if (prefix->on_table > prefix->greatest_pot)
        prefix->greatest_pot = prefix->on_table;
    prefix->last_winner = winner;
    prefix->pots++;
    prefix->first_wins += winner == 0 ? 1 : 0;
    prefix->on_table = 0;
    prefix->place_value = TOP_BYTE;
    return true;
}

SPECIALISED bool add_row(const Walk *walk, const Card *row, int players, Prefix *prefix)
{
    const int first = card_value(row[0]);
    const int second = card_value(row[1]);
    prefix->on_table += (PotWord)(first << 4 | second) * prefix->place_value;
    prefix->place_value >>= 8;
    if (prefix->face_down > 0) {
        prefix->face_down--;
    } else if (first == second) {
        prefix->face_down = cards_down(&walk->rules, first);
    } else {
        if (!take_pot(walk, prefix, walk->winner[first][second]))
            return false;
        if (!walk->symmetry.pots_swap)
            prefix->face_down = ALL_THE_REST;
    }
    for (int seat = 0; seat < players; seat++)
        prefix->number = prefix->number * walk->base + walk->digit[card_value(row[seat])];
    prefix->first_aces += first == walk->stock.ace ? 1 : 0;
    prefix->second_aces += second == walk->stock.ace ? 1 : 0;
    return true;
}

/* Walking. The cards after those that have been chosen are always in rising order. */

/* Brings the prefixes up to date, from this row on. Returns how many rows it takes to rule the deal
 * out, or 0 if it is a stop. */
SPECIALISED int rows_that_rule_out(Walker *walker, int row, int players)
{
    const Walk *walk = walker->walk;
    Prefix prefix = walker->prefixes[row];
    while (row < walk->rows) {
        const int place = row * players;
        if (!add_row(walk, &walker->deck[place], players, &prefix))
            return row + 1;
        row++;
        const bool is_all_one_war = row == walk->rows && prefix.pots == 0;
        if (is_all_one_war && walk->symmetry.mirrors && !compare_with_mirror(&prefix))
            return row;
        walker->prefixes[row] = prefix;
    }
    return 0;
}

/* Puts the next higher of the later cards in this place. If there is none, it moves this card to
 * the end, which keeps the rising order, and returns false. */
SPECIALISED bool raise_card(Card *deck, int cards, int place)
{
    for (int i = place + 1; i < cards; i++) {
        if (deck[i] > deck[place]) {
            swap_cards(&deck[place], &deck[i]);
            return true;
        }
    }
    for (int i = place + 1; i < cards; i++)
        swap_cards(&deck[i - 1], &deck[i]);
    return false;
}

/* Goes past all the deals that share so many rows with this one, and on to the job's next stop. */
SPECIALISED bool skip_to_stop(Walker *walker, int rows, int players)
{
    const Walk *walk = walker->walk;
    while (rows > 0) {
        int place = rows * players - 1;
        while (place >= walk->job_cards && !raise_card(walker->deck, walk->stock.cards, place))
            place--;
        if (place < walk->job_cards)
            return false;
        rows = rows_that_rule_out(walker, place / players, players);
    }
    return true;
}

/* Orders the deck so that its first cards have this number. Returns false if it lacks the cards. */
static bool begin_with(const Walk *walk, uint64_t number, int cards, Card deck[PILE_ROOM])
{
    uint8_t digits[MAX_CARDS] = {0};
    for (int place = cards - 1; place >= 0; place--) {
        digits[place] = (uint8_t)(number % walk->base);
        number /= walk->base;
    }
    memcpy(deck, walk->sorted, PILE_ROOM);
    for (int place = 0; place < cards; place++)
        while (walk->digit[card_value(deck[place])] != digits[place])
            if (!raise_card(deck, walk->stock.cards, place))
                return false;
    return true;
}

bool walk_start(Walker *walker, const Walk *walk, uint64_t job)
{
    if (!begin_with(walk, job, walk->job_cards, walker->deck))
        return false;
    walker->walk = walk;
    walker->prefixes[0] = (Prefix){.place_value = TOP_BYTE,
                                   .face_down = follows_pots(walk->symmetry) ? 0 : ALL_THE_REST,
                                   .last_winner = NOBODY,
                                   .mirrored = walk->symmetry.mirrors};
    return skip_to_stop(walker, rows_that_rule_out(walker, 0, walk->players), walk->players);
}

ALIGNED bool walk_on(Walker *walker)
{
    const Walk *walk = walker->walk;
    if (walk->players == 2) /* a constant gives a faster copy of the loop */
        return skip_to_stop(walker, walk->rows, 2);
    return skip_to_stop(walker, walk->rows, walk->players);
}

void walk_describe(const Walker *walker, Outcome *outcome)
{
    const Prefix *deal = &walker->prefixes[walker->walk->rows];
    outcome->index = deal->number;
    outcome->aces = deal->first_aces;
    outcome->alike = (uint64_t)walker->walk->choose[deal->pots][deal->first_wins];
    outcome->mirrored = deal->mirrored;
    outcome->mirror_aces = deal->second_aces;
}

void walk_to(const Walk *walk, uint64_t number, Card deck[PILE_ROOM])
{
    begin_with(walk, number, walk->stock.dealt, deck);
}
