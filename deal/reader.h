/* What every form of file is read into: hands, and cards in them. The first fault is kept, and
 * after it nothing else matters, so no caller has to check. */
#ifndef DEAL_READER_H
#define DEAL_READER_H

#include "deal/cards.h"
#include "deal/deal.h"
#include "deal/file.h"
#include "deal/labels.h"

typedef struct {
    Span name;  /* empty if it has none */
    Span place; /* what a message quotes for it */
    Span text;  /* from its first card to its last */
    Word cards[MAX_CARDS];
    int size;
} Hand;

typedef struct {
    /* The file, and then room for copies of its strings without their escapes. Each copy lies
     * TEXT_ROOM after its original, so any word's line can be told from its address. */
    char text[2 * TEXT_ROOM];
    int ends[TEXT_ROOM]; /* in data, the end of the value that starts at each place */
    DealFile *file;
    Message *error;
    bool failed;
    Hand hands[MAX_PLAYERS];
    int hand_count;
    int card_count;
    Span ace_as_1; /* the last that is written so */
    bool ace_as_14;
    bool suits;      /* some card has one */
    bool letter_run; /* some hand is like K94 */
    Span number_run; /* a hand like 795 */
    Span title;
    Span doubt;          /* it was not dealt, but could be cards if the deal has no suits */
    Span unread;         /* in data, a label that gave no cards and is no known setting */
    int listed;          /* hands that are written just as war -l writes them */
    Span data;           /* the text below any title, if it is data */
    bool winner_seen;    /* in data, a winner has been looked up among the names */
    Span lone_winner;    /* in data, the label "winner", if it has one rank under it */
    bool hands_in_lists; /* and so such a rank is no hand */
} Reader;

#define NO_TEXT span_of("")

/* Says that `what`, a part of the file, `why`. */
void refuse(Reader *reader, Span what, const char *why);

char *copy_place(Reader *reader, Span original); /* where to write its copy */
void write_spaces_over(Reader *reader, Span part);

Hand *open_hand(Reader *reader, Span name, Span place);
void add_card(Reader *reader, Hand *hand, Word card);
void add_cards(Reader *reader, Hand *hand, Span text); /* which may be written as one word */

/* Checks the hands as a whole, and makes the deal. */
bool make_deal(Reader *reader, int players, Aces aces);

#endif
