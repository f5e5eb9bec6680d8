#include "deal/rows.h"

#include "deal/plain.h"

#include <string.h>

/* The one that most lines have. A name may have a comma in it, so that comes last. */
static char delimiter_of(Span text)
{
    static const char DELIMITERS[] = ";|\t,";
    int lines[sizeof DELIMITERS] = {0};
    Span line;
    while (span_field(&text, '\n', &line)) {
        for (int i = 0; DELIMITERS[i]; i++) {
            const char *found = memchr(line.start, DELIMITERS[i], span_size(line));
            if (found && !span_starts(line, "# ") && (found == line.start || found[-1] != ','))
                lines[i]++;
        }
    }
    int best = 0;
    for (int i = 0; DELIMITERS[i]; i++)
        if (lines[i] > lines[best])
            best = i;
    return DELIMITERS[best];
}

Rows rows_of(Reader *reader, Span text)
{
    return (Rows){reader, delimiter_of(text), text.start};
}

/* Reads the cell at *next, and stops at the first of these enders after it. A quote inside a
 * quoted cell is written twice. */
static Span take_cell(Reader *reader, const char **next, const char *enders)
{
    const char *start = *next;
    const char *end = start + strcspn(start, enders);
    const Span cell = span_trim((Span){start, end}, is_space);
    const char *quote = span_starts(cell, "\"") ? strchr(cell.start + 1, '"') : NULL;
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    if (!quote) {
        const char *hash = without_comment(cell).end;
        const bool after_space = hash > start || enders[0] == '\t';
        const bool comment = after_space && span_starts((Span){hash, cell.end}, "# ");
        *next = comment ? hash + strcspn(hash, "\n") : end;
        return comment ? span_trim((Span){start, hash}, is_space) : cell;
    }
    *next = quote + strcspn(quote, enders);
    char *const copy = copy_place(reader, cell);
    char *out = copy;
    for (const char *in = cell.start + 1; in < *next; in++) {
        if (*in == '"' && in < quote)
            in++;
        if (in != quote)
            *out++ = *in;
    }
    return span_trim((Span){copy, out}, is_space);
}

Span cell_at(const Row *row, int column)
{
    return column < row->count ? row->cells[column] : NO_TEXT;
}

int count_cells(const Row *row, bool (*fits)(Span))
{
    int count = 0;
    for (int i = 0; i < row->count; i++)
        count += fits(row->cells[i]) ? 1 : 0;
    return count;
}

/* The last cell that there is room for takes the rest of the line. Returns the end of the row. */
static const char *take_row(const Rows *rows, Row *row)
{
    const char enders[] = {rows->delimiter, '\n', '\0'};
    const char *next = rows->next;
    for (int i = 0;; i++) {
        row->cells[i] = take_cell(rows->reader, &next, i + 1 < MOST_CELLS ? enders : "\n");
        if (is_filled(row->cells[i]) && row->count == 0)
            row->first = i;
        if (is_filled(row->cells[i]))
            row->count = i + 1;
        if (*next != rows->delimiter)
            break;
        next++;
    }
    row->text = span_trim((Span){rows->next, next}, is_space);
    return next;
}

bool next_row(Rows *rows, Row *row)
{
    row->count = 0;
    row->first = 0;
    while (row->count == 0 && *rows->next) {
        const char *end = rows->next + strcspn(rows->next, "\n");
        const Span line = span_trim((Span){rows->next, end}, is_space);
        const bool has_cells = memchr(line.start, rows->delimiter, span_size(line)) != NULL;
        const bool only_a_sign = line.start[strspn(line.start, "# ")] == rows->delimiter;
        const bool may_be_a_row = has_cells && (only_a_sign || !span_starts(line, "# "));
        const bool rule = strspn(line.start, "-:|+ ") >= span_size(line);
        if (!rule && (may_be_a_row || is_filled(without_comment(line))))
            end = take_row(rows, row);
        rows->next = *end ? end + 1 : end;
    }
    return row->count > 0;
}

bool next_in_body(Rows *rows, Row *row)
{
    if (rows->reader->failed || !next_row(rows, row))
        return false;
    if (!is_filled(without_comment(row->text)))
        refuse(rows->reader, row->text, "may be a row; quote its name, or put a space after #");
    return true;
}
