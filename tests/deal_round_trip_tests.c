/* Random deals, written in every form and read back. */
#include "deal/hands.h"
#include "tests/games.h"
#include "tests/reading.h"

/* A form is a pattern for each part of a file. In a pattern:
 *
 *   #  the seat's number      @  the card     %  the number of cards in the file
 *   $  the hand's size        ^  its rank     !  a setting, and a comma
 *   &  the card's number      ~  its suit     *  the hand, as any of JSON_HANDS
 */
typedef enum { NAMED, UNNAMED, ONE_DECK } Holding;
typedef enum {
    ANY_CARDS,
    NO_ONES, /* a spreadsheet's column of 1, 2 and so on may number the rows */
    WITH_SUITS
} Needs;
typedef struct {
    Holding holding;
    Needs needs;
    const char *start;
    const char *hand;
    const char *card;
    const char *between; /* cards */
    const char *after;   /* each hand */
    const char *end;
} Form;

static const Form TEXT_FORMS[] = {
    {NAMED, ANY_CARDS, "", "P#: ", "@", " ", "\n", ""},
    {NAMED, ANY_CARDS, "", "P#: ", "@", ", ", "\n", ""},
    {NAMED, ANY_CARDS, "Opening hands:\n", "P#:\n", "@", " ", "\n", ""},
    {NAMED, ANY_CARDS, "", "P#: [", "@", ", ", "]\n", ""},
    {NAMED, ANY_CARDS, "", "P#:\n", "  - @\n", "", "", ""},
    {NAMED, ANY_CARDS, "", "P#:\n", "@\n", "", "\n", ""},
    {UNNAMED, ANY_CARDS, "", "", "@", " ", "\n", ""},
    {UNNAMED, ANY_CARDS, "", "", "@", ",", "\n", ""},
    {UNNAMED, ANY_CARDS, "Our game\n", "", "@", " ", "\n", ""},
    {UNNAMED, ANY_CARDS, "Our game\n", "", "@", "\t", "\n", ""},
    {UNNAMED, ANY_CARDS, "sep=;\n", "", "@", ";", ";\n", ""},
    {UNNAMED, ANY_CARDS, "```\n", "", "@", " ", "\n", "```\n"},
    {UNNAMED, ANY_CARDS, "", "[", "@", ", ", "]\n", ""},
    {UNNAMED, ANY_CARDS, "", "", "@\n", "", "\n", ""},
    {UNNAMED, ANY_CARDS, "%\n", "$ ", "@", " ", "\n", ""},
    {UNNAMED, WITH_SUITS, "", "$\n", "@", " ", "\n", ""},
    {UNNAMED, WITH_SUITS, "", "$\n", "@\n", "", "", ""},
    {ONE_DECK, ANY_CARDS, "", "", "@ ", "", "", "\n"},
    {ONE_DECK, ANY_CARDS, "", "", "@,", "", "", "\n"},
    {ONE_DECK, ANY_CARDS, "", "", "@\n", "", "", ""},
    {ONE_DECK, ANY_CARDS, "deck:\n", "", "- @\n", "", "", ""},
    {ONE_DECK, WITH_SUITS, "", "", "@,$\n", "", "", ""},
    {NAMED, ANY_CARDS, "seed = 7\n", "P# = [", "'@'", ", ", "]\n", ""},
    {NAMED, ANY_CARDS, "", "P#,", "@", ",", "\n", ""},
    {NAMED, ANY_CARDS, "player,hand\n", "P#,", "@", " ", "\n", ""},
    {NAMED, NO_ONES, ",owner,card\n", "", "&,P#,@\n", "", "", ""},
    {NAMED, WITH_SUITS, "name;suit;rank\n", "", "P#;~;^\n", "", "", ""},
    {ONE_DECK, WITH_SUITS, "Value,Suit,Rank\n", "", "#,~,^\n", "", "", ""},
    {ONE_DECK, WITH_SUITS, "id\tCODE\n", "", "$\t@\n", "", "", ""},
    {ONE_DECK, WITH_SUITS, "[", "", "{value: '^', suit: '~'},", "", "", "]"},
};

