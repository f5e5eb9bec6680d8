/* How ./war asks what to do next, and answers the commands that play no round. */
#ifndef PROMPT_H
#define PROMPT_H

#include "view/view.h"

/* Prompts, in words that fit the terminal, and reads a line. Returns false if there is none. */
bool prompt_ask(View *view, const Game *game, Line *line);

/* From now on the game plays on until a line is typed. */
void prompt_start_watching(View *view);

/* For a game that is being watched: lingers on the last round. Returns false if a line was typed
 * meanwhile, or the program must stop; prompt_ask() then takes over. */
bool prompt_linger(View *view, const Game *game);

void prompt_explain(View *view, const Game *game);
void prompt_give_odds(View *view, const Game *game);

#endif
