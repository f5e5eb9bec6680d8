#include "deal/plain.h"

#include "deal/escapes.h"
#include "deal/record.h"

#include <ctype.h>
#include <string.h>

Span without_comment(Span line)
{
    Span words = line;
    if (is_error_value(take_word(&words)) && !span_has_any(line, ":"))
        return line; /* a spreadsheet's #N/A, where a card should be */
    bool first = true;
    bool after_space = true;
    const char *next = line.start;
    while (next < line.end) {
        const char *here = next;
        const uint32_t code = utf8_next(&next);
        const char *peek = next;
        if (code == '#' && after_space && (first || next == line.end || is_space(utf8_next(&peek))))
            return (Span){line.start, here};
        after_space = is_space(code);
        first = first && after_space;
    }
    return line;
}

static Span without_bullet(Span line)
{
    Span rest = line;
    const Span word = take_word(&rest);
    const bool dashes = span_size(word) > 0 && strspn(word.start, "-") >= span_size(word);
    const bool first = span_size(span_trim((Span){line.start, word.start}, is_space)) == 0;
    return first && (dashes || span_is(word, BULLETS)) ? rest : line;
}

bool has_bullet(Span line)
{
    return without_bullet(line).start != line.start;
}

bool is_like_a_sentence(Span text)
{
    const Span first = take_word(&text);
    while (span_size(text) > 0) {
        const Span word = take_word(&text);
        const bool english = span_size(word) > 1 && (unsigned char)*word.start < 0x80;
        if (english && !span_has_any(word, CAPITALS "0123456789"))
            return isupper((unsigned char)*first.start);
    }
    return false;
}

/* "2C 3C Bob" is more likely the end of a wrapped hand than a name. "JK DJ" is a name. */
static bool starts_with_two_cards(Span name)
{
    const Word first = card_of_word(take_word(&name));
    const Word second = card_of_word(take_word(&name));
    return first.usual && second.usual;
}

bool is_named_hand(Span line)
{
    Span name;
    span_field(&line, ':', &name);
    const Words list = words_of(line.start ? line : NO_TEXT);
    return list.cards == list.count && (list.cards > 1 || list.whole > 0);
}

bool is_listed_hand(Span line)
{
    Span cards = line;
    Span name;
    span_field(&cards, ':', &name);
    if (!cards.start || without_comment(line).end != line.end)
        return false;
    const Words list = words_of(cards);
    return span_equals(span_trim(name, is_separator), name) && !starts_with_two_cards(name) &&
           list.whole > 0 && list.whole == list.count &&
           strspn(cards.start, " 0123456789JQKACDHS") >= span_size(cards);
}

/* Separators at the ends are no part of a name, but the brackets of "Ann (me)" are. */
static Span name_in(Span text)
{
    Span name = span_trim(text, is_separator);
    if (span_has_any(name, ")]}") && name.start > text.start && strchr("[({", name.start[-1]))
        name.start--;
    if (span_has_any(name, "[({") && name.end < text.end && strchr("])}", *name.end))
        name.end++;
    return name;
}

static bool may_be_a_name(Span name)
{
    return span_size(name) > 0 && !starts_with_two_cards(name);
}

/* Whether each name is a bullet and then a name of its own. If not, a bullet is part of its name:
 * files from war -l can have "- Ann" beside "Ann", or just "-". */
static bool is_bulleted_list(const Span names[], int count)
{
    for (int i = 0; i < count; i++) {
        const Span name = name_in(without_bullet(names[i]));
        if (!has_bullet(names[i]) || !may_be_a_name(name))
            return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (span_equals(name, name_in(without_bullet(names[earlier]))))
                return false;
    }
    return true;
}

/* A label that comes again is the real cause of whatever else would be wrong with such a file. */
static void check_label(Reader *reader, Span line)
{
    const char *sign = span_has_any(line, ":") ? ":" : "=";
    const Span label = {line.start, line.start + strcspn(line.start, sign)};
    const Text line_start = text_of("\n%.*s", (int)span_size(label) + 1, label.start);
    const char *again = strstr(line.end, line_start.text);
    if (!again)
        return;
    const bool field = field_of(span_trim(without_bullet(label), is_separator)) <= SUIT;
    refuse(reader, (Span){again + 1, again + 1 + span_size(label)},
           field ? "is a field of a record; YAML is read only as lists under names, so use JSON"
                 : "starts again, so the file seems to hold more than one deal; keep only one");
}