static const Form JSON_FORMS[] = {
    {NAMED, ANY_CARDS, "{!", "\"P#\":*", "", "", ",!", "}"},
    {NAMED, ANY_CARDS, "{!\"hands\":{", "\"P#\":*", "", "", ",", "},!}"},
    {NAMED, ANY_CARDS, "{!\"a\":{\"b\":[", "{\"name\":\"P#\",\"cards\":*", "", "", "},", "]}}"},
    {NAMED, ANY_CARDS, "{!\"cards\":[", "", "{\"player\":\"P#\",\"card\":\"@\"},", "", "", "],!}"},
    {UNNAMED, ANY_CARDS, "{!\"hands\":[", "[", "\"@\"", ",", "],", "]}"},
    {UNNAMED, ANY_CARDS, "[", "[", "\"@\"", ",", "],", "]"},
    {UNNAMED, ANY_CARDS, "[", "\"", "@", " ", "\",", "]"},
    {ONE_DECK, ANY_CARDS, "[", "", "\"@\",", "", "", "]"},
    {ONE_DECK, ANY_CARDS, "{!\"deck\":[", "", "\"@\",", "", "", "],!}"},
    {ONE_DECK, WITH_SUITS, "{!\"cards\":[", "", "{\"image\":{\"a\":[1]},\"code\":\"@\"},", "", "",
     "]}"},
};

/* The last is only for cards with suits. */
static const Form JSON_HANDS[] = {
    {.hand = "[", .card = "\"@\"", .between = ",", .after = "]"},
    {.hand = "\"", .card = "@", .between = " ", .after = "\""},
    {.hand = "[", .card = "{\"suit\":\"~\",\"rank\":\"^\"}", .between = ",", .after = "]"},
};

static const char *const SETTINGS[] = {"",
                                       "\"seed\":12,",
                                       "\"players\":2,",
                                       "\"elapsed\":0.53,",
                                       "\"winner\":1,",
                                       "\"title\":\"A 2-player game\",",
                                       "\"shuffled\":true,",
                                       "\"rules\":{\"down\":3,\"sizes\":[3,3]},"};

/* The styles from LETTER on have no suits. */
typedef enum {
    RANK_FIRST,
    PICTURE,
    WITH_DASH,
    SUIT_FIRST,
    SUIT_AND_DASH,
    LETTER,
    NUMBER,
    NUMBER_FROM_1,
    STYLES
} Style;

static Text written(Card card, Style style)
{
    static const uint32_t PLACES[] = {[2] = 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 1, 15};
    const char suit = "CDHS"[card_suit(card)];
    const char *rank = rank_name(card_value(card));
    if (style == PICTURE) {
        Text text = {""};
        utf8_put(text.text, 0x1F0D0 - 16 * card_suit(card) + PLACES[card_value(card)]);
        return text;
    }
    if (style == RANK_FIRST || card_value(card) == JOKER)
        return text_of("%s", card_name(card).text);
    if (style == LETTER)
        return text_of("%s", rank);
    if (style == NUMBER_FROM_1 && card_value(card) == ACE)
        return text_of("1");
    if (style == NUMBER || style == NUMBER_FROM_1)
        return text_of("%d", card_value(card));
    if (style == WITH_DASH)
        return text_of("%s-%c", rank, suit);
    return text_of("%c%s%s", suit, style == SUIT_AND_DASH ? "-" : "", rank);
}

enum { FILE_ROOM = 32 * 1024 };
typedef struct {
    char text[FILE_ROOM];
    const Deal *deal;
    Rng *rng;
    Style style;
    int total;
    int seat;  /* of the hand being written */
    int cards; /* written so far */
} Writing;

static void write_hand(Writing *file, const Form *form);

static const Form *any_json_hand(const Writing *file)
{
    const uint64_t choices = file->style < LETTER ? COUNT(JSON_HANDS) : COUNT(JSON_HANDS) - 1;
    return &JSON_HANDS[rng_below(file->rng, choices)];
}

static void fill_in(Writing *file, const char *pattern, Card card)
{
    static const char *const SUIT_WORDS[] = {"clubs", "Diamonds", "HEARTS", "♠"};
    for (const char *next = pattern; *next; next++) {
        if (*next == '#')
            APPEND(file->text, "%d", file->seat);
        else if (*next == '$')
            APPEND(file->text, "%d", file->deal->hands[file->seat].count);
        else if (*next == '%')
            APPEND(file->text, "%d", file->total);
        else if (*next == '&')
            APPEND(file->text, "%d", file->cards++);
        else if (*next == '@')
            APPEND(file->text, "%s", written(card, file->style).text);
        else if (*next == '^')
            APPEND(file->text, "%s", rank_name(card_value(card)));
        else if (*next == '~')
            APPEND(file->text, "%s", card_value(card) == JOKER ? "" : SUIT_WORDS[card_suit(card)]);
        else if (*next == '!')
            APPEND(file->text, "%s", SETTINGS[rng_below(file->rng, COUNT(SETTINGS))]);
        else if (*next == '*')
            write_hand(file, any_json_hand(file));
        else
            APPEND(file->text, "%c", *next);
    }
}

