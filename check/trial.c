#include "check/trial.h"

#include <errno.h>
#include <string.h>

/* Reading lines */

/* Reads the next line that is not empty. Returns false if it never ends, and leaves what came of
 * it. Only a program that exits properly may leave out the last line's end. */
static bool read_line(Process *process, OutputLine *line)
{
    enum { MOST_BYTES = 100000 }; /* with all its spacing, and the empty lines before it */
    *line = (OutputLine){""};
    size_t size = 0;
    bool after_spacing = false;
    for (int count = 0; count < MOST_BYTES; count++) {
        const int byte = process_read(process);
        if (byte == EOF)
            return size > 0 && process_succeeded(process);
        if (byte == '\n' && size > 0)
            return true;
        const bool is_spacing = byte <= ' ';
        if (!is_spacing && size + 2 < sizeof line->text) {
            if (after_spacing && size > 0)
                line->text[size++] = ' ';
            line->text[size++] = (char)byte;
        }
        after_spacing = is_spacing;
    }
    return false;
}

/* Says why read_line() failed. */
static bool fail_for_no_line(Trial *trial)
{
    const Process *process = &trial->process;
    Message *fault = &trial->findings.fault;
    switch (process->state) {
    case PROCESS_RUNS:
        return fail(fault, "Your program writes on and on, without finishing a line of text.");
    case PROCESS_HANGS:
        return fail(fault, "Your program is still running after %d seconds.", MOST_SECONDS);
    case PROCESS_CRASHED:
        return fail(fault, "Your program crashes, by signal %d (%s).", process->code,
                    strsignal(process->code));
    default:
        if (process_succeeded(process))
            return fail(fault, "Your program exits before it has written both piles.");
        return fail(fault, "Your program exits with status %d.", process->code);
    }
}

/* Following the game. These return false if the program goes wrong. */

static bool follow_round(Trial *trial)
{
    OutputLine lines[SEATS] = {{""}, {""}};
    const bool whole =
        read_line(&trial->process, &lines[0]) && read_line(&trial->process, &lines[1]);

    /* Our round is played even if a line is missing, since the report shows it. */
    const char *const texts[SEATS] = {lines[0].text, lines[1].text};
    const bool is_right = referee_round(&trial->referee, texts, &trial->findings.fault);
    if (whole && is_right) {
        memcpy(trial->findings.right, lines, sizeof lines);
        return true;
    }
    memcpy(trial->findings.wrong, lines, sizeof lines);
    if (!whole)
        return fail_for_no_line(trial);
    return false;
}

static bool follow_to_exit(Trial *trial)
{
    trial->findings.after_the_end = true;
    if (read_line(&trial->process, &trial->findings.wrong[0]))
        return fail(&trial->findings.fault, "The game is over, but your program writes more.");
    if (!process_succeeded(&trial->process))
        return fail_for_no_line(trial);
    return true;
}

static bool follow_game(Trial *trial)
{
    while (referee_plays_on(&trial->referee))
        if (!follow_round(trial))
            return false;
    const Result result = trial->referee.game.result;
    if (result == RESULT_NONE || result == RESULT_LOOP)
        return true; /* a program need not look for loops, so what it does next does not count */
    return follow_to_exit(trial);
}

/* What explains a wrong line often comes just after it, on standard error. */
static void let_it_finish(Process *process)
{
    OutputLine line;
    for (int count = 0; count < SEATS * MOST_ROUNDS; count++)
        if (!read_line(process, &line))
            return;
}

/* Running it */

static Text deal_text(const Setup *setup, const Deal *deal)
{
    Text text = {""};
    for (int seat = 0; seat < SEATS; seat++)
        text_add(&text, "%s: %s\n", setup->names[seat].text, pile_text(&deal->hands[seat]).text);
    return text;
}

/* The file has no name, so it cannot be left behind. */
static FILE *write_deal(const char *text, Message *error)
{
    FILE *file = tmpfile();
    if (file && fputs(text, file) != EOF && fseek(file, 0, SEEK_SET) == 0)
        return file;
    fail(error, "cannot write the deal to a temporary file: %s", strerror(errno));
    if (file)
        fclose(file);
    return NULL;
}

bool trial_run(Trial *trial, const char *path, const Setup *setup, const Deal *deal, Message *error)
{
    trial->input = deal_text(setup, deal);
    FILE *input = write_deal(trial->input.text, error);
    if (!input)
        return false;
    const bool started = process_start(&trial->process, path, input, error);
    fclose(input);
    if (!started)
        return false;

    referee_start(&trial->referee, setup, deal);
    trial->findings = (Findings){0};
    if (!follow_game(trial))
        let_it_finish(&trial->process);
    process_stop(&trial->process);
    return !signal_caught();
}
