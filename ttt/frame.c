#include "ttt/frame.h"

#include "ttt/grid.h"

#include <inttypes.h>

enum {
    NARROWEST = 24,
    SHORTEST = 10,
    PROMPT_ROWS = 2,  /* its own, and the one that Enter moves to, so the screen never scrolls */
    CAPTION_ROWS = 3, /* kept even for an empty caption, so that the prompt seldom moves */
    MOVES_SHOWN = 2
};

/* Below the smallest size that it is made for, the frame is drawn for that size. */
static Size frame_size(Size screen)
{
    return (Size){max_of(NARROWEST, min_of(screen.columns, CANVAS_COLUMNS)),
                  max_of(SHORTEST, min_of(screen.rows, CANVAS_ROWS)) - PROMPT_ROWS};
}

/* The smallest square is just an icon and the brackets of a winning line. */
static Size square_size(Size frame, const Icon icons[2])
{
    if (frame.columns >= 60 && frame.rows >= 22)
        return (Size){7, 3};
    if (frame.columns >= 40)
        return (Size){5, 1};
    return (Size){2 + max_of(text_width(icons[0].text), text_width(icons[1].text)), 1};
}

/* Like "Ann (X)" if there is room for both players so, or else just the icon. */
static Text label(const Players *players, Mark mark, int columns)
{
    const int room = columns - text_width(" took 5");
    if (text_width(player_title(players, MARK_X).text) <= room &&
        text_width(player_title(players, MARK_O).text) <= room)
        return player_title(players, (int)mark);
    return text_of("%s", players->icons[mark].text);
}

/* Three rows. */
static void draw_score(Canvas *canvas, const Frame *frame, int row, int column)
{
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        const Text who = label(frame->players, mark, canvas->size.columns - column);
        Text line = text_of("%s won %" PRIu64, who.text, frame->score[mark]);
        if (column + text_width(line.text) > canvas->size.columns)
            line = text_of("%s %" PRIu64, who.text, frame->score[mark]);
        canvas_put(canvas, row, column, mark_ink(mark), line.text);
        row++;
    }
    canvas_put(canvas, row, column, PLAIN, text_of("drawn %" PRIu64, frame->score[MARK_NONE]).text);
}

static void draw_last_moves(Canvas *canvas, const Frame *frame, int row, int column)
{
    const GameSoFar *game = frame->game;
    for (int move = max_of(0, game->moves - MOVES_SHOWN); move < game->moves; move++) {
        const Mark mover = game->boards[move].turn;
        const Text who = label(frame->players, mover, canvas->size.columns - column);
        const Text line = text_of("%s took %d", who.text, game->squares[move] + 1);
        canvas_put(canvas, row, column, move == game->moves - 1 ? BOLD : PLAIN, line.text);
        row++;
    }
}

/* Returns the row after it. */
static int draw_caption(Canvas *canvas, const Frame *frame, int row)
{
    const int needed =
        canvas_measure(canvas, frame->result.text) + canvas_measure(canvas, frame->notes.text);
    if (row + needed > canvas->size.rows)
        return canvas_wrap(canvas, row, PLAIN, frame->brief.text);
    row = canvas_wrap(canvas, row, BOLD, frame->result.text);
    return canvas_wrap(canvas, row, PLAIN, frame->notes.text);
}

void frame_draw(const Frame *frame, const Console *console)
{
    Canvas canvas = {.size = frame_size(terminal_size(console->out))};
    const Icon *icons = frame->players->icons;
    const Size square = square_size(canvas.size, icons);
    const Size grid = grid_size(square);

    /* The title comes with an empty row on each side of the grid. */
    const int title_rows = canvas_measure(&canvas, frame->title.text);
    int top = 0;
    int caption_row = grid.rows;
    if (title_rows + 1 + grid.rows + 1 + CAPTION_ROWS <= canvas.size.rows) {
        top = canvas_wrap(&canvas, 0, PLAIN, frame->title.text) + 1;
        caption_row = top + grid.rows + 1;
    }

    const GameSoFar *game = frame->game;
    const int newest = game->moves > 0 ? game->squares[game->moves - 1] : NO_SQUARE;
    grid_put(&canvas, top, square, latest_board(game), newest, icons, console->unicode);
    const int beside = grid.columns + (canvas.size.columns < 40 ? 1 : 3);
    draw_score(&canvas, frame, top, beside);
    draw_last_moves(&canvas, frame, top + grid.rows - MOVES_SHOWN, beside);

    const int end = max_of(draw_caption(&canvas, frame, caption_row), caption_row + CAPTION_ROWS);
    canvas.size.rows = min_of(end, canvas.size.rows);
    canvas_show(&canvas, console);
}
