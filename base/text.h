/* UTF-8 text: characters, display width, and stretches of a string. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_of(int a, int b)
{
    return a > b ? a : b;
}

/* Lets the compiler check a printf-like function's arguments. */
#ifdef __GNUC__
#define FORMAT(nth) __attribute__((format(printf, nth, (nth) + 1)))
#else
#define FORMAT(nth)
#endif

/* Reads the character at *text and steps over it. A byte that is not UTF-8 reads as BAD_BYTE. */
enum { BAD_BYTE = 0x110000 };
uint32_t utf8_next(const char **text);

/* Writes a character, and returns the end of it. */
char *utf8_put(char *out, uint32_t code);

bool is_space(uint32_t code); /* no-break spaces too */

/* False for BAD_BYTE, and for what could break a line, reorder it or command a terminal. */
bool is_printable(uint32_t code);

/* Writes any text safely: what is not printable appears as \xNN. */
void put_escaped(const char *text, FILE *out);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* The arguments for "%d%s" that make "1st", "22nd" or "113th". */
#define ORDINAL(n) (n), ordinal_suffix(n)
static inline const char *ordinal_suffix(int n)
{
    static const char *const SUFFIXES[] = {"th", "st", "nd", "rd"};
    return SUFFIXES[n % 10 > 3 || n / 10 % 10 == 1 ? 0 : n % 10];
}

/* A stretch of a NUL-terminated string. */
typedef struct {
    const char *start, *end;
} Span;

/* The arguments for "%.*s", cut short enough to quote in a message. */
#define QUOTED(span) (int)(span_size(span) < 60 ? span_size(span) : 60), (span).start

static inline size_t span_size(Span span)
{
    return (size_t)(span.end - span.start);
}

Span span_of(const char *text);
Span span_trim(Span span, bool (*unwanted)(uint32_t));

/* Cuts the next field off *rest. Returns false after the last; an empty text has one field. */
bool span_field(Span *rest, char delimiter, Span *field);

/* Whether the span is one of these space-separated words, in any letter case. */
bool span_is(Span span, const char *words);

/* The index of the first entry for which span_is() holds, or -1. */
int span_find(Span span, const char *const entries[], int count);

bool span_is_digits(Span span);

/* Reads decimal digits. Returns false for anything else, or a number over `max`. */
bool span_number(Span span, uint64_t max, uint64_t *number);

/* The span without a closing emoji or text selector. */
Span span_without_selector(Span span);

/* Columns on a terminal, whatever the locale. */
int span_width(Span span);
int text_width(const char *text);

/* As much of the span's start as fits in so many columns, but at least one character. */
Span span_fit(Span span, int columns);

/* Whether any of it leaves a mark: not only spaces, fillers, joiners and accents. */
bool span_is_visible(Span span);

/* Whether the user's locale has UTF-8. */
bool locale_is_utf8(void);

#endif
