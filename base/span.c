#include "base/span.h"

#include <string.h>
#include <strings.h>

Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

/* UTF-8 is only read forwards here, so the end is found by noting each wanted character. */
Span span_trim(Span span, bool (*unwanted)(uint32_t))
{
    Span kept = {span.end, span.end};
    const char *next = span.start;
    while (next < span.end) {
        const char *start = next;
        if (unwanted(utf8_next(&next)))
            continue;
        if (start < kept.start)
            kept.start = start;
        kept.end = next;
    }
    return kept;
}

bool span_field(Span *rest, char delimiter, Span *field)
{
    if (!rest->start)
        return false;
    const char *found = memchr(rest->start, delimiter, span_size(*rest));
    if (found) {
        *field = (Span){rest->start, found};
        rest->start = found + 1;
    } else {
        *field = *rest;
        rest->start = NULL;
    }
    return true;
}

bool span_equals_in_any_case(Span a, Span b)
{
    return span_size(a) == span_size(b) && strncasecmp(a.start, b.start, span_size(a)) == 0;
}

/* A deal file's every word comes this way many times. span_field() would cut up `words` too, but
 * more slowly. */
bool span_is(Span span, const char *words)
{
    const char *word = words;
    for (const char *end = words;; end++) {
        if (*end != ' ' && *end != '\0')
            continue;
        if (span_equals_in_any_case((Span){word, end}, span))
            return true;
        if (*end == '\0')
            return false;
        word = end + 1;
    }
}

int span_find(Span span, const char *const entries[], int count)
{
    for (int i = 0; i < count; i++)
        if (span_is(span, entries[i]))
            return i;
    return -1;
}

bool span_equals(Span a, Span b)
{
    return span_size(a) == span_size(b) && memcmp(a.start, b.start, span_size(a)) == 0;
}

bool span_starts(Span span, const char *prefix)
{
    const size_t size = strlen(prefix);
    return span_size(span) >= size && strncasecmp(span.start, prefix, size) == 0;
}

bool span_has_any(Span span, const char *bytes)
{
    for (const char *byte = bytes; *byte; byte++)
        if (memchr(span.start, *byte, span_size(span)))
            return true;
    return false;
}

bool span_is_digits(Span span)
{
    for (const char *next = span.start; next < span.end; next++)
        if (*next < '0' || *next > '9')
            return false;
    return span_size(span) > 0;
}

bool span_number(Span span, uint64_t max, uint64_t *number)
{
    if (!span_is_digits(span))
        return false;
    uint64_t value = 0;
    for (const char *next = span.start; next < span.end; next++) {
        const uint64_t digit = (uint64_t)(*next - '0');
        if (digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

Span span_without_selector(Span span)
{
    const size_t size = strlen("\uFE0F");
    if (span_size(span) <= size)
        return span;
    const char *last = span.end - size;
    if (is_selector(utf8_next(&last)))
        span.end -= size;
    return span;
}

bool span_is_visible(Span span)
{
    while (span.start < span.end)
        if (is_visible(utf8_next(&span.start)))
            return true;
    return false;
}

int span_width(Span span)
{
    int width = 0;
    while (span.start < span.end)
        width += char_width(utf8_next(&span.start));
    return width;
}

Span span_fit(Span span, int columns)
{
    Span fitted = {span.start, span.start};
    int width = 0;
    while (fitted.end < span.end) {
        const char *next = fitted.end;
        width += char_width(utf8_next(&next));
        if (width > columns && span_size(fitted) > 0)
            break;
        fitted.end = next;
    }
    return fitted;
}
