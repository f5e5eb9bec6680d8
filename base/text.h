/* Short texts, built piece by piece and passed round as values. An error is one too. */
#ifndef TEXT_H
#define TEXT_H

#include "base/span.h"

#include <stdarg.h>

/* There is room for the longest thing that is said of a round, with six of the longest names.
 * A text that outgrows even that ends in "...". */
typedef struct {
    char text[2048];
} Text;

FORMAT(1) Text text_of(const char *format, ...);
FORMAT(2) void text_add(Text *text, const char *format, ...);

/* Like text_add(), for a function that is handed a format itself. */
void text_add_list(Text *text, const char *format, va_list arguments);

/* Columns on a terminal. */
int text_width(const char *text);

/* The first of these wordings that fits in so many columns, or else the last. NULL ends them. */
const char *first_that_fits(const char *const wordings[], int columns);

/* What follows "card" in "1 card" and "2 cards". */
const char *plural(uint64_t count);

/* "1 card" or "2 cards", from the noun "card". */
Text counted(int64_t count, const char *noun);

/* Errors and notes. Whatever finds a fault fills one in and returns false; only its program prints
 * it. */
typedef struct {
    Text what;        /* empty while nothing is wrong */
    const char *file; /* that it is about, or NULL */
    int line;         /* of that file, or 0 */
} Message;

/* Says what is wrong. It returns false, so that a check can end in `return fail(...)`. */
FORMAT(2) bool fail(Message *error, const char *format, ...);

/* Writes "PROGRAM: FILE:LINE: what" as one line, whatever the parts hold. */
void message_print(const Message *message, const char *program, FILE *out);

#endif
