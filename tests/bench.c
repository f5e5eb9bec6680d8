/* make bench: games per second, the best of five runs of warsim in this process. */
#include "base/console.h"

#include <stdlib.h>
#include <time.h>

Main warsim_main;

static double seconds_for(char **argv, int argc, const Console *console)
{
    struct timespec start = {0}, end = {0};
    clock_gettime(CLOCK_MONOTONIC, &start);
    warsim_main(argc, argv, console);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
}

int main(void)
{
    static const struct {
        char *players, *rules, *games;
    } CASES[] = {{"2", "down=3", "1000000"},
                 {"2", "short=last,pickup=reshuffle", "500000"},
                 {"2", "down=0,pickup=natural", "1000000"},
                 {"2", "pickup=seat", "100000"},
                 {"2", "decks=2", "200000"},
                 {"3", "down=3", "400000"},
                 {"4", "down=3", "400000"},
                 {"6", "down=3", "400000"}};
    const Console console = {.out = tmpfile(), .err = stderr};
    if (!console.out)
        return EXIT_FAILURE;
    printf("%-40s %10s %10s\n", "Games per second", "1 thread", "2 threads");
    for (int i = 0; i < COUNT(CASES); i++) {
        printf("-p %s -r %-32s", CASES[i].players, CASES[i].rules);
        for (char threads[] = "1"; *threads <= '2'; ++*threads) {
            char *argv[] = {"warsim",         "-s1", "-t",           threads,        "-p",
                            CASES[i].players, "-r",  CASES[i].rules, CASES[i].games, NULL};
            double best = 0;
            for (int run = 0; run < 5; run++) {
                const double rate =
                    strtod(CASES[i].games, NULL) / seconds_for(argv, COUNT(argv) - 1, &console);
                best = rate > best ? rate : best;
            }
            printf(" %10.0f", best);
        }
        putchar('\n');
    }
    return fclose(console.out);
}
