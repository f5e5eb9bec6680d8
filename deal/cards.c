#include "deal/cards.h"

#include <ctype.h>
#include <string.h>

bool is_separator(uint32_t code)
{
    if (code > ' ' && code < 0x80)
        return strchr(",;_'\"`[](){}", (int)code) != NULL;
    const bool curly_quote = (code >= 0x2018 && code <= 0x201F) || code == 0xAB || code == 0xBB;
    return curly_quote || is_space(code);
}

static Span take_while(Span *rest, bool separators)
{
    const char *start = rest->start;
    const char *next = start;
    while (next < rest->end && is_separator(utf8_next(&next)) == separators)
        rest->start = next;
    return (Span){start, rest->start};
}

Span take_word(Span *rest)
{
    take_while(rest, true);
    return take_while(rest, false);
}

bool is_whole(Word word)
{
    return word.rank == JOKER || (word.rank != NONE && word.suit != NONE);
}

/* The row that has this word, or NONE. Every word comes this way many times, so its first letter
 * is tried first. */
static int row_with(Span word, const char *const rows[][5], int count)
{
    const char first = (char)tolower((unsigned char)*word.start);
    for (int row = 0; row < count; row++)
        for (int i = 0; i < COUNT(rows[row]) && rows[row][i]; i++)
            if (rows[row][i][0] == first && span_is(word, rows[row][i]))
                return row;
    return NONE;
}

/* A rank, a suit or neither. */
static Word half_of(Span text)
{
    // clang-format off
    static const char *const RANKS[][5] = {
        {"2", "two"}, {"3", "three"}, {"4", "four"}, {"5", "five"}, {"6", "six"}, {"7", "seven"},
        {"8", "eight"}, {"9", "nine"}, {"10", "0", "t", "ten"}, {"11", "j", "jack"},
        {"12", "q", "queen"}, {"13", "k", "king"}, {"14", "1", "a", "ace"}, {"jk", "joker"}};
    static const char *const SUIT_WORDS[][5] = {
        {"c", "club", "clubs", "♣", "♧"}, {"d", "diamond", "diamonds", "♦", "♢"},
        {"h", "heart", "hearts", "♥", "♡"}, {"s", "spade", "spades", "♠", "♤"}};
    // clang-format on
    const int place = row_with(text, RANKS, COUNT(RANKS));
    const int suit = row_with(span_without_selector(text), SUIT_WORDS, SUITS);
    return (Word){text, place == NONE ? NONE : 2 + place, suit, false};
}

/* Makes one card of a rank and a suit, in either order. */
static bool join(Word *first, Word second)
{
    const Span text = {first->text.start, second.text.end};
    const Word card = {text, max_of(first->rank, second.rank), max_of(first->suit, second.suit),
                       false};
    if (is_whole(*first) || is_whole(second) || !is_whole(card))
        return false;
    *first = card;
    return true;
}

/* The card whose picture starts the text. Unicode has a row of 16 for each suit, with a knight
 * among the ranks and a joker at the end. */
static Word picture_at(Span text)
{
    enum { FIRST = 0x1F0A0 };
    static const int ROW[] = {NONE, ACE, 2,  3,    4,    5,     6,    7,
                              8,    9,   10, JACK, NONE, QUEEN, KING, JOKER};
    const char *end = text.start;
    const uint32_t code = utf8_next(&end);
    if (code < FIRST || code >= FIRST + COUNT(ROW) * SUITS)
        return (Word){text, NONE, NONE, false};
    const char *after = end;
    if (end < text.end && is_selector(utf8_next(&after)))
        end = after;
    const int place = (int)(code - FIRST);
    const int rank = ROW[place % COUNT(ROW)];
    const int suit = rank == JOKER ? NONE : SPADES - place / COUNT(ROW);
    return (Word){{text.start, end}, rank, suit, false};
}

Word card_of_word(Span word)
{
    const int longest_head = min_of((int)span_size(word) - 1, (int)strlen("diamonds"));
    for (int size = 1; size <= longest_head; size++) {
        Word card = half_of((Span){word.start, word.start + size});
        Span tail = {card.text.end, word.end};
        const bool usual = card.rank != NONE && *tail.start != '-';
        const bool kings = size > 2 && span_is(tail, "s"); /* a plural is no spade */
        if (*tail.start == '-')
            tail.start += span_starts(tail, "-of-") ? strlen("-of-") : 1;
        if ((card.rank != NONE || card.suit != NONE) && !kings && join(&card, half_of(tail)))
            return (Word){word, card.rank, card.suit, usual};
    }
    return half_of(word);
}

