/* Finds the hands in JSON, and in what looks like it. syntax.c cuts it up. */
#ifndef DEAL_DATA_H
#define DEAL_DATA_H

#include "deal/syntax.h"

void read_data(Reader *reader, Span text);

#endif
