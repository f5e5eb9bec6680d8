#include "sim/endless/construct.h"

#include "analysis/loop.h"
#include "sim/endless/ranking.h"
#include "sim/fast/fast.h"

#include <string.h>

/* The game is started again from the hands alone, as it will be from the deal file. Otherwise a
 * card that was set aside could count as the top or bottom rank for an upset. */
uint64_t loop_length(const Game *dealt, const Plan *plan)
{
    Deal deal = {.players = dealt->players};
    memcpy(deal.hands, dealt->piles, sizeof deal.hands);
    Game game;
    game_start(&game, &dealt->rules, &deal, 0);
    Outcome outcome;
    if (!fast_finish(&game, plan, &outcome, signal_flag()))
        return UNDECIDED;
    return outcome.loop;
}

typedef struct {
    const Setup *setup;
    const Plan *plan;
    Stock stock;      /* the cards that are dealt */
    int lowest_value; /* of an odd deck, one card of this value is set aside */
    int ranks;        /* how many different values the deck has */
    Game *found;
} Builder;

static Builder builder_of(const Setup *setup, const Plan *plan, Game *found)
{
    Builder builder = {.setup = setup, .plan = plan, .stock = stock_of(setup), .found = found};
    Stock *stock = &builder.stock;
    for (int value = JOKER; value >= LOW_ACE; value--) {
        if (stock->copies[value] > 0) {
            builder.ranks++;
            builder.lowest_value = value;
        }
    }
    stock->copies[builder.lowest_value] -= stock->cards - stock->dealt;
    stock->cards = stock->dealt;
    return builder;
}

/* From a position in the loop back to a fair deal */

enum {
    MAX_STARTS = 200,     /* positions of the loop to walk back from */
    MAX_POTS_BACK = 24,   /* from each */
    MAX_STEPS_BACK = 500, /* from each, dead ends included */
};

/* Where the cards of a pile's last pot may lie, with 1 for the bottom card. The first two places
 * hold the cards that settled the pot, and any others the cards that tied. */
typedef struct {
    int cards;
    int places[4];
} PotLayout;

static const PotLayout POT_LAYOUTS[] = {{2, {1, 2}},       {4, {1, 2, 3, 4}}, {4, {1, 3, 2, 4}},
                                        {4, {1, 4, 2, 3}}, {4, {2, 3, 1, 4}}, {4, {2, 4, 1, 3}},
                                        {4, {3, 4, 1, 2}}};

static void put_on_top(Pile *pile, Card card)
{
    pile->top = pile_place(pile, PILE_ROOM - 1); /* one place back in the ring */
    pile->cards[pile->top] = card;
    pile->count++;
}

/* Guesses the position one pot earlier. Returns whether playing that pot leads to `after`. */
static bool undo_pot(const Game *after, int winner, const PotLayout *layout, Game *before)
{
    const Pile *won = &after->piles[winner];
    if (won->count < layout->cards)
        return false;
    *before = *after;
    before->piles[winner].count -= layout->cards;
    for (int i = 0; i < layout->cards; i += 2) {
        Card high = pile_at(won, won->count - layout->places[i]);
        Card low = pile_at(won, won->count - layout->places[i + 1]);
        if (high < low)
            swap_cards(&high, &low);
        put_on_top(&before->piles[winner], high);
        put_on_top(&before->piles[1 - winner], low);
    }
    Game replayed = *before;
    play_pot(&replayed);
    return same_position(&replayed, after);
}

/* Undoes pots until the piles are equal, by a depth-first search that tries the larger pile's pots
 * first. If it fails, the game is as it was. */
static bool walk_back(Game *game, int pots_left, int *steps_left)
{
    if (game->piles[0].count == game->piles[1].count)
        return true;
    if (pots_left == 0)
        return false;
    const int larger = game_leader(game);
    const int winners[] = {larger, 1 - larger};
    for (int turn = 0; turn < COUNT(winners); turn++) {
        for (int i = 0; i < COUNT(POT_LAYOUTS); i++) {
            Game before;
            if (!undo_pot(game, winners[turn], &POT_LAYOUTS[i], &before))
                continue;
            *steps_left -= 1;
            if (*steps_left <= 0)
                return false;
            if (walk_back(&before, pots_left - 1, steps_left)) {
                *game = before;
                return true;
            }
        }
    }
    return false;
}

/* Deals these equal piles from the real deck. Returns the length of their loop, or 0. */
static uint64_t judge_deal(const Builder *builder, const Game *position)
{
    const int cards = builder->stock.cards;
    Card order[MAX_CARDS + 1];
    for (int i = 0; i < cards; i++)
        order[i] = pile_at(&position->piles[i % 2], i / 2);
    order[cards] = card_of(builder->lowest_value, CLUBS);
    stock_deal(builder->setup, order, builder->found);
    const uint64_t loop = loop_length(builder->found, builder->plan);
    return loop == UNDECIDED ? 0 : loop;
}

