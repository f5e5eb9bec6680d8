/* Tests of plain deal files, the ways to write a card, the limits, and -d itself. */
#include "deal/file.h"
#include "deck.h"
#include "tests/reading.h"
#include "tests/run.h"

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
        "# ann\nKH\n10S\n4D\n# bob\n7C\nAD\nQS",
        "# first hand\nKH\n10S\n4D\n# second hand\n7C\nAD\nQS",
        "KH\n10S\n4D\n# Player 2\n7C\nAD\nQS",
        "* KH\n* 10S\n* 4D\n\n•\t7C\n•\tAD\n•\tQS",
        "#2C,3C,4C\n#5C,6C,7C\nKH,10S,4D\n7C,AD,QS",
        "#\tmine\nKH\t10S\t4D\n7C\tAD\tQS",
        "sep=;\nKH;10S;4D\n7C;AD;QS\n",
        "```text\nKH 10S 4D\n7C AD QS\n```\n",
        "6\n3 KH 10S 4D\n3 7C AD QS",
        "[[(K,H),(10,S),(4,D)],[(7,C),(A,D),(Q,S)]]",
        "{(K,H) (10,S) (4,D)\n\n(7,C) (A,D) (Q,S)}",
        "K,H 10,S 4,D # mine, now\n7,C;A,D;Q,S",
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

static void a_bullet_before_every_name_is_skipped(void)
{
    static const char *const FORMS[] = {
        "- Ann: KH 9S\n- Bob: 7C 9D\n",
        "  * Ann: KH, 9S\n  * Bob: 7C, 9D\n",
        "Opening hands:\n•\tAnn: KH 9S\n•\tBob: 7C 9D\n",
        "- Ann:\n  - KH\n  - 9S\n- \"Bob\": [7C, 9D]\n",
    };
    for (int i = 0; i < COUNT(FORMS); i++)
        assert(in_case(FORMS[i], same(hands_in(FORMS[i]).text, "Ann[KH 9S]Bob[7C 9D]")));
    assert(has(reading_of("- Ann: KH\n- Ann: 7C").text, "2: \"- Ann\""));
}

/* Releases 1.3.0 and 1.4.0 wrote each of these for war -l. */
static void listed_names_that_look_like_bullets_still_open(void)
{
    static const char *const ROWS[][2] = {
        {"- Ann: KH\nBob: 7C\n", "- Ann[KH]Bob[7C]"},
        {"- Ann: KH\nAnn: 7C\n", "- Ann[KH]Ann[7C]"},
        {"- Ann: KH\n* Ann: 7C\n", "- Ann[KH]* Ann[7C]"},
        {"-: KH\n*: 7C\n", "-[KH]*[7C]"},
        {"- 2C 3C: KH\n- Bob: 7C\n", "- 2C 3C[KH]- Bob[7C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));

    Run result = {0};
    run(&result, war_main, "-l -d - -n -~Ann,-~Bob", "KH\n\n7C");
    assert(same(reading_of(result.out).text, "- Ann[KH]- Bob[7C]"));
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
         "[KH 2C][KH 2C] 2: \"2C\" occurs too often; playing it all the same"},
        {"Opening hands:\nA: KH\nB: 2C", "A[KH]B[2C] 1: skipped the title \"Opening hands:\""},
        {"\u200B: KH\nBob: 2C",
         "\u200B[KH]Bob[2C] 1: this name has nothing visible in it; -n gives another"},
        {"King,Hearts,10\n4,Spades,4", "[KH 4S] 0: read as one "
                                       "whole deck of 2 cards, dealt in order to 2 players"},
        {"5 5 5\n5 5", "[5C 5D 5H][5S 5C] 2: \"5\" occurs too often; playing it all the same"},
    };
    for (int i = 0; i < COUNT(ROWS); i++)
        assert(same(reading_of(ROWS[i][0]).text, ROWS[i][1]));
    assert(occurrences(reading_of("My deal\n1H 1H").text, ": ") == 4);
}

