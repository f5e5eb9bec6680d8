/* From text to cards. Every form of file comes down to this. */
#ifndef DEAL_CARDS_H
#define DEAL_CARDS_H

#include "base/text.h"
#include "deck.h"

enum { NONE = -1 };
#define BRACKETS "[](){}"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A card, half of one, or a word that is neither. */
typedef struct {
    Span text;
    int rank;   /* from 2 to JOKER, or NONE */
    int suit;   /* or NONE */
    bool usual; /* written like 10H: one word, with the suit straight after the rank */
} Word;

typedef struct {
    Word words[MAX_CARDS + 2]; /* a longer text is cut short, and is too many cards anyway */
    int count;
    int cards;  /* words with a rank */
    int whole;  /* cards with a suit, and jokers */
    bool suits; /* some word has one */
    bool run;   /* the text was one word, like KH9S4D */
} Words;

/* Spaces, commas, semicolons, underscores, quotes and brackets separate words. */
bool is_separator(uint32_t code);
Span take_word(Span *rest); /* it is empty if there is no more */

Word card_of_word(Span word); /* or half of one, or neither */
bool is_whole(Word word);

/* A rank and a suit that follow each other become one card. */
Words words_of(Span text);

/* The same, but a single word is split into cards if that can be done in only one way. */
Words split_hand(Span text);
Words hand_of(Span text); /* which leaves a number whole */

/* The text as one word. If it has several, the result has no rank and no suit. */
Word word_in(Span text);

int number_in(Span text); /* the number that it is, or NONE */
bool is_cards(Span text); /* and nothing else */

/* What a program writes in place of a value, like #N/A or NaN. */
bool is_error_value(Span text);

/* An error value, or a short word that starts with a digit, like 1OH or 15. */
bool is_spoilt_card(Span text);

#endif
