#include "io/deal_data.h"

#include "io/record.h"

#include <string.h>

/* Nested data. A hand is a list, and its cards are objects or, if there are none, its values. */

typedef struct {
    Span name; /* empty if it has none */
    int line;
    bool list, open;
} Hand;

static Words *opened(Words *words, Hand *hand)
{
    Item opener =
        item_of(span_size(hand->name) ? ITEM_NAME : ITEM_HAND, hand->name, hand->line, NULL);
    opener.bracketed = hand->list;
    if (!hand->open)
        words_add(words, opener);
    hand->open = true;
    return words;
}

static Record record_of(Cursor object)
{
    Record record = {0};
    for (Entry field; object.closer && entry_next(&object, &field);)
        if (!field.inside.closer)
            record_set(&record, field.label, field.value);
    return record;
}

static Item card_of_entry(const Entry *entry)
{
    const Record record = record_of(entry->inside);
    return record_card(&record, entry->value, entry->line);
}

static bool is_record(const Entry *entry)
{
    return entry->inside.closer && card_of_entry(entry).fault != NAMES_NO_CARD;
}

static bool is_list(const Entry *entry)
{
    return entry->inside.closer && entry->inside.closer != '}';
}

/* A labelled value such as "KH 2C". */
static bool is_hand(const Entry *entry)
{
    Words words = {0};
    if (!entry->inside.closer && span_size(entry->label))
        words_add_cards(&words, entry->value, 0);
    for (int i = 0; i < words.count; i++)
        if (words.items[i].card.rank == NO_RANK)
            return false;
    return words.count > 1 || (words.count == 1 && is_whole(words.items[0].card));
}

/* A card as a list of two, such as ["Q", "H"]. */
static bool is_pair(const Entry *entry)
{
    int values = 0;
    Entry value;
    for (Cursor list = entry->inside; is_list(entry) && entry_next(&list, &value);)
        values += value.inside.closer ? 3 : 1;
    return values == 2 && is_whole(card_in(entry->value, 0).card);
}

static bool holds(Cursor group, bool (*wanted)(const Entry *), bool at_any_depth)
{
    for (Entry entry; entry_next(&group, &entry);)
        if (wanted(&entry) ||
            (at_any_depth && entry.inside.closer && holds(entry.inside, wanted, true)))
            return true;
    return false;
}

/* `owner` is the name in an object that stands in a list, which its lists then go by. */
static void add_group(Words *words, Cursor group, Hand *hand, Span owner, bool records)
{
    const bool members =
        !records && group.depth <= 1 && !owner.start && holds(group, is_hand, false);
    for (Entry entry; words->count < MAX_ITEMS && entry_next(&group, &entry);) {
        const bool labelled = span_size(entry.label) > 0, value = !entry.inside.closer;
        Hand own = {owner.start ? owner : entry.label, entry.line, !value, false};
        if (records && is_record(&entry)) {
            words_add(opened(words, hand), card_of_entry(&entry));
        } else if (!records && (labelled ? value && members : value || is_pair(&entry))) {
            words_add_cards(opened(words, labelled ? &own : hand), entry.value, entry.line);
        } else if (!records && is_list(&entry)) {
            const int before = words->count;
            add_group(words, entry.inside, &own, (Span){0}, false);
            if (words->count == before)
                opened(words, &own);
        } else if (!value &&
                   (holds(entry.inside, records ? is_record : is_list, true) ||
                    (group.depth == 0 && !records && holds(entry.inside, is_hand, false)))) {
            const Span name =
                group.depth > 0 ? record_of(entry.inside).fields[FIELD_NAME] : (Span){0};
            add_group(words, entry.inside, is_list(&entry) ? &own : hand, name, records);
        } else if (!labelled) {
            words_add(words, item_of(ITEM_FAULT, entry.value, entry.line, NAMES_NO_CARD));
        }
    }
}

/* A label such as "cards" is no player's name: its list is the deck, or else who knows what. */
static void settle_labels(Words *words)
{
    int hands = 0;
    for (int i = 0; i < words->count; i++)
        hands += words->items[i].kind == ITEM_NAME || words->items[i].kind == ITEM_HAND;
    for (Item *item = words->items; item < words->items + words->count; item++)
        if (item->kind == ITEM_NAME && item->bracketed && hands > 1 &&
            span_is(item->text, "cards deck jokers discard clubs diamonds hearts spades"))
            *item = item_of(
                ITEM_FAULT, item->text, item->line,
                "could be a hand or a part of the deck; keep one list, or one for each player");
        else if (item->kind == ITEM_NAME && hands == 1)
            item->kind = ITEM_HAND;
}

/* Rows under a header */

