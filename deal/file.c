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

/* The unit of an escape like \u00e9 at the start of the text, or 0. */
static uint32_t escaped_unit(Span text)
{
    char digits[sizeof "00e9"] = "";
    if (span_size(text) < strlen("\\u00e9") || strncmp(text.start, "\\u", 2) != 0)
        return 0;
    memcpy(digits, text.start + 2, sizeof digits - 1);
    const bool hex = strspn(digits, "0123456789ABCDEFabcdef") == sizeof digits - 1;
    return hex ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

/* An escape for white space becomes a tab, so that the lines stay as they were. */
char *unescape(Span text, char *out)
{
    static const char ESCAPED[] = "nrt\"'/\\";
    const size_t size = strlen("\\u00e9");
    while (text.start < text.end) {
        const uint32_t unit = escaped_unit(text);
        if (unit > 0) {
            text.start += size;
            const uint32_t code = utf16_decode(unit, escaped_unit(text));
            if (code > 0xFFFF)
                text.start += size;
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
