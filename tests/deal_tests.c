/* Tests of deal files. */
#include "base/file.h"
#include "io/deal.h"
#include "tests/run.h"

/* What a file is read as: its hands and then its notes, or "LINE: error". */
static Message reading(const char *bytes, size_t size)
{
    FILE *in = tmpfile();
    fwrite(bytes, 1, size, in);
    rewind(in);
    DealFile file;
    Message error = {0}, result = {0};
    const bool read = deal_read(in, 0, ACES_HIGH, &file, &error);
    fclose(in);
    if (!read)
        message_add(&result, "%d: %s", error.line, error.text);
    for (int hand = 0; read && hand < MAX_PLAYERS && file.deal.hands[hand].count; hand++) {
        message_add(&result, "%s[", file.names[hand].text);
        for (Pile pile = file.deal.hands[hand]; pile.count > 0;) {
            const Card card = pile_draw(&pile);
            message_add(&result, "%s%c", card_name(card).text, pile.count ? ' ' : ']');
        }
    }
    for (int i = 0; i < file.note_count; i++)
        message_add(&result, " %d: %s", file.notes[i].line, file.notes[i].text);
    return result;
}

static Message reading_of(const char *text)
{
    return reading(text, strlen(text));
}

#define HANDS "[KH 10S 4D][7C AD QS]"

static void one_deal_in_many_forms_reads_alike(void)
{
    static const char *const FORMS[] = {
        "KH 10S 4D\n7C AD QS\n",
        "KH 10S 4D\r\n7C AD QS\r\n",
        "KH 10S 4D\r7C AD QS",
        "\xEF\xBB\xBF# a comment: with a colon\n\n  KH 10S 4D # mine\n\n  #yours\n7C AD QS #\n\n\n",
        "KH 10S 4D #\n7C AD QS #",
        "kh,ts,4d,,\n7c;ad;qs;\n,,,\n",
        "K\tH\t0S\u00A04D\n\"7C\", 'AD', “QS”",
        "k♥ 10♠\uFE0F 4♢\n7♧ A ♦\uFE0F Q♤",
        "King of Hearts, TEN OF SPADES, four diamond\nseven clubs, ace of diamonds, Qspades",
        "13_of_hearts 10_of_spades 4_of_diamonds\n7_of_clubs 14_of_diamonds 12_of_spades",
        "[[\"KH\",\"10S\",\"4D\"],[\"7C\",\"AD\",\"QS\"]]",
        "[\n [\n  \"KH\",\n\n  \"10S\", \"4D\"\n ],\n [\n  \"7C\",\n  \"AD\", \"QS\"\n ]\n]\n",
        "(KH 10S\n4D) {7C AD QS}",
        "KH 10S 4D (7C AD QS)",
        "[[KH 10S 4D]]\n[7C AD QS]",
        "KH\n) 10S\n[4D]]\n\n7C]]\nAD\nQS",
        "[KH 10S) 4D\n7C AD QS",
        "[[(K,H),(10,S),(4,D)],[(7,C),(A,D),(Q,S)]]",
        "3\nKH\n10S\n4D\n3\n7C\nAD\nQS\n",
        "3\nKH 10 S\n\n4D\n\n3\n7 C\nAD QS\n",
        "KH\n10 S\n4D\n\n\n7C\nAD\nQS",
        "# Ann\nKH\n10S\n4D\n# Bob\n7C\nAD\nQS",
    };
    for (int i = 0; i < COUNT(FORMS); i++)
        assert(same(reading_of(FORMS[i]).text, HANDS));
}

static void every_spelling_of_a_card_is_read(void)
{
    assert(same(reading_of("two three four five six seven eight nine ten jack queen king ace\n"
                           "2 3 4 5 6 7 8 9 10 11 12 13 14 t j q k a")
                    .text,
                "[2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC]"
                "[2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 10H JH QH KH AH]"));
    assert(same(reading_of("2club 3♣ 4♧ 2diamond 3♦ 4♢\n2heart 3♥ 4♡ 2spade 3♠ 4♤").text,
                "[2C 3C 4C 2D 3D 4D][2H 3H 4H 2S 3S 4S]"));
}

static void jokers_go_with_suits_and_without(void)
{
    assert(same(reading_of("JK jk\nJoker 🃏 🂿 🃟 2C").text, "[JK JK][JK JK JK JK 2C]"));
    assert(same(reading_of("K JOKER\n2 3").text, "[KC JK][2C 3C]"));
}

static void names_open_hands(void)
{
    static const char *const FORMS[] = {
        "Ann: KH 10S 4D\nPlayer #2: 7C AD QS",
        "Ann:\nKH\n\n10 of\nspades [4D]\n\n Player #2 :7C (AD)\nQS",
        "{\n \"Ann\": [\"KH\", \"10S\", \"4D\"],\n \"Player #2\": [\"7C\", \"AD\", \"QS\"]\n}",
    };
    for (int i = 0; i < COUNT(FORMS); i++)
        assert(same(reading_of(FORMS[i]).text, "Ann[KH 10S 4D]Player #2[7C AD QS]"));
    assert(same(reading_of("Jack: 2\n2: J").text, "Jack[2C]2[JC]"));
    assert(same(reading_of("AS Roma: 2\nJ K Lee: J").text, "AS Roma[2C]J K Lee[JC]"));
}