/* `ranked` is a position in a loop: the left pile, of `left_size` cards, and then the right. */
static uint64_t find_fair_deal(const Builder *builder, const Card *ranked, int left_size)
{
    Deal deal = {.players = 2};
    for (int i = 0; i < builder->stock.cards; i++)
        pile_add(&deal.hands[i < left_size ? 0 : 1], ranked[i]);
    Game game;
    game_start(&game, &builder->setup->rules.play, &deal, 0);
    for (int start = 0; start < MAX_STARTS; start++) {
        int steps_left = MAX_STEPS_BACK;
        if (walk_back(&game, MAX_POTS_BACK, &steps_left))
            return judge_deal(builder, &game);
        play_pot(&game);
        if (game.result != RESULT_NONE)
            break;
    }
    return 0;
}

/* The patterns. Each of these functions returns the length of a loop, or 0. */

/* Tries each size of the left pile, from half the deck outwards: 26, 25, 27, 24... */
static uint64_t try_splits(const Builder *builder, const Pattern *pattern)
{
    const int cards = builder->stock.cards;
    for (int i = 1; i < cards; i++) {
        const int left_size = i % 2 == 0 ? cards / 2 - i / 2 : cards / 2 + i / 2;
        Facts facts;
        Card ranked[MAX_CARDS];
        if (!pattern_facts(pattern, builder->plan, cards, left_size, builder->ranks, &facts) ||
            !rank_cards(&facts, &builder->stock, ranked))
            continue;
        const uint64_t loop = find_fair_deal(builder, ranked, left_size);
        if (loop > 0)
            return loop;
    }
    return 0;
}

/* A sorted pickup can put each tied pair in several places, and each way is tried. */
static uint64_t try_pattern(const Builder *builder, Pattern pattern, int ties)
{
    if (!pattern_is_balanced(&pattern))
        return 0;
    int ways = 1;
    if (builder->plan->seats[0].gathering == BY_VALUE)
        for (int i = 0; i < ties; i++)
            ways *= TIE_PLACES;
    for (int way = 0; way < ways; way++) {
        pattern.tie_places[0] = (TiePlace)(way % TIE_PLACES);
        pattern.tie_places[1] = (TiePlace)(way / TIE_PLACES);
        const uint64_t loop = try_splits(builder, &pattern);
        if (loop > 0)
            return loop;
    }
    return 0;
}

/* A pattern repeats for ever, so its rotations are all the same pattern, and only one is tried.
 * Without ties, that is the one with the lowest code. Otherwise it is one that starts with a tie.
 */
static bool is_lowest_rotation(const Pattern *pattern)
{
    uint64_t rotated = pattern->right_wins;
    for (int i = 1; i < pattern->pots; i++) {
        const uint64_t first_pot = rotated & 1;
        rotated = (rotated >> 1) | (first_pot << (pattern->pots - 1));
        if (rotated < pattern->right_wins)
            return false;
    }
    return true;
}

/* The piles can balance only if the pots and the ties add up to an even number. */
static uint64_t try_one_tie_or_none(const Builder *builder, Pattern pattern)
{
    if (pattern.pots % 2 == 1) {
        pattern.tied = just_pot(0);
        return try_pattern(builder, pattern, 1);
    }
    if (!is_lowest_rotation(&pattern))
        return 0;
    return try_pattern(builder, pattern, 0);
}

/* A second tie in the second half would be a rotation of one in the first half. */
static uint64_t try_two_ties(const Builder *builder, Pattern pattern)
{
    if (pattern.pots % 2 == 1)
        return 0;
    for (int second = 1; second <= pattern.pots / 2; second++) {
        pattern.tied = just_pot(0) | just_pot(second);
        const uint64_t loop = try_pattern(builder, pattern, 2);
        if (loop > 0)
            return loop;
    }
    return 0;
}

uint64_t construct_loop(const Setup *setup, const Plan *plan, uint64_t code, bool two_ties,
                        Game *found)
{
    int pots = 0;
    while (code >= count_pattern_codes(pots))
        pots++;
    if (pots == 0)
        return 0;
    const uint64_t leading_one = just_pot(pots);
    const Pattern pattern = {.pots = pots, .right_wins = code - leading_one};
    const Builder builder = builder_of(setup, plan, found);
    if (two_ties)
        return try_two_ties(&builder, pattern);
    return try_one_tie_or_none(&builder, pattern);
}
