/* Stretches of a string, so that text can be cut up and compared without being copied. */
#ifndef SPAN_H
#define SPAN_H

#include "base/utf8.h"

/* It lies within a string that ends in a NUL. `end` is just past its last byte. */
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

/* Leaves out the unwanted characters at both ends. */
Span span_trim(Span span, bool (*unwanted)(uint32_t));

/* Cuts the next field off *rest. Returns false after the last; an empty text has one field. */
bool span_field(Span *rest, char delimiter, Span *field);

/* Whether the span is one of these space-separated words, in any letter case. */
bool span_is(Span span, const char *words);

/* The index of the first entry for which span_is() holds, or -1. */
int span_find(Span span, const char *const entries[], int count);

/* Byte for byte. */
bool span_equals(Span a, Span b);

/* The same, but A to Z match a to z. */
bool span_equals_in_any_case(Span a, Span b);

/* Whether it starts with this text, in any letter case. */
bool span_starts(Span span, const char *prefix);

/* Whether it holds any of these bytes. */
bool span_has_any(Span span, const char *bytes);

bool span_is_digits(Span span);

/* Reads decimal digits. Returns false for anything else, or a number over `max`. */
bool span_number(Span span, uint64_t max, uint64_t *number);

/* The span without a closing emoji or text selector. */
Span span_without_selector(Span span);

/* Whether any of its characters is visible. */
bool span_is_visible(Span span);

/* Columns on a terminal. */
int span_width(Span span);

/* As much of the span's start as fits in so many columns, but at least one character. */
Span span_fit(Span span, int columns);

#endif
