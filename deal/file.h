/* From a file's bytes to text in UTF-8. */
#ifndef DEAL_FILE_H
#define DEAL_FILE_H

#include "base/text.h"

enum {
    FILE_LIMIT = 64 * 1024,
    TEXT_ROOM = FILE_LIMIT / 2 * 3 + 4 /* two bytes of UTF-16 may take three in UTF-8 */
};

/* Every line of the text ends in \n, whatever the file has. */
bool file_read(FILE *in, char text[TEXT_ROOM], Message *error);

#endif
