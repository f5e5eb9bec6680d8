#include "io/deal_words.h"

#include <string.h>

/* Spelling */

static const char *const RANKS[] = {"0",        "1",         "2 two",      "3 three",   "4 four",
                                    "5 five",   "6 six",     "7 seven",    "8 eight",   "9 nine",
                                    "10 t ten", "11 j jack", "12 q queen", "13 k king", "14 a ace"};
static const char *const SUIT_NAMES[] = {"c club clubs ♣ ♧", "d diamond diamonds ♦ ♢",
                                         "h heart hearts ♥ ♡", "s spade spades ♠ ♤"};
enum { LONGEST_RANK = 5 };

static int suit_of(Span word)
{
    return span_find(span_without_selector(word), SUIT_NAMES, COUNT(SUIT_NAMES));
}

/* Reads a rank, a suit, or the two run together. */
static Item spell(Span word)
{
    if (span_is(span_without_selector(word), "jk joker 🃏 🂿 🃟"))
        return (Item){.text = word, .rank = JOKER, .suit = NO_SUIT};
    for (size_t size = 1; size <= LONGEST_RANK && size <= span_size(word); size++) {
        const Span head = {word.start, word.start + size}, tail = {head.end, word.end};
        const int rank = span_find(head, RANKS, COUNT(RANKS)), suit = suit_of(tail);
        const bool is_plural = size > 2 && span_is(tail, "s"); /* "kings" is no spade */
        if (rank != NO_RANK && (suit != NO_SUIT || span_size(tail) == 0) && !is_plural)
            return (Item){.text = word, .rank = rank, .suit = suit};
    }
    return (Item){.text = word, .rank = NO_RANK, .suit = suit_of(word)};
}

static bool is_separator(uint32_t code)
{
    const bool curly_quote = (code >= 0x2018 && code <= 0x201F) || code == 0xAB || code == 0xBB;
    return is_space(code) || curly_quote || (code < 0x80 && strchr(",;_'\"`[](){}", (int)code));
}

/* Cuts a run of separators, or of anything else, off the front. */
static Span take_run(Span *rest, bool separators)
{
    const char *start = rest->start;
    for (const char *next = start;
         next < rest->end && is_separator(utf8_next(&next)) == separators;)
        rest->start = next;
    return (Span){start, rest->start};
}

/* What is skipped */

static void blank_comments(char *text)
{
    bool after_space = true, line_is_blank = true;
    for (const char *next = text; *next;) {
        char *here = text + (next - text);
        const uint32_t code = utf8_next(&next);
        const char *peek = next;
        if (code == '#' && after_space && (line_is_blank || !*next || is_space(utf8_next(&peek))))
            memset(here, ' ', strcspn(here, "\n"));
        after_space = is_space(code);
        line_is_blank = code == '\n' || (line_is_blank && after_space);
    }
}

static bool may_part_a_title(uint32_t code)
{
    return (is_space(code) && code != '\t') || code == '\'' || code == 0x2019;
}

/* Two or more words with only spaces between them, none of which belongs in a deal. */
static bool is_title(Span line)
{
    int words = 0;
    while (span_size(line) > 0) {
        const Span gap = take_run(&line, true);
        const Item word = spell(take_run(&line, false));
        const bool apostrophe = span_is(gap, "' ’");
        if (apostrophe && span_is(word.text, "s")) /* "Sunday's" holds no spade */
            continue;
        if (span_size(span_trim(gap, may_part_a_title)) > 0)
            return false;
        if (word.rank != NO_RANK || word.suit != NO_SUIT || span_is(word.text, "joker jokers 🃏") ||
            memchr(word.text.start, ':', span_size(word.text)))
            return false;
        words += !apostrophe;
    }
    return words >= 2;
}

/* Lines and groups */

typedef struct {
    Words *words;
    int line;
    bool filled;       /* this line holds something */
    Break pending;     /* since the last item */
    const char *group; /* the opening bracket, inside an innermost group */
    int outer_groups;  /* that are open */
} Lexer;

static void add_break(Lexer *lexer, Break kind)
{
    if (kind > lexer->pending)
        lexer->pending = kind;
}

