#include "ttt/notation.h"

#include <string.h>

/* Returns false if the letter is no mark and no free square. */
static bool read_square(Board *board, int square, char letter)
{
    if (letter == 'X' || letter == 'x')
        board->squares[square] = MARK_X;
    else if (letter == 'O' || letter == 'o')
        board->squares[square] = MARK_O;
    else if (strchr(".-_ ", letter))
        board->squares[square] = MARK_NONE;
    else
        return false;
    return true;
}

/* "XO..X....", with or without a slash or a bar between the rows. */
static bool read_nine(Board *board, Span text)
{
    const char *next = text.start;
    for (int square = 0; square < SQUARES; square++) {
        const bool between_rows = square > 0 && square % SIDE == 0;
        if (between_rows && next < text.end && strchr("/|", *next))
            next++;
        if (next == text.end || !read_square(board, square, *next))
            return false;
        next++;
    }
    return next == text.end;
}

/* One row. In each function, `first` is the number of its first square, from 0. */

/* "XO." or "X O .". Free squares at the end of the first kind may be left out. */
static bool read_letters(Board *board, int first, Span row)
{
    const size_t size = span_size(row);
    const bool spaced = size == strlen("X O .") && row.start[1] == ' ' && row.start[3] == ' ';
    if (size > SIDE && !spaced)
        return false;
    for (int column = 0; column < SIDE; column++) {
        const size_t place = (size_t)(spaced ? 2 * column : column);
        if (!read_square(board, first + column, (char)(place < size ? row.start[place] : ' ')))
            return false;
    }
    return true;
}

static bool is_padding(uint32_t code)
{
    return is_space(code) || code == '[' || code == ']' || code == '>' || code == '<';
}

/* A cell that is blank, or holds its own number as in the ASCII grid that is drawn, is free. */
static bool read_cell(Board *board, int square, Span cell)
{
    if (span_size(cell) > 1)
        return false;
    if (span_size(cell) == 0 || *cell.start == '1' + square)
        return read_square(board, square, '.');
    return read_square(board, square, *cell.start);
}

/* "X|O| " or "| X | O | 3 |". */
static bool read_cells(Board *board, int first, Span row)
{
    Span cells[SIDE + 2];
    int count = 0;
    Span cell;
    while (span_field(&row, '|', &cell)) {
        if (count == COUNT(cells))
            return false;
        cells[count++] = span_trim(cell, is_padding);
    }
    const bool outer_bars =
        count == SIDE + 2 && span_size(cells[0]) == 0 && span_size(cells[SIDE + 1]) == 0;
    if (count != SIDE && !outer_bars)
        return false;
    for (int column = 0; column < SIDE; column++)
        if (!read_cell(board, first + column, cells[outer_bars ? column + 1 : column]))
            return false;
    return true;
}

static bool read_row(Board *board, int first, Span row)
{
    if (span_has_any(row, "|"))
        return read_cells(board, first, row);
    return read_letters(board, first, row);
}

/* Several rows */

/* How many lines a board has: bare, with dividers between its rows, or with a frame too. */
enum { BARE = 3, DIVIDED = 5, FRAMED = 7 };

static bool is_divider(Span line)
{
    return span_size(line) > 0 && strspn(line.start, "-+|=_ ") >= span_size(line);
}

static bool is_place_of_divider(int line, int lines)
{
    if (lines == DIVIDED)
        return line % 2 == 1;
    return lines == FRAMED && line % 2 == 0;
}

/* The lines end in line ends or, if there are none, in slashes. Then no square may be left out. */
static bool read_lines(Board *board, Span text)
{
    const bool slashes = !span_has_any(text, "\n");
    Span lines[FRAMED + 1];
    int count = 0;
    while (count < COUNT(lines) && span_field(&text, slashes ? '/' : '\n', &lines[count]))
        count++;
    if (count != BARE && count != DIVIDED && count != FRAMED)
        return false;

    int first = 0;
    for (int i = 0; i < count; i++) {
        Span line = lines[i];
        if (span_size(line) > 0 && line.end[-1] == '\r')
            line.end--;
        if (is_place_of_divider(i, count)) {
            if (!is_divider(line))
                return false;
            continue;
        }
        if ((slashes && span_size(line) < SIDE) || !read_row(board, first, line))
            return false;
        first += SIDE;
    }
    return true;
}

static bool is_line_end(uint32_t code)
{
    return code == '\n' || code == '\r' || code == BYTE_ORDER_MARK;
}

/* Empty lines round a board are mostly no part of it, but they may be its empty rows. */
bool board_parse(Board *board, const char *text, Message *error)
{
    const Span whole = span_of(text);
    const Span trimmed = span_trim(whole, is_line_end);
    if (!read_nine(board, trimmed) && !read_lines(board, trimmed) && !read_lines(board, whole))
        return fail(error,
                    "a board is nine of X, O and . (free), as in XO./.X./..., or three rows on "
                    "lines of their own, not \"%.60s\"",
                    text);
    const char *reason = board_set_turn(board);
    if (reason)
        return fail(error, "no game reaches the board \"%.200s\": %s", text, reason);
    return true;
}
