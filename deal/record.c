#include "deal/record.h"

#include <string.h>

/* "Card Name" without "card" is "Name". */
static Span without_prefix(Span label, const char *prefix)
{
    if (!span_starts(label, prefix) || span_size(label) == strlen(prefix))
        return label;
    label.start += strlen(prefix);
    return span_trim(label, is_separator);
}

Field field_of(Span label)
{
    static const char *const LABELS[] = {FIELD_LABELS};
    if (span_is(label, OWNER_LABELS))
        return OWNER;
    const Span of_player = without_prefix(label, "player");
    if (of_player.start != label.start)
        return span_is(of_player, AFTER_PLAYER_LABELS) ? OWNER : OTHER;
    const int field = span_find(without_prefix(label, "card"), LABELS, COUNT(LABELS));
    return field < 0 ? OTHER : (Field)field;
}

static bool has_field(const Record *record, Field field)
{
    return record->fields[field].start != NULL;
}

static Span field_text(const Record *record, Field field)
{
    return has_field(record, field) ? record->fields[field] : NO_TEXT;
}

/* A field may say which joker it is. */
static Word field_word(const Record *record, Field field)
{
    const Words list = words_of(field_text(record, field));
    for (int i = 0; i < 2 && list.count == 2; i++)
        if (list.words[i].rank == JOKER && span_is(list.words[1 - i].text, "red black big small"))
            return list.words[i];
    return word_in(field_text(record, field));
}

/* A number beside a card may be its points or its place, so only words can disagree with it. */
static bool disagrees(Word word, Word card)
{
    if (word.suit != NONE && card.suit != NONE && word.suit != card.suit)
        return true;
    return word.rank != NONE && number_in(word.text) == NONE && word.rank != card.rank;
}

static const char TWO_CARDS[] = "names more than one card; make its fields agree, or take one out";

void set_field(Reader *reader, Record *record, Span label, Span value)
{
    const Field field = field_of(label);
    if (field <= SUIT) {
        if (has_field(record, field))
            refuse(reader, record->text, TWO_CARDS);
        record->fields[field] = value;
    } else if (field == OWNER && span_size(value) > 0 && !span_is(value, "null")) {
        /* Of a player's name and their seat's number, the name is the better. */
        if (!has_field(record, OWNER) || span_is_digits(record->fields[OWNER]))
            record->fields[OWNER] = value;
    } else if (is_cards(value) && number_in(value) == NONE) {
        const Word card = word_in(value);
        const bool second = record->other_card.text.start && disagrees(card, record->other_card);
        if (card.rank == NONE || second)
            refuse(reader, record->text, TWO_CARDS);
        record->other_card = card;
    }
}

void add_record(Reader *reader, Records *list, Record record)
{
    if (list->count == MAX_CARDS)
        refuse(reader, record.text, "is the 109th card; a deal holds 108 at most");
    else
        list->records[list->count++] = record;
}

/* The field that gives the rank. A value comes after any word, since it may be only points. */
static Field rank_field(const Record *record)
{
    for (Field field = RANK; field <= SUIT; field++)
        if (is_whole(field_word(record, field)))
            return field;
    if (has_field(record, RANK))
        return RANK;
    const bool has_points = has_field(record, VALUE) && number_in(record->fields[VALUE]) != NONE;
    for (Field field = CARD; field <= CODE; field++) {
        const Word word = field_word(record, field);
        const bool is_word = span_size(word.text) > 0 && number_in(word.text) == NONE;
        if (is_word && (word.rank != NONE || has_points || !has_field(record, VALUE)))
            return field;
    }
    return has_field(record, VALUE) ? VALUE : CARD;
}

/* A rank alone is too common in other data. It must be called a card, or have an owner. */
static Word card_in(Reader *reader, const Record *record)
{
    const Field source = rank_field(record);
    Word card = field_word(record, source);
    const bool has_suit = is_whole(card) || has_field(record, SUIT);
    const bool rank_alone = card.rank != NONE && !has_suit && source != CARD;
    if (span_size(card.text) == 0 || (rank_alone && !has_field(record, OWNER)))
        refuse(reader, record->text, NO_CARD_FIELD);
    if (card.rank == JOKER || card.rank == NONE || span_is(card.text, "0"))
        return card;
    if (has_suit && !is_whole(card)) {
        card.suit = field_word(record, SUIT).suit;
        if (card.suit == NONE)
            refuse(reader, record->fields[SUIT], "is not a suit; suits need letters: C, D, H or S");
    }
    bool in_doubt = record->other_card.text.start && disagrees(record->other_card, card);
    for (Field field = RANK; field <= SUIT; field++)
        in_doubt = in_doubt || disagrees(field_word(record, field), card);
    if (in_doubt)
        refuse(reader, record->text, TWO_CARDS);
    return card;
}

/* The names are players' if there are few of them, and they are not the cards'. */
static bool names_are_owners(const Records *list)
{
    bool words = false;
    int names = 0;
    for (const Record *record = list->records; record < list->records + list->count; record++) {
        const Word name = field_word(record, NAME);
        const bool has_source =
            has_field(record, RANK) || has_field(record, CARD) || has_field(record, CODE);
        if (is_whole(name) || (name.rank != NONE && !has_source))
            return false;
        bool is_new = span_size(name.text) > 0;
        for (const Record *earlier = list->records; is_new && earlier < record; earlier++)
            is_new = !span_equals_in_any_case(field_text(earlier, NAME), record->fields[NAME]);
        names += is_new ? 1 : 0;
        words = words || (is_new && name.rank == NONE && name.suit == NONE);
    }
    return words && names <= MAX_PLAYERS;
}

static Hand *hand_of_owner(Reader *reader, const Record *record, int first_seat)
{
    const Span owner = field_text(record, OWNER);
    if (span_size(owner) == 0 || is_error_value(owner))
        refuse(reader, record->text, "has no owner, but other cards do; give each one");
    for (int seat = first_seat; seat < reader->hand_count; seat++)
        if (span_equals_in_any_case(reader->hands[seat].name, owner))
            return &reader->hands[seat];
    return open_hand(reader, owner, owner);
}

void deal_records(Reader *reader, const Records *list, Span name)
{
    bool owned = false;
    for (int i = 0; i < list->count; i++)
        owned = owned || has_field(&list->records[i], OWNER);
    const bool by_name = !owned && names_are_owners(list);
    const int first_seat = reader->hand_count;
    Hand *hand = NULL;
    for (int i = 0; i < list->count; i++) {
        Record record = list->records[i];
        if (by_name) {
            record.fields[OWNER] = record.fields[NAME];
            record.fields[NAME].start = NULL;
        }
        if (owned || by_name)
            hand = hand_of_owner(reader, &record, first_seat);
        else if (!hand)
            hand = open_hand(reader, name, span_size(name) > 0 ? name : record.text);
        add_card(reader, hand, card_in(reader, &record));
    }
}
