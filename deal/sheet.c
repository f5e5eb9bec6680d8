#include "deal/sheet.h"

#include "deal/plain.h"
#include "deal/record.h"
#include "deal/rows.h"

#include <string.h>

enum { MOST_TITLES = 4 };
static const char NO_HEADING[] = "has no heading above it; give its column one, or take it out";
static const char NO_NAME[] = "has no clear name; give it one, under name,card1,card2";

/* How a header marks the cards in a row for each player: hand; first,second; or card1,card2. */
typedef enum { UNLABELLED, AS_A_HAND, BY_PLACE, BY_NUMBER } Labels;

typedef struct {
    Reader *reader;
    Row header;
    Row below; /* the first row of the body */
    Rows body;
    int names; /* the column that is labelled as the players' names, or NONE */
    Labels labels;
} Sheet;

static bool is_number(Span cell)
{
    return number_in(cell) != NONE;
}

static bool is_cards_label(Span cell)
{
    return span_is(cell, CARDS_LABELS);
}

static bool has_whole_card(Span cell)
{
    return words_of(cell).whole > 0;
}

static void read_records(const Sheet *sheet)
{
    const Span first = sheet->below.cells[0];
    bool first_comes_again = false;
    Records list = {0};
    Rows rows = sheet->body;
    Row row;
    while (next_in_body(&rows, &row)) {
        Record record = {.text = row.text};
        if (row.count > sheet->header.count)
            refuse(sheet->reader, row.cells[row.count - 1], NO_HEADING);
        for (int i = 0; i < row.count; i++)
            set_field(sheet->reader, &record, cell_at(&sheet->header, i), row.cells[i]);
        add_record(sheet->reader, &list, record);
        if (list.count > 1 && is_filled(first) && !is_number(first) &&
            span_equals(row.cells[0], first))
            first_comes_again = true;
    }
    deal_records(sheet->reader, &list, NO_TEXT);
    const Span label = sheet->header.cells[0];
    const bool unknown = field_of(label) == OTHER && !span_is(label, NOT_OWNER_LABELS);
    if (first_comes_again && unknown && sheet->reader->hand_count == 1)
        refuse(sheet->reader, label, "may head the cards' owners; call it player, or take it out");
}

/* The numbers of the rows may be in order, or shuffled. */
typedef enum { NOT_NUMBERS, ANY_NUMBERS, SHUFFLED, COUNTING_UP } Numbers;

static Numbers numbers_in(const Sheet *sheet, int column)
{
    const int first = number_in(cell_at(&sheet->below, column)) == 0 ? 0 : 1;
    bool counting = true;
    int highest = NONE;
    int count = 0;
    Rows rows = sheet->body;
    Row row;
    while (count <= MAX_CARDS && next_row(&rows, &row)) {
        const int number = number_in(cell_at(&row, column));
        if (number == NONE && is_filled(cell_at(&row, column)))
            return NOT_NUMBERS;
        counting = counting && (number == NONE || number == first + count);
        highest = max_of(highest, number);
        count++;
    }
    if (counting && highest >= max_of(count - 1, 1))
        return COUNTING_UP;
    return highest == count || highest == count - 1 || highest > ACE ? SHUFFLED : ANY_NUMBERS;
}

/* Whether a column numbers the rows, or holds other numbers that may be no cards. */
static bool is_left_out(const Sheet *sheet, int column)
{
    const Span label = sheet->header.cells[column];
    const Numbers numbers = numbers_in(sheet, column);
    if (numbers == NOT_NUMBERS)
        return false;
    if (span_is(label, ROW_LABELS) || span_starts(label, "unnamed:")) /* as pandas heads an index */
        return true;
    const bool of_cards = span_is(label, CARD_NUMBER_LABELS) || span_starts(label, "card n");
    const bool nobodys = !is_filled(label) || label.end[-1] == '#' || of_cards;
    const bool may_be_player = span_is(label, SHORT_ROW_LABELS) && sheet->header.count > 2;
    if ((nobodys && numbers >= SHUFFLED) || (may_be_player && numbers == COUNTING_UP))
        return true;
    const bool in_doubt = nobodys || span_is(label, SETTING_LABELS) || numbers == COUNTING_UP;
    if (in_doubt)
        sheet->reader->doubt = is_filled(label) ? label : cell_at(&sheet->below, column);
    return in_doubt;
}

