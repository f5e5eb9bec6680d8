/* Tests of the shared helpers. The programs' tests cover the command line and the prompt. */
#include "base/cli.h"
#include "base/names.h"
#include "base/rng.h"
#include "tests/process.h"

#include <unistd.h>

static void generator_matches_its_test_vector(void)
{
    assert(rng_split(0, 1) == 0xE220A8397B1DCDAF);
    Rng rng = rng_seeded(42), coins = rng;
    static const uint64_t DRAWS[] = {16756476715040848931U, 6098722386207918385U,
                                     17541662578032534341U};
    for (int i = 0; i < COUNT(DRAWS); i++) {
        uint64_t flips = 0;
        for (int bit = 0; bit < 64; bit++)
            flips |= (uint64_t)rng_coin(&coins) << bit;
        const uint64_t draw = rng_next(&rng);
        assert(draw == DRAWS[i] && flips == DRAWS[i]);
    }
}

/* Without rejection, the lowest third of this range would come up half of the time. */
static void ranges_have_no_modulo_bias(void)
{
    const uint64_t third = UINT64_C(1) << 62;
    Rng rng = rng_seeded(1);
    int low = 0;
    for (int i = 0; i < 3000; i++)
        low += rng_below(&rng, 3 * third) < third;
    assert(near(low, 1000, 100));
}

static void utf8_round_trips_and_rejects_bad_forms(void)
{
    static const uint32_t GOOD[] = {'a',    0x7F,   0x80,   0x7FF,   0x800,
                                    0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF};
    for (int i = 0; i < COUNT(GOOD); i++) {
        char text[5] = "";
        const char *end = utf8_put(text, GOOD[i]), *next = text;
        const uint32_t code = utf8_next(&next);
        assert(code == GOOD[i] && next == end);
    }
    static const char *const BAD[] = {
        "\x80",         "\xC3",         "\xC0\xAF",         "\xE0\x9F\xBF",
        "\xED\xA0\x80", "\xED\xBF\xBF", "\xF4\x90\x80\x80", "\xF8\x90\x80\x80",
        "\xE2\x99"};
    for (int i = 0; i < COUNT(BAD); i++) {
        const char *next = BAD[i];
        const uint32_t code = utf8_next(&next);
        assert(code == BAD_BYTE && next == BAD[i] + 1);
    }
}

static void width_counts_columns(void)
{
    assert(span_width(span_of("Zoë")) == 3 && span_width(span_of("Zoe\u0308")) == 3);
    assert(span_width(span_of("花子")) == 4 && span_width(span_of("🐱★")) == 3);
}

static void a_text_that_is_cut_says_so(void)
{
    Text text = text_of("%2042s", "");
    text_add(&text, "ab♠");
    assert(same(text.text + 2042, "ab♠"));
    text_add(&text, "c");
    assert(same(text.text + 2042, "ab..."));
    assert(same(text_of("%2043s♠♠", "").text + 2043, "..."));
}

static void numbers_become_words(void)
{
    assert(same(counted(1, "card").text, "1 card") && same(counted(0, "war").text, "0 wars"));
}

static void numbers_are_plain_decimal_and_in_range(void)
{
    uint64_t number = 0;
    bool read = span_number(span_of("18446744073709551615"), UINT64_MAX, &number);
    assert(read && number == UINT64_MAX);
    read = span_number(span_of("025"), 25, &number);
    assert(read && number == 25);
    static const char *const BAD[] = {"",   "26",  "-1",  "+1",  " 1",
                                      "1 ", "0x1", "1e1", "1.0", "18446744073709551617"};
    for (int i = 0; i < COUNT(BAD); i++) {
        read = span_number(span_of(BAD[i]), 25, &number);
        assert(!read && number == 25);
    }
}