static void utf16_reads_in_either_byte_order(void)
{
    static const uint16_t UNITS[] = {0xFEFF, 0xE9, 0xD83D, 0xDC31, ':', 'K', 0x2665,
                                     '\r',   '\n', 'B',    ':',    '2', 'C'};
    for (size_t big = 0; big < 2; big++) {
        char bytes[sizeof UNITS] = "";
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(UNITS[i / 2] >> 8 * (i % 2 ^ big));
        assert(same(reading(bytes, sizeof bytes).text, "é🐱[KH]B[2C]"));
        assert(has(reading(bytes, sizeof bytes - 1).text, "binary"));
        assert(has(reading(bytes, 6).text, "is not a card")); /* half a surrogate pair */
        assert(has(reading(bytes + 2, sizeof bytes - 2).text, "binary"));
    }
}

static void untidy_files_play_with_a_note(void)
{
    static const char *const ROWS[][2] = {
        {"\nSunday's big game,,\nKH 10S 4D\n7C AD QS",
         HANDS " 2: skipped the title \"Sunday's big game\""},
        {"Kids' game\nKH 10S 4D\n7C AD QS", HANDS " 1: skipped the title \"Kids' game\""},
        {"[[KH 2C],[3C]]\n[4C]", "[KH 2C][3C][4C] 0: read as 3 hands, for 3 players"},
        {"Aces high 2024\nA: KH\nB: 2C", "A[KH]B[2C] 1: skipped the title \"Aces high 2024\""},
        {"KH 2C 3C",
         "[KH 2C 3C] 0: read as one whole deck of 3 cards, dealt in order to 2 players"},
        {"2\nKH\n2C", "[KH 2C] 0: read as one whole deck of 2 cards, dealt in order to 2 players"},
        {"KH 2C\n3C\n4C", "[KH 2C][3C][4C] 0: read as 3 hands, for 3 players"},
        {"2 A\n1 3\n", "[2C AC][AD 3C] 2: 1 is read as an ace, the highest card; -r aces=low makes "
                       "it the lowest"},
        {"KH 2C\nK hearts 2C",
         "[KH 2C][KH 2C] 2: \"K hearts\" occurs twice; playing it all the same"},
        {"5 5 5\n5 5",
         "[5C 5D 5H][5S 5C] 2: \"5\" is the fifth card of its rank; playing it all the same"},
    };
    for (int i = 0; i < COUNT(ROWS); i++)
        assert(same(reading_of(ROWS[i][0]).text, ROWS[i][1]));
    assert(occurrences(reading_of("My deal\n1H 1H").text, ": ") == MAX_NOTES);
}

static void bad_files_name_the_line_and_the_word(void)
{
    static const char *const ROWS[][2] = {
        {"", "0: holds no cards"},
        {"Only this title\n# and a comment\n", "0: holds no cards"},
        {"KH", "0: holds 1 card for 2 players"},
        {"KH 2C\r\n\r\n3C ZZ", "3: \"ZZ\" is not a card"},
        {"KH 2C\n3C Jokers", "2: \"Jokers\" is not a card"},
        {"KH 2C\n3C 15 H", "2: \"15\" is not a card"},
        {"KH 2C\n3C kings", "2: \"kings\" is not a card"},
        {"KH 2C\nH 3C", "2: \"H\" is not a card"},
        {"KH 2\nH 3C", "1: \"2\" has no suit"},
        {"KH 2C H\n3C", "1: \"H\" is not a card"},
        {"2 3\n4 0", "2: \"0\" is not a card"},
        {"KH 2C #mine\n3C", "1: \"#mine\" is not a card"},
        {"KH 2C# mine\n3C", "1: \"2C#\" is not a card"},
        {"Ann KH 2C\nBob 3C", "(a name ends in : and a comment starts with #;"},
        {"Title\nKH 2C\n3C", "1: \"Title\" is not a card"},
        {"Ann,Bob\nKH,2C", "1: \"Ann\" is not a card"},
        {"Ann\tBob\nKH\t2C", "1: \"Ann\" is not a card"},
        {"Red Joker\nKH 2C", "1: \"Red\" is not a card"},
        {"Broken hearts\nKH 2C", "1: \"Broken\" is not a card"},
        {"My deal\nOur deal\nKH 2C", "2: \"Our\" is not a card"},
        {"KH 2C\nMy deal\n3C 4C", "2: \"My\" is not a card"},
        {"KH\n9\n4D", "2: \"9\" has no suit, and cards stand above it"},
        {"Ann: KH\n9\nBob: 4D", "2: \"9\" has no suit, but other cards do"},
        {"Ann: AS\n2C 3C Bob: 2S", "2: \"2C 3C Bob\" is not a card; each name must start a line"},
        {"{\"Ann\": [2], \"Bob\": [3]}", "1: \"Bob\" is not a card; each name must start a line"},
        {"KH 2C #mine\n3C", "needs a space on both sides of #"},
        {"1 2\n14 3", "2: \"14\" puts both 1 and 14"},
        {"2\nKH\n1\n2C", "1: \"2\" is a count, but its hand has 1 card;"},
        {"1\nKH\n1\n2C 3C", "3: \"1\" is a count, but its hand has 2 cards;"},
        {"1\nKH\n0", "3: \"0\" opens an empty hand"},
        {"2\nK 9\n2\n4 5", "1: \"2\" could be a count or a hand; put Name:"},
        {"KH 2C\n3C 4C\n\n5C 6C", "2: \"3C\" could start a hand or carry one on; put Name:"},
        {"[[KH, 2C], []]", "1: \"[]\" is an empty hand"},
        {"Ann:\nBob: KH", "1: \"Ann\" opens an empty hand"},
        {"Ann: KH 2C", "1: \"Ann\" is the only name"},
        {"Ann: KH Bob: 2C", "1: \"Bob:\" is not a card"},
        {"2C\nAnn: KH\nBob: 3C", "1: \"2C\" stands above the first name"},
        {"Ann: KH\nAnn: 2C", "2: the name \"Ann\" is used twice"},
        {"Ann: KH\n: 2C", "2: the name \"\" must have 1 to 20"},
        {"2 2\n3 3\n4 4\n5 5\n6 6\n7 7\n8 8",
         "7: \"8\" starts a 7th hand, and 6 is the most; a hand is a row"},
        {"KH\x01 2C", "0: this is a binary file"},
    };
    for (int i = 0; i < COUNT(ROWS); i++)
        assert(has(reading_of(ROWS[i][0]).text, ROWS[i][1]));
    assert(lacks(reading_of("KH ZZ").text, "a name ends"));
}

