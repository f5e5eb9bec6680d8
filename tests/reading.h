/* What a deal file is read as: its hands and then its notes, or "LINE: error". */
#ifndef READING_H
#define READING_H

#include "tests/check.h"

Text reading(const char *bytes, size_t size);
Text reading_of(const char *text);

/* The same, without the notes. */
Text hands_in(const char *text);

/* Each row is a file and its hands. */
void assert_hands(const char *const rows[][2], int count);

/* Each row is a file and the start of its error, like `2: "9X"`. */
void assert_refusals(const char *const rows[][2], int count);

#endif