static void names_are_trimmed_and_checked(void)
{
    static const char *const ROWS[][2] = {
        {" Ann Lee\t,\u00A0Bob", "Ann Lee|Bob"},
        {"Ann", "Ann|O"},
        {"🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱", "🐱|O"},
        {"123456789012345678901", "1 to 20 characters"},
        {"Ann, ", "1 to 20 characters"},
        {"A\033[31m", "control characters"},
        {"A\x7F", "control characters"},
        {"A\xC2\x9B", "control characters"},
        {"A\u2028B", "control characters"},
        {"\u200B", "nothing visible"},
        {"\u3164\u2800 \u0301", "nothing visible"},
        {"\u200BA", "\u200BA|O"},
        {"Jos\xE9", "must be UTF-8"},
        {"O", "\"O\" is used twice"},
        {"A,B,C", "too many names at \"C\""},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        Name names[] = {{"X"}, {"O"}};
        Message error = {0};
        if (names_parse(names, 2, ROWS[i][0], &error))
            assert(has(text_of("%s|%s", names[0].text, names[1].text).text, ROWS[i][1]));
        else
            assert(has(error.what.text, ROWS[i][1]));
    }
}

/* A file that grows stands in for a terminal on macOS, where Ctrl-D after some text reads so. */
static void an_end_of_file_after_some_text_ends_only_that_line(void)
{
    const Console console = {.in = tmpfile(), .out = stdout, .err = tmpfile(), .in_terminal = true};
    assert(console.in && console.err);
    Line line;
    ssize_t typed = pwrite(fileno(console.in), "5", 1, 0);
    bool answered = console_read(&console, &line);
    assert(typed == 1 && answered && same(line.text, "5"));

    typed = pwrite(fileno(console.in), "q\n", 2, 1);
    answered = console_read(&console, &line);
    assert(typed == 2 && answered && same(line.text, "q"));
    answered = console_read(&console, &line);
    assert(!answered);
    fclose(console.in);
    fclose(console.err);
}

static void fresh_seeds_differ_within_a_second(void)
{
    Run result = {0};
    run_shell(&result, "for i in 1 2 3 4 5 6 7 8; do ./war -q | head -n 1; done | sort -u");
    assert(occurrences(result.out, "War: seed ") == 8);
    for (int i = 0; i < 100; i++)
        assert(cli_fresh_seed() < 10000000000);
}

/* What all three programs must do alike. */
static const struct {
    const char *name, *long_output;
    Main *main;
} PROGRAMS[] = {{"war", "-a -r pickup=stack,down=0 -s 3", war_main},
                {"warsim", "-c 1000000000000", warsim_main},
                {"tictactoe", "-c", tictactoe_main}};

static void help_fits_a_screen_and_the_manual_has_every_flag(void)
{
    for (int i = 0; i < COUNT(PROGRAMS); i++) {
        Run help = {0}, manual = {0};
        run(&help, PROGRAMS[i].main, "--help", "");
        assert(help.status == 0 && same(help.err, "") && occurrences(help.out, "\n") < 24);
        char command[64] = "";
        APPEND(command, "cat docs/%s.6", PROGRAMS[i].name);
        run_shell(&manual, command);

        int flags = 0;
        for (Span rest = span_of(help.out), line; span_field(&rest, '\n', &line);) {
            assert(span_size(line) < 80);
            if (strncmp(line.start, "  -", 3) != 0)
                continue;
            char entry[64] = "";
            APPEND(entry, "\n.It Fl %c , Fl %.*s", line.start[3], (int)strcspn(line.start + 7, " "),
                   line.start + 7);
            assert(has(manual.out, entry));
            flags++;
        }
        assert(flags >= 10);
    }
}

