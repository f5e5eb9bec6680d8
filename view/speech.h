/* A game in words, for a screen reader: short lines, and nothing but sentences. */
#ifndef SPEECH_H
#define SPEECH_H

#include "analysis/odds.h"
#include "setup/setup.h"

void speak_start(FILE *out, const Setup *setup, const Game *game);
void speak_commands(FILE *out);

/* Returns how many letters it took, spaces and all. */
int speak_round(FILE *out, const Setup *setup, const Game *game, const Round *round);

/* Where the game stands, after rounds that were played unheard. Those `gone` went out in them. */
void speak_position(FILE *out, const Setup *setup, const Game *game, Seats gone);

/* For open hands: every card of every pile, and of any pot. */
void speak_piles(FILE *out, const Setup *setup, const Game *game);

void speak_odds(FILE *out, const Setup *setup, const Game *game, const Odds *odds);

/* A game that has no result was stopped. */
void speak_end(FILE *out, const Setup *setup, const Game *game, const Round *last, Seats gone);

#endif
