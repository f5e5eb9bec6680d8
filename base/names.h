/* Players' names: 1 to 20 printable characters of UTF-8, trimmed, visible, and all different. */
#ifndef NAMES_H
#define NAMES_H

#include "base/text.h"

enum { NAME_LENGTH = 20 };
typedef struct {
    char text[4 * NAME_LENGTH + 1];
} Name;

/* Leaves the name as it was if the text is not valid. */
bool name_set(Name *name, Span text, Message *error);

/* The same, but it may have nothing visible in it: a deal file that opened once must still open. */
bool name_copy(Name *name, Span text, Message *error);

bool names_differ(const Name names[], int count, Message *error);

/* The columns that the widest of them takes. */
int names_width(const Name names[], int count);

/* A second list would silently take the place of the first. */
#define NAMES_GIVEN_TWICE "-n is given twice; put all the names in one, as in -n Ann,Bob"

/* Sets names in seat order from "Ann,Bob". Seats left over keep theirs. */
bool names_parse(Name names[], int seats, const char *list, Message *error);

#endif