static void sizes_are_limited_exactly(void)
{
    char text[FILE_LIMIT + 1] = "";
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = i % 2 ? '\n' : '7';
    assert(has(reading(text, 2 * (size_t)MAX_CARDS).text, "deck of 108 cards"));
    assert(has(reading(text, 2 * (size_t)MAX_CARDS + 1).text, "109: \"7\" is the 109th card"));
    assert(has(reading(text, FILE_LIMIT).text, "109: \"7\" is the 109th card"));
    assert(has(reading(text, FILE_LIMIT + 1).text, "0: too big; the limit is 64 KiB"));
}

static void deal_options_reach_the_game(void)
{
    Run result = {0};
    run(&result, war_main, "-q -s 1 -d - -p 3 -n Ann -r aces=low", "1 2 3 4 5 6 7");
    assert(has(result.out, "Ann (2), Computer 1 (2), Computer 2 (2), 1 card set aside, rules "));
    assert(has(result.out, "rounds=0, deal -\nGame Over: Computer 2 wins"));
    assert(same(
        result.err,
        "war: standard input: read as one whole deck of 7 cards, dealt in order to 3 players\n"));

    run(&result, war_main, "-a -s 1 -d - -p 3 -n Zoe -x", "A: 2C 3C 4C 5C\nB: 6C 7C 8C 9C\nC: AC");
    assert(has(result.out, "deal -, mixed (-x)\nRound 1: Zoe ") && same(result.err, ""));
    assert(has(result.out, "Round 1: Zoe 4C (3), B 8C (3), C AC (3)."));

    static const char *const ROWS[][3] = {
        {"-a -d -", "KH 2C\n3C Z\033", "war: standard input:2: \"Z\\x1B\" is not a card"},
        {"-a -d - -p 3", "A: KH\nB: 2C",
         "war: standard input: holds 2 hands, but -p says 3 players"},
        {"-a -d - -p 4", "KH 2C 3C", "holds 3 cards for 4 players"},
        {"-a -d - -n A,B,C", "My deal\nKH 2C", "war: too many names"},
        {"-d -", "KH 2C", "-d - takes up standard input, so it needs -a"},
        {"-x", "", "it needs -d"},
        {"-d no\nfile", "", "war: no\\x0Afile: cannot be read: "},
        {"-d io", "", "war: io: cannot be read: "},
        {"-d /dev/zero", "", "war: /dev/zero: too big"},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, ROWS[i][0], ROWS[i][1]);
        assert_refused(&result, ROWS[i][2]);
    }
}

const Test DEAL_TESTS[] = {
    TEST(one_deal_in_many_forms_reads_alike),   TEST(every_spelling_of_a_card_is_read),
    TEST(jokers_go_with_suits_and_without),     TEST(names_open_hands),
    TEST(utf16_reads_in_either_byte_order),     TEST(untidy_files_play_with_a_note),
    TEST(bad_files_name_the_line_and_the_word), TEST(sizes_are_limited_exactly),
    TEST(deal_options_reach_the_game),          {0},
};