/* "seed: 7" is no hand, nor is "scores: 2 3". Nor may "level: 3" be, beside a deal in brackets. */
static void check_for_settings(Reader *reader, const Span texts[], int count)
{
    int lists = 0; /* a deck counts as two */
    for (int seat = 0; seat < count && !reader->failed; seat++) {
        if (span_is(reader->hands[seat].name, CARDS_LABELS) && reader->hands[seat].size > 1)
            lists += 2;
        else if (span_has_any(texts[seat], BRACKETS))
            lists++;
    }
    for (int seat = 0; seat < count && !reader->failed; seat++) {
        const Hand *hand = &reader->hands[seat];
        const bool numbers = !is_whole(hand->cards[0]) && !span_has_any(texts[seat], "TJQKAtjqka");
        const char *start = texts[seat].start + strspn(texts[seat].start, " \t\"'");
        const bool lone = hand->size == 1 && isdigit((unsigned char)*start);
        const bool setting = lone && (lists > 1 || span_is(hand->name, SETTING_LABELS));
        if (numbers && (setting || span_is(hand->name, SECTION_LABELS)))
            refuse(reader, hand->name, "may be a setting; put # before it, or give cards suits");
    }
}

/* Whether the text is one map, like {Ann: KH 9S, Bob: 7C 9D}. */
static bool is_in_braces(Span text)
{
    const char *first = text.start + strspn(text.start, "- \t\n"); /* YAML may start with --- */
    return *first == '{' && span_trim(text, is_space).end[-1] == '}';
}

/* In a map a comma ends a hand, so "4D, Bob" is the end of a wrapped hand and then a name. */
static bool has_bare_comma(Span name)
{
    name = span_trim(name, is_space);
    const char first = *name.start;
    const bool quoted = strchr("\"'", first) && strchr(name.start + 1, first) == name.end - 1;
    return !quoted && span_has_any(name_in(name), ",");
}

/* A hand runs from its name to the next. */
static void read_named(Reader *reader, Span text)
{
    const bool in_braces = is_in_braces(text);
    Span names[MAX_PLAYERS + 1];
    Span texts[MAX_PLAYERS + 1];
    int count = 0;
    int labels = 0;
    Span above = {text.start, text.start};
    Span line;
    while (labels <= 2 * MAX_PLAYERS && count < COUNT(names) && span_field(&text, '\n', &line)) {
        if (span_has_any(line, ":=")) {
            check_label(reader, line);
            labels++;
        }
        if (span_has_any(line, ":")) {
            texts[count] = line;
            span_field(&texts[count], ':', &names[count]);
            count++;
        }
        Span *open = count > 0 ? &texts[count - 1] : &above;
        open->end = line.end;
    }
    if (words_of(above).count > 0)
        refuse(reader, above, "stands above the first name; put Name: or # before it");
    const bool bulleted = is_bulleted_list(names, count);
    for (int i = 0; i < count; i++) {
        if (is_listed_hand(span_trim((Span){names[i].start, texts[i].end}, is_space)))
            reader->listed++;
        if (bulleted)
            names[i] = without_bullet(names[i]);
        const Span name = name_in(names[i]);
        if (!may_be_a_name(name) || (in_braces && has_bare_comma(names[i])))
            refuse(reader, names[i], "is no name; each name must start a line of its own");
        add_cards(reader, open_hand(reader, name, name), texts[i]);
    }
    if (count == 1 && !span_is(name_in(names[0]), CARDS_LABELS))
        refuse(reader, names[0], "is the only name; start a line with Name: for each hand");
    check_for_settings(reader, texts, count);
}

/* What lies between a line and the one before it. */
typedef enum { NO_GAP, OUTER_BRACKET, COMMENT_LINE, EMPTY_LINE } Gap;

/* Without names, the text is first cut into lines. An innermost list in brackets is one. */
typedef struct {
    Span text;
    bool bracketed;
    Gap gap;
    Span comment; /* the last comment line in that gap */
    int words;
    int first_number; /* or NONE */
} Line;

typedef struct {
    Line lines[MAX_CARDS + MAX_PLAYERS + 1]; /* any more are too many cards */
    int count;
    bool suits;
    Gap gap; /* since the last line */
    Span comment;
} Lines;

