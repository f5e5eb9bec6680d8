/* Escapes like \u00E9. One for white space becomes a tab, so that the lines stay as they were. */
#ifndef DEAL_ESCAPES_H
#define DEAL_ESCAPES_H

#include "deal/reader.h"

/* A copy of a part of the file, without its escapes. */
Span unescaped(Reader *reader, Span original);

/* Rewrites a plain line from its first quote on. A name that is not in quotes stays as it is,
 * because hands_print() writes any backslash there as it is. */
void unescape_quoted(Reader *reader, Span line);

#endif