typedef struct {
    Span cells[2 * MAX_PLAYERS]; /* the first of them */
    int count, line;             /* of those that are not blank */
    Span text;
    Record record; /* its cells under the header's labels */
    bool overlong; /* it has more than `cells` holds */
} Row;

/* Skips comments and blank rows; a cell of dashes is blank. Returns false at the end of the text.
 */
static bool row_next(Cursor *cursor, char delimiter, Cursor header, Row *row)
{
    for (row->count = 0; *cursor->next && row->count == 0;) {
        *row =
            (Row){.line = cursor->line,
                  .text = span_trim(
                      (Span){cursor->next, cursor->next + strcspn(cursor->next, "\n")}, is_space)};
        const bool comment = span_size(row->text) && *row->text.start == '#';
        Cursor labels = header;
        bool more = true, more_labels = true;
        for (int i = 0; more; i++) {
            Span cell, label = span_of("");
            more = cell_next(cursor, comment ? '\0' : delimiter, &cell);
            more_labels = more_labels && cell_next(&labels, delimiter, &label);
            if (comment || strspn(cell.start, "-") >= span_size(cell))
                cell.end = cell.start;
            record_set(&row->record, label, cell);
            row->count += span_size(cell) > 0;
            if (i < COUNT(row->cells))
                row->cells[i] = cell;
            else
                row->overlong |= span_size(cell) > 0;
        }
    }
    return row->count > 0;
}

/* Names, unless the row could be cards. A rank such as "Jack" passes only above cards with suits.
 */
static bool is_names(const Row *header, const Row *first)
{
    bool names = false, ranks = false, cards = false, suits = false;
    for (int i = 0; i < COUNT(header->cells); i++) {
        Words name = {0};
        words_add_cards(&name, header->cells[i], 0);
        for (const Item *word = name.items; word < name.items + name.count; word++) {
            if (is_whole(word->card) || memchr(word->text.start, ':', span_size(word->text)))
                return false;
            names |= word->card.rank == NO_RANK;
        }
        const Spelling card = card_in(first->cells[i], 0).card;
        ranks |= name.count > 0 && name.items[0].card.rank != NO_RANK;
        cards |= card.rank != NO_RANK;
        suits |= is_whole(card);
    }
    return header->count > 1 && names && (ranks ? suits : cards);
}

static bool read_rows(Cursor cursor, Words *words)
{
    Row header, row;
    Cursor labels = cursor;
    if (!row_next(&cursor, '\0', labels, &header))
        return false;
    const char *found = header.text.start + strcspn(header.text.start, "\t,;|\n");
    const char delimiter = *found == '\n' ? '\0' : *found;
    for (; labels.line < header.line; labels.line++)
        labels.next = strchr(labels.next, '\n') + 1;
    cursor = labels;
    row_next(&cursor, delimiter, labels, &header);
    const Cursor body = cursor;

    words_add(words, item_of(ITEM_HAND, header.text, header.line, NULL));
    bool labelled = false;
    for (int i = 0; i < FIELDS; i++)
        labelled |= header.record.fields[i].start != NULL;
    while (labelled && words->count < MAX_ITEMS && row_next(&cursor, delimiter, labels, &row)) {
        const Item card = record_card(&row.record, row.text, row.line);
        const Span named = row.record.fields[FIELD_CARD];
        words_add(words,
                  card.fault == NAMES_NO_CARD && named.start ? card_in(named, row.line) : card);
    }
    if (labelled || !row_next(&cursor, delimiter, labels, &row) || !is_names(&header, &row))
        return labelled;

    words->count = 0;
    for (int i = 0; i < COUNT(header.cells); i++) {
        Hand hand = {header.cells[i], header.line, false, false};
        if (span_size(hand.name))
            opened(words, &hand);
        for (cursor = body; words->count < MAX_ITEMS && row_next(&cursor, delimiter, labels, &row);)
            if (row.overlong || (span_size(row.cells[i]) && !hand.open))
                words_add(words, item_of(ITEM_FAULT, row.text, row.line,
                                         "has a cell with no name above it"));
            else if (span_size(row.cells[i]))
                words_add(words, card_in(row.cells[i], row.line));
    }
    return true;
}

bool data_read(Data *data, Words *words)
{
    const Cursor top = {data, data->text, 1, 0, '\0'};
    words->count = 0;
    words->named = true;
    if (read_rows(top, words))
        return true;
    words->count = 0;
    Cursor whole = top;
    for (Entry entry; entry_next(&whole, &entry);)
        if (!entry.inside.closer && span_size(entry.label) == 0)
            return false; /* loose words: a plain file, whatever else it holds */
    if (!data->fault.text[0])
        add_group(words, top, &(Hand){span_of(""), 1, false, false}, (Span){0},
                  holds(top, is_record, true));
    settle_labels(words);
    return data->labelled;
}
