#include "base/utf8.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

/* A character is a lead byte and up to three more, which carry six bits each. Both tables go by
 * how many more there are. */
enum { MOST_MORE = 3 };
static const uint32_t LEAD_BITS[MOST_MORE + 1] = {0, 0xC0, 0xE0, 0xF0};
static const uint32_t SMALLEST_CODE[MOST_MORE + 1] = {0, 0x80, 0x800, 0x10000};

static bool between(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

uint32_t utf8_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += 1;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (!between(bytes[0], 0xC0, 0xF7))
        return BAD_BYTE;

    int more = MOST_MORE;
    while (bytes[0] < LEAD_BITS[more])
        more--;
    uint32_t code = bytes[0] - LEAD_BITS[more];
    for (int i = 1; i <= more; i++) {
        if (!between(bytes[i], 0x80, 0xBF))
            return BAD_BYTE;
        code = (code << 6) | (bytes[i] & 0x3FU);
    }
    const bool surrogate = between(code, 0xD800, 0xDFFF);
    if (code < SMALLEST_CODE[more] || code >= BAD_BYTE || surrogate)
        return BAD_BYTE;
    *text += more;
    return code;
}

char *utf8_put(char *out, uint32_t code)
{
    int more = MOST_MORE;
    while (code < SMALLEST_CODE[more])
        more--;
    for (int i = more; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    out[0] = (char)(LEAD_BITS[more] | code);
    return out + 1 + more;
}

uint32_t utf16_decode(uint32_t unit, uint32_t next)
{
    enum { HIGH = 0xD800, LOW = 0xDC00, END = 0xE000 };
    if (unit < HIGH || unit >= END)
        return unit;
    if (unit >= LOW || next < LOW || next >= END)
        return REPLACEMENT;
    return 0x10000 + ((unit - HIGH) << 10) + (next - LOW);
}

bool is_space(uint32_t code)
{
    if (code < 0x80)
        return code == ' ' || between(code, '\t', '\r');
    const bool no_break = code == 0xA0 || code == 0x202F;
    const bool of_set_width = between(code, 0x2000, 0x200A) || code == 0x3000;
    return no_break || of_set_width || code == BYTE_ORDER_MARK;
}

bool is_selector(uint32_t code)
{
    const uint32_t text_selector = 0xFE0E;
    return code == EMOJI_SELECTOR || code == text_selector;
}

bool is_printable(uint32_t code)
{
    const bool control = code < ' ' || between(code, 0x7F, 0x9F);
    const bool breaks_or_reorders = between(code, 0x2028, 0x202E) || between(code, 0x2066, 0x2069);
    return !control && !breaks_or_reorders && code != BAD_BYTE;
}

bool is_visible(uint32_t code)
{
    /* These draw nothing, though a libc may give them a width. */
    static const struct {
        uint32_t first, last;
    } BLANKS[] = {{0xAD, 0xAD},     {0x115F, 0x1160}, {0x1680, 0x1680},  {0x180B, 0x180F},
                  {0x200B, 0x200F}, {0x205F, 0x206F}, {0x2800, 0x2800},  {0x3164, 0x3164},
                  {0xFE00, 0xFE0F}, {0xFFA0, 0xFFA0}, {0xE0000, 0xE0FFF}};
    for (int i = 0; i < COUNT(BLANKS); i++)
        if (between(code, BLANKS[i].first, BLANKS[i].last))
            return false;
    return !is_space(code) && char_width(code) > 0;
}

void put_escaped(const char *text, FILE *out)
{
    while (*text) {
        const char *start = text;
        const bool printable = is_printable(utf8_next(&text));
        for (const char *byte = start; byte < text; byte++) {
            if (printable)
                putc(*byte, out);
            else
                fprintf(out, "\\x%02X", (unsigned char)*byte);
        }
    }
}

/* The user's locale is not kept, because in some, such as Turkish, I is not the capital of i. */
bool utf8_start(void)
{
    const bool users_is_utf8 = setlocale(LC_CTYPE, "") && !strcmp(nl_langinfo(CODESET), "UTF-8");
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return users_is_utf8;
}

int char_width(uint32_t code)
{
    if (code < 0x80)
        return 1;
    const int width = wcwidth((wchar_t)code);
    if (width >= 0)
        return width;
    return code >= 0x1F000 ? 2 : 1; /* up there, it is most likely an emoji newer than libc */
}