static void read_columns(const Sheet *sheet)
{
    Reader *reader = sheet->reader;
    Hand *hands[MOST_CELLS] = {NULL};
    bool left_out[MOST_CELLS] = {false};
    for (int i = 0; i < sheet->header.count; i++) {
        const Span name = sheet->header.cells[i];
        left_out[i] = i <= MAX_PLAYERS + 1 && is_left_out(sheet, i);
        if (is_filled(name) && !span_is(name, "#") && !left_out[i])
            hands[i] = open_hand(reader, name, name);
    }
    Rows rows = sheet->body;
    Row row;
    while (next_in_body(&rows, &row)) {
        for (int i = 0; i < row.count; i++) {
            if (is_filled(row.cells[i]) && hands[i])
                add_card(reader, hands[i], word_in(row.cells[i]));
            else if (is_filled(row.cells[i]) && !left_out[i])
                refuse(reader, row.cells[i], NO_HEADING);
        }
    }
}

/* The number of a label like "card1" or "Card #2", or NONE. */
static int card_number(Span label)
{
    if (!span_starts(label, "card"))
        return NONE;
    label.start += strlen("card");
    const char *digits = label.start + strspn(label.start, " -#.");
    return digits < label.end ? number_in((Span){digits, label.end}) : NONE;
}

/* If the header labels some columns as cards, no others are. A hand may go on past its end. */
static void read_cell(const Sheet *sheet, Hand *hand, Span cell, int column)
{
    const Labels labels = sheet->labels;
    const int columns = sheet->header.count;
    const Span label = sheet->header.cells[min_of(column, columns - 1)];
    const int number = card_number(label);
    const bool is_short = span_size(label) <= strlen("1st") && span_has_any(label, "0123456789");
    const bool place = labels == BY_PLACE && (is_short || span_is(label, PLACE_LABELS));
    const bool whole = labels == AS_A_HAND && is_cards_label(label);
    const bool dealt =
        labels == UNLABELLED ? !span_is(label, SETTING_LABELS) : number != NONE || place || whole;
    const bool may_count = labels == UNLABELLED || (span_is(label, COUNT_LABELS) && columns > 2);
    const bool after_cards = hand->size > 0 && !span_is(label, SETTING_LABELS) && !may_count;
    if (dealt && may_count && is_number(cell))
        refuse(sheet->reader, label, "may head other numbers; head the cards card1, card2");
    else if (number > hand->size + 1)
        refuse(sheet->reader, cell, "comes too soon; put the columns in order, with no gap");
    else if (dealt && labels >= BY_PLACE)
        add_card(sheet->reader, hand, word_in(cell));
    else if (dealt)
        add_cards(sheet->reader, hand, cell);
    else if (column >= columns || (is_cards(cell) && has_whole_card(cell)))
        refuse(sheet->reader, cell, "has no heading for cards; head them card1, card2");
    else if (is_cards(cell) && (after_cards || words_of(cell).count > 1 || span_is(label, "card")))
        sheet->reader->doubt = label;
}

/* Like Ann,KH,9S. A name that is also a rank, such as Jack, passes only before a whole card. */
static bool is_player_row(const Row *row)
{
    const Span name = cell_at(row, row->first);
    const Words cards = split_hand(cell_at(row, row->first + 1));
    const bool has_cards = cards.cards > 0 || is_cards(cell_at(row, row->first + 2));
    if (!has_cards || has_whole_card(name) || is_spoilt_card(name) || span_is(name, BULLETS))
        return false;
    const bool like_a_card = is_cards(name) || word_in(name).suit != NONE;
    return !span_has_any(name, ":=") && (!like_a_card || cards.whole > 0);
}

static void read_labelled_rows(const Sheet *sheet)
{
    Reader *reader = sheet->reader;
    const int names = sheet->names == NONE ? sheet->below.first : sheet->names;
    const Span label = cell_at(&sheet->header, names);
    Rows rows = sheet->body;
    Row row;
    while (next_in_body(&rows, &row)) {
        const Span name = cell_at(&row, names);
        const bool no_name = card_number(label) != NONE || (!is_filled(label) && is_number(name));
        const bool believed = sheet->labels == UNLABELLED ? is_player_row(&row) : !no_name;
        if (!believed || !is_filled(name) || is_error_value(name))
            refuse(reader, row.text, NO_NAME);
        Hand *hand = open_hand(reader, name, name);
        for (int i = 0; i < row.count; i++)
            if (i != names && is_filled(row.cells[i]))
                read_cell(sheet, hand, row.cells[i], i);
    }
    if (reader->hand_count == 1)
        refuse(reader, reader->hands[0].name, "is the only player; give each player a row");
}

