#include "deal/data.h"

#include "deal/escapes.h"
#include "deal/record.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PAIR = 256 };
static const char SMALL_LETTERS[] = "abcdefghijklmnopqrstuvwxyz";

/* As JSON has them: 7, 0.53, -3 or 1e3. */
static bool is_any_number(Span text)
{
    const Text copy = text_of("%.*s", QUOTED(text));
    char *end = NULL;
    const double value = strtod(copy.text, &end);
    return end > copy.text && *end == '\0' && isfinite(value);
}

/* "KH" or "K 2". A lone rank is not enough, since any small number is one. */
static bool is_hand(Span text)
{
    const Words list = hand_of(text);
    return 2 * list.cards > list.count && (list.whole > 0 || list.cards > 1);
}

/* Where a hand is expected, anything but a sentence or a setting is one, perhaps mistyped. */
static bool may_be_a_hand(const Member *member)
{
    const Span text = member->value;
    if (member->group)
        return after_blanks(text.start) < text.end;
    if (!member->quoted && (is_any_number(text) || span_is(text, "true false")))
        return false;
    const Words list = split_hand(text);
    int like_cards = 0;
    for (const Word *word = list.words; word < list.words + list.count; word++)
        like_cards += word->rank != NONE || word->suit != NONE || is_spoilt_card(word->text);
    const bool capitals = span_has_any(text, CAPITALS) && !span_has_any(text, SMALL_LETTERS);
    const bool one_slip =
        span_size(text) == 3 && card_of_word((Span){text.start, text.end - 1}).usual;
    const bool like_a_card =
        (capitals && !span_has_any(text, ":")) || span_size(text) <= 2 || one_slip;
    return 2 * like_cards >= list.count || list.whole > 0 || like_a_card;
}

/* What a look at a group's members tells. */
typedef struct {
    int count;
    bool labels;        /* some have one */
    bool card_fields;   /* some say what one card is */
    const char *holder; /* the one whose label says that the cards are in it, or NULL */
    Span name;          /* from a field like "name" */
} Survey;

static Survey survey(Reader *reader, Span group)
{
    Survey found = {.name = NO_TEXT};
    Member member;
    while (next_member(reader, &group, &member)) {
        found.count++;
        const bool keyed = span_is_digits(member.label) || is_cards(member.label); /* a record */
        if (span_size(member.label) == 0 || (keyed && member.text.end[-1] == '}'))
            continue;
        found.labels = true;
        const Field field = member.group ? OTHER : field_of(member.label);
        const bool holds = span_is(member.label, CARDS_LABELS " " ALL_HANDS_LABELS);
        if (holds && !found.holder && may_be_a_hand(&member))
            found.holder = member.text.start;
        else if (field == NAME || (field == OWNER && span_size(found.name) == 0))
            found.name = member.value;
        const bool named_as_card = field == NAME && words_of(member.value).cards > 0;
        if ((field <= SUIT && field != NAME) || named_as_card || span_is(member.label, "card"))
            found.card_fields = true;
    }
    return found;
}

/* Whether the name occurs at any depth, as a label or as the value of a field like "name". */
static bool has_name(Reader *reader, Span group, Span name)
{
    Member member;
    while (next_member(reader, &group, &member)) {
        const Field field = field_of(member.label);
        const Span called = field == NAME || field == OWNER ? member.value : member.label;
        if (span_equals(called, name) || (member.group && has_name(reader, member.value, name)))
            return true;
    }
    return false;
}

/* A player may be called A or JD, and then such a winner is no card. A search takes time, so only
 * the first winner is looked up. check_hands() refuses a later one that would be dealt. */
static bool names_the_winner(Reader *reader, const Member *member)
{
    if (reader->winner_seen || member->group || !span_is(member->label, RESULT_LABELS))
        return false;
    reader->winner_seen = true;
    return has_name(reader, reader->data, member->value);
}

/* Makes sure that a member has no cards in it. Under the label of a setting, numbers are none. */
static void leave_out(Reader *reader, const Member *member, Span label, bool setting)
{
    if (names_the_winner(reader, member))
        return;
    if (member->group) {
        Span rest = member->value;
        Member inner;
        while (next_member(reader, &rest, &inner))
            leave_out(reader, &inner, label, setting || span_is(inner.label, SETTING_LABELS));
        return;
    }
    const Words list = hand_of(member->value);
    const bool in_a_row = list.cards > 1 || span_size(member->label) == 0; /* or one of a list */
    if (list.whole > 0 && 2 * list.cards >= list.count)
        refuse(reader, label, "holds cards that are in no hand; take it out, or make it a hand");
    else if (!setting && in_a_row && 2 * list.cards > list.count)
        reader->doubt = label;
}

