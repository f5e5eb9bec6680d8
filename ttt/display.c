#include "ttt/display.h"

#include "ttt/grid.h"

/* A frame is for a person who answers it. With -a or piped input, each frame would be drawn over
 * before it could be read, so those get lines. */
static Showing choose_showing(const Console *console, bool text, bool automatic)
{
    if (text)
        return SHOW_WORDS;
    if (!console->out_terminal)
        return SHOW_LINES;
    if (!console->redraws)
        return SHOW_WORDS;
    if (console->in_terminal && !automatic)
        return SHOW_FRAME;
    return terminal_size(console->out).columns >= GRID_DRAW_COLUMNS ? SHOW_LINES : SHOW_WORDS;
}

Display display_start(const Console *console, Frame frame, bool text, bool automatic)
{
    const Showing showing = choose_showing(console, text, automatic);
    if (showing == SHOW_FRAME)
        console_watch_screen(console, true);
    return (Display){.console = console, .showing = showing, .frame = frame};
}

/* What is said */

/* Where not all the notes fit, the latest matters most. */
static void add_note(Frame *frame, const char *lines, const char *brief)
{
    text_add(&frame->notes, "%s\n", lines);
    frame->brief = text_of("%s", brief);
}

static void clear_notes(Frame *frame)
{
    frame->notes = (Text){""};
    frame->brief = frame->result;
}

void display_log(const Display *display, const char *line)
{
    if (display->showing != SHOW_FRAME)
        fprintf(display->console->out, "%s\n", line);
}

void display_title(Display *display, const char *line)
{
    display->frame.title = text_of("%s", line);
    display_log(display, line);
}

void display_news(Display *display, const char *line)
{
    add_note(&display->frame, line, line);
    display_log(display, line);
}

void display_result(Display *display, const char *line)
{
    display->frame.result = text_of("%s", line);
    clear_notes(&display->frame);
    display_log(display, line);
}

/* Standard error that is sent to a file gets its lines, frame or no frame. */
void display_help(Display *display, const char *lines, const char *brief)
{
    const Console *console = display->console;
    add_note(&display->frame, lines, brief);
    if (display->showing != SHOW_FRAME || !console->err_terminal)
        fprintf(console->err, "%s\n", lines);
}

void display_refusal(Display *display, const char *line)
{
    display_help(display, line, line);
}

void display_new_game(Display *display)
{
    display->frame.result = (Text){""};
}

void display_board(const Display *display)
{
    const Frame *frame = &display->frame;
    const Board *board = latest_board(frame->game);
    if (display->showing == SHOW_WORDS)
        grid_read_out(display->console->out, board, frame->players->icons);
    if (display->showing == SHOW_LINES)
        grid_draw(display->console, board, frame->players->icons);
}

/* What is asked */

/* Returns when there is an answer to read, or when there will be none. */
static void ask_under_frame(const Frame *frame, const Console *console, const char *const prompts[])
{
    while (true) {
        frame_draw(frame, console);
        const int to_type_in = text_width("perfect "); /* the longest command */
        const int room = terminal_size(console->out).columns - to_type_in;
        console_prompt(console, first_that_fits(prompts, room));
        if (!console_is_open(console) || wait_for(console->in, NO_DEADLINE) != WAKE_SCREEN_CHANGED)
            return;
    }
}

bool display_ask(Display *display, const char *const prompts[], Line *line)
{
    if (display->showing == SHOW_FRAME)
        ask_under_frame(&display->frame, display->console, prompts);
    else
        console_prompt(display->console, prompts[0]);
    clear_notes(&display->frame);
    return console_read(display->console, line);
}

void display_end(const Display *display)
{
    if (display->showing == SHOW_FRAME)
        frame_draw(&display->frame, display->console);
}
