/* The file follows a game: the deal, turning up, a war, taking the pot, and the end. To see how
 * those make a game, start with game_start() and game_round() at the bottom. */
#include "game.h"

/* The deal */

Deal standard_deal(int players)
{
    Deal deal = {.players = players, .whole_deck = true, .mix = true};
    deck_fill(deal.hands[0].cards);
    deal.hands[0].count = DECK_SIZE;
    return deal;
}

/* A copy with the values that the rules give its cards. Its top card is cards[0]. */
static Pile with_values(const Rules *rules, const Pile *hand)
{
    Pile pile = {.count = hand->count};
    pile_copy(hand, pile.cards);
    if (rules->aces == ACES_LOW)
        lower_aces(pile.cards, pile.count);
    return pile;
}

/* One of the deal's hands, or its deck, made ready for play. */
static Pile prepare_hand(Game *game, const Deal *deal, int hand)
{
    Pile pile = with_values(&game->rules, &deal->hands[hand]);
    if (deal->mix)
        shuffle(pile.cards, pile.count, &game->rng);
    return pile;
}

/* Deals one card to each seat in turn. Any cards left over are set aside. */
static void deal_out(Game *game, Pile *deck)
{
    const int each = deck->count / game->players;
    for (int i = 0; i < each; i++)
        for (int seat = 0; seat < game->players; seat++)
            pile_add(&game->piles[seat], pile_draw(deck));
}

static void deal_cards(Game *game, const Deal *deal)
{
    if (deal->whole_deck) {
        Pile deck = prepare_hand(game, deal, 0);
        deal_out(game, &deck);
    } else {
        for (int seat = 0; seat < game->players; seat++)
            game->piles[seat] = prepare_hand(game, deal, seat);
    }
}

/* Sets of seats */

/* The one seat in the set, or NOBODY if it has none or several. */
static int only_seat(Seats seats)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (seats == just_seat(seat))
            return seat;
    return NOBODY;
}

static Seats seats_with_cards(const Game *game)
{
    Seats found = NO_SEATS;
    for (int seat = 0; seat < game->players; seat++)
        if (game->piles[seat].count > 0)
            found |= just_seat(seat);
    return found;
}

/* The seat whose count is above all the others, or NOBODY. */
static int seat_with_most(const int counts[], int players)
{
    int leader = NOBODY;
    int most = 0;
    for (int seat = 0; seat < players; seat++) {
        if (counts[seat] > most) {
            most = counts[seat];
            leader = seat;
        } else if (counts[seat] == most) {
            leader = NOBODY;
        }
    }
    return leader;
}

/* Turning up */

/* Moves a player's top card into the pot. */
static void lay_card(Game *game, int seat)
{
    Pile *pile = &game->piles[seat];
    if (game->rules.pickups[seat] == PICKUP_RESHUFFLE) {
        if (game->unplayed[seat] == 0) {
            pile_shuffle(pile, &game->rng);
            game->unplayed[seat] = pile->count;
        }
        game->unplayed[seat]--;
    }
    pile_add(&game->columns[seat], pile_draw(pile));
    game->pot++;
}

/* Returns the card. A player who stands, with no cards left, shows their last one again. */
static Card turn_up(Game *game, int seat)
{
    if (game->piles[seat].count > 0)
        lay_card(game, seat);
    const Pile *column = &game->columns[seat];
    return pile_at(column, column->count - 1);
}

static Seats seats_showing(const Game *game, const Round *round, int value)
{
    Seats found = NO_SEATS;
    for (int seat = 0; seat < game->players; seat++)
        if (card_value(round->cards[seat]) == value)
            found |= just_seat(seat);
    return found;
}

static int highest_value(const Game *game, const Round *round)
{
    int highest = 0;
    for (int seat = 0; seat < game->players; seat++)
        if (card_value(round->cards[seat]) > highest)
            highest = card_value(round->cards[seat]);
    return highest;
}

/* A war */

