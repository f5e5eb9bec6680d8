#include "deal/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The character that starts with a unit of UTF-16, given the next unit too. It took both if it is
 * over 0xFFFF. */
static uint32_t utf16_decode(uint32_t unit, uint32_t next)
{
    enum { HIGH = 0xD800, LOW = 0xDC00, END = 0xE000 };
    if (unit < HIGH || unit >= END)
        return unit;
    if (unit >= LOW || next < LOW || next >= END)
        return REPLACEMENT;
    return 0x10000 + ((unit - HIGH) << 10) + (next - LOW);
}

/* The file's mark starts with the high byte of 0xFEFF or with the low one. A unit that the file
 * does not hold in full reads as 0, which no text holds. */
static uint32_t unit_at(const unsigned char *bytes, size_t size, size_t place)
{
    if (place + 2 > size)
        return 0;
    const size_t high = bytes[0] == 0xFE ? 0 : 1;
    return 256U * bytes[place + high] + bytes[place + 1 - high];
}

/* Returns false if the bytes are not text. A mark stays in the text, where it counts as a space. */
static bool decode(const unsigned char *bytes, size_t size, char *out)
{
    const bool utf16 = unit_at(bytes, size, 0) == BYTE_ORDER_MARK;
    uint32_t before = 0;
    for (size_t place = 0; place < size; place++) {
        uint32_t code = bytes[place];
        if (utf16) {
            code = utf16_decode(unit_at(bytes, size, place), unit_at(bytes, size, place + 2));
            place += code > 0xFFFF ? 3 : 1;
        }
        if (code < '\t')
            return false;
        if (code >= 0x80 && utf16)
            out = utf8_put(out, code);
        else if (code != '\n' || before != '\r')
            *out++ = (char)(code == '\r' ? '\n' : code);
        before = code;
    }
    *out = '\0';
    return true;
}

bool file_read(FILE *in, char text[TEXT_ROOM], Message *error)
{
    unsigned char bytes[FILE_LIMIT + 1];
    const size_t size = fread(bytes, 1, sizeof bytes, in);
    if (ferror(in))
        return fail(error, "cannot be read: %s", strerror(errno));
    if (size > FILE_LIMIT)
        return fail(error, "too big; the limit is %d KiB", FILE_LIMIT / 1024);
    if (!decode(bytes, size, text))
        return fail(error, "this is a binary file; save it as plain text in UTF-8");
    return true;
}

/* Takes an escape like \xE9, \u00E9 or \U0001F431 off the text and returns its number, or else 0.
 */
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

/* An escape for white space becomes a tab, so that the lines stay as they were. */
char *unescape(Span text, char *out)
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
