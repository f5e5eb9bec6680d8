/* A terminal's screen: replays output, escape codes and all, onto a grid of cells. It asserts that
 * nothing wraps, and that only the codes which the programs should use appear. */
#ifndef SCREEN_H
#define SCREEN_H

#include "tests/run.h"

enum { SCREEN_ROWS = 50, SCREEN_COLUMNS = 160 };

typedef struct {
    Size size;
    int row, column;
    int scrolled;                                /* rows that have left by the top */
    uint32_t cells[SCREEN_ROWS][SCREEN_COLUMNS]; /* 0 behind a wide character */
} Screen;

/* Also makes it the size that programs in this process find. */
void screen_open(Screen *screen, Size size);

/* Plays the text up to the end of its next frame. Returns the rest, or NULL if it has no frame. */
const char *screen_frame(Screen *screen, const char *text);

void screen_play(Screen *screen, Span text);

/* Rows `from` to `to` of these columns, each trimmed on the right and ended by a new line. */
typedef struct {
    char text[SCREEN_ROWS * (4 * SCREEN_COLUMNS + 1) + 1];
} Shot;
Shot screen_part(const Screen *screen, int from, int to, int left, int right);
Shot screen_text(const Screen *screen);

/* What this output leaves on an empty screen. */
Shot replayed(Size size, const char *output);

/* The first row that holds this text, or -1. */
int screen_find(const Screen *screen, const char *text);

/* The screen after so many frames of a run of war, or after all if there are fewer. */
Shot shot(Size size, const char *arguments, const char *input, int frames);

/* The same text on one line, so that a sentence is found wherever it was wrapped. */
Shot unwrapped(Shot seen);

#endif