static void plain_files_that_people_have_are_read(void)
{
    static const char *const ROWS[][2] = {
        {"North:\n  - QD\n  - 9H\nSouth:\n  * 4S\n  • KC\n", "North[QD 9H]South[4S KC]"},
        {"hands:\n  Ann: [13, 9]\n  Bob: [7]\n  Cy:\n  - 2\n", "Ann[KC 9C]Bob[7C]Cy[2C]"},
        {"Player 1:\n9\n2\n\nPlayer 2:\n5\n8\n", "Player 1[9C 2C]Player 2[5C 8C]"},
        {"deck:\n  - KH\n  - 2C", "[KH 2C]"},
        {"---\n- KH\n- 2C", "[KH 2C]"},
        {"  • K-H\n  • 7-C\n  • 9-S\n  • 9-D\n  • 4-D\n  • 5-S\n", "[KH 7C 9S 9D 4D 5S]"},
        {"13.0 9.0 4.0\n7.0 9.0 5.0\n", "[KC 9C 4C][7C 9D 5C]"},
        {"Opening hands:\nAnn: KH 9S 4D\nBob: 7C 9D 5S\n", "Ann[KH 9S 4D]Bob[7C 9D 5S]"},
        {"Ann (me): KH 9S 4D\nBob: 7C 9D 5S", "Ann (me)[KH 9S 4D]Bob[7C 9D 5S]"},
        {"(me) Ann: KH\n\"Bob [2]\": 7C", "(me) Ann[KH]Bob [2][7C]"},
        {"[\"KH 9S\", \"7C\"]\n", "[KH 9S][7C]"},
        {"[\n 'K 9',\n '7 9'\n]", "[KC 9C][7C 9D]"},
        {"[\"KH 9S\"]\n[\"7C 9D\"]", "[KH 9S][7C 9D]"},
        {"x=y: [5, 3]\nBob: [7, 9]", "x=y[5C 3C]Bob[7C 9C]"},
        {"E=mc2:\nKH 9S\nBob:\n7C", "E=mc2[KH 9S]Bob[7C]"},
        {"Smith, J.: # first\nKH, 9S\nBob:\n7C", "Smith, J.[KH 9S]Bob[7C]"},
        {"x=y:\tK,H\n9,S\nBob:\t7,C", "x=y[KH 9S]Bob[7C]"},
        {"Ann: KH, 9S\nBob: 7C, 9D", "Ann[KH 9S]Bob[7C 9D]"},
        {"{Ann: KH, 9S\nBob: 7C, 9D}", "Ann[KH 9S]Bob[7C 9D]"},
        {"Ann: 13 9\nBob: 5", "Ann[KC 9C]Bob[5C]"},
        {"seed: 7C\nAnn: KH 9S\nBob: 2C 3C", "seed[7C]Ann[KH 9S]Bob[2C 3C]"},
        {"# The longest game with -r down=0,pickup=seat: 19 rounds\nPlayer: KC\nComputer: AC\n",
         "Player[KC]Computer[AC]"},
        {"DJ CJ: KH\nJK JK: 2C", "DJ CJ[KH]JK JK[2C]"},
        {"[5]\n[3, 8]\n", "[5C][3C 8C]"},
        {"[2, 5, 2]\n[3, 3, 4, 6]", "[2C 5C 2D][3C 3D 4C 6C]"},
        {"5\n2 5 2\n3 3 4 6\n", "[5C 2C][3C 4C 6C]"},
        {"1) KH\n2) 7C", "[KH 7C]"},
        {"DQ S4\nH9 CK", "[QD 4S][9H KC]"},
        {"JK JK\nAS AH", "[JK JK][AS AH]"},
        {"KH9S4D\n7C9D5S", "[KH 9S 4D][7C 9D 5S]"},
        {"K94\n795", "[KC 9C 4C][7C 9D 5C]"},
        {"AKQJT98", "[AC KC QC JC 10C 9C 8C]"},
        {"K♥10♠JK\nC7D10", "[KH 10S JK][7C 10D]"},
        {"KhTs\n7c9d", "[KH 10S][7C 9D]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void what_the_cards_happen_to_be_does_not_matter(void)
{
    static const char *const ROWS[][2] = {
        {"Ann: 4 2 3 5 K\nBob: 4 6 7 8 Q\n", "Ann[4C 2C 3C 5C KC]Bob[4D 6C 7C 8C QC]"},
        {"3 13 9 4\n3 7 9 5\n", "[3C KC 9C 4C][3D 7C 9D 5C]"},
        {"1 5 7\n2 4 9\n", "[AC 5C 7C][2C 4C 9C]"},
        {"2\n13\n9\n2\n7\n9\n", "[2C KC 9C 2D 7C 9D]"},
        {"Ann: 5\nBob: 7 8 9\nCy: 2 3\n", "Ann[5C]Bob[7C 8C 9C]Cy[2C 3C]"},
        {"Ann: 5\nBob: K, A\nCy: 4, JK\n", "Ann[5C]Bob[KC AC]Cy[4C JK]"},
        {"Top: 5\nWinner: 7\n", "Top[5C]Winner[7C]"},
        {"Up: 2 3\nDown: 4 5\n", "Up[2C 3C]Down[4C 5C]"},
        {"Our game\nKH 9S\n7C 9D\n2C 3C\n", "[KH 9S][7C 9D][2C 3C]"},
        {"JK 5\nJK 7\n", "[JK 5C][JK 7C]"},
        {"JK 0\nKH 10\n", "[JK KH]"},
        {"K,Q\n5,JK\n", "[KC QC][5C JK]"},
        {"K,JK\nQ,JK\n", "[KC JK][QC JK]"},
        {"2\nJK 5C\n2\nJK 7C\n", "[JK 5C][JK 7C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void escapes_count_only_between_quotes(void)
{
    static const char *const ROWS[][2] = {
        {"\"Zo\\xEB\":\n- KH\n- 9S\nBob:\n- 7C\n", "Zoë[KH 9S]Bob[7C]"},
        {"\"\\U0001F431\":\n- \"K\\u2665\"\n- \"\\U0001F0A9\"\nBob:\n- 7C\n", "🐱[KH 9S]Bob[7C]"},
        {"\"Zo\\xEB\": [\"K\\u2665\", \"9\\u2660\"]\nBob: [JK, JK]\n", "Zoë[KH 9S]Bob[JK JK]"},
        {"- \"K\\u2665\"\n- \"7\\u2663\"\n", "[KH 7C]"},
        {"Zo\\xEB: KH\nA \"\\u0041\" B: 7C\n", "Zo\\xEB[KH]A \"\\u0041\" B[7C]"},
        {"\"a\\\\xEB\": KH\n\"\\x4\\U00110000\": 7C\n", "a\\xEB[KH]\\x4\\U00110000[7C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
    assert(has(reading_of("KH 9S\\n7C 9D").text, "1: \"9S\\n7C\" is not a card"));
    assert(has(reading_of("A:\n- \"K\\u2665\"\nB:\n- \"9\\x58\"").text, "4: \"9X\" is not a card"));
}

static void bad_files_name_the_line_and_the_word(void)
{
    static const char *const ROWS[][2] = {
        {"", "0: holds no cards"},
        {"Only this title\n# and a comment\n", "0: holds no cards"},
        {"KH", "0: holds 1 card for 2 players"},
        {"KH\x01 2C", "0: this is a binary file"},
        {"KH 2C\r\n\r\n3C ZZ", "3: \"ZZ\""},
        {"KH 2C\n3C 15 H", "2: \"15\""},
        {"KH 2C\n3C kings", "2: \"kings\""},
        {"KH 2C\nH 3C", "2: \"H\""},
        {"KH 2C #mine\n3C", "1: \"#mine\""},
        {"🂬 🂡\n🂢 🂣", "1: \"🂬\""},
        {"3 0\n2 1\n", "1: \"0\" is not a card; ranks count from 2"},
        {"K 9 4\n7 95",
         "2: \"95\" is not a card; ranks count from 2 up to 14 for the ace, with spaces"},
        {"Ann: 15 3\nBob: 6 7", "1: \"15\" is not a card; ranks count from 2 up to 14"},
        {"Ann: 2345\nBob: 9876",
         "2: \"9876\" is not a card; ranks count from 2 up to 14 for the ace, with spaces"},
        {"Ann: 21113\nBob: 9 8",
         "1: \"21113\" is not a card; ranks count from 2 up to 14 for the ace, with spaces"},
        {"KQ\nQJK", "2: \"QJK\""},
        {"AKQ12", "1: \"AKQ12\""},
        {"KH9S4D 7C9D5S", "1: \"KH9S4D\""},
        {"K 9\n795", "2: \"795\""},
        {"Kat\nja", "1: \"Kat\""},
        {"Ann KH 2C\nBob 3C", "1: \"Ann\""},
        {"My deal\nOur deal\nKH 2C", "2: \"Our\""},
        {"Ann: KH\n9\nBob: 4D", "2: \"9\" has no suit"},
        {"Ann: AS\n2C 3C Bob: 2S", "2: \"2C 3C Bob\""},
        {"Ann: KH Bob: 2C", "1: \"Bob:\""},
        {"Ann: KH 2C", "1: \"Ann\" is the only name"},
        {"Mary Ann:\nBob: KH\nCy: 2C", "1: \"Mary Ann\" opens an empty hand"},
        {"2C\nAnn: KH\nBob: 3C", "1: \"2C\""},
        {"Ann: KH\n Ann: 2C", "2: \"Ann\" is used twice"},
        {"2 1\n14 3", "2: \"14\""},
        {"2\nKH\n1\n2C", "1: \"2\" is a count"},
        {"KH 2C\n3C 4C\n\n5C 6C", "2: \"3C 4C\""},
        {"[[KH, 2C], []]", "1: \"[]\""},
        {"[KH 10S) 4D\n7C AD QS", "1: \"[KH 10S) 4D\""},
        {"[[KH, 2C],\n[3C]", "1: \"[[KH, 2C],\""},
        {"12 2\n4 4\n9 3\n13 1\n3 1\n10 2\n1 4\n6 3\n", "7: \"1 4\" starts a 7th hand"},
        {"- rank: K\n  suit: H\n- rank: 7\n  suit: C\n", "3: \"- rank\" is a field of a record"},
        {"run 4\nlongest (3):\na=[2,3]\nb=[4,5]\nlongest (5):\na=[2,5]\nb=[4,3]\n",
         "6: \"a\" starts again"},
    };
    assert_refusals(ROWS, COUNT(ROWS));
    assert(has(reading_of("Zo\xEB: KH\nBob: 2C").text, "1: the name \"Zo\xEB\" must be UTF-8"));
}

static void a_plain_file_is_refused_where_it_would_take_a_guess(void)
{
    static const char *const ROWS[][2] = {
        {"1OH 1OS\n7C 9D\n", "1: \"1OH\""},
        {"KX QX\n7C 9D\n", "1: \"KX\""},
        {"13.5 9.5\n7 9\n", "1: \"13.5\""},
        {"NaN NaN\n7 9\n", "1: \"NaN\""},
        {"#N/A 9S 4D\n7C 9D 5S", "1: \"#N/A\""},
        {"Ann:\nKH\n#REF!\nBob:\n7C", "3: \"#REF!\""},
        {"Ann  Bob\n 13    7\n  9    9\n  4    5\n", "1: \"Ann  Bob\""},
        {"North South\nKH 2C\n3C 4C", "1: \"North South\""},
        {"Ann Lee  Bob Roy\n13 7\n9 9", "1: \"Ann Lee  Bob Roy\""},
        {"KH\n7C\n# shuffled twice\n9S\n9D\n4D\n5S\n", "3: \"# shuffled twice\""},
        {"KH\n7C\n# Shuffled\n9S\n9D\n4D\n5S\n", "3: \"# Shuffled\""},
        {"# Deck\nKH\n7C\n# Cut here\n9S\n9D\n", "4: \"# Cut here\""},
        {"2\nK 9\n2\n4 5", "1: \"2\""},
        {"6\n2 5 2\n3 3 4 6\n", "1: \"6\" could be a count"},
        {"4\n2 5 2\n3 3 4 6\n", "1: \"4\" could be a count"},
        {"seed: 7\nAnn: [13, 9, 4]\nBob: [7, 9, 5]\n", "1: \"seed\""},
        {"Ann: [13, 9]\nBob: [7, 9]\nmax_rounds: 10", "3: \"max_rounds\""},
        {"Ann: 13 9\nBob: 7 9\nseed: 7", "3: \"seed\""},
        {"Ann:\n- 13\nBob:\n- 7\nscores:\n- 2\n- 3", "5: \"scores\""},
        {"level: 3\ndeck: [13, 9, 4, 2]", "1: \"level\""},
    };
    assert_refusals(ROWS, COUNT(ROWS));
}

static void a_map_that_wraps_in_a_hand_is_refused(void)
{
    static const char *const WRAPPED[][2] = {
        {"{Ann: KH 9S\n  4D, Bob: 7C 9D 5S}\n", "2: \"4D, Bob\" is no name"},
        {"{Ann: 13 9\n    4 2, Bob: 7 9 5 3}\n", "2: \"4 2, Bob\" is no name"},
        {"--- {Ann: [K, '9',\n  '4'], Bob: ['7', '9']}\n", "2: \"'4'], Bob\" is no name"},
        {"--- {Ann: KH\n  JK, Bob: 7C 9D}\n", "2: \"JK, Bob\" is no name"},
        {"# mine\n{Ann: KH 9S,\n  Bob: 7C\n  nine of clubs, Cy: 2C 3C}",
         "4: \"nine of clubs, Cy\""},
    };
    assert_refusals(WRAPPED, COUNT(WRAPPED));
    static const char *const WHOLE[][2] = {
        {"{Ann: KH\n  9S,\n  Bob: 7C\n  9D}", "Ann[KH 9S]Bob[7C 9D]"},
        {"{Ann: KH 9S,\n  'Lee, J': 7C 9D}", "Ann[KH 9S]Lee, J[7C 9D]"},
        {"Ann: KH 9S\n4D, Bob: 7C 9D\n", "Ann[KH 9S]4D, Bob[7C 9D]"}, /* as war -l writes it */
    };
    assert_hands(WHOLE, COUNT(WHOLE));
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
        {"-a -d nowhere -d -", "KH 2C", "war: -d is given twice; join the files into one"},
        {"-a -n Ann --names Bob", "", "war: -n is given twice; put all the names in one"},
        {"-d no\nfile", "", "war: no\\x0Afile: cannot be read: "},
        {"-d docs", "", "war: docs: cannot be read: "},
        {"-d /dev/zero", "", "war: /dev/zero: too big"},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, ROWS[i][0], ROWS[i][1]);
        assert_refused(&result, ROWS[i][2]);
    }
    run(&result, warsim_main, "-d nowhere --deal=- 5", "KH 2C");
    assert_refused(&result, "warsim: -d is given twice");
}

static void one_deck_in_the_forms_of_data_reads_alike(void)
{
    static const char *const FORMS[] = {
        ("DQ, S4, H9, CK, C3, D10, SA, H6\n"),
        ("DQ S4 H9 CK C3 D10 SA H6\n"),
        ("DQ\nS4\nH9\nCK\nC3\nD10\nSA\nH6\n"),
        ("D-Q,S-4,H-9,C-K,C-3,D-10,S-A,H-6\n"),
        ("🃍🂤🂹🃞🃓🃊🂡🂶\n"),
        ("rank,suit\nQueen,Diamonds\n4,Spades\n9,Hearts\nKing,Clubs\n3,Clubs\n10,Diamonds\n"
         "Ace,Spades\n6,Hearts\n"),
        ("Rank, Suit, Value\nQueen, Diamonds, 12\n4, Spades, 4\n9, Hearts, 9\nKing, Clubs, 13\n"
         "3, Clubs, 3\n10, Diamonds, 10\nAce, Spades, 14\n6, Hearts, 6\n"),
        ("card,value\n\"queen of diamonds\",11\n\"4 of spades\",3\n\"9 of hearts\",8\n"
         "\"king of clubs\",12\n\"3 of clubs\",2\n\"10 of diamonds\",9\n\"ace of spades\",13\n"
         "\"6 of hearts\",5\n"),
        ("[\n  {\"suit\": \"diamonds\", \"rank\": \"queen\"},\n"
         "  {\"suit\": \"spades\", \"rank\": \"4\"},\n"
         "  {\"suit\": \"hearts\", \"rank\": \"9\"},\n"
         "  {\"suit\": \"clubs\", \"rank\": \"king\"},\n"
         "  {\"suit\": \"clubs\", \"rank\": \"3\"},\n"
         "  {\"suit\": \"diamonds\", \"rank\": \"10\"},\n"
         "  {\"suit\": \"spades\", \"rank\": \"ace\"},\n"
         "  {\"suit\": \"hearts\", \"rank\": \"6\"}\n]\n"),
        ("{\"cards\": [\n"
         "{\"image\": \"img/QD.png\", \"suit\": \"DIAMONDS\", \"code\": \"QD\", \"value\": "
         "\"QUEEN\"},\n"
         "{\"image\": \"img/4S.png\", \"suit\": \"SPADES\", \"code\": \"4S\", \"value\": \"4\"},\n"
         "{\"image\": \"img/9H.png\", \"suit\": \"HEARTS\", \"code\": \"9H\", \"value\": \"9\"},\n"
         "{\"image\": \"img/KC.png\", \"suit\": \"CLUBS\", \"code\": \"KC\", \"value\": "
         "\"KING\"},\n"
         "{\"image\": \"img/3C.png\", \"suit\": \"CLUBS\", \"code\": \"3C\", \"value\": \"3\"},\n"
         "{\"image\": \"img/0D.png\", \"suit\": \"DIAMONDS\", \"code\": \"0D\", \"value\": "
         "\"10\"},\n"
         "{\"image\": \"img/AS.png\", \"suit\": \"SPADES\", \"code\": \"AS\", \"value\": "
         "\"ACE\"},\n"
         "{\"image\": \"img/6H.png\", \"suit\": \"HEARTS\", \"code\": \"6H\", \"value\": \"6\"}]}"),
        ("🃍 🂤️ 🂹 🃞 🃓 🃊 🂡 🂶"),
        ("queen-of-diamonds 4-s 9-H K-♣ 3-c 10-D A-S 6-hearts"),
        ("Diamonds,Q\nSpades,4\nHearts,9\nC K\nC 3\nD 10\nS A\nH 6"),
        ("deck = [\"QD\", \"4S\", \"9H\", \"KC\", \"3C\", \"10D\", \"AS\", \"6H\"];"),
    };
    for (int i = 0; i < COUNT(FORMS); i++)
        assert(same(reading_of(FORMS[i]).text, "[QD 4S 9H KC 3C 10D AS 6H] 0: read as one whole "
                                               "deck of 8 cards, dealt in order to 2 players"));
}

static void two_decks_need_no_note(void)
{
    Run hands = {0};
    run(&hands, war_main, "-l -s 1 -r decks=2,jokers=4", "");
    assert(lacks(reading_of(hands.out).text, "occurs") && occurrences(hands.out, "JK") == 4);
    APPEND(hands.out, "Cy: 2C");
    assert(has(reading_of(hands.out).text, "109th"));
    memcpy(strstr(hands.out, "JK"), "2C", 2);
    *strstr(hands.out, "Cy:") = '\0';
    assert(has(reading_of(hands.out).text, "\"2C\" occurs too often"));
}

const Test DEAL_PLAIN_TESTS[] = {
    TEST(one_deal_in_many_forms_reads_alike),
    TEST(every_spelling_of_a_card_is_read),
    TEST(jokers_go_with_suits_and_without),
    TEST(names_open_hands),
    TEST(a_bullet_before_every_name_is_skipped),
    TEST(listed_names_that_look_like_bullets_still_open),
    TEST(utf16_reads_in_either_byte_order),
    TEST(untidy_files_play_with_a_note),
    TEST(plain_files_that_people_have_are_read),
    TEST(what_the_cards_happen_to_be_does_not_matter),
    TEST(escapes_count_only_between_quotes),
    TEST(bad_files_name_the_line_and_the_word),
    TEST(a_plain_file_is_refused_where_it_would_take_a_guess),
    TEST(a_map_that_wraps_in_a_hand_is_refused),
    TEST(sizes_are_limited_exactly),
    TEST(deal_options_reach_the_game),
    TEST(one_deck_in_the_forms_of_data_reads_alike),
    TEST(two_decks_need_no_note),
    {0},
};
