#include "game.h"

/* The deal */

Deal standard_deal(int players)
{
    Deal deal = {.hands[0].count = DECK_SIZE, .players = players, .whole_deck = true, .mix = true};
    deck_fill(deal.hands[0].cards);
    return deal;
}

/* Lays a hand out in a row, mixed if need be. A low ace gets the value 1 here, so that play only
 * ever compares values. Returns the number of cards. */
static int prepare(Game *game, const Deal *deal, int hand, Card cards[PILE_ROOM])
{
    const int count = deal->hands[hand].count;
    pile_copy(&deal->hands[hand], cards);
    for (int i = 0; game->rules.aces == ACES_LOW && i < count; i++)
        if (card_value(cards[i]) == ACE)
            cards[i] = card_of(LOW_ACE, card_suit(cards[i]));
    for (int i = 0; game->rules.upset == UPSET_YES && i < count; i++) {
        const int value = card_value(cards[i]);
        game->top = value > game->top && value != JOKER ? value : game->top;
        game->bottom = value < game->bottom || !game->bottom ? value : game->bottom;
    }
    if (deal->mix)
        shuffle(cards, count, &game->rng);
    return count;
}

void game_start(Game *game, const Rules *rules, const Deal *deal, uint64_t seed)
{
    const int players = deal->players;
    *game = (Game){.rules = *rules, .rng = rng_seeded(seed), .players = players, .winner = NOBODY};
    /* A whole deck goes round a card at a time, and the last few that do not are set aside. */
    Card deck[PILE_ROOM];
    const int each = deal->whole_deck ? prepare(game, deal, 0, deck) / players : 0;
    for (int seat = 0; seat < players; seat++) {
        Pile *pile = &game->piles[seat];
        for (int i = 0; i < each; i++)
            pile->cards[i] = deck[i * players + seat];
        pile->count = deal->whole_deck ? each : prepare(game, deal, seat, pile->cards);
        game->unplayed[seat] = pile->count;
        game->in |= 1U << seat;
    }
}

/* Sets of seats */

/* The one seat in the set, or NOBODY if it has none or several. */
static int only(Seats seats)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (seats == 1U << seat)
            return seat;
    return NOBODY;
}

static int highest(const int scores[MAX_PLAYERS])
{
    int best = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        best = scores[seat] > best ? scores[seat] : best;
    return best;
}

static Seats with_score(const int scores[MAX_PLAYERS], int score)
{
    Seats found = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        found |= (Seats)(scores[seat] == score) << seat;
    return found;
}

static Seats with_cards(const Game *game)
{
    Seats found = 0;
    for (int seat = 0; seat < game->players; seat++)
        found |= (Seats)(game->piles[seat].count > 0) << seat;
    return found;
}

/* A round */

/* Moves a player's top card into the pot. */
static void lay(Game *game, int seat)
{
    Pile *pile = &game->piles[seat];
    if (game->rules.pickup == PICKUP_RESHUFFLE && game->unplayed[seat]-- == 0) {
        pile_shuffle(pile, &game->rng);
        game->unplayed[seat] = pile->count - 1;
    }
    pile_add(&game->columns[seat], pile_draw(pile));
    game->pot++;
}

/* Returns who has the best card. A player who stands, with no cards, shows the last again. */
static Seats turn_up(Game *game, Seats playing, Round *round)
{
    int values[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < game->players; seat++) {
        if (!seats_have(playing, seat))
            continue;
        if (game->piles[seat].count > 0)
            lay(game, seat);
        round->cards[seat] = pile_at(&game->columns[seat], game->columns[seat].count - 1);
        values[seat] = card_value(round->cards[seat]);
    }
    const int value = highest(values);
    round->upset = value == game->top && value > game->bottom && with_score(values, game->bottom);
    round->best = round->upset ? game->bottom : value;
    return with_score(values, round->best);
}