/* How many cards those who are called should each lay face down. */
static int cards_to_lay(const Game *game, const Round *round)
{
    int wanted = cards_down(&game->rules, round->best);
    if (game->rules.shortage != SHORT_EVEN)
        return wanted;
    for (int seat = 0; seat < game->players; seat++) {
        const int held = game->piles[seat].count;
        if (seats_have(round->called, seat) && held > 0 && held <= wanted)
            wanted = held - 1;
    }
    return wanted;
}

static void lay_face_down(Game *game, Round *round, int seat, int wanted)
{
    const int kept_to_turn_up = game->rules.shortage == SHORT_LOSE ? 0 : 1;
    round->held[seat] = game->piles[seat].count;
    while (round->laid[seat] < wanted && game->piles[seat].count > kept_to_turn_up) {
        lay_card(game, seat);
        round->laid[seat]++;
    }
}

/* Those who can fight on need a card to turn up, unless they may stand against someone who has. */
static Seats able_to_fight(const Game *game, Seats called)
{
    const Seats with_a_card = called & seats_with_cards(game);
    if (game->rules.shortage == SHORT_STAND && with_a_card != NO_SEATS)
        return called;
    return with_a_card;
}

/* When a war cannot be fought, the pot goes to whoever came to it with the most cards. Failing
 * that, it goes to the last player who has any cards. Failing that too, it stays on the table. */
static int winner_without_a_fight(const Game *game, const Round *round)
{
    const int longest_pile = seat_with_most(round->held, game->players);
    if (longest_pile != NOBODY)
        return longest_pile;
    return only_seat(seats_with_cards(game));
}

static void declare_war(Game *game, Round *round)
{
    game->wars++;
    game->ties++;
    const int wanted = cards_to_lay(game, round);
    for (int seat = 0; seat < game->players; seat++)
        if (seats_have(round->called, seat))
            lay_face_down(game, round, seat, wanted);

    const Seats able = able_to_fight(game, round->called);
    if (several(able))
        game->at_war = able;
    else
        round->winner = winner_without_a_fight(game, round);
}

/* Taking the pot */

/* Whose cards are picked up in this place, from 0. */
static int seat_in_place(Pickup pickup, int place, int winner, int players)
{
    const int last = players - 1;
    switch (pickup) {
    case PICKUP_WINNER:
    case PICKUP_NATURAL:
        if (place == 0)
            return winner;
        return place <= winner ? place - 1 : place; /* skip the winner's seat */
    case PICKUP_LOSER:
        if (place == last)
            return winner;
        return place < winner ? place : place + 1; /* skip the winner's seat */
    case PICKUP_STACK:
        return last - place;
    default:
        return place;
    }
}

/* Adds all of the first seat's cards in `order` to `won`, then all of the second's, and so on. */
static void gather_columns(const Game *game, const int order[], Pile *won)
{
    for (int place = 0; place < game->players; place++) {
        const Pile *column = &game->columns[order[place]];
        for (int row = 0; row < column->count; row++)
            pile_add(won, pile_at(column, row));
    }
}

/* Adds one card from each column that reaches down to this row. */
static void gather_row(const Game *game, const int order[], int row, Pile *won)
{
    for (int place = 0; place < game->players; place++) {
        const Pile *column = &game->columns[order[place]];
        if (row < column->count)
            pile_add(won, pile_at(column, row));
    }
}

/* The pot, in the order in which its winner picks it up. */
static Pile gather(Game *game, int winner)
{
    const Pickup pickup = game->rules.pickups[winner];
    int order[MAX_PLAYERS];
    for (int place = 0; place < game->players; place++)
        order[place] = seat_in_place(pickup, place, winner, game->players);

    const int most_rows = game->pot; /* no column is longer than the whole pot */
    Pile won = {0};
    if (pickup == PICKUP_ROWS) {
        for (int row = 0; row < most_rows; row++)
            gather_row(game, order, row, &won);
    } else if (pickup == PICKUP_STACK || pickup == PICKUP_NATURAL) {
        for (int row = most_rows - 1; row >= 0; row--)
            gather_row(game, order, row, &won);
    } else {
        gather_columns(game, order, &won);
    }

    if (pickup == PICKUP_SORTED)
        sort_cards(won.cards, won.count);
    if (pickup == PICKUP_SHUFFLE)
        shuffle_pot(won.cards, won.count, &game->rng);
    return won;
}