static void bad_options_get_one_line(void)
{
    static const char *const ROWS[][2] = {
        {"-z", "unknown option \"-z\"; "},
        {"--nope=1", "unknown option \"--nope=1\""},
        {"-s", "-s (--seed) needs a value: N"},
        {"--seed", "-s (--seed) needs a value"},
        {"--help=1", "-h (--help) takes no value"},
        {"-s -1", "the seed (-s) must be a number from 0 to 18446744073709551615, not \"-1\""},
        {"-s 18446744073709551616", "the seed (-s) must be"},
        {"-s 1\n\033\xFF", "not \"1\\x0A\\x1B\\xFF\""},
        {"1 2", "unexpected argument"},
    };
    for (int i = 0; i < COUNT(PROGRAMS); i++) {
        Run result = {0};
        for (int row = 0; row < COUNT(ROWS); row++) {
            run(&result, PROGRAMS[i].main, ROWS[row][0], "");
            assert_refused(&result, ROWS[row][1]);
            assert(strncmp(result.err, PROGRAMS[i].name, strlen(PROGRAMS[i].name)) == 0);
        }
        run(&result, PROGRAMS[i].main, "-V", "");
        assert(result.status == 0 && has(result.out, " " VERSION "\n"));
    }
}

/* Each would go on for minutes at least if it did not notice. */
static void failed_output_stops_a_program(void)
{
    const bool full = access("/dev/full", W_OK) == 0; /* macOS has none */
    const struct {
        const char *before, *after, *error;
    } rows[] = {
        {"", full ? "> /dev/full" : "1< /dev/null", "cannot write the output: "},
        {"", "| head -n 1 > /dev/null", NULL},
        {"trap '' PIPE;", "| head -n 1 > /dev/null", NULL},
    };
    for (int i = 0; i < COUNT(PROGRAMS); i++)
        for (int row = 0; row < COUNT(rows); row++) {
            Run result = {0};
            char command[256] = "";
            APPEND(command, "%s yes hint 2> /dev/null | ./%s %s %s", rows[row].before,
                   PROGRAMS[i].name, PROGRAMS[i].long_output, rows[row].after);
            run_shell(&result, command);
            if (rows[row].error)
                assert(has(result.out, rows[row].error) && occurrences(result.out, "\n") == 1 &&
                       result.status == 1);
            else
                assert(same(result.out, ""));
        }
}

/* A long flag may be cut to as few letters as tell it from the others. */
static void long_flags_may_be_shortened(void)
{
    static const char *const ROWS[] = {
        "--a --q --j --t --o --w=0 --n=A --p=2 --r=down=1 --d=- --m --s=1 --v",
        "--j --c --t=1 --p=2 --r=down=1 --d=- --m --s=1 --h",
        "--c --l=easy --a --n=A --i=a,b --p --f --b=X........ --see=1 --v"};
    Run result = {0};
    for (int i = 0; i < COUNT(PROGRAMS); i++) {
        run(&result, PROGRAMS[i].main, ROWS[i], "");
        assert(same(result.err, "") && has(result.out, PROGRAMS[i].name));
    }
}

static void an_operand_may_stand_anywhere_among_the_flags(void)
{
    static const char *const ROWS[] = {"3 -s 1 -t 1", "-s 1 3 -t 1", "-s 1 3", "-s 1 -- 3",
                                       "3 -s 1 --"};
    Run result = {0};
    setenv("POSIXLY_CORRECT", "1", 1);
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, warsim_main, ROWS[i], "");
        assert(has(result.out, "3 games of War from seed 1,"));
    }
    run(&result, warsim_main, "3 -- -j", "");
    assert_refused(&result, "unexpected argument \"-j\"");
}

const Test BASE_TESTS[] = {
    TEST(generator_matches_its_test_vector),
    TEST(ranges_have_no_modulo_bias),
    TEST(utf8_round_trips_and_rejects_bad_forms),
    TEST(width_counts_columns),
    TEST(a_text_that_is_cut_says_so),
    TEST(numbers_become_words),
    TEST(numbers_are_plain_decimal_and_in_range),
    TEST(names_are_trimmed_and_checked),
    TEST(fresh_seeds_differ_within_a_second),
    TEST(help_fits_a_screen_and_the_manual_has_every_flag),
    TEST(bad_options_get_one_line),
    TEST(failed_output_stops_a_program),
    TEST(long_flags_may_be_shortened),
    TEST(an_operand_may_stand_anywhere_among_the_flags),
    TEST(an_end_of_file_after_some_text_ends_only_that_line),
    {0},
};