/* Those called lay their face-down cards. Returns who can go on. */
static Seats lay_face_down(Game *game, Round *round)
{
    const int down = cards_down(&game->rules, round->best);
    const int keep = game->rules.shortage == SHORT_LOSE ? 0 : 1;
    for (int seat = 0; seat < game->players; seat++) {
        if (!seats_have(round->called, seat))
            continue;
        round->held[seat] = game->piles[seat].count;
        for (; round->laid[seat] < down && game->piles[seat].count > keep; round->laid[seat]++)
            lay(game, seat);
    }
    const Seats able = round->called & with_cards(game);
    return able && game->rules.shortage == SHORT_STAND ? round->called : able;
}

/* Returns who takes the pot now, for want of anyone to fight on; usually NOBODY. */
static int declare_war(Game *game, Round *round)
{
    game->wars++;
    game->ties++;
    const Seats able = lay_face_down(game, round);
    if (several(able)) {
        game->at_war = able;
        return NOBODY;
    }
    const int longest = only(with_score(round->held, highest(round->held)) & round->called);
    return longest != NOBODY ? longest : only(with_cards(game));
}

/* The seat whose cards are picked up in this place, from 0. */
static int pickup_seat(Pickup pickup, int place, int winner, int players)
{
    switch (pickup) {
    case PICKUP_WINNER:
    case PICKUP_NATURAL:
        return place == 0 ? winner : place - (place <= winner);
    case PICKUP_LOSER:
        return place == players - 1 ? winner : place + (place >= winner);
    case PICKUP_STACK:
        return players - 1 - place;
    default:
        return place;
    }
}

/* Writes out the pot in the order in which it is picked up. */
static void gather(const Game *game, int winner, Card won[MAX_CARDS])
{
    const Pickup pickup = game->rules.pickup;
    const Pile *columns[MAX_PLAYERS];
    for (int place = 0; place < game->players; place++)
        columns[place] = &game->columns[pickup_seat(pickup, place, winner, game->players)];

    if (pickup == PICKUP_STACK || pickup == PICKUP_NATURAL || pickup == PICKUP_ROWS) {
        for (int i = 0; i < game->pot; i++)
            for (int place = 0; place < game->players; place++) {
                const int row = pickup == PICKUP_ROWS ? i : game->pot - 1 - i;
                if (row < columns[place]->count)
                    *won++ = pile_at(columns[place], row);
            }
    } else {
        for (int place = 0; place < game->players; place++)
            for (int row = 0; row < columns[place]->count; row++)
                *won++ = pile_at(columns[place], row);
    }
}

static void take_pot(Game *game, int winner)
{
    Card won[MAX_CARDS] = {0};
    gather(game, winner, won);
    if (game->rules.pickup == PICKUP_SORTED)
        sort_cards(won, game->pot);
    if (game->rules.pickup == PICKUP_SHUFFLE)
        shuffle_pot(won, game->pot, &game->rng);
    for (int i = 0; i < game->pot; i++)
        pile_add(&game->piles[winner], won[i]);
    for (int seat = 0; seat < game->players; seat++)
        game->columns[seat].count = 0;
    game->pot = 0;
}

int game_leader(const Game *game)
{
    int counts[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < game->players; seat++)
        counts[seat] = game->piles[seat].count;
    return only(with_score(counts, highest(counts)));
}

/* Notes who is still in, and ends the game if it is over. */
static void judge(Game *game)
{
    game->in = with_cards(game) | game->at_war;
    if (!several(game->in)) {
        game->winner = only(game->in);
        game->result = game->in ? RESULT_WIN : RESULT_DRAW;
    } else if (game->rules.limit && game->rounds >= (uint64_t)game->rules.limit && game->pot == 0) {
        game->winner = game_leader(game);
        game->result = RESULT_LIMIT;
    }
}

Round game_round(Game *game)
{
    Round round = {.winner = NOBODY};
    const Seats were_in = game->in, playing = game->at_war ? game->at_war : game->in;
    game->rounds++;
    game->at_war = 0;

    const Seats best = turn_up(game, playing, &round);
    if (several(best))
        round.called = game->rules.join == JOIN_ALL ? playing : best;
    round.winner = round.called ? declare_war(game, &round) : only(best);
    round.pot = game->pot;
    if (round.winner != NOBODY)
        take_pot(game, round.winner);

    round.ties = game->ties;
    if (!game->at_war)
        game->ties = 0;
    judge(game);
    round.out = were_in & ~game->in;
    return round;
}
