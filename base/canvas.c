#include "base/canvas.h"

#include <signal.h>
#include <string.h>

#define CURSOR_HOME "\033[H"
#define ERASE_REST_OF_ROW "\033[K"
#define ERASE_REST_OF_SCREEN "\033[J"

/* Clears the cells for a character of this width. Returns the first, or NULL if it does not fit. */
static Cell *claim_cells(Canvas *canvas, int row, int column, int width, Ink ink)
{
    if (row >= canvas->size.rows || column + width > canvas->size.columns)
        return NULL;
    Cell *cells = &canvas->cells[row][column];
    for (int i = 0; i < width; i++)
        cells[i] = (Cell){.covered = i > 0, .ink = ink};
    return cells;
}

static int put_span(Canvas *canvas, int row, int column, Ink ink, Span text)
{
    Cell *cell = NULL; /* an accent has no width, and joins the character before it in its cell */
    while (text.start < text.end) {
        const char *start = text.start;
        const uint32_t code = utf8_next(&text.start);
        const Span shown = is_printable(code) ? (Span){start, text.start} : span_of("?");
        const int width = span_width(shown);
        if (width > 0)
            cell = claim_cells(canvas, row, column, width, ink);
        column += width;

        /* The selector is left out, because terminals disagree on how wide it makes a character. */
        if (!cell || code == ' ' || code == EMOJI_SELECTOR)
            continue;
        if (strlen(cell->text) + span_size(shown) < sizeof cell->text)
            strncat(cell->text, shown.start, span_size(shown));
    }
    return column;
}

int canvas_put(Canvas *canvas, int row, int column, Ink ink, const char *text)
{
    return put_span(canvas, row, column, ink, span_of(text));
}

/* Cuts as much as fits in a row off the front of a paragraph: up to a space or a comma, if there
 * is one. */
static Span take_row(Span *rest, int columns)
{
    Span row = span_fit(*rest, columns);
    if (row.end < rest->end) {
        const char *end = row.end;
        while (end > row.start && end[0] != ' ' && end[-1] != ',')
            end--;
        if (end > row.start)
            row.end = end;
    }
    rest->start = row.end;
    while (rest->start < rest->end && *rest->start == ' ')
        rest->start++;
    return row;
}

int canvas_wrap(Canvas *canvas, int row, Ink ink, const char *text)
{
    Span rest = span_of(text);
    Span paragraph;
    while (span_field(&rest, '\n', &paragraph)) {
        while (span_size(paragraph) > 0) {
            put_span(canvas, row, 0, ink, take_row(&paragraph, canvas->size.columns));
            row++;
        }
        ink = PLAIN;
    }
    return row;
}

int canvas_measure(Canvas *canvas, const char *text)
{
    const int out_of_sight = CANVAS_ROWS;
    return canvas_wrap(canvas, out_of_sight, PLAIN, text) - out_of_sight;
}

static bool is_blank(const Cell *cell)
{
    return cell->text[0] == '\0' && !cell->covered;
}

/* Writes each run of one ink at once. Returns the columns written. */
static int show_row(const Cell *cells, int columns, const Console *console)
{
    while (columns > 0 && is_blank(&cells[columns - 1]))
        columns--;
    char run[CANVAS_COLUMNS * sizeof cells->text];
    char *end = run;
    for (int i = 0; i < columns; i++) {
        end = stpcpy(end, is_blank(&cells[i]) ? " " : cells[i].text);
        if (i + 1 == columns || cells[i + 1].ink != cells[i].ink) {
            console_paint(console, cells[i].ink, run);
            end = run;
        }
    }
    return columns;
}

void canvas_home(const Console *console)
{
    if (holds_screen(console->out))
        fputs(CURSOR_HOME, console->out);
}

/* Only what lies beyond the new frame is erased, so nothing flickers. */
static void write_frame(const Canvas *canvas, const Console *console)
{
    const Size screen = terminal_size(console->out);
    if (screen_needs_scrolling())
        for (int row = 1; row < screen.rows; row++)
            putc('\n', console->out);
    fputs(CURSOR_HOME, console->out);
    for (int row = 0; row < canvas->size.rows; row++) {
        const int used = show_row(canvas->cells[row], canvas->size.columns, console);
        if (used < screen.columns) /* a full row would lose its last cell */
            fputs(ERASE_REST_OF_ROW, console->out);
        putc('\n', console->out);
    }
    fputs(ERASE_REST_OF_SCREEN, console->out);
    fflush(console->out);
}

/* Ctrl-Z is held back until the frame is out, or the rest of it would land on the shell's text. */
void canvas_show(const Canvas *canvas, const Console *console)
{
    const sigset_t before = signals_hold(SIGTSTP);
    wait_for_foreground(console->out);
    if (!in_background(console->out))
        write_frame(canvas, console);
    signals_release(&before);
}
