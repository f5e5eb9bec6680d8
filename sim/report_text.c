#include "sim/report.h"

#include "deal/hands.h"
#include "setup/replay.h"
#include "sim/every.h"
#include "sim/statistics.h"

#include <inttypes.h>

enum {
    LINE_WIDTH = 80,
    BAR_WIDTH = 50,
    FEW_GAMES = 100 /* a share of fewer says how many */
};

/* ": 50.0%", or ": 50.0% (only 2 games)". */
static void add_share(Text *text, const Share *share, bool exact)
{
    text_add(text, ": %.1f%%", percent(share->wins, share->games));
    if (share->games < FEW_GAMES && !exact)
        text_add(text, " (only %" PRIu64 " game%s)", share->games, plural(share->games));
}

/* "First seat's wins with 0 aces: 19.0%, 1: 33.5%, ...", wrapped to the line. */
static void print_aces(FILE *out, const Report *report)
{
    int column = 0;
    for (int aces = 0; aces <= MAX_CARDS; aces++) {
        const Share *share = &report->tally->by_aces[aces];
        if (share->games == 0)
            continue;
        Text item;
        if (column == 0) {
            item = text_of("First seat's wins with %s", counted(aces, "ace").text);
        } else {
            putc(',', out);
            column++;
            item = text_of(" %d", aces);
        }
        add_share(&item, share, report->exact);
        if (column + text_width(item.text) >= LINE_WIDTH) {
            fputs("\n ", out);
            column = 1;
        }
        fputs(item.text, out);
        column += text_width(item.text);
    }
    putc('\n', out);
}

static void print_results(FILE *out, const Report *report)
{
    const Setup *setup = report->setup;
    const Tally *tally = report->tally;
    const int widest = names_width(setup->names, setup->deal.players);
    for (int seat = 0; seat < setup->deal.players; seat++) {
        const char *name = setup->names[seat].text;
        const uint64_t wins = tally->wins[seat];
        const int padding = widest - text_width(name);
        fprintf(out, "%s%*s wins %6.2f%%", name, padding, "", percent(wins, tally->games));
        if (!report->exact) {
            const Interval interval = win_interval(wins, tally->games);
            fprintf(out, " (95%% interval %.2f to %.2f)", 100 * interval.low, 100 * interval.high);
        }
        fprintf(out, ", %" PRIu64 " game%s\n", wins, plural(wins));
    }
    fprintf(out, "Draws %" PRIu64 " (%.2f%%), loops %" PRIu64 " (%.2f%%)", tally->draws,
            percent(tally->draws, tally->games), tally->loops, percent(tally->loops, tally->games));
    if (setup->rules.play.limit > 0)
        fprintf(out, "; of all games, %" PRIu64 " stopped by the limit", tally->limited);
    putc('\n', out);
    print_aces(out, report);
}

static const char *note_on_loops(const Tally *tally)
{
    return tally->loops > 0 ? ", loops left out" : "";
}

static void print_rounds(FILE *out, const Report *report)
{
    const Tally *tally = report->tally;
    fprintf(out, "\nRounds%s: mean %.1f", note_on_loops(tally), mean_rounds(tally));
    if (tally->ended > 1 && !report->exact)
        fprintf(out, " (standard error %.2f)", standard_error(tally));
    if (tally->ended > 1)
        fprintf(out, ", deviation %.1f", deviation(tally, report->exact));
    putc('\n', out);
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        const uint64_t rounds = tally_percentile(tally, PERCENTILES[i].percent);
        fprintf(out, "%s%s %" PRIu64, i > 0 ? ", " : "", PERCENTILES[i].name, rounds);
    }
    putc('\n', out);
}

static void print_histogram(FILE *out, const Tally *tally)
{
    const Histogram bins = histogram_of(tally);
    const int digits = text_width(text_of("%" PRIu64, bins.from[bins.count] - 1).text);
    for (int i = 0; i < bins.count; i++) {
        fprintf(out, "  %*" PRIu64 " - %*" PRIu64, digits, bins.from[i], digits,
                bins.from[i + 1] - 1);
        fprintf(out, " %5.1f%% ", percent(bins.games[i], tally->ended));
        /* The fullest bin gets the whole width. The others are rounded up. */
        for (uint64_t cell = 0; cell * bins.most_games < BAR_WIDTH * bins.games[i]; cell++)
            putc('#', out);
        putc('\n', out);
    }
}

