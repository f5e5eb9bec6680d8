/* What the log, the table and the spoken words all say in the same way. */
#ifndef SENTENCES_H
#define SENTENCES_H

#include "setup/setup.h"

#define DECLARE_WAR "I DECLARE WAR!"

typedef struct {
    const char *gap; /* what goes between two sentences: a space or a new line */
    Text all;
} Sentences;

FORMAT(2) void say(Sentences *sentences, const char *format, ...);

/* "9" or "king". */
const char *rank_word(int value);

/* "The 6 beats the ace", from the verb "beats". */
Text upset_text(const Game *game, const char *verb);

/* "war", "double war" and so on. */
Text war_name(int ties);

/* How the pot was won, for say_outcome(): " and wins the war", say, or nothing. */
Text prize_text(const Round *round);

/* "Ann is out of cards", for each of these. */
void say_out(Sentences *sentences, const Setup *setup, Seats out);

/* Who had too few cards for a war, what became of the pot, and who is out. `prize` follows
 * "Ann takes 2 cards". */
void say_outcome(Sentences *sentences, const Setup *setup, const Game *game, const Round *round,
                 const char *prize);

/* How this game is won. */
void say_goal(Sentences *sentences, const Rules *rules);

/* Whether the rules have upsets, and the deal has two ranks for them. */
bool has_upsets(const Game *game);

/* That cards were left over from the deal, if any were. */
void say_set_aside(Sentences *sentences, const Setup *setup);

/* When a game was stopped, and who was ahead. */
void say_stopped(Sentences *sentences, const Setup *setup, const Game *game);

/* "Round 10" or, under a limit, "Round 10 of 30". A war is fought out in extra rounds. */
Text round_title(const Game *game);

/* "Ann (26), Bob (26)" */
Text counts_text(const Setup *setup, const Game *game);

/* "53 rounds and 1 war" */
Text length_text(const Game *game);

/* How many cards a player needs for the war that this round called, and who had fewer. */
int cards_needed(const Game *game, const Round *round);
bool was_short(const Game *game, const Round *round, int seat);

/* The cards in the pot: each player's in the order laid, in seat order. */
Pile pot_cards(const Game *game);

#endif
