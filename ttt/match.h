/* Game after game, with a start screen and a running score. */
#ifndef MATCH_H
#define MATCH_H

#include "ttt/players.h"
#include "ttt/rules.h"

typedef struct {
    Players players;
    Level level;
    uint64_t seed;
    bool profile; /* ask for names and icons */
    bool text;    /* words in place of the grid */
    bool flip;    /* a coin picks who starts */
    bool second;  /* the second player starts the first game */
    bool preset;  /* the first game starts from `board` */
    Board board;
} Settings;

extern const char *const LEVEL_NAMES[LEVEL_PERFECT + 1];

void match_play(const Settings *settings, const Console *console);

#endif
