#include "sim/report.h"

#include "base/json.h"
#include "sim/every.h"
#include "sim/statistics.h"

#include <inttypes.h>

/* A function that writes members of an object puts a comma before each. */

static void put_figure(FILE *out, double figure)
{
    if (figure < 0) /* NONE */
        fputs("null", out);
    else
        fprintf(out, "%.10g", figure);
}

static void put_count(FILE *out, const char *key, uint64_t count)
{
    json_optional(out, key, true, count);
}

/* Opens an object whose first member is a mean. */
static void open_with_mean(FILE *out, const char *key, double mean)
{
    fprintf(out, ",\"%s\":{\"mean\":", key);
    put_figure(out, mean);
}

static void put_wins(FILE *out, const Tally *tally, int players)
{
    fputs(",\"wins\":[", out);
    for (int seat = 0; seat < players; seat++)
        fprintf(out, "%s%" PRIu64, seat > 0 ? "," : "", tally->wins[seat]);
    putc(']', out);
}

static void put_win_intervals(FILE *out, const Tally *tally, int players)
{
    fputs(",\"win_intervals\":[", out);
    for (int seat = 0; seat < players; seat++) {
        const Interval interval = win_interval(tally->wins[seat], tally->games);
        fputs(seat > 0 ? ",[" : "[", out);
        put_figure(out, interval.low);
        putc(',', out);
        put_figure(out, interval.high);
        putc(']', out);
    }
    putc(']', out);
}

static void put_aces(FILE *out, const Tally *tally)
{
    fputs(",\"by_aces\":[", out);
    const char *separator = "";
    for (int aces = 0; aces <= MAX_CARDS; aces++) {
        const Share *share = &tally->by_aces[aces];
        if (share->games == 0)
            continue;
        fprintf(out, "%s{\"aces\":%d", separator, aces);
        put_count(out, "games", share->games);
        put_count(out, "wins", share->wins);
        putc('}', out);
        separator = ",";
    }
    putc(']', out);
}

static void put_results(FILE *out, const Report *report)
{
    const Tally *tally = report->tally;
    put_wins(out, tally, report->setup->deal.players);
    if (!report->exact)
        put_win_intervals(out, tally, report->setup->deal.players);
    put_count(out, "draws", tally->draws);
    put_count(out, "loops", tally->loops);
    put_count(out, "limited", tally->limited);
    put_aces(out, tally);
}

static void put_rounds(FILE *out, const Report *report)
{
    const Tally *tally = report->tally;
    open_with_mean(out, "rounds", mean_rounds(tally));
    if (!report->exact) {
        fputs(",\"se\":", out);
        put_figure(out, standard_error(tally));
    }
    fputs(",\"sd\":", out);
    put_figure(out, deviation(tally, report->exact));
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        const uint64_t rounds = tally_percentile(tally, PERCENTILES[i].percent);
        json_optional(out, PERCENTILES[i].name, tally->ended > 0, rounds);
    }
    putc('}', out);
}

static void put_histogram(FILE *out, const Tally *tally)
{
    const Histogram bins = histogram_of(tally);
    fputs(",\"histogram\":[", out);
    for (int i = 0; i < bins.count; i++) {
        fprintf(out, "%s{\"from\":%" PRIu64, i > 0 ? "," : "", bins.from[i]);
        put_count(out, "to", bins.from[i + 1] - 1);
        put_count(out, "games", bins.games[i]);
        putc('}', out);
    }
    putc(']', out);
}

static void put_wars(FILE *out, const Tally *tally)
{
    open_with_mean(out, "wars", mean_wars(tally));
    for (int i = 0; i < CHAINS; i++)
        put_count(out, CHAIN_NAMES[i], tally->chains[i]);
    putc('}', out);

    open_with_mean(out, "tricks", mean_tricks(tally));
    json_optional(out, "max", tally->ended > 0, tally->most_tricks);
    putc('}', out);
}

/* In these two, `game` is NULL if there was no such game. */

static void put_seed(FILE *out, const char *key, const Setup *setup, const Outcome *game)
{
    if (game)
        fprintf(out, ",\"%s\":\"%" PRIu64 "\"", key, setup->seed + game->index);
    else
        fprintf(out, ",\"%s\":null", key);
}

static void put_deal(FILE *out, const char *key, const Setup *setup, const Outcome *game)
{
    if (!game) {
        fprintf(out, ",\"%s\":null", key);
        return;
    }
    const Game dealt = every_game(setup, game->index);
    fprintf(out, ",\"%s\":[", key);
    for (int seat = 0; seat < dealt.players; seat++)
        fprintf(out, "%s\"%s\"", seat > 0 ? "," : "", pile_text(&dealt.piles[seat]).text);
    putc(']', out);
}

static void put_games_to_replay(FILE *out, const Report *report)
{
    const Tally *tally = report->tally;
    const Outcome *shortest = tally->ended > 0 ? &tally->shortest : NULL;
    const Outcome *longest = tally->ended > 0 ? &tally->longest : NULL;
    const Outcome *first_loop = tally->loops > 0 ? &tally->first_loop : NULL;
    if (report->exact) {
        put_deal(out, "longest_deal", report->setup, longest);
        put_deal(out, "first_loop_deal", report->setup, first_loop);
    } else {
        put_seed(out, "shortest_seed", report->setup, shortest);
        put_seed(out, "longest_seed", report->setup, longest);
        put_seed(out, "first_loop_seed", report->setup, first_loop);
    }
}

void report_json(FILE *out, const void *context)
{
    const Report *report = context;
    const Tally *tally = report->tally;
    fprintf(out, "{\"games\":%" PRIu64 ",", tally->games);
    if (!report->exact)
        fprintf(out, "\"seed\":\"%" PRIu64 "\",", report->setup->seed);
    setup_print_json(report->setup, out);
    put_results(out, report);
    put_rounds(out, report);
    put_histogram(out, tally);
    put_wars(out, tally);
    put_games_to_replay(out, report);
    fprintf(out, ",\"interrupted\":%s}\n", tally->games < report->asked ? "true" : "false");
}
