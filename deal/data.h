/* JSON, and what looks like it. Quotes may be single or left out, and = may follow a label. */
#ifndef DEAL_DATA_H
#define DEAL_DATA_H

#include "deal/reader.h"

/* Whether the text starts with "label =", or with a bracket and has a label in it. */
bool is_data(Reader *reader, const char *text);

void read_data(Reader *reader, Span text);

#endif
