/* Deal files that are labelled data: JSON and what looks like it, and rows under a header. */
#ifndef DEAL_DATA_H
#define DEAL_DATA_H

#include "base/data.h"
#include "io/deal_words.h"

/* Returns false if the text is neither. Otherwise it has a fault, or its hands and their cards
 * have been added to the words, for the caller to judge. */
bool data_read(Data *data, Words *words);

#endif
