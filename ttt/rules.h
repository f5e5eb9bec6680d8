/* The rules of Tic Tac Toe, and a solver. No input or output. */
#ifndef TTT_RULES_H
#define TTT_RULES_H

#include "base/rng.h"

enum { SIDE = 3, SQUARES = SIDE * SIDE, POSITIONS = 19683 /* 3 to the 9th */ };
enum { NO_SQUARE = -1 };

/* X is the first player and O the second, whatever their icons and whoever starts. */
typedef enum { MARK_X, MARK_O, MARK_NONE } Mark;

typedef struct {
    Mark squares[SQUARES]; /* in reading order */
    Mark turn;
} Board;

/* A set of squares, one bit each. */
typedef unsigned Squares;
enum { NO_SQUARES = 0 };

static inline Squares just_square(int square)
{
    return 1U << square;
}

static inline bool squares_have(Squares squares, int square)
{
    return (squares & just_square(square)) != NO_SQUARES;
}

static inline Mark opponent(Mark mark)
{
    return mark == MARK_X ? MARK_O : MARK_X;
}

Board board_empty(Mark first);

/* The squares that hold this mark. */
Squares board_marked(const Board *board, Mark mark);

/* The squares in every line that this player has made. */
Squares board_lines(const Board *board, Mark mark);

/* Works out whose turn it is, X having started. Returns NULL, or why no game can reach it. */
const char *board_set_turn(Board *board);

/* What a position holds for the player whose turn it is. */
typedef struct {
    signed char score; /* with best play: above 0 a win, and the higher the sooner; 0 a draw */
    bool winnable;     /* some sequence of moves, however poor, gives someone a line */
    bool solved;
} Verdict;

/* Remembers the positions that it has solved. Starts as all zeros. */
typedef struct {
    Verdict verdicts[POSITIONS];
} Solver;

Verdict solve(Solver *solver, const Board *board);

typedef enum { MOVE_REFUSED, MOVE_PLAY_ON, MOVE_WIN, MOVE_DRAW } Move;

/* What the last move led to. A draw is called as soon as nobody can make a line. */
Move board_state(Solver *solver, const Board *board);

/* Refused, with no change, if the square is taken or off the board or the game is over. */
Move board_play(Solver *solver, Board *board, int square);

typedef enum { LEVEL_EASY, LEVEL_FAIR, LEVEL_PERFECT } Level;

/* The moves that are equally good to a computer at this level, in a game that is not over. */
Squares board_choices(Solver *solver, const Board *board, Level level);

/* One of a set that is not empty, at random. */
int pick_square(Squares squares, Rng *rng);

#endif
