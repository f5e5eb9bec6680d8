#include "ttt/grid.h"

/* Its icon or, if it is free, its number. */
static Text square_text(const Board *board, const Icon icons[2], int square)
{
    const Mark mark = board->squares[square];
    if (mark == MARK_NONE)
        return text_of("%d", square + 1);
    return text_of("%s", icons[mark].text);
}

Ink mark_ink(Mark mark)
{
    static const Ink INKS[] = {[MARK_X] = BLUE, [MARK_O] = ORANGE, [MARK_NONE] = FAINT};
    return INKS[mark];
}

static Ink square_ink(const Board *board, int square)
{
    const Mark mark = board->squares[square];
    if (mark != MARK_NONE && squares_have(board_lines(board, mark), square))
        return REVERSE;
    return mark_ink(mark);
}

/* So many columns, whether the icon takes one or two. The newest mark is pointed at and a winning
 * line is bracketed, so that both show without colour. */
static Text padded_square(const Board *board, const Icon icons[2], int square, int columns,
                          bool newest)
{
    const char *sides = "  ";
    if (newest)
        sides = "><";
    else if (square_ink(board, square) == REVERSE)
        sides = "[]";
    const Text shown =
        text_of("%c%s%c", sides[0], square_text(board, icons, square).text, sides[1]);
    const int before = (columns - text_width("[X]")) / 2;
    const int after = columns - before - text_width(shown.text);
    return text_of("%*s%s%*s", before, "", shown.text, after, "");
}

typedef struct {
    const char *top;
    const char *middle;
    const char *bottom;
    const char *side;
} Border;

static const Border ASCII_BORDER = {.top = "+-------+-------+-------+",
                                    .middle = "+-------+-------+-------+",
                                    .bottom = "+-------+-------+-------+",
                                    .side = "|"};
static const Border UNICODE_BORDER = {.top = "╭───────┬───────┬───────╮",
                                      .middle = "├───────┼───────┼───────┤",
                                      .bottom = "╰───────┴───────┴───────╯",
                                      .side = "│"};

void grid_draw(const Console *console, const Board *board, const Icon icons[2])
{
    enum { SQUARE_COLUMNS = 7 };
    const Border *border = console->unicode ? &UNICODE_BORDER : &ASCII_BORDER;
    fprintf(console->out, "\n  %s\n", border->top);
    for (int row = 0; row < SIDE; row++) {
        fprintf(console->out, "  %s", border->side);
        for (int column = 0; column < SIDE; column++) {
            const int square = SIDE * row + column;
            const Text shown = padded_square(board, icons, square, SQUARE_COLUMNS, false);
            console_paint(console, square_ink(board, square), shown.text);
            fputs(border->side, console->out);
        }
        fprintf(console->out, "\n  %s\n", row < SIDE - 1 ? border->middle : border->bottom);
    }
}

Size grid_size(Size square)
{
    const int lines = SIDE - 1;
    return (Size){SIDE * square.columns + lines, SIDE * square.rows + lines};
}

/* Two lines across, and two down. */
static void put_lines(Canvas *canvas, int top, Size square, bool unicode)
{
    const Size grid = grid_size(square);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            const bool across = row % (square.rows + 1) == square.rows;
            const bool down = column % (square.columns + 1) == square.columns;
            if (across && down)
                canvas_put(canvas, top + row, column, PLAIN, unicode ? "┼" : "+");
            else if (across)
                canvas_put(canvas, top + row, column, PLAIN, unicode ? "─" : "-");
            else if (down)
                canvas_put(canvas, top + row, column, PLAIN, unicode ? "│" : "|");
        }
    }
}

void grid_put(Canvas *canvas, int top, Size square, const Board *board, int newest,
              const Icon icons[2], bool unicode)
{
    put_lines(canvas, top, square, unicode);
    for (int i = 0; i < SQUARES; i++) {
        const int row = top + (i / SIDE) * (square.rows + 1) + square.rows / 2;
        const int column = (i % SIDE) * (square.columns + 1);
        const Text shown = padded_square(board, icons, i, square.columns, i == newest);
        canvas_put(canvas, row, column, square_ink(board, i), shown.text);
    }
}

void grid_read_out(FILE *out, const Board *board, const Icon icons[2])
{
    static const char *const ROWS[SIDE] = {"Top", "Middle", "Bottom"};
    for (int row = 0; row < SIDE; row++) {
        const int first = SIDE * row;
        fprintf(out, "%s row: %s, %s, %s.\n", ROWS[row], square_text(board, icons, first).text,
                square_text(board, icons, first + 1).text,
                square_text(board, icons, first + 2).text);
    }
}

const char *square_name(int square)
{
    static const char *const NAMES[SQUARES] = {"top left",    "top middle",    "top right",
                                               "middle left", "centre",        "middle right",
                                               "bottom left", "bottom middle", "bottom right"};
    return NAMES[square];
}

Text square_numbers(Squares squares)
{
    Text text = {""};
    for (int square = 0; square < SQUARES; square++)
        if (squares_have(squares, square))
            text_add(&text, "%s%d", text.text[0] ? ", " : "", square + 1);
    return text;
}
