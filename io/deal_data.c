#include "io/deal_data.h"

#include "io/deal_rows.h"
#include "io/record.h"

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

/* "KH" or "K 2", but not a lone number. */
static bool is_cards(Span text)
{
    Words words = {0};
    words_add_cards(&words, text, 0);
    for (int i = 0; i < words.count; i++)
        if (words.items[i].card.rank == NO_RANK)
            return false;
    return words.count > 1 || (words.count == 1 && is_whole(words.items[0].card));
}

static bool is_hand(const Entry *entry)
{
    return !entry->inside.closer && span_size(entry->label) && is_cards(entry->value);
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
        else if (item->kind == ITEM_NAME && hands == 1 && !is_cards(item->text))
            item->kind = ITEM_HAND;
}

bool data_read(Data *data, Words *words)
{
    const Cursor top = {data, data->text, 1, 0, '\0'};
    const Item title = words->title;
    if (rows_read(top, words))
        return true;
    words->title = title;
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
