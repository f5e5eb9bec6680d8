#include "base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000}; /* by continuation bytes */

uint32_t utf8_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    const int more = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (more == 0 || bytes[0] >= 0xF8)
        return BAD_BYTE;
    uint32_t code = bytes[0] & 0x3FU >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return BAD_BYTE;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < SMALLEST[more] || code >= BAD_BYTE || (code >= 0xD800 && code <= 0xDFFF))
        return BAD_BYTE;
    *text += more;
    return code;
}

char *utf8_put(char *out, uint32_t code)
{
    static const uint32_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= SMALLEST[1]) + (code >= SMALLEST[2]) + (code >= SMALLEST[3]);
    *out++ = (char)(LEAD[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return out;
}

bool is_space(uint32_t code)
{
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 ||
           (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

bool is_printable(uint32_t code)
{
    return code >= ' ' && code != BAD_BYTE && !(code >= 0x7F && code <= 0x9F) &&
           !(code >= 0x2028 && code <= 0x202E) && !(code >= 0x2066 && code <= 0x2069);
}

void put_escaped(const char *text, FILE *out)
{
    while (*text) {
        const char *byte = text;
        const bool printable = is_printable(utf8_next(&text));
        for (; byte < text; byte++)
            fprintf(out, printable ? "%c" : "\\x%02X", (unsigned char)*byte);
    }
}

Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

Span span_trim(Span span, bool (*unwanted)(uint32_t))
{
    Span kept = {span.end, span.end};
    for (const char *next = span.start; next < span.end;) {
        const char *start = next;
        if (!unwanted(utf8_next(&next)))
            kept = (Span){start < kept.start ? start : kept.start, next};
    }
    return kept;
}

bool span_field(Span *rest, char delimiter, Span *field)
{
    if (!rest->start)
        return false;
    const char *found = memchr(rest->start, delimiter, span_size(*rest));
    *field = (Span){rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : NULL;
    return true;
}

bool span_is(Span span, const char *words)
{
    const size_t size = span_size(span);
    for (Span rest = span_of(words), word; span_field(&rest, ' ', &word);)
        if (span_size(word) == size && strncasecmp(word.start, span.start, size) == 0)
            return true;
    return false;
}

int span_find(Span span, const char *const entries[], int count)
{
    for (int i = 0; i < count; i++)
        if (span_is(span, entries[i]))
            return i;
    return -1;
}

bool span_is_digits(Span span)
{
    return span_size(span) > 0 && strspn(span.start, "0123456789") >= span_size(span);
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
    if (span_size(span) > 3 && span_is((Span){span.end - 3, span.end}, "\uFE0E \uFE0F"))
        span.end -= 3;
    return span;
}

/* A locale is only ever borrowed, so that it can change nothing else. */
bool locale_is_utf8(void)
{
    const bool utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, "C");
    return utf8;
}

static int width_of(uint32_t code)
{
    /* Borrowing a locale is slow, so ASCII and the table's boxes and suits do without. */
    if (code < 0x80 || (code >= 0x2500 && code <= 0x25A0) || (code >= 0x2660 && code <= 0x2667))
        return 1;
    const bool utf8 = setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
    const int width = utf8 ? wcwidth((wchar_t)code) : -1;
    setlocale(LC_CTYPE, "C");
    return width >= 0 ? width : 1 + (code >= 0x1F000); /* most likely an emoji newer than libc */
}

int span_width(Span span)
{
    int width = 0;
    while (span.start < span.end)
        width += width_of(utf8_next(&span.start));
    return width;
}

bool span_is_visible(Span span)
{
    static const uint32_t BLANKS[][2] = {{0xAD, 0xAD},     {0x115F, 0x1160},  {0x1680, 0x1680},
                                         {0x180B, 0x180F}, {0x200B, 0x200F},  {0x205F, 0x206F},
                                         {0x2800, 0x2800}, {0x3164, 0x3164},  {0xFE00, 0xFE0F},
                                         {0xFFA0, 0xFFA0}, {0xE0000, 0xE0FFF}};
    bool blank = true;
    while (blank && span.start < span.end) {
        const uint32_t code = utf8_next(&span.start);
        blank = is_space(code) || width_of(code) == 0;
        for (int i = 0; i < COUNT(BLANKS); i++)
            blank |= code >= BLANKS[i][0] && code <= BLANKS[i][1];
    }
    return !blank;
}

int text_width(const char *text)
{
    return span_width(span_of(text));
}

Span span_fit(Span span, int columns)
{
    const char *end = span.start;
    for (const char *next = end; next < span.end; end = next)
        if ((columns -= width_of(utf8_next(&next))) < 0 && end > span.start)
            break;
    return (Span){span.start, end};
}
