/* A grid of cells to draw a frame on. What does not fit is cut off, so a frame never wraps. */
#ifndef CANVAS_H
#define CANVAS_H

#include "base/console.h"

enum { CANVAS_COLUMNS = 120, CANVAS_ROWS = 40 };

typedef struct {
    char text[12]; /* a character and its accents; empty for a space */
    bool covered;  /* by the wide character before it */
    Ink ink;
} Cell;

typedef struct {
    Size size; /* no more than there are cells for */
    Cell cells[CANVAS_ROWS][CANVAS_COLUMNS];
} Canvas;

/* Returns the column after the text. */
int canvas_put(Canvas *canvas, int row, int column, Ink ink, const char *text);

/* Writes paragraphs from this row down, wrapped at spaces and commas; the first is in `ink`.
 * Returns the row after them. */
int canvas_wrap(Canvas *canvas, int row, Ink ink, const char *text);

/* How many rows canvas_wrap() would take. It draws nothing. */
int canvas_measure(Canvas *canvas, const char *text);

/* Draws the canvas in place of the whole screen. The console must be one that redraws. It never
 * erases what is not the last frame: that moves up into the scrollback first. In the background it
 * waits for fg and, if it cannot, draws nothing. */
void canvas_show(const Canvas *canvas, const Console *console);

/* Moves the cursor to the top left corner of the last frame, if that is still there. */
void canvas_home(const Console *console);

#endif