static void add_line(Reader *reader, Lines *all, Span text, bool bracketed)
{
    const Words list = hand_of(text);
    if (bracketed && list.count == 0)
        refuse(reader, text, "is an empty hand; every player needs a card");
    if (list.count == 0)
        return;
    const int number = list.run ? NONE : number_in(list.words[0].text);
    all->lines[all->count++] = (Line){text, bracketed, all->gap, all->comment, list.count, number};
    all->gap = NO_GAP;
    all->comment = NO_TEXT;
    all->suits = all->suits || list.suits;
}

/* A line without cards is empty, or was a comment before that was erased. */
static void add_gap(Reader *reader, Lines *all, Span line)
{
    const char *copy = copy_place(reader, line);
    const Span comment = span_trim((Span){copy, copy + span_size(line)}, is_space);
    if (span_starts(comment, "#"))
        all->comment = comment;
    all->gap = span_starts(comment, "#") && all->gap != EMPTY_LINE ? COMMENT_LINE : EMPTY_LINE;
}

static void cut_lines(Reader *reader, Lines *all, Span text)
{
    static const char NOT_CLOSED[] = "opens a bracket that is not closed; close it";
    const char *enders = span_has_any(text, "[({") ? BRACKETS "\n" : "\n"; /* "1) KH" is one line */
    const bool json = span_starts(span_trim(text, is_space), "[") && !span_has_any(text, "(");
    int depth = 0;
    const char *next = text.start;
    while (next < text.end && all->count < COUNT(all->lines) && !reader->failed) {
        const bool opens = strchr("[({", *next) != NULL;
        const char *end = next + 1 + strcspn(next + 1, opens ? BRACKETS : enders);
        const bool list = opens && *end == strchr(BRACKETS, *next)[1];
        if (opens && !list && strchr("])}", *end))
            refuse(reader, span_of(next), NOT_CLOSED);
        if (opens && !list) {
            end = next + 1 + strcspn(next + 1, enders);
            depth++;
        } else if (strchr("])}", *next) && depth > 0) {
            all->gap = OUTER_BRACKET;
            depth--;
        }
        const Span part = {next, list ? end + 1 : end};
        const bool whole_line = (next == text.start || *next == '\n') && *end == '\n';
        if (whole_line && (depth == 0 || !json) && words_of(part).count == 0) /* JSON has no gaps */
            add_gap(reader, all, part);
        add_line(reader, all, part, list);
        next = part.end;
    }
    if (depth > 0 && next == text.end)
        refuse(reader, span_of(strpbrk(text.start, "[({")), NOT_CLOSED);
}

/* This and the next few functions read the lines if they are of one form, or return false. */
static bool read_points(Reader *reader, const Lines *all)
{
    if (!all->suits || all->count == 1)
        return false;
    const int place = all->lines[0].first_number == NONE ? 0 : 1; /* of the card on its line */
    for (int i = 0; i < all->count; i++) {
        const Words list = words_of(all->lines[i].text);
        const bool one_card = list.count == 2 && is_whole(list.words[place]);
        if (!one_card || number_in(list.words[1 - place].text) == NONE)
            return false;
    }
    Hand *deck = open_hand(reader, NO_TEXT, all->lines[0].text);
    for (int i = 0; i < all->count; i++)
        add_card(reader, deck, words_of(all->lines[i].text).words[place]);
    return true;
}

static bool is_lone_number(const Line *line)
{
    return line->words == 1 && line->first_number != NONE && !line->bracketed;
}

static bool read_sizes(Reader *reader, const Lines *all)
{
    const Line *end = all->lines + all->count;
    int total = 0;
    for (const Line *line = all->lines + 1; line < end; line++) {
        if (line->bracketed || line->words < 2 || line->first_number != line->words - 1)
            return false;
        total += line->first_number;
    }
    if (all->count < 3 || !is_lone_number(all->lines) || all->lines[0].first_number != total)
        return false;
    for (const Line *line = all->lines + 1; line < end; line++) {
        Span cards = line->text;
        take_word(&cards); /* the size */
        add_cards(reader, open_hand(reader, NO_TEXT, line->text), cards);
    }
    return true;
}

