/* make bench: the time to read the slowest kinds of deal file, and then games per second, as the
 * best of five runs of warsim in this process. */
#include "base/console.h"
#include "deal/deal.h"
#include "deal/file.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

Main warsim_main;

enum { RUNS = 5 };

/* Each is an argument for warsim. */
typedef struct {
    char *players;
    char *rules;
    char *games;
} Case;

static const Case CASES[] = {{"2", "down=3", "1000000"},
                             {"2", "short=last,pickup=reshuffle", "500000"},
                             {"2", "down=0,pickup=natural", "1000000"},
                             {"2", "pickup=seat", "100000"},
                             {"2", "decks=2", "200000"},
                             {"2", "short=even", "1000000"},
                             {"2", "pickup=sorted/shuffle", "500000"},
                             {"2", "down=0,pickup=natural/sorted", "500000"},
                             {"2", "pickup=reshuffle/seat", "500000"},
                             {"3", "pickup=sorted/seat/loser,rounds=1000", "100000"},
                             {"3", "down=3", "400000"},
                             {"4", "down=3", "400000"},
                             {"6", "down=3", "400000"}};

/* A start, a piece that is repeated up to the limit of a deal file, and an end. */
static const char *const SLOW_FILES[][3] = {
    {"{", "\"k\":1,", "\"deck\":[2,3]}"},
    {"{", "k:KH,", "}"},
    {"{", "k:kingsx,", "}"},
    {"[", "{rank:K,suit:H},", "]"},
    {"[", "{card:2,name:x},", "]"},
    {"{a:", "[[[[[[[[[[[[[[[[2]]]]]]]]]]]]]]]]", "}"},
    {"[", "{},", "{a:1}]"},
    {"[", "2,", "2]"},
    {"rank,suit", ",x", "\nK,H\n\n\n\n"},
    {"rank,suit,x,x,x,x,x,x,x,x,x,x,x,x,x,x,x,x\n", ",\n", "K,H"},
    {"rank,suit\n", "K,H\n", ""},
    {"card\n", "2\n", ""},
    {"Ann,Bob\n", "2,3\n", ""},
    {"", "KQ ", ""},
    {"{", " K9Q8", "}"},
    {"name,card\n", "K9Q8,", ""},
    {"card,x\n", "K\n", ""},
    {"", "x,", "\n2,3"},
    {"", "AKQJT98", ""},
    {"", "[", ""},
    {"{", "k:KHKHKHKHKHKHKHKHKHKHKHKHKHKHKHx,", "}"},
    {"{a:[2],", "k:\"diamondsx diamondsx\",", "}"},
    {"{deck:[2],", "k:AKQJT98AKQJT98,", "}"},
    {"{deck:[2],k:[", "KKx,", "]}"},
    {"[{card:KH,", "k:2x,", "}]"},
    {"{a:[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{", "k:x,", "}]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}"},
    {"{a:[2],", "k:{k:x},", "}"},
    {"{a:", "#,", "}"},
    {"Ann,Bob\n2,3\n", ",\n", ""},
    {",,,,,,,Ann,Bob\n", "\n", "1,1,1,1,1,1,1,2,3"},
    {"rank,suit,", "x", "\nK,H,x\nK,H,x\nK,H,x\nK,H,x"},
    {"name,card1,x\nAnn,KH,x", ",spadesx", ""},
    {"Ann,Bob\n", "of ", "2,3"},
    {"", "Sunday ", "\nKH 2C"},
    {"", "- \n", "KH 2C"},
    {"", ")", "[KH 2C]"},
    {"", "#\n", ""}};

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double best_rate(const Case *work, char *threads, const Console *console)
{
    char *argv[] = {"warsim",      "-s1", "-t",        threads,     "-p",
                    work->players, "-r",  work->rules, work->games, NULL};
    double best = 0;
    for (int run = 0; run < RUNS; run++) {
        const double start = seconds_now();
        warsim_main(COUNT(argv) - 1, argv, console);
        const double rate = strtod(work->games, NULL) / (seconds_now() - start);
        if (rate > best)
            best = rate;
    }
    return best;
}

static double seconds_to_read(const char *const parts[3])
{
    FILE *in = tmpfile();
    if (!in)
        exit(EXIT_FAILURE);
    const size_t pieces = (FILE_LIMIT - strlen(parts[0]) - strlen(parts[2])) / strlen(parts[1]);
    fputs(parts[0], in);
    for (size_t i = 0; i < pieces; i++)
        fputs(parts[1], in);
    fputs(parts[2], in);
    rewind(in);

    DealFile file;
    Message error = {0};
    const double start = seconds_now();
    deal_read(in, 0, ACES_HIGH, &file, &error);
    const double seconds = seconds_now() - start;
    fclose(in);
    return seconds;
}

static void time_deal_files(void)
{
    printf("Milliseconds to read a deal file of %d KiB\n", FILE_LIMIT / 1024);
    for (int i = 0; i < COUNT(SLOW_FILES); i++) {
        printf("%6.1f  ", 1000 * seconds_to_read(SLOW_FILES[i]));
        put_escaped(text_of("%s%s...", SLOW_FILES[i][0], SLOW_FILES[i][1]).text, stdout);
        putchar('\n');
    }
}

int main(void)
{
    const Console console = {.out = tmpfile(), .err = stderr};
    if (!console.out)
        return EXIT_FAILURE;
    time_deal_files();
    printf("\n%-48s %10s %10s\n", "Games per second", "1 thread", "2 threads");
    for (int i = 0; i < COUNT(CASES); i++) {
        const Case *work = &CASES[i];
        printf("-p %s -r %-40s", work->players, work->rules);
        printf(" %10.0f", best_rate(work, "1", &console));
        printf(" %10.0f\n", best_rate(work, "2", &console));
    }
    return fclose(console.out);
}
