#include "sim/report.h"

#include "base/json.h"

#include <inttypes.h>
#include <math.h>

/* Figures. One with no games behind it is NAN. */

static const char *const CHAIN_NAMES[CHAINS] = {"single", "double", "triple", "deeper"};

static const struct {
    const char *name;
    uint64_t percent;
} PERCENTILES[] = {{"min", 0}, {"median", 50}, {"p90", 90}, {"p99", 99}, {"max", 100}};

static double ratio(uint64_t part, uint64_t whole)
{
    return whole ? (double)part / (double)whole : NAN;
}

/* An end of Wilson's 95% interval, which holds near 0 and 1 too. `side` is -1 or 1. */
static double interval(uint64_t wins, uint64_t games, double side)
{
    const double z = 1.959964, n = (double)games, p = ratio(wins, games);
    const double end =
        (p * n + z * z / 2 + side * z * sqrt(n * p * (1 - p) + z * z / 4)) / (n + z * z);
    return wins == 0 && side < 0 && games ? 0 : end; /* not a rounding error off 0 */
}

static double standard_error(const Tally *tally)
{
    return tally_deviation(tally) / sqrt((double)tally->ended);
}

/* Bins of a round width from the shortest game to the 99th percentile, and one for the rest. */
enum { MAX_BINS = 12, BAR_WIDTH = 50 };
typedef struct {
    uint64_t from[MAX_BINS + 1], games[MAX_BINS], most;
    int count;
} Histogram;

