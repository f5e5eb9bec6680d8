/* The statistics of a closed tally, which both forms of the report give. */
#ifndef STATISTICS_H
#define STATISTICS_H

#include "sim/tally.h"

/* A figure that has too few games behind it. NAN would not survive -ffast-math. */
enum { NONE = -1 };

extern const char *const CHAIN_NAMES[CHAINS];

typedef struct {
    const char *name;
    uint64_t percent;
} Percentile;
enum { PERCENTILE_COUNT = 5 };
extern const Percentile PERCENTILES[PERCENTILE_COUNT];

double percent(uint64_t part, uint64_t whole);

typedef struct {
    double low;
    double high;
} Interval;
Interval win_interval(uint64_t wins, uint64_t games);

/* These leave out the games that loop. */
double mean_rounds(const Tally *tally);
double mean_wars(const Tally *tally);
double mean_tricks(const Tally *tally);
double deviation(const Tally *tally, bool exact); /* of the rounds */
double standard_error(const Tally *tally);        /* of their mean */

/* Equal bins from the shortest game to the 99th percentile, and one bin for all longer games. */
enum { MAX_BINS = 12 };
typedef struct {
    int count;
    uint64_t from[MAX_BINS + 1]; /* in rounds; a bin ends where the next begins */
    uint64_t games[MAX_BINS];
    uint64_t most_games; /* in one bin */
} Histogram;
Histogram histogram_of(const Tally *tally);

#endif
