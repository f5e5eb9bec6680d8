#include "sim/endless/pattern.h"

#include <string.h>

enum { LEFT, RIGHT };

static int winner_of(const Pattern *pattern, int pot)
{
    return (pattern->right_wins & just_pot(pot)) != 0 ? RIGHT : LEFT;
}

/* How many cards each player puts into the pot. */
static int rows_in(const Pattern *pattern, int pot)
{
    return (pattern->tied & just_pot(pot)) != 0 ? 2 : 1;
}

bool pattern_is_balanced(const Pattern *pattern)
{
    int gains[2] = {0, 0};
    for (int pot = 0; pot < pattern->pots; pot++)
        gains[winner_of(pattern, pot)] += rows_in(pattern, pot);
    return gains[LEFT] == gains[RIGHT];
}

/* Playing one period */

static void note_beats(Facts *facts, Label high, Label low)
{
    facts->beats[facts->beat_count++] = (Fact){.high = high, .low = low};
}

static void put_four(Label won[4], Label a, Label b, Label c, Label d)
{
    won[0] = a;
    won[1] = b;
    won[2] = c;
    won[3] = d;
}

/* Where the tied pair is sorted is one more thing that is asked of the cards. */
static void take_sorted_war(Fact tie, Fact settling, TiePlace place, Label won[4], Facts *facts)
{
    if (place == TIE_ABOVE) {
        put_four(won, tie.high, tie.low, settling.high, settling.low);
        note_beats(facts, tie.high, settling.high);
    } else if (place == TIE_BETWEEN) {
        put_four(won, settling.high, tie.high, tie.low, settling.low);
        note_beats(facts, settling.high, tie.high);
        note_beats(facts, tie.high, settling.low);
    } else {
        put_four(won, settling.high, settling.low, tie.high, tie.low);
        note_beats(facts, settling.low, tie.high);
    }
}

/* `first` and `second` are the players' columns, in the order in which they are picked up. */
static void take_unsorted_war(Gathering gathering, const Label first[2], const Label second[2],
                              Label won[4])
{
    if (gathering == LAST_ROW_FIRST)
        put_four(won, first[1], second[1], first[0], second[0]);
    else if (gathering == FIRST_ROW_FIRST)
        put_four(won, first[0], second[0], first[1], second[1]);
    else
        put_four(won, first[0], first[1], second[0], second[1]);
}

/* Cards leave both piles at the same rate, so one index serves for both tops. */
typedef struct {
    Label piles[2][MAX_CARDS + 2 * (MAX_POTS + MAX_TIES)];
    int top;
    int ends[2];
} BlankPiles;

/* Returns false if a pile runs out. */
static bool play_pattern_pot(BlankPiles *blanks, int winner, int rows, const Pattern *pattern,
                             const Plan *plan, Facts *facts)
{
    const int last = blanks->top + rows - 1;
    if (last >= blanks->ends[LEFT] || last >= blanks->ends[RIGHT])
        return false;
    const Fact settling = {.high = blanks->piles[winner][last],
                           .low = blanks->piles[1 - winner][last]};
    note_beats(facts, settling.high, settling.low);

    const int first_side = first_of_two(plan, winner);
    const Label *first = &blanks->piles[first_side][blanks->top];
    const Label *second = &blanks->piles[1 - first_side][blanks->top];
    Label *won = &blanks->piles[winner][blanks->ends[winner]];
    if (rows == 1) {
        won[0] = first[0];
        won[1] = second[0];
    } else {
        const Fact tie = {.high = first[0], .low = second[0]};
        const Gathering gathering = plan->seats[winner].gathering;
        if (gathering == BY_VALUE)
            take_sorted_war(tie, settling, pattern->tie_places[facts->equal_count], won, facts);
        else
            take_unsorted_war(gathering, first, second, won);
        facts->equals[facts->equal_count++] = tie;
    }
    blanks->ends[winner] += 2 * rows;
    blanks->top += rows;
    return true;
}

static bool play_period(const Pattern *pattern, const Plan *plan, int cards, int left_size,
                        Facts *facts)
{
    const int right_size = cards - left_size;
    BlankPiles blanks = {.ends = {left_size, right_size}};
    for (int i = 0; i < left_size; i++)
        blanks.piles[LEFT][i] = (Label)i;
    for (int i = 0; i < right_size; i++)
        blanks.piles[RIGHT][i] = (Label)(left_size + i);

    facts->beat_count = 0;
    facts->equal_count = 0;
    for (int pot = 0; pot < pattern->pots; pot++) {
        const int winner = winner_of(pattern, pot);
        if (!play_pattern_pot(&blanks, winner, rows_in(pattern, pot), pattern, plan, facts))
            return false;
    }
    memcpy(facts->next, &blanks.piles[LEFT][blanks.top], (size_t)left_size);
    memcpy(facts->next + left_size, &blanks.piles[RIGHT][blanks.top], (size_t)right_size);
    return true;
}

/* Judging all periods from the first
 *
 * Every period moves the cards in the same way, so each card goes round a cycle of places. If one
 * card beats another, then in time every card of its cycle beats some card of the other's. So the
 * facts can be read as facts about whole cycles. Cycles that tie are joined into one group, and
 * the facts can all be true just when the groups can be put in order of height. */

/* Gives each card the number of its group, from 1. */
static void find_groups(const Facts *facts, int cards, uint8_t groups[MAX_CARDS])
{
    memset(groups, 0, MAX_CARDS);
    for (int start = 0; start < cards; start++)
        for (int card = start; groups[card] == 0; card = facts->next[card])
            groups[card] = (uint8_t)(start + 1);

    for (int i = 0; i < facts->equal_count; i++) {
        const uint8_t kept = groups[facts->equals[i].high];
        const uint8_t joined = groups[facts->equals[i].low];
        for (int card = 0; card < MAX_CARDS; card++)
            groups[card] = groups[card] == joined ? kept : groups[card];
    }
}

/* Raises each group above those that it beats, until none needs raising. Groups that beat one
 * another in a ring would rise for ever, so they too run out of ranks. */
static bool groups_fit(const Facts *facts, const uint8_t groups[MAX_CARDS], int ranks)
{
    uint8_t heights[MAX_CARDS + 1] = {0};
    bool raised = true;
    while (raised) {
        raised = false;
        for (int i = 0; i < facts->beat_count; i++) {
            const uint8_t high = groups[facts->beats[i].high];
            const uint8_t low = groups[facts->beats[i].low];
            if (heights[high] > heights[low])
                continue;
            if (high == low || heights[low] + 1 == ranks)
                return false;
            heights[high] = (uint8_t)(heights[low] + 1);
            raised = true;
        }
    }
    return true;
}

bool pattern_facts(const Pattern *pattern, const Plan *plan, int cards, int left_size, int ranks,
                   Facts *facts)
{
    if (!play_period(pattern, plan, cards, left_size, facts))
        return false;
    uint8_t groups[MAX_CARDS];
    find_groups(facts, cards, groups);
    return groups_fit(facts, groups, ranks);
}
