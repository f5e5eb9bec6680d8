/* A board as it is shown: drawn as a grid, or read out. */
#ifndef GRID_H
#define GRID_H

#include "base/canvas.h"
#include "ttt/players.h"
#include "ttt/rules.h"

Ink mark_ink(Mark mark);

/* Free squares show their numbers, and squares in a winning line are bracketed. */
enum { GRID_DRAW_COLUMNS = 27 };
void grid_draw(const Console *console, const Board *board, const Icon icons[2]);

/* The same without a border, at the left of a canvas, in squares of any size that holds "[X]".
 * The square that was taken last, or NO_SQUARE, is `newest`. It shows as ">X<". */
void grid_put(Canvas *canvas, int top, Size square, const Board *board, int newest,
              const Icon icons[2], bool unicode);
Size grid_size(Size square);

/* A sentence for each row, like "Top row: X, O, 3." */
void grid_read_out(FILE *out, const Board *board, const Icon icons[2]);

/* Like "top left". */
const char *square_name(int square);

/* Like "2, 4, 6". */
Text square_numbers(Squares squares);

#endif
