#include "ttt/grid.h"

#include <ctype.h>
#include <string.h>

/* Reading */

enum { MOST_LINES = 7 }; /* three rows, and rules between and round them */

/* A square's own number is a free square, as in the grid that is drawn. */
static bool read_square(Board *board, int square, int written, bool numbered)
{
    const int letter = toupper(written);
    board->squares[square] = letter == 'X' ? MARK_X : letter == 'O' ? MARK_O : MARK_NONE;
    return (letter && strchr("XO.-_ ", letter)) || (numbered && letter == '1' + square);
}

/* "XO..X....", with or without a slash after each row. */
static bool read_run(Board *board, Span text)
{
    for (int square = 0; square < SQUARES; square++) {
        text.start +=
            square > 0 && square % 3 == 0 && text.start < text.end && strchr("/|", *text.start);
        if (text.start == text.end ||
            !read_square(board, square, (unsigned char)*text.start++, false))
            return false;
    }
    return text.start == text.end;
}

static bool is_padding(uint32_t code)
{
    return is_space(code) || code == '[' || code == ']';
}

/* "X|O| " with any padding and outer bars, "X O .", or "XO" less the free squares at its end. */
static bool read_row(Board *board, int first, Span row)
{
    Span cells[5];
    int count = 0;
    for (Span rest = row, cell; count <= COUNT(cells) && span_field(&rest, '|', &cell); count++)
        cells[count % COUNT(cells)] = span_trim(cell, is_padding);
    const int outer = count == 5 && span_size(cells[0]) + span_size(cells[4]) == 0;
    const size_t step = span_size(row) == 5 && row.start[1] == ' ' && row.start[3] == ' ' ? 2 : 1;
    bool read = count == 1 ? span_size(row) <= 2 * step + 1 : count == 3 + 2 * outer;
    for (int i = 0; read && i < 3; i++) {
        const size_t at = (size_t)i * step;
        const Span cell = count > 1 ? cells[outer + i]
                                    : (Span){row.start + (at < span_size(row) ? at : 0),
                                             row.start + (at < span_size(row) ? at + 1 : 0)};
        read = span_size(cell) <= 1 &&
               read_square(board, first + i, span_size(cell) ? (unsigned char)*cell.start : ' ',
                           count > 1);
    }
    return read;
}

/* Three lines are the rows. Of five or seven, every other one is a rule. */
static bool read_lines(Board *board, Span text)
{
    Span lines[MOST_LINES + 1];
    int count = 0;
    const char end = memchr(text.start, '\n', span_size(text)) ? '\n' : '/';
    while (count <= MOST_LINES && span_field(&text, end, &lines[count]))
        count++;
    bool read = count == 3 || count == 5 || count == MOST_LINES;
    for (int i = 0, square = 0; read && i < count; i++) {
        Span line = lines[i];
        line.end -= span_size(line) > 0 && line.end[-1] == '\r';
        if (count > 3 && i % 2 == (count == 5)) {
            read = span_size(line) > 0 && strspn(line.start, "-+|=_ ") >= span_size(line);
        } else {
            read = (end == '\n' || span_size(line) >= 3) && read_row(board, square, line);
            square += 3;
        }
    }
    return read;
}

static bool is_line_end(uint32_t code)
{
    return code == '\n' || code == '\r' || code == 0xFEFF;
}

bool grid_parse(Board *board, const char *text, Message *error)
{
    const Span bare = span_trim(span_of(text), is_line_end);
    if (!read_run(board, bare) && !read_lines(board, bare) && !read_lines(board, span_of(text)))
        return fail(error,
                    "a board is nine of X, O and . (free), as in XO./.X./..., or three rows on "
                    "lines of their own, not \"%.60s\"",
                    text);
    const char *reason = board_settle(board);
    return !reason || fail(error, "no game reaches the board \"%.200s\": %s", text, reason);
}

/* Drawing */

/* Seven columns, whether the icon takes one or two. */
static void draw_square(const Console *console, const Board *board, const Icon icons[2], int square)
{
    const Mark mark = board->squares[square];
    const char number[] = {(char)('1' + square), '\0'};
    const char *shown = mark == MARK_NONE ? number : icons[mark].text;
    const bool won = mark != MARK_NONE && board_lines(board, mark) >> square & 1;
    char text[16];
    snprintf(text, sizeof text, won ? "  [%s]%*s" : "   %s %*s", shown, 3 - text_width(shown), "");
    static const Ink INKS[] = {[MARK_X] = BLUE, [MARK_O] = ORANGE, [MARK_NONE] = FAINT};
    console_paint(console, won ? REVERSE : INKS[mark], text);
}

void grid_draw(const Console *console, const Board *board, const Icon icons[2])
{
    static const struct {
        const char *top, *middle, *bottom, *side;
    } FRAMES[] = {
        {"+-------+-------+-------+", "+-------+-------+-------+", "+-------+-------+-------+",
         "|"},
        {"╭───────┬───────┬───────╮", "├───────┼───────┼───────┤", "╰───────┴───────┴───────╯",
         "│"},
    };
    const int style = console->unicode;
    fprintf(console->out, "\n  %s\n", FRAMES[style].top);
    for (int square = 0; square < SQUARES; square++) {
        fprintf(console->out, square % 3 == 0 ? "  %s" : "%s", FRAMES[style].side);
        draw_square(console, board, icons, square);
        if (square % 3 == 2)
            fprintf(console->out, "%s\n  %s\n", FRAMES[style].side,
                    square < SQUARES - 1 ? FRAMES[style].middle : FRAMES[style].bottom);
    }
}
