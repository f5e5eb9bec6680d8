#include "sim/fast/plan.h"

#include <string.h>

/* Copies each rule that the fast path knows, if its value is one that it knows, and sees whether
 * that leaves any difference. So game.c deals and plays under a new rule or value, slowly, until it
 * is named here. */
bool plan_knows(const Rules *rules)
{
    Rules known = DEFAULT_RULES;
    if (rules->down <= DOWN_RANK)
        known.down = rules->down;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (rules->pickups[seat] <= PICKUP_ROWS)
            known.pickups[seat] = rules->pickups[seat];
    if (rules->shortage <= SHORT_EVEN)
        known.shortage = rules->shortage;
    if (rules->join <= JOIN_ALL)
        known.join = rules->join;
    if (rules->aces <= ACES_LOW)
        known.aces = rules->aces;
    if (rules->upset <= UPSET_YES)
        known.upset = rules->upset;
    known.limit = rules->limit;
    return memcmp(&known, rules, sizeof known) == 0;
}

/* The order of the seats is learnt from game.c, by playing one round in which the winner has an
 * ace, and each other card tells its seat. */
static void learn_order(Pickup pickup, int players, int winner, uint8_t order[MAX_PLAYERS])
{
    static_assert(2 + MAX_PLAYERS <= ACE, "each seat needs a value of its own");
    Deal deal = {.players = players};
    for (int seat = 0; seat < players; seat++)
        pile_add(&deal.hands[seat], card_of(seat == winner ? ACE : 2 + seat, CLUBS));
    Game game;
    Rules rules = DEFAULT_RULES;
    rules.pickups[winner] = pickup;
    game_start(&game, &rules, &deal, 0);
    game_round(&game);
    for (int place = 0; place < players; place++) {
        const int value = card_value(pile_draw(&game.piles[winner]));
        order[place] = (uint8_t)(value == ACE ? winner : value - 2);
    }
}

static Gathering gathering_of(Pickup pickup)
{
    switch (pickup) {
    case PICKUP_STACK:
    case PICKUP_NATURAL:
        return LAST_ROW_FIRST;
    case PICKUP_ROWS:
        return FIRST_ROW_FIRST;
    case PICKUP_SORTED:
        return BY_VALUE;
    default:
        return BY_COLUMNS;
    }
}

static PickupKind kind_of(Pickup pickup)
{
    if (pickup == PICKUP_SHUFFLE)
        return KIND_SHUFFLE;
    return pickup == PICKUP_RESHUFFLE ? KIND_RESHUFFLE : KIND_FIXED;
}

static SeatPlan seat_plan_of(Pickup pickup)
{
    SeatPlan plan = {.kind = kind_of(pickup), .gathering = gathering_of(pickup)};
    if (pickup == PICKUP_SHUFFLE)
        pickup = PICKUP_SEAT; /* the order before the shuffle */
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++)
        for (int winner = 0; winner < players; winner++)
            learn_order(pickup, players, winner, plan.order[players][winner]);
    return plan;
}

Plan plan_of(const Rules *rules)
{
    Plan plan = {.known = plan_knows(rules)};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const bool as_first = seat > 0 && rules->pickups[seat] == rules->pickups[0];
        plan.seats[seat] = as_first ? plan.seats[0] : seat_plan_of(rules->pickups[seat]);
    }
    plan.vectors = vector_supported();
    vector_fill_tables(&plan.tables);
    return plan;
}
