/* The rules of War, one round at a time. No input or output, no allocation, no globals. */
#ifndef GAME_H
#define GAME_H

#include "deck.h"

enum { MIN_PLAYERS = 2, NOBODY = -1 };

/* House rules; docs/war.6 explains each. */
typedef enum {
    PICKUP_SHUFFLE,
    PICKUP_RESHUFFLE,
    PICKUP_SEAT, /* from here on the order is fixed, and a game can loop */
    PICKUP_WINNER,
    PICKUP_LOSER,
    PICKUP_STACK,
    PICKUP_NATURAL,
    PICKUP_SORTED,
    PICKUP_ROWS
} Pickup;
typedef enum { SHORT_LOSE, SHORT_LAST, SHORT_STAND } Shortage;
typedef enum { JOIN_TIED, JOIN_ALL } Join;
typedef enum { ACES_HIGH, ACES_LOW } Aces;
typedef enum { UPSET_NO, UPSET_YES } Upset;
enum { DOWN_RANK = 26 }; /* one more than any number: as many as the tied cards have pips */
#define DECK_OF(ranks, suits) (SUITS * (ranks) + (suits)-1)

typedef struct {
    int down; /* face-down cards that each player lays in a war */
    Pickup pickup;
    Shortage shortage;
    Join join;
    Aces aces;
    int limit; /* in rounds; 0 for none */
    Upset upset;
    int deck, decks, jokers; /* what engine/decks.c builds a deal from */
} Rules;

#define DEFAULT_RULES ((Rules){.down = 3, .deck = DECK_OF(13, SUITS), .decks = 1})

/* The cards before play: a hand for each player, or in hands[0] one deck to be dealt round. */
typedef struct {
    Pile hands[MAX_PLAYERS];
    int players;
    bool whole_deck;
    bool mix; /* shuffle each hand, or the deck, first */
} Deal;

/* A set of seats, one bit each. */
typedef unsigned Seats;
static_assert(MAX_PLAYERS <= 16, "an unsigned has a bit for each seat");

static inline bool seats_have(Seats seats, int seat)
{
    return seats >> seat & 1;
}

static inline bool several(Seats seats)
{
    return (seats & (seats - 1)) != 0;
}

typedef enum { RESULT_NONE, RESULT_WIN, RESULT_DRAW, RESULT_LOOP, RESULT_LIMIT } Result;

/* No pointers: an assignment copies a game. */
typedef struct {
    Rules rules;
    Rng rng;
    int players;
    int top, bottom; /* under UPSET_YES, the deal's highest and lowest values, jokers aside */
    Pile piles[MAX_PLAYERS];
    int unplayed[MAX_PLAYERS]; /* under PICKUP_RESHUFFLE, the cards above the won ones */
    Pile columns[MAX_PLAYERS]; /* the pot: what each player has put in, in the order laid */
    int pot;                   /* cards in all the columns */
    Seats in, at_war;          /* who is still in the game; who turns up next, if a war is on */
    int ties;                  /* in a row, in the war that is on */
    uint64_t rounds, wars;
    Result result; /* RESULT_NONE until the game ends */
    int winner;
    uint64_t loop; /* its length, for RESULT_LOOP, which engine/loop.c proves */
} Game;

/* What a round showed. Face-down cards are only counted here. */
typedef struct {
    Card cards[MAX_PLAYERS]; /* turned up, or NO_CARD */
    int best;                /* the value that won or tied: the highest, unless... */
    bool upset;              /* ...the bottom rank has beaten the top one */
    Seats called;            /* to war; none unless the highest cards tied */
    int held[MAX_PLAYERS];   /* by those called, before they laid... */
    int laid[MAX_PLAYERS];   /* ...this many face down */
    int ties;   /* in a row, in the war that this round began, went on with or settled */
    Seats out;  /* who left the game in this round */
    int winner; /* of the pot, or NOBODY */
    int pot;    /* taken or, with no winner, on the table */
} Round;

/* An unshuffled deck that game_start() will shuffle and deal. */
Deal standard_deal(int players);

/* The deal must give every player a card, and hold MAX_CARDS at most. */
void game_start(Game *game, const Rules *rules, const Deal *deal, uint64_t seed);

/* Plays one turn-up of a game that has not ended. */
Round game_round(Game *game);

/* The player who holds more cards than any other, or NOBODY. */
int game_leader(const Game *game);

/* How many cards go face down when cards of this value tie. */
static inline int cards_down(const Rules *rules, int value)
{
    return rules->down != DOWN_RANK ? rules->down : value >= ACE ? 11 : value >= JACK ? 10 : value;
}

#endif
