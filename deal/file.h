/* Reads a small text file, however it was saved. */
#ifndef DEAL_FILE_H
#define DEAL_FILE_H

#include "base/text.h"

enum { FILE_LIMIT = 64 * 1024 };
typedef struct {
    unsigned char bytes[FILE_LIMIT + 1]; /* one more, to tell that a file is too big */
    char text[FILE_LIMIT / 2 * 3 + 1];   /* two bytes of UTF-16 can become three */
} FileText;

/* UTF-16 with a byte-order mark becomes UTF-8, and every line end becomes \n. A binary file or
 * one over the limit is refused. */
bool file_read(FILE *in, FileText *file, Message *error);

/* The character that starts with a unit of UTF-16, given the unit after it too, or 0 for none.
 * Half a surrogate pair is U+FFFD. */
typedef struct {
    uint32_t code;
    bool took_both;
} Utf16;
Utf16 utf16_decode(uint32_t unit, uint32_t next);

#endif