static void take_pot(Game *game, int winner)
{
    const Pile won = gather(game, winner);
    for (int i = 0; i < won.count; i++)
        pile_add(&game->piles[winner], pile_at(&won, i));
    for (int seat = 0; seat < game->players; seat++)
        game->columns[seat].count = 0;
    game->pot = 0;
}

/* The end */

int game_leader(const Game *game)
{
    int counts[MAX_PLAYERS];
    for (int seat = 0; seat < game->players; seat++)
        counts[seat] = game->piles[seat].count;
    return seat_with_most(counts, game->players);
}

/* The limit waits for the pot to be won. */
static bool limit_is_reached(const Game *game)
{
    const uint64_t limit = (uint64_t)game->rules.limit;
    return limit > 0 && game->rounds >= limit && game->pot == 0;
}

static void end_if_over(Game *game)
{
    if (game->in == NO_SEATS) {
        game->result = RESULT_DRAW;
    } else if (!several(game->in)) {
        game->result = RESULT_WIN;
        game->winner = only_seat(game->in);
    } else if (limit_is_reached(game)) {
        game->result = RESULT_LIMIT;
        game->winner = game_leader(game);
    }
}

/* The upset, a house rule: the bottom value of the deal beats the top one */

static void find_top_and_bottom(Game *game, const Deal *deal)
{
    const int hands = deal->whole_deck ? 1 : deal->players;
    for (int hand = 0; hand < hands; hand++) {
        const Pile pile = with_values(&game->rules, &deal->hands[hand]);
        for (int i = 0; i < pile.count; i++) {
            const int value = card_value(pile_at(&pile, i));
            if (value > game->top_value && value != JOKER)
                game->top_value = value;
            if (value < game->bottom_value || game->bottom_value == 0)
                game->bottom_value = value;
        }
    }
}

static void look_for_upset(const Game *game, Round *round)
{
    if (round->best == game->top_value && game->top_value != game->bottom_value)
        round->upset = seats_showing(game, round, game->bottom_value) != NO_SEATS;
    if (round->upset)
        round->best = game->bottom_value;
}

/* A game */

void game_start(Game *game, const Rules *rules, const Deal *deal, uint64_t seed)
{
    *game = (Game){
        .rules = *rules, .rng = rng_seeded(seed), .players = deal->players, .winner = NOBODY};
    deal_cards(game, deal);
    for (int seat = 0; seat < game->players; seat++) {
        game->unplayed[seat] = game->piles[seat].count;
        game->in |= just_seat(seat);
    }
    if (rules->upset == UPSET_YES)
        find_top_and_bottom(game, deal);
}

Round game_round(Game *game)
{
    Round round = {.winner = NOBODY};
    game->rounds++;

    /* Everyone turns up a card or, during a war, only those who are fighting it. */
    const Seats playing = game->at_war != NO_SEATS ? game->at_war : game->in;
    game->at_war = NO_SEATS;
    for (int seat = 0; seat < game->players; seat++)
        if (seats_have(playing, seat))
            round.cards[seat] = turn_up(game, seat);

    /* One best card wins the pot. Several are a war. */
    round.best = highest_value(game, &round);
    if (game->rules.upset == UPSET_YES)
        look_for_upset(game, &round);
    const Seats best = seats_showing(game, &round, round.best);
    if (several(best)) {
        round.called = game->rules.join == JOIN_ALL ? playing : best;
        declare_war(game, &round);
    } else {
        round.winner = only_seat(best);
    }
    round.pot = game->pot;
    round.ties = game->ties;
    if (round.winner != NOBODY)
        take_pot(game, round.winner);
    if (game->at_war == NO_SEATS)
        game->ties = 0;

    /* A player with no cards is out, unless they are standing in a war. */
    const Seats still_in = seats_with_cards(game) | game->at_war;
    round.out = game->in & ~still_in;
    game->in = still_in;
    end_if_over(game);
    return round;
}