static Histogram histogram_of(const Tally *tally)
{
    Histogram bins = {0};
    if (tally->ended == 0)
        return bins;
    const uint64_t low = tally->shortest.rounds, high = tally_percentile(tally, 99);
    uint64_t width = 1;
    for (int step = 0; high / width - low / width >= MAX_BINS - 1; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2; /* 1, 2, 5, 10, 20... */
    bins.from[0] = low / width * width;
    for (int i = 0; bins.from[i] <= tally->longest.rounds; i++, bins.count++) {
        bins.from[i + 1] = bins.from[i] > high ? tally->longest.rounds + 1 : bins.from[i] + width;
        bins.games[i] = tally_between(tally, bins.from[i], bins.from[i + 1]);
        bins.most = bins.games[i] > bins.most ? bins.games[i] : bins.most;
    }
    return bins;
}

/* Text */

static void print_results(FILE *out, const Setup *setup, const Tally *tally)
{
    const int players = setup->deal.players;
    int widest = 0;
    for (int seat = 0; seat < players; seat++)
        widest = max_of(widest, text_width(setup->names[seat].text));
    for (int seat = 0; seat < players; seat++) {
        const char *name = setup->names[seat].text;
        const uint64_t wins = tally->wins[seat];
        fprintf(out, "%s%*s wins %6.2f%% (95%% interval %.2f to %.2f), %" PRIu64 " game%s\n", name,
                widest - text_width(name), "", 100 * ratio(wins, tally->games),
                100 * interval(wins, tally->games, -1), 100 * interval(wins, tally->games, 1), wins,
                plural(wins));
    }
    fprintf(out,
            "Draws %" PRIu64 ", loops %" PRIu64 " (%.2f%%); of all games, %" PRIu64
            " stopped by the limit\n",
            tally->draws, tally->loops, 100 * ratio(tally->loops, tally->games), tally->limited);
    for (int aces = 0, shown = 0; aces <= MAX_CARDS; aces++)
        if (tally->by_aces[aces].games) {
            fprintf(out, shown++ ? ", %d" : "First seat's wins with %d ace%s", aces,
                    plural((uint64_t)aces));
            fprintf(out, ": %.1f%%",
                    100 * ratio(tally->by_aces[aces].wins, tally->by_aces[aces].games));
        }
    putc('\n', out);
}

static void print_lengths(FILE *out, const Tally *tally)
{
    fprintf(out, "\nRounds, loops left out: mean %.1f", tally_mean(tally));
    if (tally->ended > 1)
        fprintf(out, " (standard error %.2f), deviation %.1f", standard_error(tally),
                tally_deviation(tally));
    for (int i = 0; i < COUNT(PERCENTILES); i++)
        fprintf(out, "%s%s %" PRIu64, i ? ", " : "\n", PERCENTILES[i].name,
                tally_percentile(tally, PERCENTILES[i].percent));
    putc('\n', out);

    const Histogram bins = histogram_of(tally);
    const int digits = snprintf(NULL, 0, "%" PRIu64, bins.from[bins.count] - 1);
    for (int i = 0; i < bins.count; i++) {
        fprintf(out, "  %*" PRIu64 " - %*" PRIu64 " %5.1f%% ", digits, bins.from[i], digits,
                bins.from[i + 1] - 1, 100 * ratio(bins.games[i], tally->ended));
        for (uint64_t cell = 0; cell * bins.most < BAR_WIDTH * bins.games[i]; cell++)
            putc('#', out);
        putc('\n', out);
    }
}

static void print_wars(FILE *out, const Tally *tally)
{
    uint64_t chains = 0;
    for (int i = 0; i < CHAINS; i++)
        chains += tally->chains[i];
    fprintf(out, "Wars per game, loops left out: %.2f\n", ratio(tally->wars, tally->ended));
    for (int i = 0; chains && i < CHAINS; i++)
        fprintf(out, "%s %s %.2f%%%s", i ? "," : "Of all wars:", CHAIN_NAMES[i],
                100 * ratio(tally->chains[i], chains), i == CHAINS - 1 ? "\n" : "");
}

void report_text(FILE *out, const Setup *setup, const Tally *tally, uint64_t asked)
{
    if (tally->games < asked)
        fprintf(out, "Interrupted: %" PRIu64 " of ", tally->games);
    fprintf(out, "%" PRIu64 " game%s of War from seed %" PRIu64 ", %d players,\n", asked,
            plural(asked), setup->seed, setup->deal.players);
    setup_print(setup, out);
    fputs("\n", out);
    if (tally->games == 0)
        return;
    print_results(out, setup, tally);
    if (tally->ended) {
        print_lengths(out, tally);
        print_wars(out, tally);
        fprintf(out, "Seeds: shortest game %" PRIu64 ", longest %" PRIu64,
                setup->seed + tally->shortest.index, setup->seed + tally->longest.index);
    } else {
        fputs("\nNo game ended, so there are no figures for rounds and wars.\nSeeds", out);
    }
    if (tally->loops)
        fprintf(out, "%s first loop %" PRIu64, tally->ended ? "," : ":",
                setup->seed + tally->first_loop);
    putc('\n', out);
}

/* JSON */

static void put_figure(FILE *out, const char *before, double figure)
{
    fprintf(out, isnan(figure) ? "%snull" : "%s%.10g", before, figure);
}

static void put_seed(FILE *out, const char *key, bool present, uint64_t seed)
{
    fprintf(out, present ? ",\"%s\":\"%" PRIu64 "\"" : ",\"%s\":null", key, seed);
}

static void put_results(FILE *out, const Tally *tally, int players)
{
    for (int seat = 0; seat < players; seat++)
        fprintf(out, "%s%" PRIu64, seat ? "," : ",\"wins\":[", tally->wins[seat]);
    for (int seat = 0; seat < players; seat++) {
        put_figure(out, seat ? "],[" : "],\"win_intervals\":[[",
                   interval(tally->wins[seat], tally->games, -1));
        put_figure(out, ",", interval(tally->wins[seat], tally->games, 1));
    }
    fprintf(out,
            "]],\"draws\":%" PRIu64 ",\"loops\":%" PRIu64 ",\"limited\":%" PRIu64 ",\"by_aces\":[",
            tally->draws, tally->loops, tally->limited);
    for (int aces = 0, shown = 0; aces <= MAX_CARDS; aces++)
        if (tally->by_aces[aces].games)
            fprintf(out, "%s{\"aces\":%d,\"games\":%" PRIu64 ",\"wins\":%" PRIu64 "}",
                    shown++ ? "," : "", aces, tally->by_aces[aces].games,
                    tally->by_aces[aces].wins);
    putc(']', out);
}

static void put_lengths(FILE *out, const Tally *tally)
{
    put_figure(out, ",\"rounds\":{\"mean\":", tally_mean(tally));
    put_figure(out, ",\"se\":", standard_error(tally));
    put_figure(out, ",\"sd\":", tally_deviation(tally));
    for (int i = 0; i < COUNT(PERCENTILES); i++)
        json_optional(out, PERCENTILES[i].name, tally->ended > 0,
                      tally_percentile(tally, PERCENTILES[i].percent));
    fputs("},\"histogram\":[", out);
    const Histogram bins = histogram_of(tally);
    for (int i = 0; i < bins.count; i++)
        fprintf(out, "%s{\"from\":%" PRIu64 ",\"to\":%" PRIu64 ",\"games\":%" PRIu64 "}",
                i ? "," : "", bins.from[i], bins.from[i + 1] - 1, bins.games[i]);
    putc(']', out);
}

void report_json(FILE *out, const Setup *setup, const Tally *tally, uint64_t asked)
{
    fprintf(out, "{\"games\":%" PRIu64 ",", tally->games);
    setup_print_json(setup, out);
    put_results(out, tally, setup->deal.players);
    put_lengths(out, tally);
    put_figure(out, ",\"wars\":{\"mean\":", ratio(tally->wars, tally->ended));
    for (int i = 0; i < CHAINS; i++)
        fprintf(out, ",\"%s\":%" PRIu64, CHAIN_NAMES[i], tally->chains[i]);
    putc('}', out);
    put_seed(out, "shortest_seed", tally->ended > 0, setup->seed + tally->shortest.index);
    put_seed(out, "longest_seed", tally->ended > 0, setup->seed + tally->longest.index);
    put_seed(out, "first_loop_seed", tally->loops > 0, setup->seed + tally->first_loop);
    fprintf(out, ",\"interrupted\":%s}\n", tally->games < asked ? "true" : "false");
}

/* CSV */

void report_row(FILE *out, const Setup *setup, const Outcome *outcome)
{
    fprintf(out, "%" PRIu64 ",%s,", setup->seed + outcome->index, result_name(outcome->result));
    if (outcome->winner != NOBODY)
        fprintf(out, "%d", outcome->winner);
    if (outcome->result == RESULT_LOOP)
        fprintf(out, ",,,%" PRIu64 "\n", outcome->loop);
    else
        fprintf(out, ",%" PRIu64 ",%" PRIu64 ",\n", outcome->rounds, outcome->wars);
}