/* The 13 of "Ann 13,9" or "deque([13,9])" may be a card. The 2 of "Player 2" numbers a seat. */
static bool may_end_in_a_card(Span name, int seat)
{
    const Words list = words_of(name);
    const Word last = list.words[max_of(list.count - 1, 0)];
    const bool of_seat = number_in(last.text) == seat || number_in(last.text) == seat + 1;
    const bool only_a_seat = of_seat && list.cards == 1 && !span_has_any(name, "([");
    return list.count > 1 && last.rank != NONE && !span_has_any(name, ")]") && !only_a_seat;
}

static void read_bare_rows(const Sheet *sheet)
{
    Reader *reader = sheet->reader;
    Rows rows = sheet->body;
    rows.next = sheet->header.text.start;
    Row row;
    while (next_in_body(&rows, &row)) {
        const Span name = row.cells[row.first];
        const bool suits = count_cells(&row, has_whole_card) > 0;
        if (!is_player_row(&row) || (!suits && may_end_in_a_card(name, reader->hand_count)))
            refuse(reader, row.text, NO_NAME);
        Hand *hand = open_hand(reader, name, name);
        for (int i = row.first + 1; i < row.count; i++) {
            if (row.count > row.first + 2 && split_hand(row.cells[i]).run)
                refuse(reader, row.cells[i], "is not one card; put each in a cell of its own");
            add_cards(reader, hand, row.cells[i]);
        }
    }
}

static bool is_card_field(Span label)
{
    return field_of(label) <= SUIT && field_of(label) != NAME;
}

/* Finds the column of names, where a name is better than a seat, and any numbers of cards. */
static void study_header(Sheet *sheet)
{
    const Row *header = &sheet->header;
    sheet->names = NONE;
    sheet->labels = count_cells(header, is_cards_label) > 0 ? AS_A_HAND : UNLABELLED;
    for (int i = 0; i < header->count; i++) {
        const Span label = header->cells[i];
        const bool of_names = field_of(label) == NAME || field_of(label) == OWNER;
        const bool better = sheet->names == NONE || is_number(cell_at(&sheet->below, sheet->names));
        if (of_names && better && !is_cards_label(label))
            sheet->names = i;
        const bool after_names = sheet->names != NONE || header->first > sheet->below.first;
        const bool places = span_is(label, FIRST_CARD_LABELS) &&
                            span_is(cell_at(header, i + 1), SECOND_CARD_LABELS);
        if (card_number(label) != NONE)
            sheet->labels = BY_NUMBER;
        else if (after_names && places && sheet->labels != BY_NUMBER)
            sheet->labels = BY_PLACE;
    }
}

/* A row for each card. But under Card,Ann,Bob, the 1 of 1,K,7 only counts. */
static bool has_records(const Sheet *sheet)
{
    const Row *header = &sheet->header;
    const int fields = count_cells(header, is_card_field);
    const bool by_name = fields == 0 && sheet->names != NONE && sheet->labels == UNLABELLED;
    if (by_name && field_of(header->cells[sheet->names]) == NAME)
        return has_whole_card(cell_at(&sheet->below, sheet->names));
    for (int i = 0; i < header->count; i++) {
        if (fields != 1 || header->count == 1 || field_of(header->cells[i]) != CARD)
            continue;
        const Numbers numbers = numbers_in(sheet, i);
        const bool has_owner = header->count == 2 || sheet->names != NONE;
        return numbers == NOT_NUMBERS || (has_owner && numbers != COUNTING_UP);
    }
    return fields > 0;
}

/* A row for each player. */
static bool has_hands(const Sheet *sheet)
{
    const Row *below = &sheet->below;
    const bool long_hand = hand_of(below->cells[below->count - 1]).cards > 1;
    if (sheet->labels == UNLABELLED)
        return sheet->names != NONE && is_player_row(below);
    return sheet->header.count > 1 && (sheet->names != NONE || long_hand || is_player_row(below));
}

