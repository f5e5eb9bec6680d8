/* The words of a deal file: names, cards and numbers, and how they are laid out in lines. */
#ifndef DEAL_WORDS_H
#define DEAL_WORDS_H

#include "base/text.h"
#include "deck.h"

enum { NO_RANK = -1, NO_SUIT = -1 };
typedef enum { ITEM_WORD, ITEM_NAME, ITEM_CARDS_AND_NAME, ITEM_EMPTY_GROUP } ItemKind;

/* What lies between an item and the one before. A bracketed group counts as a line. */
typedef enum { SAME_LINE, NEW_LINE, OUTER_GROUP_END, EMPTY_LINE } Break;

typedef struct {
    ItemKind kind;
    Span text;
    int line;   /* in the file, from 1 */
    bool leads; /* it is first on that line */
    Break before;
    int rank; /* as written: 0 is a ten and 1 an ace. NO_RANK if the word is no card. */
    int suit;
} Item;

/* No deal needs half as many items, so scanning stops there and the fault is among them. */
enum { MAX_ITEMS = 2 * (MAX_CARDS + MAX_PLAYERS + 1) };
typedef struct {
    Item items[MAX_ITEMS];
    int count;
    bool named; /* some line has a colon */
    Item title; /* its line is 0 if there is none */
} Words;

/* Never fails: judging the items is left to the caller. Comments in the text become spaces. */
void words_read(char *text, Words *words);

#endif
