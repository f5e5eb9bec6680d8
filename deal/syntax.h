/* Cuts JSON, and what looks like it, into members. Quotes may be single or left out, and = may
 * follow a label. There is no tree: a group is just the text between its brackets. */
#ifndef DEAL_SYNTAX_H
#define DEAL_SYNTAX_H

#include "deal/reader.h"

/* Whether the text starts with "label =", or with a bracket and has a label or a hand in quotes. */
bool is_data(Reader *reader, const char *text);

/* Checks the brackets and quotes up to `closer`, and notes where each value ends, so that no group
 * is searched twice. Returns the place of the closer. It must come before next_member(). */
const char *find_ends(Reader *reader, const char *next, char closer, int depth);

typedef struct {
    Span text;  /* all of it */
    Span label; /* empty if it has none */
    Span value; /* of a group, what is between its brackets */
    bool group;
    bool quoted;
} Member;

bool next_member(Reader *reader, Span *rest, Member *member);

/* Commas and semicolons only separate, like spaces. */
const char *after_blanks(const char *next);

#endif
