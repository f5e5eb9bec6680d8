/* The plain form: cards in lines, perhaps after names, perhaps in brackets. */
#ifndef DEAL_PLAIN_H
#define DEAL_PLAIN_H

#include "deal/reader.h"

#define BULLETS "- * + • ◦ ‣ ▪ ● · – —"

/* A comment starts with a # that is first on its line, or has white space on both sides. */
Span without_comment(Span line);

bool has_bullet(Span line);

/* A name and its cards, whatever commas or signs they have. A lone number may be a setting. */
bool is_named_hand(Span line);

/* Whether the line is "Name: cards" as hands_print() writes it. */
bool is_listed_hand(Span line);

/* Whether it starts with a capital and has a later word without one, as names seldom do. */
bool is_like_a_sentence(Span text);

void read_plain(Reader *reader, Span text);

#endif
