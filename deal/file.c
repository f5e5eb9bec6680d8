#include "deal/file.h"

#include <errno.h>
#include <string.h>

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
