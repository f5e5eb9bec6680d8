/* Cuts a spreadsheet into rows and cells. What they mean is up to sheet.c. */
#ifndef DEAL_ROWS_H
#define DEAL_ROWS_H

#include "deal/reader.h"

enum { MOST_CELLS = MAX_CARDS + 20 };
typedef struct {
    Span text;
    Span cells[MOST_CELLS];
    int first; /* the first cell that is filled */
    int count; /* up to the last that is */
} Row;

/* The rows that are still to come. A copy looks ahead. */
typedef struct {
    Reader *reader;
    char delimiter;
    const char *next;
} Rows;
Rows rows_of(Reader *reader, Span text);

/* Skips empty rows, the rule of a Markdown table, and what is surely a comment. */
bool next_row(Rows *rows, Row *row);
bool next_in_body(Rows *rows, Row *row); /* which refuses a row that may be a comment */

Span cell_at(const Row *row, int column); /* it is empty past the row's end */
int count_cells(const Row *row, bool (*fits)(Span));

static inline bool is_filled(Span cell)
{
    return span_size(cell) > 0;
}

#endif