static void write_hand(Writing *file, const Form *form)
{
    const Pile *hand = &file->deal->hands[file->seat];
    fill_in(file, form->hand, NO_CARD);
    for (int i = 0; i < hand->count; i++) {
        if (i > 0)
            fill_in(file, form->between, NO_CARD);
        fill_in(file, form->card, pile_at(hand, i));
    }
    fill_in(file, form->after, NO_CARD);
}

static void write_form(Writing *file, const Form *form)
{
    fill_in(file, form->start, NO_CARD);
    for (file->seat = 0; file->seat < file->deal->players; file->seat++)
        write_hand(file, form);
    fill_in(file, form->end, NO_CARD);
}

/* Every hand of a deal may start in a way that a reader could take for something else. */
typedef enum { ANY_START, A_TIE, A_JOKER, ITS_SIZE, ITS_ROW, STARTS } Start;

static int any_value(Rng *rng)
{
    return 2 + (int)rng_below(rng, JOKER - 1);
}

static int first_value(Start start, int seat, int size, int tied, Rng *rng)
{
    if (start == ANY_START)
        return any_value(rng);
    if (start == A_TIE)
        return tied;
    if (start == A_JOKER)
        return JOKER;
    const int number = start == ITS_SIZE ? size - 1 : seat + 1;
    return number < 2 ? ACE : number;
}

/* Without a name, a hand of one card could be a part of a list, and a lone number a count. */
static int fewest_cards(Holding holding, Style style, int seat)
{
    return holding == UNNAMED && (seat == 0 || style >= LETTER) ? 2 : 1;
}

/* Suits go round as the reader hands them out to a file that has none. */
static void add_value(Pile *hand, int value, int of_value[JOKER + 1])
{
    const Suit suit = value == JOKER ? CLUBS : (Suit)(of_value[value] % SUITS);
    of_value[value]++;
    pile_add(hand, card_of(value, suit));
}

static Writing random_writing(Deal *deal, Holding holding, Needs needs, Rng *rng)
{
    static const Style STYLES_FOR[] = {
        [ANY_CARDS] = STYLES, [NO_ONES] = NUMBER_FROM_1, [WITH_SUITS] = LETTER};
    const Style style = (Style)rng_below(rng, STYLES_FOR[needs]);
    Writing file = {.deal = deal, .rng = rng, .style = style};
    *deal = (Deal){.players = rng_coin(rng) ? 2 : 3 + (int)rng_below(rng, MAX_PLAYERS - 2)};
    const Start start = (Start)rng_below(rng, STARTS);
    const int tied = any_value(rng);
    const uint64_t longest = 1 + rng_below(rng, 7);
    int of_value[JOKER + 1] = {0};
    for (int seat = 0; seat < deal->players; seat++) {
        Pile *hand = &deal->hands[seat];
        const int drawn = 1 + (int)rng_below(rng, longest);
        const int size = max_of(drawn, fewest_cards(holding, style, seat));
        add_value(hand, first_value(start, seat, size, tied, rng), of_value);
        while (hand->count < size)
            add_value(hand, any_value(rng), of_value);
        file.total += size;
    }
    if (needs == WITH_SUITS && of_value[JOKER] == file.total) {
        add_value(&deal->hands[0], KING, of_value);
        file.total++;
    }
    return file;
}

/* The hands must be these and no more. */
static void assert_reads_back(const char *text, const Deal *deal, Holding holding)
{
    Text expected = {""};
    for (int seat = 0; seat < deal->players; seat++) {
        const bool goes_on = holding == ONE_DECK && seat > 0;
        if (holding == NAMED)
            text_add(&expected, "P%d", seat);
        text_add(&expected, "%s%s", goes_on ? " " : "[", pile_text(&deal->hands[seat]).text);
        if (holding != ONE_DECK || seat == deal->players - 1)
            text_add(&expected, "]");
    }
    assert(in_case(text, same(hands_in(text).text, expected.text)));
}