/* A player can be AJ or Jack, but a row like K,X above 7,9 is a hand with a mistake in it. */
static bool has_columns(const Sheet *sheet)
{
    const Row *header = &sheet->header;
    const Row *below = &sheet->below;
    const Words words = words_of(header->text);
    if (header->count == 2 && header->first == 1 && span_is(header->cells[1], "0"))
        return true; /* as pandas heads a single column */
    if (header->count == 1)
        return is_cards_label(header->text);
    const int cards_below = count_cells(below, is_cards) + count_cells(below, is_error_value);
    if (cards_below == 0 || count_cells(header, is_spoilt_card) > 0)
        return false;
    if (count_cells(below, has_whole_card) > 0) /* but K,Q above 5,JK is two hands */
        return words.cards < words.count || words_of(below->text).suits;
    for (int i = 0; i < header->count; i++) {
        const bool unlike_below =
            span_size(header->cells[i]) > 2 && span_size(cell_at(below, i)) <= 2;
        if (is_cards(header->cells[i]) && !unlike_below)
            return false;
    }
    return words.cards < words.count;
}

/* Reads the sheet, if it starts at the row that is being tried as its header. */
static bool read_from_header(const Sheet *sheet)
{
    const Row *header = &sheet->header;
    const Row *below = &sheet->below;
    const bool numbered = sheet->labels >= BY_PLACE;
    const bool ends_a_name = header->cells[header->count - 1].end[-1] == ':';
    const bool is_a_hand = count_cells(header, has_whole_card) > 0 || ends_a_name;
    const bool covers_below = below->count > 0 && (header->count > 1 || below->count == 1);
    const bool may_be_header = covers_below && (numbered || !is_a_hand);
    if (!numbered && is_player_row(header) && is_player_row(below))
        read_bare_rows(sheet);
    else if (may_be_header && !numbered && has_records(sheet))
        read_records(sheet);
    else if (may_be_header && (numbered || has_hands(sheet)))
        read_labelled_rows(sheet);
    else if (may_be_header && has_columns(sheet))
        read_columns(sheet);
    else
        return false;
    return true;
}

/* Some rows start with # and are no comments: #,Ann,Bob above numbers, or #1,#2, or #Cy,KH,9S. */
static bool is_comment(const Sheet *sheet)
{
    const Row *row = &sheet->header;
    if (is_filled(without_comment(row->text)))
        return false;
    if (span_is(row->cells[0], "#"))
        return row->count < 3 ? !is_number(cell_at(&sheet->below, 0)) : sheet->below.count < 2;
    const bool numbers_a_player = is_number((Span){row->cells[0].start + 1, row->cells[0].end});
    const bool of_a_player = is_player_row(row) && is_player_row(&sheet->below);
    return !(numbers_a_player || of_a_player) || span_starts(sheet->below.text, "#");
}

bool read_sheet(Reader *reader, Span text)
{
    Sheet sheet = {.reader = reader, .body = rows_of(reader, text)};
    Row *row = &sheet.header;
    Span title = reader->title;
    int widest_title = 0;
    for (int above = 0; above <= MOST_TITLES && next_row(&sheet.body, row); above++) {
        Rows ahead = sheet.body;
        next_row(&ahead, &sheet.below);
        if (is_comment(&sheet))
            continue;
        const Words list = hand_of(without_comment(row->text));
        const bool suits_agree = list.whole == list.count || !list.suits;
        if (list.whole > 0 && list.cards == list.count && suits_agree)
            return false; /* a plain line of cards, like KH,9S or K,JK */
        if (is_named_hand(row->text))
            return false;
        study_header(&sheet);
        const int width = count_cells(row, is_filled);
        if (read_from_header(&sheet)) {
            /* A title as wide as the names may be the real header, above a row of mistakes. */
            if (widest_title >= max_of(width, 2) && count_cells(row, is_card_field) == 0)
                refuse(reader, row->text, "may be mistyped; mend it, or put # before each title");
            reader->title = title;
            return true;
        }
        /* "Table 1" can stand above a header, but "Cy: 2 3" cannot. */
        const bool like_cards = list.whole > 0 || list.cards > 1 || list.cards == list.count;
        if (like_cards || is_spoilt_card(row->cells[row->first]))
            return false;
        if (!is_filled(title))
            title = span_trim(row->text, is_separator);
        widest_title = max_of(widest_title, width);
    }
    return false;
}
