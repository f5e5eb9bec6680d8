/* One game at the prompt. */
#ifndef PLAY_H
#define PLAY_H

#include "ttt/display.h"

/* What lasts from one game to the next. */
typedef struct {
    Display display;
    GameSoFar game;
    Players players;
    Level level;
    Line first_move; /* typed at the start screen, and not yet played; or empty */
    Solver solver;
    Rng rng;
} Sitting;

/* Returns false if the game was quit. The winner of a draw is MARK_NONE. */
bool play_game(Sitting *sitting, Board start, Mark *winner);

/* `heading` may be empty. */
void list_commands(Display *display, const char *heading);

/* Reads "5", "2 2", "2,2" or "centre". A square that is off the board is NO_SQUARE. */
bool read_move(const Line *line, int *square);

bool is_quit(const Line *line);
bool is_help(const Line *line);

#endif