static void random_deals_read_back_from_every_form(void)
{
    for (int seed = COUNT(TEXT_FORMS) + sample(15000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Deal deal;
        const Form *form = &TEXT_FORMS[seed % COUNT(TEXT_FORMS)];
        Writing file = random_writing(&deal, form->holding, form->needs, &rng);
        write_form(&file, form);
        assert_reads_back(file.text, &deal, form->holding);
    }
}

static void random_deals_read_back_from_columns(void)
{
    static const char *const COUNTERS[][2] = {{"", ""}, {",", "&,"}, {"round,", "&,"}};
    for (int seed = COUNT(COUNTERS) + sample(1000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Deal deal;
        Writing file = random_writing(&deal, NAMED, NO_ONES, &rng);
        fill_in(&file, COUNTERS[seed % COUNT(COUNTERS)][0], NO_CARD);
        for (int seat = 0; seat < deal.players; seat++)
            APPEND(file.text, "P%d,", seat);
        for (int row = 0; row < file.total; row++) {
            APPEND(file.text, "\n");
            fill_in(&file, COUNTERS[seed % COUNT(COUNTERS)][1], NO_CARD);
            for (int seat = 0; seat < deal.players; seat++)
                fill_in(&file, row < deal.hands[seat].count ? "@," : ",",
                        pile_at(&deal.hands[seat], row));
        }
        assert_reads_back(file.text, &deal, NAMED);
    }
}

static void append_escaped(char out[FILE_ROOM], uint32_t code)
{
    if (code < 0x10000)
        append(out, FILE_ROOM, "\\u%04x", (unsigned)code);
    else
        append(out, FILE_ROOM, "\\u%04X\\u%04X", (unsigned)(0xD800 + (code - 0x10000) / 1024),
               (unsigned)(0xDC00 + code % 1024));
}

/* Makes proper JSON of it, with no comma before a closing bracket. It may put a line end after each
 * bracket and comma, and escape every character of each string. */
static void restyle(const char *next, bool indent, bool escape, char out[FILE_ROOM])
{
    bool in_string = false;
    *out = '\0';
    while (*next) {
        const char *start = next;
        const uint32_t code = utf8_next(&next);
        if (code == '"')
            in_string = !in_string;
        if (code == ',' && (*next == ']' || *next == '}'))
            continue;
        if (in_string && escape && code != '"')
            append_escaped(out, code);
        else
            append(out, FILE_ROOM, "%.*s", (int)(next - start), start);
        if (indent && !in_string && strchr(",[]{}", *start))
            append(out, FILE_ROOM, "\n  ");
    }
}

static void random_deals_read_back_from_json_however_it_is_laid_out(void)
{
    for (int seed = COUNT(JSON_FORMS) + sample(3000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Deal deal;
        const Form *form = &JSON_FORMS[seed % COUNT(JSON_FORMS)];
        Writing file = random_writing(&deal, form->holding, form->needs, &rng);
        write_form(&file, form);
        for (int way = 0; way < 4; way++) {
            char text[FILE_ROOM];
            restyle(file.text, way % 2 == 1, way >= 2, text);
            assert_reads_back(text, &deal, form->holding);
        }
    }
}

static void listed_hands_keep_any_names(void)
{
    static const char *const PIECES[] = {
        "2C", "JK",  " ",    ":",    "#",    " # ", "\"",   "'",     "\\",   "u0041", "[",
        ")",  "=",   "_",    "-",    "é",    "```", "sep=", "cards", "rank", "//",    ",",
        "{",  "{x}", "hand", "seed", "name", "13",  "* ",   "#N/A",  "|",    "Jack"};
    const Game game = dealt("KH\n2C 3C", "down=3", 0);
    for (int seed = 20 + sample(4000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Name names[2] = {{""}, {""}};
        Message error = {0};
        Text file = {""};
        for (int seat = 0; seat < 2; seat++) {
            Text name = {""};
            for (uint64_t pieces = 1 + rng_below(&rng, 4); pieces > 0; pieces--)
                text_add(&name, "%s", PIECES[rng_below(&rng, COUNT(PIECES))]);
            name_set(&names[seat], span_of(name.text), &error);
        }
        if (error.what.text[0] || !names_differ(names, 2, &error))
            continue;
        FILE *out = fmemopen(file.text, sizeof file.text, "w");
        hands_print(out, names, &game);
        fclose(out);
        assert(same(reading_of(file.text).text,
                    text_of("%s[KH]%s[2C 3C]", names[0].text, names[1].text).text));
    }
}

const Test DEAL_ROUND_TRIP_TESTS[] = {
    TEST(random_deals_read_back_from_every_form),
    TEST(random_deals_read_back_from_columns),
    TEST(random_deals_read_back_from_json_however_it_is_laid_out),
    TEST(listed_hands_keep_any_names),
    {0},
};