static void add_item(Lexer *lexer, Item item)
{
    item.line = lexer->line;
    item.leads = !lexer->filled;
    item.before = lexer->pending;
    if (lexer->words->count < MAX_ITEMS)
        lexer->words->items[lexer->words->count++] = item;
    lexer->pending = SAME_LINE;
    lexer->filled = true;
}

static void add_word(Lexer *lexer, Span word)
{
    Words *words = lexer->words;
    const Item item = spell(word);
    if (item.rank == NO_RANK && item.suit != NO_SUIT && words->count > 0) {
        Item *last = &words->items[words->count - 1];
        if (last->rank != NO_RANK && last->rank != JOKER && last->suit == NO_SUIT &&
            (lexer->pending == SAME_LINE || words->named)) {
            last->suit = item.suit;
            if (last->line == lexer->line)
                last->text.end = word.end;
            lexer->filled = true;
            return;
        }
    }
    add_item(lexer, item);
}

/* An innermost group is a line. A bracket without a partner only separates. */
static void add_bracket(Lexer *lexer, const char *at)
{
    static const char BRACKETS[] = "[](){}";
    const char *bracket = strchr(BRACKETS, *at);
    if (!bracket)
        return;
    if ((bracket - BRACKETS) % 2 == 0) {
        const char *next = strpbrk(at + 1, BRACKETS);
        lexer->group = next && *next == bracket[1] ? at : NULL;
        lexer->outer_groups += !lexer->group;
        add_break(lexer, lexer->group ? NEW_LINE : SAME_LINE);
    } else if (lexer->group) {
        const Span group = {lexer->group, at + 1};
        if (span_size(span_trim(group, is_separator)) == 0)
            add_item(lexer, (Item){ITEM_EMPTY_GROUP, group, .rank = NO_RANK, .suit = NO_SUIT});
        add_break(lexer, NEW_LINE);
        lexer->group = NULL;
        lexer->filled = true;
    } else if (lexer->outer_groups > 0) {
        lexer->outer_groups--;
        add_break(lexer, lexer->pending == SAME_LINE ? SAME_LINE : OUTER_GROUP_END);
    }
}

/* "2C 3C Bob" is more likely the end of a wrapped hand than a name. "JD Vance" is a name. */
static bool starts_with_two_cards(Span name)
{
    for (int i = 0; i < 2; i++) {
        take_run(&name, true);
        const Item word = spell(take_run(&name, false));
        if (word.rank == NO_RANK || word.suit == NO_SUIT)
            return false;
    }
    return true;
}

static void add_line(Lexer *lexer, Span line)
{
    const char *colon = memchr(line.start, ':', span_size(line));
    if (colon) {
        const Span name = span_trim((Span){line.start, colon}, is_separator);
        const ItemKind kind = starts_with_two_cards(name) ? ITEM_CARDS_AND_NAME : ITEM_NAME;
        add_item(lexer, (Item){kind, name, .rank = NO_RANK, .suit = NO_SUIT});
        line.start = colon + 1;
    }
    while (span_size(line) > 0) {
        const Span gap = take_run(&line, true);
        const Span word = take_run(&line, false);
        for (const char *at = gap.start; at < gap.end && !lexer->words->named; at++)
            add_bracket(lexer, at);
        if (span_size(word) > 0 && !span_is(word, "of"))
            add_word(lexer, word);
    }
    if (!lexer->group)
        add_break(lexer, lexer->filled ? NEW_LINE : EMPTY_LINE);
    lexer->filled = false;
}

void words_read(char *text, Words *words)
{
    blank_comments(text);
    *words = (Words){.named = strchr(text, ':') != NULL};
    Lexer lexer = {.words = words, .pending = NEW_LINE};
    for (Span rest = span_of(text), line; span_field(&rest, '\n', &line);) {
        lexer.line++;
        const Span bare = span_trim(line, is_separator);
        if (words->count == 0 && !words->title.line && is_title(bare))
            words->title = (Item){.text = bare, .line = lexer.line};
        else
            add_line(&lexer, line);
    }
}
