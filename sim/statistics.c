#include "sim/statistics.h"

#include "base/common.h"

#include <math.h>

const char *const CHAIN_NAMES[CHAINS] = {"single", "double", "triple", "deeper"};

const Percentile PERCENTILES[PERCENTILE_COUNT] = {
    {"min", 0}, {"median", 50}, {"p90", 90}, {"p99", 99}, {"max", 100}};

static double ratio(uint64_t part, uint64_t whole)
{
    if (whole == 0)
        return NONE;
    return (double)part / (double)whole;
}

double percent(uint64_t part, uint64_t whole)
{
    return 100 * ratio(part, whole);
}

/* Wilson's 95% interval for a share of wins. Unlike the usual one, it holds near 0 and 1 too. */
Interval win_interval(uint64_t wins, uint64_t games)
{
    if (games == 0)
        return (Interval){.low = NONE, .high = NONE};
    const double z = 1.959964;
    const double n = (double)games;
    const double p = ratio(wins, games);
    const double middle = p * n + z * z / 2;
    const double margin = z * sqrt(n * p * (1 - p) + z * z / 4);
    Interval interval = {.low = (middle - margin) / (n + z * z),
                         .high = (middle + margin) / (n + z * z)};
    if (wins == 0)
        interval.low = 0; /* and not a rounding error away from it */
    return interval;
}

double mean_rounds(const Tally *tally)
{
    return ratio(tally_rounds(tally), tally->ended);
}

/* A sample's deviation divides by n - 1. That of every deal is no estimate, and divides by n. */
double deviation(const Tally *tally, bool exact)
{
    const double n = (double)tally->ended;
    const double divisor = exact ? n : n - 1;
    if (divisor <= 0)
        return NONE;
    return sqrt(tally_squares(tally) / divisor);
}

double standard_error(const Tally *tally)
{
    const uint64_t ended = tally->ended;
    if (ended < 2)
        return NONE;
    return deviation(tally, false) / sqrt((double)ended);
}

double mean_wars(const Tally *tally)
{
    return ratio(tally->wars, tally->ended);
}

double mean_tricks(const Tally *tally)
{
    return ratio(tally_rounds(tally) - tally->wars, tally->ended);
}

/* The first of 1, 2, 5, 10, 20, 50... that covers these lengths and leaves one bin spare. */
static uint64_t bin_width(uint64_t low, uint64_t high)
{
    static const uint64_t STEPS[] = {1, 2, 5};
    for (uint64_t scale = 1;; scale *= 10) {
        for (int i = 0; i < COUNT(STEPS); i++) {
            const uint64_t width = STEPS[i] * scale;
            const uint64_t bins = high / width - low / width + 1;
            if (bins < MAX_BINS)
                return width;
        }
    }
}

Histogram histogram_of(const Tally *tally)
{
    Histogram bins = {0};
    if (tally->ended == 0)
        return bins;
    const uint64_t low = tally->shortest.rounds;
    const uint64_t high = tally_percentile(tally, 99);
    const uint64_t width = bin_width(low, high);
    bins.from[0] = low - low % width;
    while (bins.from[bins.count] <= tally->longest.rounds) {
        const uint64_t from = bins.from[bins.count];
        const uint64_t to = from > high ? tally->longest.rounds + 1 : from + width;
        const uint64_t games = tally_between(tally, from, to);
        if (games > bins.most_games)
            bins.most_games = games;
        bins.games[bins.count] = games;
        bins.count++;
        bins.from[bins.count] = to;
    }
    return bins;
}