static bool read_counts(Reader *reader, const Lines *all)
{
    if (!all->suits || !is_lone_number(all->lines))
        return false;
    const Line *end = all->lines + all->count;
    const Line *line = all->lines;
    while (line < end) {
        const Line *count = line;
        Hand *hand = open_hand(reader, NO_TEXT, count->text);
        for (line++; line < end && !is_lone_number(line); line++)
            add_cards(reader, hand, line->text);
        if (hand->size != count->first_number)
            refuse(reader, count->text, "is a count, but not that of its hand; make them match");
    }
    return true;
}

/* "# Bob" or "# player 2", but not "# shuffled twice". */
static bool names_a_hand(Span comment)
{
    take_word(&comment); /* the # */
    const bool sentence = is_like_a_sentence(comment);
    const Span first = take_word(&comment);
    const bool capital = span_size(first) > 0 && !islower((unsigned char)*first.start);
    const bool says_so = span_is(take_word(&comment), HAND_WORDS " s"); /* the s of "Bob's hand" */
    return (capital && !sentence) || span_is(first, HAND_WORDS) || says_so;
}

/* A comment ends a hand only if it names the next, and the first is named too or is as long. */
static bool read_list(Reader *reader, const Lines *all)
{
    const Line *end = all->lines + all->count;
    for (const Line *line = all->lines; line < end; line++)
        if (line->words > 1)
            return false;
    Hand *hand = open_hand(reader, NO_TEXT, all->lines[0].text);
    for (const Line *line = all->lines; line < end; line++) {
        if (line > all->lines && line->gap != NO_GAP)
            hand = open_hand(reader, NO_TEXT, line->text);
        add_card(reader, hand, word_in(line->text));
    }
    const Span first = all->lines[0].comment;
    const bool even = reader->hands[0].size * reader->hand_count == reader->card_count;
    for (const Line *line = all->lines + 1; line < end; line++) {
        const bool named = names_a_hand(line->comment) && (even || names_a_hand(first));
        const bool one_word_each = words_of(first).count == 2 && words_of(line->comment).count == 2;
        if (line->gap == COMMENT_LINE && !named && !(even && one_word_each))
            refuse(reader, line->comment, "may end a hand; move it, or put an empty line above it");
    }
    return true;
}

static void read_lines(Reader *reader, const Lines *all)
{
    const Line *end = all->lines + all->count;
    int blocks = 1;
    for (const Line *line = all->lines; line < end; line++) {
        const bool counts_next = line + 1 < end && line->first_number == line[1].words;
        if (is_lone_number(line) && (line->first_number <= ACE || counts_next))
            refuse(reader, line->text, "could be a count or a hand; put Name: before each hand");
        add_cards(reader, open_hand(reader, NO_TEXT, line->text), line->text);
        blocks += line > all->lines && line->gap >= COMMENT_LINE;
    }
    if (blocks > 1 && blocks < all->count)
        refuse(reader, all->lines[1].text, "may carry on a hand; put Name: before each hand");
    /* "Ann Bob" above lines of two cards may head two columns, and so may words set far apart. */
    const Span title = reader->title;
    const char *wide_gap = strstr(title.start, "  ");
    const bool fits = words_of(title).count == all->lines[0].words && !all->lines[0].bracketed;
    if ((fits && !is_like_a_sentence(title)) || (wide_gap && wide_gap < title.end))
        refuse(reader, title, "may head columns; put commas between them, or # before a title");
}

void read_plain(Reader *reader, Span text)
{
    /* Comments and bullets are erased, but a copy is kept. */
    memcpy(copy_place(reader, text), text.start, span_size(text));
    Span rest = text;
    Span line;
    while (span_field(&rest, '\n', &line)) {
        const Span cards = without_comment(line);
        write_spaces_over(reader, (Span){cards.end, line.end});
        if (!span_has_any(cards, ":"))
            write_spaces_over(reader, (Span){line.start, without_bullet(cards).start});
        unescape_quoted(reader, line);
    }
    if (span_has_any(text, ":")) {
        read_named(reader, text);
        return;
    }
    Lines all = {.comment = NO_TEXT};
    cut_lines(reader, &all, text);
    if (all.count == 0 || read_points(reader, &all) || read_sizes(reader, &all) ||
        read_counts(reader, &all))
        return;
    if (!read_list(reader, &all))
        read_lines(reader, &all);
}