/* Spreadsheets write 13 as 13.0. */
static Span without_point(Span word)
{
    Span fraction = word;
    Span number;
    uint64_t zero = 0;
    span_field(&fraction, '.', &number);
    const bool is_round = fraction.start && span_number(fraction, 0, &zero);
    return is_round && span_is_digits(number) ? number : word;
}

static void add_word(Words *list, Word word)
{
    list->words[list->count++] = word;
    list->cards += word.rank != NONE ? 1 : 0;
    list->whole += is_whole(word) ? 1 : 0;
    list->suits = list->suits || word.suit != NONE;
}

/* Pictures need no space between them. */
static Word take_card(Span *rest)
{
    take_while(rest, true);
    const Word picture = picture_at(*rest);
    if (span_size(*rest) == 0 || !is_whole(picture))
        return card_of_word(without_point(take_word(rest)));
    rest->start = picture.text.end;
    return picture;
}

Words words_of(Span text)
{
    Words list = {0};
    Word word = take_card(&text);
    while (span_size(word.text) > 0 && list.count < COUNT(list.words)) {
        const Word next = take_card(&text);
        if (span_is(next.text, "of") || join(&word, next))
            continue;
        if (!span_is(word.text, "of"))
            add_word(&list, word);
        word = next;
    }
    return list;
}

/* The longest card or rank that starts a run, or a word without a rank. */
static Word first_in_run(Span run)
{
    enum { MOST_CHARACTERS = 4 }; /* 1, 0, a suit's symbol and its selector */
    Span tried = {run.start, run.start};
    Word best = half_of(tried);
    for (int length = 1; length <= MOST_CHARACTERS && tried.end < run.end; length++) {
        utf8_next(&tried.end);
        const Word word = card_of_word(tried);
        if (word.rank != NONE)
            best = word;
        else if (word.suit == NONE)
            break;
    }
    return best;
}

Words split_hand(Span text)
{
    const Words list = words_of(text);
    if (list.count != 1 || list.cards == 1)
        return list;
    Words run = {.run = true};
    Span rest = list.words[0].text;
    const bool like_a_word = span_has_any(rest, "acdhjkqst") && !span_has_any(rest, "0123456789");
    bool splits_again = false;
    while (span_size(rest) > 0 && run.count < COUNT(run.words)) {
        const Word card = first_in_run(rest);
        if (card.rank == NONE || span_is(card.text, "0"))
            return list;
        if (span_is(card.text, "11 12 13 14 jk"))
            splits_again = true;
        add_word(&run, card);
        rest.start = card.text.end;
    }
    const bool only_ranks = run.whole == 0 && !like_a_word && !splits_again;
    const bool only_cards = run.whole == run.count && !span_is(list.words[0].text, "jkjk");
    return only_ranks || only_cards ? run : list;
}

Words hand_of(Span text)
{
    return number_in(text) == NONE ? split_hand(text) : words_of(text);
}

Word word_in(Span text)
{
    const Words list = words_of(text);
    return list.count == 1 ? list.words[0] : (Word){text, NONE, NONE, false};
}

int number_in(Span text)
{
    uint64_t number = 0;
    const Span word = without_point(span_trim(text, is_separator));
    return span_number(word, INT32_MAX, &number) ? (int)number : NONE;
}

bool is_cards(Span text)
{
    const Words list = words_of(text);
    return list.count > 0 && list.cards == list.count;
}

/* Spreadsheets have their own in each language, but nearly all look like #REF! or #N/A. */
bool is_error_value(Span text)
{
    if (!span_starts(text, "#")) /* but Nan is a name */
        return span_is(text, "nan na n/a <na> null none") && !span_equals(text, span_of("Nan"));
    const bool has_word = strspn(text.start, "#/!?-=*0123456789") < span_size(text);
    const bool capitals = has_word && !span_has_any(text, "aeiou");
    return (capitals && span_has_any(text, "/!?")) || span_is(text, "#n/a #na #nv");
}

bool is_spoilt_card(Span text)
{
    const bool is_short = span_size(text) > 0 && span_size(text) <= strlen("10.5");
    const bool year = number_in(text) >= 1000;
    return is_error_value(text) || (is_short && isdigit((unsigned char)*text.start) && !year);
}