static void print_wars(FILE *out, const Tally *tally)
{
    fprintf(out, "Tricks (rounds minus wars): mean %.1f, max %" PRIu64 "\n", mean_tricks(tally),
            tally->most_tricks);
    fprintf(out, "Wars per game%s: %.2f\n", note_on_loops(tally), mean_wars(tally));

    uint64_t chains = 0;
    for (int i = 0; i < CHAINS; i++)
        chains += tally->chains[i];
    if (chains == 0)
        return;
    fputs("Of all wars: ", out);
    for (int i = 0; i < CHAINS; i++)
        fprintf(out, "%s%s %.2f%%", i > 0 ? ", " : "", CHAIN_NAMES[i],
                percent(tally->chains[i], chains));
    putc('\n', out);
}

static void print_seeds(FILE *out, uint64_t seed, const Tally *tally)
{
    fputs("Seeds:", out);
    if (tally->ended > 0)
        fprintf(out, " shortest game %" PRIu64 ", longest %" PRIu64, seed + tally->shortest.index,
                seed + tally->longest.index);
    if (tally->ended > 0 && tally->loops > 0)
        putc(',', out);
    if (tally->loops > 0)
        fprintf(out, " first loop %" PRIu64, seed + tally->first_loop.index);
    putc('\n', out);
}

/* A seed alone is another game, unless the options are given again. */
static void print_replay(FILE *out, const Report *report, const char *title, const Outcome *game)
{
    fprintf(out, "To replay %s:\n  ", title);
    replay_print(out, report->war, report->setup, report->setup->seed + game->index);
    fputs(deal_is_piped(report->setup) ? " -a\n" : "\n", out);
}

static void print_replays(FILE *out, const Report *report)
{
    const Tally *tally = report->tally;
    print_seeds(out, report->setup->seed, tally);
    if (tally->loops > 0)
        print_replay(out, report, "the first loop", &tally->first_loop);
    if (tally->ended > 0)
        print_replay(out, report, "the longest game", &tally->longest);
}

static void print_deal(FILE *out, const Setup *setup, const char *title, const Outcome *outcome)
{
    const bool loops = outcome->result == RESULT_LOOP;
    const Text rounds = counted((int64_t)(loops ? outcome->loop : outcome->rounds), "round");
    fprintf(out, "\n# %s with -r %s: %s%s\n", title, rules_text(&setup->rules, RULES_OF_PLAY).text,
            loops ? "it repeats every " : "", rounds.text);
    const Game game = every_game(setup, outcome->index);
    hands_print(out, setup->names, &game);
}

static void print_deals(FILE *out, const Setup *setup, const Tally *tally)
{
    if (tally->ended > 0)
        print_deal(out, setup, "The longest game", &tally->longest);
    if (tally->loops > 0)
        print_deal(out, setup, "The first loop", &tally->first_loop);
}

static void print_heading(FILE *out, const Report *report)
{
    if (report->tally->games < report->asked)
        fprintf(out, "Interrupted: %" PRIu64 " of ", report->tally->games);
    fprintf(out, "%" PRIu64 " game%s of War", report->asked, plural(report->asked));
    if (report->exact)
        fputs(", one for every deal", out);
    else
        fprintf(out, " from seed %" PRIu64, report->setup->seed);
    fprintf(out, ", %d players,", report->setup->deal.players);
    if (cards_set_aside(report->setup) > 0)
        fprintf(out, " %s set aside,", counted(cards_set_aside(report->setup), "card").text);
    putc('\n', out);
    setup_print(report->setup, out);
    putc('\n', out);
}

void report_text(FILE *out, const void *context)
{
    const Report *report = context;
    const Tally *tally = report->tally;
    print_heading(out, report);
    if (tally->games == 0)
        return;
    print_results(out, report);
    if (tally->ended > 0) {
        print_rounds(out, report);
        print_histogram(out, tally);
        print_wars(out, tally);
    } else {
        fputs("\nNo game ended, so there are no figures for rounds and wars.\n", out);
    }
    if (report->exact)
        print_deals(out, report->setup, tally);
    else
        print_replays(out, report);
}
