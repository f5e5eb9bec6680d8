/* The rules of War, one round at a time. No input or output, no allocation, no globals.
 *
 * game_start() deals, and then each call of game_round() has the players turn up a card. The best
 * card takes the pot. A tie is a war: cards go into the pot face down, and the next round decides.
 */
#ifndef GAME_H
#define GAME_H

#include "deck.h"

/* A player is known by their seat, counted from 0. */
enum { MIN_PLAYERS = 2, NOBODY = -1 };

/* House rules; docs/war.6 explains each. */

/* The order in which a pot goes under its winner's pile. Only the first two use chance. */
typedef enum {
    PICKUP_SHUFFLE,   /* the pot is shuffled */
    PICKUP_RESHUFFLE, /* all the won cards are shuffled, once the unplayed ones run out */
    PICKUP_SEAT,      /* player by player, in seat order */
    PICKUP_WINNER,    /* the same, but the winner's cards first */
    PICKUP_LOSER,     /* the same, but the winner's cards last */
    PICKUP_STACK,     /* the cards laid last come first, last seat first */
    PICKUP_NATURAL,   /* the cards laid last come first, the winner's first */
    PICKUP_SORTED,    /* highest first */
    PICKUP_ROWS       /* the cards laid first come first, in seat order */
} Pickup;

/* What a player does who has too few cards for a war. */
typedef enum {
    SHORT_LOSE,  /* lays them all, and loses the war */
    SHORT_LAST,  /* keeps the last one to turn up */
    SHORT_STAND, /* the same, and with none left shows the last card again */
    SHORT_EVEN   /* keeps the last one to turn up, and the others lay just as few */
} Shortage;

typedef enum { JOIN_TIED, JOIN_ALL } Join; /* who is called to a war */
typedef enum { ACES_HIGH, ACES_LOW } Aces;
typedef enum { UPSET_NO, UPSET_YES } Upset; /* whether the lowest rank beats the highest */

enum { MOST_DOWN = 25, DOWN_RANK /* as many as the tied cards have pips */ };

typedef struct {
    int down;                    /* face-down cards that each player lays in a war, or DOWN_RANK */
    Pickup pickups[MAX_PLAYERS]; /* each seat has its own */
    Shortage shortage;
    Join join;
    Aces aces;
    int limit; /* in rounds; 0 for none */
    Upset upset;
} Rules;

/* Three cards go down. Every other rule is 0, which is its first value. */
#define DEFAULT_RULES ((Rules){.down = 3})

static inline bool is_random(Pickup pickup)
{
    return pickup == PICKUP_SHUFFLE || pickup == PICKUP_RESHUFFLE;
}

/* Whether chance plays no part after the deal, for any seat. Only then can a loop be proved. */
static inline bool pickup_is_fixed(const Rules *rules)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (is_random(rules->pickups[seat]))
            return false;
    return true;
}

/* Whether some seats' pickups are random, and others' fixed. */
static inline bool pickup_is_mixed(const Rules *rules)
{
    for (int seat = 1; seat < MAX_PLAYERS; seat++)
        if (is_random(rules->pickups[seat]) != is_random(rules->pickups[0]))
            return true;
    return false;
}

/* Whether every seat picks up in the same way. */
static inline bool pickup_is_shared(const Rules *rules)
{
    for (int seat = 1; seat < MAX_PLAYERS; seat++)
        if (rules->pickups[seat] != rules->pickups[0])
            return false;
    return true;
}

/* The cards before play: a hand for each player, or in hands[0] one deck to be dealt round. */
typedef struct {
    Pile hands[MAX_PLAYERS];
    int players;
    bool whole_deck;
    bool mix; /* shuffle each hand, or the deck, first */
} Deal;

/* A set of seats. Each has one bit, so a | b joins two sets, and a & b is what they share. */
typedef unsigned Seats;
enum { NO_SEATS = 0 };
static_assert(MAX_PLAYERS <= 16, "an unsigned has a bit for each seat");

static inline Seats just_seat(int seat)
{
    return 1U << seat;
}

static inline bool seats_have(Seats seats, int seat)
{
    return (seats & just_seat(seat)) != NO_SEATS;
}

/* Whether the set has two seats or more. */
static inline bool several(Seats seats)
{
    const Seats all_but_the_first = seats & (seats - 1);
    return all_but_the_first != NO_SEATS;
}

typedef enum { RESULT_NONE, RESULT_WIN, RESULT_DRAW, RESULT_LOOP, RESULT_LIMIT } Result;

/* It has no pointers, so an assignment copies a game. */
typedef struct {
    Rules rules;
    Rng rng;
    int players;
    Seats in; /* who is still in the game */
    Pile piles[MAX_PLAYERS];
    int unplayed[MAX_PLAYERS]; /* under PICKUP_RESHUFFLE, the cards above the won ones */
    int top_value;             /* under UPSET_YES, the highest in the deal, jokers aside; else 0 */
    int bottom_value;          /* the lowest, in the same way */

    /* The pot has a column for each player: the cards that they put in, in the order laid. */
    Pile columns[MAX_PLAYERS];
    int pot;      /* cards in all the columns */
    Seats at_war; /* who turns up next, if a war is on */
    int ties;     /* in a row, in that war */

    uint64_t rounds, wars; /* so far */
    Result result;         /* RESULT_NONE until the game ends */
    int winner;            /* or NOBODY */
    uint64_t loop;         /* for RESULT_LOOP: its length in rounds, which analysis/loop.c finds */
} Game;

/* What a round showed. Face-down cards are only counted here. */
typedef struct {
    Card cards[MAX_PLAYERS]; /* turned up, or NO_CARD */
    int best;                /* the value that won or tied */
    bool upset;              /* that was the bottom value, which beat the top one */
    Seats called;            /* to war; nobody unless the best cards tied */
    int held[MAX_PLAYERS];   /* by those called, before they laid any cards face down */
    int laid[MAX_PLAYERS];   /* face down */
    int ties;                /* in a row, in the war that this round was part of; or 0 */
    int winner;              /* of the pot, or NOBODY */
    int pot;                 /* what the winner took, or else what is on the table */
    Seats out;               /* who left the game in this round */
} Round;

/* An unshuffled deck that game_start() will shuffle and deal. */
Deal standard_deal(int players);

/* The deal must give every player a card, and hold MAX_CARDS at most. */
void game_start(Game *game, const Rules *rules, const Deal *deal, uint64_t seed);

/* Plays one turn-up of a game that has not ended. */
Round game_round(Game *game);

/* The player who holds more cards than any other, or NOBODY. */
int game_leader(const Game *game);

/* How many cards go face down when cards of this value tie. Under DOWN_RANK, a high ace or a joker
 * counts as 11, and a jack, queen or king as 10. */
static inline int cards_down(const Rules *rules, int value)
{
    if (rules->down != DOWN_RANK)
        return rules->down;
    if (value >= ACE)
        return 11;
    if (value >= JACK)
        return 10;
    return value;
}

#endif
