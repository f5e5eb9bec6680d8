/* The draft of a deal: the names and cards that a file of any form was found to hold, in order.
 * Nothing in it has been checked yet. */
#ifndef DEAL_DRAFT_H
#define DEAL_DRAFT_H

#include "base/text.h"
#include "deal/words.h"

typedef enum {
    ITEM_WORD,  /* a card, or what stands in the place of one */
    ITEM_NAME,  /* opens a hand */
    ITEM_HAND,  /* opens a hand that has no name */
    ITEM_COUNT, /* the same, and says how many cards the hand has */
    ITEM_FAULT  /* will be refused */
} ItemKind;

/* What lies between an item and the one before. A group in brackets counts as a line. */
typedef enum { SAME_LINE, NEW_LINE, OUTER_GROUP_END, EMPTY_LINE } Break;

typedef struct {
    ItemKind kind;
    Span text;
    int line; /* in the file, from 1 */
    bool first_on_line;
    bool bracketed; /* a word is in an innermost group; an opener is that of a list */
    Break before;
    Spelling card;
    const char *fault; /* of ITEM_FAULT: what to say after quoting it */
} Item;

/* Room for more than the largest deal with two other words beside each card, so a file that
 * overflows the draft is refused for what is already in it. */
enum { MAX_ITEMS = 3 * (MAX_CARDS + MAX_PLAYERS) };

enum { MAX_SKIPPED = 12 };

typedef struct {
    Item items[MAX_ITEMS];
    int count;
    bool has_openers; /* until it has, only the breaks tell where the hands begin */

    /* These are for the notes. */
    Item title;                /* its line is 0 if there is none */
    Item skipped[MAX_SKIPPED]; /* the names of what might have been hands */
    int skipped_count;
    const char *remark; /* on the layout; or NULL */
} Draft;

/* A fault that two steps can find. */
#define NAME_IN_LINE "is not a card; each name must start a line of its own"

Item item_of(ItemKind kind, Span text, int line);
Item fault_of(Span text, int line, const char *fault);
void item_mark(Item *item, const char *fault); /* makes it a fault */
bool is_opener(const Item *item);

/* Fills in an error that quotes the item and then says why it is refused. Returns false. */
FORMAT(3) bool item_refuse(const Item *item, Message *error, const char *format, ...);

void draft_add(Draft *draft, Item item);
void draft_insert(Draft *draft, int place, Item item);

/* Adds a word, or joins it to the last if they are the rank and the suit of one card. */
void draft_add_word(Draft *draft, Item word);

/* Adds each word of a text that stands alone, such as a string or a cell. */
void draft_add_words(Draft *draft, Span text, int line);

/* Notes that something is not dealt. A name is kept only once. */
void draft_skip(Draft *draft, Span name, int line);

/* Splits each word that is a whole hand, like KH9S4D, into its cards. */
void draft_split_runs(Draft *draft);

/* Whether any card has a suit. */
bool draft_has_suits(const Draft *draft);

#endif
