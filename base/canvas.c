#include "base/canvas.h"

#include <string.h>

int canvas_put_span(Canvas *canvas, int row, int column, Ink ink, Span text)
{
    Cell *cell = NULL;
    for (Span one = {text.start, text.start}; one.end < text.end; one.start = one.end) {
        const uint32_t code = utf8_next(&one.end);
        const Span shown = is_printable(code) ? one : span_of("?");
        const int width = span_width(shown);
        if (width > 0) {
            const bool fits = row < canvas->size.rows && column + width <= canvas->size.columns;
            cell = fits ? &canvas->cells[row][column] : NULL;
            for (int i = 0; cell && i < width; i++)
                cell[i] = (Cell){.covered = i > 0, .ink = ink};
            column += width;
        }
        /* Terminals disagree on how wide an emoji selector makes its character. */
        if (cell && code != ' ' && code != 0xFE0F &&
            strlen(cell->text) + span_size(shown) < sizeof cell->text)
            strncat(cell->text, shown.start, span_size(shown));
    }
    return column;
}

int canvas_put(Canvas *canvas, int row, int column, Ink ink, const char *text)
{
    return canvas_put_span(canvas, row, column, ink, span_of(text));
}

/* Cuts as much as fits in a row off the front of a paragraph. */
static Span take_row(Span *rest, int columns)
{
    Span row = span_fit(*rest, columns);
    const char *end = row.end;
    while (end > row.start && end < rest->end && *end != ' ' && end[-1] != ',')
        end--;
    row.end = end > row.start ? end : row.end;
    for (rest->start = row.end; rest->start < rest->end && *rest->start == ' ';)
        rest->start++;
    return row;
}

int canvas_wrap(Canvas *canvas, int row, Ink ink, const char *text)
{
    for (Span rest = span_of(text), paragraph; span_field(&rest, '\n', &paragraph); ink = PLAIN)
        while (span_size(paragraph) > 0)
            canvas_put_span(canvas, row++, 0, ink, take_row(&paragraph, canvas->size.columns));
    return row;
}

/* Writes each run of one ink at once. Returns the columns written. */
static int show_row(const Cell *cells, int columns, const Console *console)
{
    while (columns > 0 && !cells[columns - 1].text[0] && !cells[columns - 1].covered)
        columns--;
    char run[CANVAS_COLUMNS * sizeof cells->text], *end = run;
    for (int i = 0; i < columns; i++) {
        end = stpcpy(end, cells[i].text[0] || cells[i].covered ? cells[i].text : " ");
        if (i + 1 == columns || cells[i + 1].ink != cells[i].ink) {
            console_paint(console, cells[i].ink, run);
            end = run;
        }
    }
    return columns;
}

/* Only what lies beyond the new frame is erased, so nothing flickers. On a full row, erasing would
 * take the last character too. */
void canvas_show(const Canvas *canvas, const Console *console)
{
    const int screen_columns = terminal_size(console->out).columns;
    fputs(console->steady ? "\033[H" : "\n", console->out);
    for (int row = 0; row < canvas->size.rows; row++) {
        const int used = show_row(canvas->cells[row], canvas->size.columns, console);
        fputs(console->steady && used < screen_columns ? "\033[K\n" : "\n", console->out);
    }
    fputs(console->steady ? "\033[J" : "", console->out);
}

void canvas_make_room(const Console *console, Size screen)
{
    for (int row = 1; row < screen.rows; row++)
        putc('\n', console->out);
}
