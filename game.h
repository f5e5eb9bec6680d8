/* The rules of War, one round at a time. No input or output, no allocation, no globals. */
#ifndef GAME_H
#define GAME_H

#include "deck.h"

enum { MIN_PLAYERS = 2, MAX_PLAYERS = 6, NOBODY = -1 };

/* House rules; docs/war.6 explains each. */
typedef enum {
    PICKUP_SHUFFLE,
    PICKUP_RESHUFFLE,
    PICKUP_SEAT, /* from here on the order is fixed, and a game can loop */
    PICKUP_WINNER,
    PICKUP_LOSER,
    PICKUP_STACK,
    PICKUP_NATURAL
} Pickup;
typedef enum { SHORT_LOSE, SHORT_LAST, SHORT_STAND } Shortage;
typedef enum { JOIN_TIED, JOIN_ALL } Join;
typedef enum { ACES_HIGH, ACES_LOW } Aces;

typedef struct {
    int down; /* face-down cards that each player lays in a war */
    Pickup pickup;
    Shortage shortage;
    Join join;
    Aces aces;
    uint64_t limit; /* in rounds; 0 for none */
} Rules;

#define DEFAULT_RULES ((Rules){.down = 3})

/* The cards before play: a hand for each player, or in hands[0] one deck to be dealt round. */
typedef struct {
    Pile hands[MAX_PLAYERS];
    int players;
    bool whole_deck;
    bool mix; /* shuffle each hand, or the deck, first */
} Deal;

/* A set of seats, one bit each. */
typedef unsigned Seats;

static inline bool seats_have(Seats seats, int seat)
{
    return seats >> seat & 1;
}

static inline bool several(Seats seats)
{
    return (seats & (seats - 1)) != 0;
}

typedef enum { RESULT_NONE, RESULT_WIN, RESULT_DRAW, RESULT_LOOP, RESULT_LIMIT } Result;
enum { CHAINS = 4 }; /* wars run single, double, triple or deeper */

/* No pointers: an assignment copies a game. */
typedef struct {
    Rules rules;
    Rng rng;
    int players;
    Pile piles[MAX_PLAYERS];
    int unplayed[MAX_PLAYERS]; /* under PICKUP_RESHUFFLE, the cards above the won ones */
    Pile columns[MAX_PLAYERS]; /* the pot: what each player has put in, in the order laid */
    int pot;                   /* cards in all the columns */
    Seats in, at_war;          /* who is still in the game; who turns up next, if a war is on */
    int ties;                  /* in a row, in the war that is on */
    uint64_t rounds, wars, chains[CHAINS];
    Result result; /* RESULT_NONE until the game ends */
    int winner;
    uint64_t loop, loop_round; /* a known loop's length, and the round that closes it */
} Game;

/* What a round showed. A face-down card is only ever counted here, so no output can name it. */
typedef struct {
    Card cards[MAX_PLAYERS]; /* turned up, or NO_CARD */
    Seats called;            /* to war; none unless the highest cards tied */
    int held[MAX_PLAYERS];   /* by those called, before they laid... */
    int laid[MAX_PLAYERS];   /* ...this many face down */
    Seats out;               /* who left the game in this round */
    int winner;              /* of the pot, or NOBODY */
    int pot;                 /* taken or, with no winner, on the table */
} Round;

/* An unshuffled deck that game_start() will shuffle and deal. */
Deal standard_deal(int players);

/* The deal must give every player a card, and hold DECK_SIZE at most. */
void game_start(Game *game, const Rules *rules, const Deal *deal, uint64_t seed);

/* Plays one turn-up of a game that has not ended. */
Round game_round(Game *game);

/* A search for a loop: where it started, and the position that it hopes to meet again. */
typedef struct {
    Game start, mark;
} Watch;

/* A copy of a game that plays ahead of it. */
typedef struct {
    Game scout;
    Watch watch;
} Foresight;

static inline Foresight foresight_of(const Game *dealt)
{
    return (Foresight){*dealt, {*dealt, *dealt}};
}

/* Call this before each round, so that a game that never ends is called a loop at its first
 * repeated position. */
void game_foresee(Game *game, Foresight *foresight);

/* The rest is shared with sim/fast.c, which gets to the end of a game by a quicker route. */

/* Plays until the pot is empty or the game is over. */
void game_play_pot(Game *game);

/* Under a fixed pickup, ends a game that is seen to loop. Only the loop's length is exact: it may
 * have closed earlier. Call it after every pot that may leave the mark's position. */
void game_watch(Game *game, Watch *watch);

/* The limit can cut in before a loop is seen. Such a game has looped if it was in its last position
 * before. This checks one earlier moment and moves it on a pot: call it from the deal to the end.
 */
void game_look_back(Game *game, Game *past);

/* Counts a finished war of this many ties. */
static inline void game_count_chain(Game *game, int ties)
{
    game->chains[(ties < CHAINS ? ties : CHAINS) - 1]++;
}

/* Notes who is still in, and ends the game if it is over. */
void game_judge(Game *game);

static inline bool pickup_is_fixed(Pickup pickup)
{
    return pickup >= PICKUP_SEAT;
}

/* Whether a pot is picked up row by row, last row first, and not column by column. */
static inline bool pickup_by_rows(Pickup pickup)
{
    return pickup == PICKUP_STACK || pickup == PICKUP_NATURAL;
}

/* The seat whose cards are picked up in this place, from 0. */
int pickup_seat(Pickup pickup, int place, int winner, int players);

#endif