static void read_fields(Reader *reader, Record *record, Span object)
{
    Member field;
    while (next_member(reader, &object, &field)) {
        if (!field.group)
            set_field(reader, record, field.label, field.value);
        else if (field_of(field.label) == CARD) /* {"player": "Ann", "card": {"code": "KH"}} */
            read_fields(reader, record, field.value);
        else
            leave_out(reader, &field, field.label, true);
    }
}

/* The text of a list like ["K", "H"], which is one card; or else an empty text. */
static Span pair_in(Reader *reader, Span list)
{
    if (span_size(list) > LONGEST_PAIR || span_has_any(list, "[{(:="))
        return NO_TEXT;
    const Word card = word_in(unescaped(reader, list));
    return is_whole(card) && span_has_any(card.text, ",") ? card.text : NO_TEXT;
}

static void read_group(Reader *reader, const Member *group, Span name);

/* Adds a member of a list to the records, unless it is a group that is not one card. A card in
 * words is a record of one field, so that the two can be mixed. */
static bool read_card(Reader *reader, const Member *member, Records *records)
{
    const Span text = member->group ? pair_in(reader, member->value) : member->value;
    const Words list = words_of(text);
    if (member->group && list.count == 0) {
        const Survey found = survey(reader, member->value);
        if (!found.card_fields || found.holder)
            return false;
        Record record = {.text = member->text};
        read_fields(reader, &record, member->value);
        add_record(reader, records, record);
    } else if (member->quoted) {
        add_record(reader, records, (Record){member->text, .fields[CARD] = text});
    } else {
        for (const Word *word = list.words; word < list.words + list.count; word++)
            add_record(reader, records, (Record){word->text, .fields[CARD] = word->text});
    }
    return true;
}

/* A list is a hand if it has cards of its own. Any other group in it is read alone. */
static void read_list(Reader *reader, const Member *list, Span name, int count)
{
    const int hands_before = reader->hand_count;
    const bool outermost = span_size(list->label) == 0 && *after_blanks(list->text.end) == '\0';
    const bool of_hands = span_is(list->label, HANDS_LABELS) || count == 1 || outermost;
    Records records = {0};
    Span rest = list->value;
    Member member;
    while (next_member(reader, &rest, &member)) {
        const int hands = reader->hand_count;
        const bool a_hand = member.quoted && of_hands && split_hand(member.value).cards > 1;
        if (a_hand || (member.quoted && of_hands && hands > hands_before)) {
            add_cards(reader, open_hand(reader, name, member.value), member.value);
        } else if (!read_card(reader, &member, &records)) {
            read_group(reader, &member, member.label);
            if (reader->hand_count == hands)
                refuse(reader, member.value, NO_CARD_FIELD);
        }
    }
    if (records.count > 0 && reader->hand_count > hands_before)
        refuse(reader, records.records[0].text, "stands beside whole hands; put each hand in [ ]");
    if (count == 0)
        open_hand(reader, name, list->text);
    deal_records(reader, &records, name);
}

/* Hands without names must all come from one place, or they may be of several deals. */
static void read_hands(Reader *reader, const Member *member, Span name)
{
    const int before = reader->hand_count;
    if (member->group)
        read_group(reader, member, name);
    else
        add_cards(reader, open_hand(reader, name, member->label), member->value);
    const bool unnamed = reader->hand_count > before && span_size(reader->hands[before].name) == 0;
    if (unnamed && before > 0 && !span_is(member->label, ONE_HAND_LABELS))
        refuse(reader, member->label, "starts again, so there is more than one deal; keep one");
}

