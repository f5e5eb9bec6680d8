/* Characters: how UTF-8 writes them, which are safe to print, and how wide they are. */
#ifndef UTF8_H
#define UTF8_H

#include "base/common.h"

enum {
    EMOJI_SELECTOR = 0xFE0F,  /* asks for the character before it to be drawn as an emoji */
    BYTE_ORDER_MARK = 0xFEFF, /* which some editors put at the start of a file */
    REPLACEMENT = 0xFFFD,     /* Unicode's stand-in for what could not be read */
    BAD_BYTE = 0x110000       /* no character: a byte that is not UTF-8 */
};

/* Reads the character at *text and steps over it. */
uint32_t utf8_next(const char **text);

/* Writes a character, and returns the end of it. */
char *utf8_put(char *out, uint32_t code);

/* The character that starts with a unit of UTF-16, given the next unit too. It took both if it is
 * over 0xFFFF. */
uint32_t utf16_decode(uint32_t unit, uint32_t next);

/* No-break spaces and the byte-order mark are spaces too. */
bool is_space(uint32_t code);

/* The emoji selector, or its opposite, which asks for plain text. */
bool is_selector(uint32_t code);

/* False for BAD_BYTE, and for what could break a line, reorder it or command a terminal. */
bool is_printable(uint32_t code);

/* Whether it leaves a mark of its own: spaces, fillers, joiners and accents do not. */
bool is_visible(uint32_t code);

/* Writes any text safely: what is not printable appears as \xNN. */
void put_escaped(const char *text, FILE *out);

/* Call it once, at the start. It sets a UTF-8 locale for char_width(), whatever the user's own is,
 * and returns whether the user's has UTF-8 too. */
bool utf8_start(void);

/* Columns on a terminal: 0, 1 or 2. */
int char_width(uint32_t code);

#endif
