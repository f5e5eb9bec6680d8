/* Records: cards that are given as an object, or a row under a header. */
#ifndef DEAL_RECORD_H
#define DEAL_RECORD_H

#include "deal/reader.h"

#define NO_CARD_FIELD "names no card; give it a card, or a rank and a suit"

/* The fields up to SUIT say what the card is. */
typedef enum { RANK, CARD, NAME, CODE, VALUE, SUIT, OWNER, OTHER } Field;
Field field_of(Span label);

typedef struct {
    Span text;
    Span fields[OTHER]; /* the start of one that is absent is NULL */
    Word other_card;    /* from any other field that holds one */
} Record;

typedef struct {
    Record records[MAX_CARDS];
    int count;
} Records;

void set_field(Reader *reader, Record *record, Span label, Span value);
void add_record(Reader *reader, Records *list, Record record);

/* Deals the records to their owners. If they have none, they are one hand with this name. */
void deal_records(Reader *reader, const Records *list, Span name);

#endif