static void read_named_member(Reader *reader, const Member *member, bool beside_hands)
{
    if (names_the_winner(reader, member))
        return;
    const Span label = member->label;
    const int before = reader->hand_count;
    const bool result = !member->group && span_is(label, RESULT_LABELS);
    const bool setting = result || span_is(label, SETTING_LABELS);
    const bool under_a_name = member->quoted && !strchr(SMALL_LETTERS, *label.start);
    bool hand = false;
    if (member->group)
        hand = !setting || (!span_is(label, SECTION_LABELS) && span_has_any(member->value, "[{:="));
    else if (setting || beside_hands)
        hand = setting ? is_hand(member->value) : under_a_name || may_be_a_hand(member);
    if (hand)
        read_hands(reader, member, span_is(label, HANDS_LABELS) ? NO_TEXT : label);
    else if (member->group)
        leave_out(reader, member, label, span_is(label, SECTION_LABELS));
    else if (result && member->quoted && is_cards(member->value)) /* "A" is a name or a hand */
        reader->lone_winner = label;
    if (member->group && reader->hand_count > before)
        reader->hands_in_lists = true;
    if (reader->hand_count > before || setting || span_is(member->value, "true false"))
        return;
    if (member->group || !is_any_number(member->value))
        reader->unread = label;
    else if (split_hand(member->value).cards > 0 && (beside_hands || span_is(label, CARDS_LABELS)))
        reader->doubt = label;
}

/* Strings like "K" and "7" are hands only where hands are expected. */
static bool has_named_hands(Reader *reader, const Member *group)
{
    int lone_ranks = 0;
    Span rest = group->value;
    Member member;
    while (next_member(reader, &rest, &member)) {
        if (span_is(member.label, SETTING_LABELS))
            continue;
        if (member.group || is_hand(member.value))
            return true;
        lone_ranks += member.quoted && is_cards(member.value) ? 1 : 0;
    }
    return lone_ranks > 1 && (span_size(group->label) == 0 || span_is(group->label, HANDS_LABELS));
}

/* If a label says where the cards are, there are no others. If not, each label may be a name. */
static void read_group(Reader *reader, const Member *group, Span name)
{
    const Survey found = survey(reader, group->value);
    if (!found.labels) {
        read_list(reader, group, name, found.count);
        return;
    }
    const Span owner = span_size(found.name) > 0 ? found.name : name;
    Span rest = group->value;
    const bool named_hands = !found.holder && has_named_hands(reader, group);
    Member member;
    while (next_member(reader, &rest, &member)) {
        if (span_size(member.label) == 0)
            refuse(reader, member.text, "has no label; put each hand in [ ] after its label");
        else if (!found.holder)
            read_named_member(reader, &member, named_hands);
        else if (member.text.start == found.holder)
            read_hands(reader, &member, span_is(member.label, CARDS_LABELS) ? owner : NO_TEXT);
        else if (member.value.start != found.name.start)
            leave_out(reader, &member, member.label, span_is(member.label, SECTION_LABELS));
    }
}

/* Reads lines of "Name" = "cards", where no name means anything else, if the file is only those. */
static bool read_listed(Reader *reader, Span text)
{
    Span rest = text;
    Member member;
    while (next_member(reader, &rest, &member)) {
        const bool quoted = *member.text.start == '"' && span_size(member.label) > 0;
        if (!quoted || member.group || words_of(member.value).whole == 0)
            return false;
    }
    while (next_member(reader, &text, &member))
        add_cards(reader, open_hand(reader, member.label, member.label), member.value);
    reader->listed = reader->hand_count;
    return true;
}

void read_data(Reader *reader, Span text)
{
    find_ends(reader, text.start, '\0', 0);
    if (read_listed(reader, text))
        return;
    reader->data = text;
    read_group(reader, &(Member){.text = text, .label = NO_TEXT, .value = text}, NO_TEXT);
    if (reader->lone_winner.start && !reader->hands_in_lists)
        reader->doubt = reader->lone_winner;
    for (int seat = 0; seat < reader->hand_count; seat++) {
        const Span name = reader->hands[seat].name;
        const bool part = field_of(name) <= SUIT || span_is(name, CARDS_LABELS " " PART_LABELS);
        if (words_of(name).whole > 1 ||
            (reader->hand_count > 1 && (part || span_is(name, SETTING_LABELS))))
            refuse(reader, name, "could be a player or something else; take it out, or rename it");
        if (reader->hand_count == 1 && span_size(name) > 0 && reader->unread.start)
            refuse(reader, reader->unread, "holds no cards; mend it, or label the one list deck");
    }
}
