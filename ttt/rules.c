#include "ttt/rules.h"

#include <stddef.h>

/* In octal, a digit is a row. */
static const Squares LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

static int count(Squares squares)
{
    int total = 0;
    for (; squares; squares &= squares - 1)
        total++;
    return total;
}

Board board_empty(Mark first)
{
    Board board = {.turn = first};
    for (int square = 0; square < SQUARES; square++)
        board.squares[square] = MARK_NONE;
    return board;
}

Squares board_marked(const Board *board, Mark mark)
{
    Squares marked = 0;
    for (int square = 0; square < SQUARES; square++)
        marked |= (Squares)(board->squares[square] == mark) << square;
    return marked;
}

Squares board_lines(const Board *board, Mark mark)
{
    const Squares marked = board_marked(board, mark);
    Squares found = 0;
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        if ((marked & LINES[i]) == LINES[i])
            found |= LINES[i];
    return found;
}

const char *board_settle(Board *board)
{
    const int lead = count(board_marked(board, MARK_X)) - count(board_marked(board, MARK_O));
    board->turn = lead == 0 ? MARK_X : MARK_O;
    if (lead != 0 && lead != 1)
        return "X moves first, so X must have as many squares as O, or one more";
    if (board_lines(board, MARK_X) && board_lines(board, MARK_O))
        return "both players have a line";
    if (board_lines(board, board->turn))
        return lead ? "X has moved after O made a line" : "O has moved after X made a line";
    return NULL;
}

static Board after(Board board, int square)
{
    board.squares[square] = board.turn;
    board.turn = opponent(board.turn);
    return board;
}

static bool just_won(const Board *board)
{
    return board_lines(board, opponent(board->turn)) != 0;
}

/* Negamax. A position is remembered as the mover sees it, so it does not matter who started. */
Verdict solve(Solver *solver, const Board *board)
{
    int key = 0;
    for (int square = 0; square < SQUARES; square++)
        key = 3 * key + (board->squares[square] != MARK_NONE) +
              (board->squares[square] == board->turn);
    Verdict *verdict = &solver->verdicts[key];
    if (verdict->solved)
        return *verdict;

    const int free = count(board_marked(board, MARK_NONE));
    const bool lost = just_won(board);
    /* Start from the score of a game lost here and now, which any move improves on. */
    *verdict = (Verdict){(signed char)(lost || free ? -1 - free : 0), lost, true};
    for (int square = 0; square < SQUARES && !lost; square++) {
        if (board->squares[square] != MARK_NONE)
            continue;
        const Board next = after(*board, square);
        const Verdict reply = solve(solver, &next);
        verdict->winnable |= reply.winnable;
        if (-reply.score > verdict->score)
            verdict->score = (signed char)-reply.score;
    }
    return *verdict;
}

Move board_state(Solver *solver, const Board *board)
{
    if (just_won(board))
        return MOVE_WIN;
    return solve(solver, board).winnable ? MOVE_PLAY_ON : MOVE_DRAW;
}

Move board_play(Solver *solver, Board *board, int square)
{
    if (square < 0 || square >= SQUARES || board->squares[square] != MARK_NONE ||
        board_state(solver, board) != MOVE_PLAY_ON)
        return MOVE_REFUSED;
    *board = after(*board, square);
    return board_state(solver, board);
}

/* How much a level likes a free square. */
static int merit(Solver *solver, const Board *board, int square, Level level)
{
    const Board next = after(*board, square);
    if (level == LEVEL_PERFECT)
        return -solve(solver, &next).score;
    if (level == LEVEL_EASY)
        return 0;
    const Board unblocked = after(next, square); /* had the opponent taken it instead */
    return just_won(&next) ? 2 : just_won(&unblocked);
}

Squares board_choices(Solver *solver, const Board *board, Level level)
{
    Squares choices = 0;
    for (int square = 0, best = -SQUARES; square < SQUARES; square++) {
        if (board->squares[square] != MARK_NONE)
            continue;
        const int liking = merit(solver, board, square, level);
        if (liking > best) {
            best = liking;
            choices = 0;
        }
        choices |= (Squares)(liking == best) << square;
    }
    return choices;
}

int pick_square(Squares squares, Rng *rng)
{
    int square = 0;
    do
        square = (int)rng_below(rng, SQUARES);
    while (!(squares >> square & 1));
    return square;
}
