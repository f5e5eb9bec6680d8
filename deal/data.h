/* Nested data: JSON, and what looks like it. Quotes may be single or left out, a label is followed
 * by : or =, and comments start with # or //. */
#ifndef DEAL_DATA_H
#define DEAL_DATA_H

#include "base/text.h"
#include "deal/tree.h"

enum { MAX_NESTING = 32 };

typedef enum {
    NOT_DATA,
    BARE_LISTS,   /* JSON of nothing but lists, strings and numbers */
    LABELLED_DATA /* it has a label, and outside its brackets only "label = value" */
} DataShape;

DataShape data_shape(const char *text);

/* Adds the data to the root of an empty tree. The text starts on this line of the file. Fails only
 * on a fault of syntax. */
bool data_read(const char *text, int line, Tree *tree, Message *error);

#endif
