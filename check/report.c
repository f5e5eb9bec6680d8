#include "check/report.h"

#include <inttypes.h>

enum {
    WIDEST_LINE = 500, /* a pile of every card fits */
    MOST_ERROR_LINES = 15
};

static void print_line(FILE *out, const char *indent, Span line)
{
    fputs(indent, out);
    for (size_t i = 0; i < span_size(line) && i < WIDEST_LINE; i++) {
        const unsigned char byte = (unsigned char)line.start[i];
        if (byte == '\t')
            putc(' ', out);
        else
            putc(byte >= ' ' && byte <= '~' ? byte : '?', out);
    }
    putc('\n', out);
}

/* Writes the lines of a text under a heading. Without any, it leaves out the heading too. */
static void print_section(FILE *out, const char *heading, Span text)
{
    while (span_size(text) > 0 && text.end[-1] == '\n')
        text.end--;
    if (span_size(text) == 0)
        return;
    fprintf(out, "%s\n", heading);
    Span line;
    while (span_field(&text, '\n', &line))
        print_line(out, "  ", line);
}

static void print_output(FILE *out, const char *heading, const OutputLine lines[SEATS])
{
    print_section(out, heading, span_of(text_of("%s\n%s", lines[0].text, lines[1].text).text));
}

/* "7D meets AS, and Computer takes 2 cards" */
static Text what_happened(const Referee *referee)
{
    const Round *round = &referee->round;
    Text text =
        text_of("%s meets %s", card_name(round->cards[0]).text, card_name(round->cards[1]).text);
    if (round->called != NO_SEATS)
        text_add(&text, " in a tie, so %d and %d cards go face down", round->laid[0],
                 round->laid[1]);
    if (round->winner != NOBODY) {
        const bool any_order = referee->game.rules.pickups[round->winner] == PICKUP_SHUFFLE;
        text_add(&text, ", and %s takes %d cards%s", referee->names[round->winner].text, round->pot,
                 any_order ? " in any order" : "");
    }
    return text;
}

static void print_our_round(FILE *out, const Referee *referee)
{
    Text lines = {""};
    for (int seat = 0; seat < SEATS; seat++) {
        const Pile *pile = &referee->game.piles[seat];
        text_add(&lines, "%s%s%s\n", referee_line_start(referee, seat).text,
                 pile->count > 0 ? " " : "", pile_text(pile).text);
    }
    fprintf(out, "%s.\n", what_happened(referee).text);
    print_section(out, "Then ours has:", span_of(lines.text));
}

static Span last_lines(const Tail *tail)
{
    const Span text = {tail->bytes, tail->bytes + tail->size};
    int lines = 0;
    for (int start = (int)tail->size - 1; start > 0; start--) {
        if (tail->bytes[start - 1] == '\n')
            lines++;
        if (lines == MOST_ERROR_LINES)
            return (Span){tail->bytes + start, text.end};
    }
    return text;
}

void report_fault(FILE *out, int number, const Trial *trial)
{
    const Findings *findings = &trial->findings;
    fprintf(out, "Game %d goes wrong %s round %" PRIu64 ".\n", number,
            findings->after_the_end ? "after" : "in", trial->referee.game.rounds);
    print_line(out, "", span_of(findings->fault.what.text));
    print_section(out, "The deal:", span_of(trial->input.text));
    print_output(out, "Your last right round:", findings->right);
    if (!findings->after_the_end)
        print_our_round(out, &trial->referee);
    print_output(out,
                 findings->after_the_end ? "Then yours has:" : "But yours has:", findings->wrong);
    print_section(out, "Your standard error ends with:", last_lines(&trial->process.errors));
}
