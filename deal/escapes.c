#include "deal/escapes.h"

#include <stdlib.h>
#include <string.h>

/* Takes \xE9, \u00E9 or \U0001F431 off the text and returns its number. Without one, returns 0. */
static uint32_t take_code(Span *text)
{
    if (span_size(*text) < 2 || *text->start != '\\' || !strchr("xuU", text->start[1]))
        return 0;
    const char *digits = text->start + 2;
    int count = text->start[1] == 'x' ? 2 : 4;
    if (text->start[1] == 'U')
        count = 8;
    char hex[sizeof "0001F431"] = "";
    strncat(hex, digits, (size_t)min_of(count, (int)(text->end - digits)));
    const unsigned long code = strtoul(hex, NULL, 16);
    if ((int)strspn(hex, "0123456789ABCDEFabcdef") < count || code == 0 || code >= BAD_BYTE)
        return 0;
    text->start = digits + count;
    return (uint32_t)code;
}

/* Returns the end of the copy, which is never longer. */
static char *unescape(Span text, char *out)
{
    static const char ESCAPED[] = "nrt\"'/\\";
    while (text.start < text.end) {
        const uint32_t unit = take_code(&text);
        if (unit > 0) {
            Span after_next = text;
            const uint32_t code = utf16_decode(unit, take_code(&after_next));
            if (code != unit && code != REPLACEMENT) /* it took both halves of a pair */
                text = after_next;
            out = utf8_put(out, code == '\n' ? '\t' : code);
        } else if (span_size(text) > 1 && *text.start == '\\' && strchr(ESCAPED, text.start[1])) {
            *out++ = (char)(strchr("nrt", text.start[1]) ? '\t' : text.start[1]);
            text.start += 2;
        } else {
            *out++ = *text.start++;
        }
    }
    return out;
}

Span unescaped(Reader *reader, Span original)
{
    char *copy = copy_place(reader, original);
    return (Span){copy, unescape(original, copy)};
}

void unescape_quoted(Reader *reader, Span line)
{
    const char *colon = memchr(line.start, ':', span_size(line));
    if (colon && !span_starts(span_trim(line, is_space), "\""))
        line.start = colon;
    line.start += strcspn(line.start, "\"'\n");
    char *place = reader->text + (line.start - reader->text);
    write_spaces_over(reader, (Span){unescape(line, place), line.end});
}
