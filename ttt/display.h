/* All that is said and asked in a game goes through here, and comes out in one of three ways. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include "ttt/frame.h"

typedef enum {
    SHOW_FRAME, /* one board, drawn again in place before each question */
    SHOW_LINES, /* a line for each thing that happens, and a new grid for each turn */
    SHOW_WORDS  /* lines and no grid, for a screen reader */
} Showing;

typedef struct {
    const Console *console;
    Showing showing;
    Frame frame;
} Display;

/* `text` is -t, and `automatic` is -a. */
Display display_start(const Console *console, Frame frame, bool text, bool automatic);

/* Each of these four is a line of standard output, unless there is a frame. The frame keeps a title
 * until the next one, news until the next answer, and a result until the next game. What is logged
 * it shows in its own way. */
void display_title(Display *display, const char *line);
void display_news(Display *display, const char *line);
void display_result(Display *display, const char *line);
void display_log(const Display *display, const char *line);

/* These go to standard error or, until the next answer, in the frame. */
void display_help(Display *display, const char *lines, const char *brief);
void display_refusal(Display *display, const char *line);

void display_new_game(Display *display);
void display_board(const Display *display);

/* `prompts` are wordings of one question, longest first, and then NULL. The shorter ones are for
 * a narrow frame. Returns false at the end of input, or if the console is no longer open. */
bool display_ask(Display *display, const char *const prompts[], Line *line);

/* Leaves the last frame on the screen. */
void display_end(const Display *display);

#endif
