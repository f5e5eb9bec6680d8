#include "sim/csv.h"

#include "sim/sample.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Sample sample;
    FILE *out;
    bool hands;      /* whether the rows list them */
    uint64_t rows;   /* written so far */
    int write_errno; /* kept here because the write that fails may be on another thread */
} Csv;

/* Room, in bytes. */
enum {
    ROW = 72,                 /* three numbers of 20 digits, a result, a winner and the commas */
    HANDS = sizeof(PileText), /* shared out, the cards take the room that they do in one pile */
    /* The aces and the weight of a hand of tens. Longer figures come with shorter cards. */
    FIGURES = sizeof ",0,214",
    ROW_WITH_HANDS = ROW + FIGURES + HANDS,
    CHUNK_TEXT = MAX_CHUNK * ROW
};
static_assert(ROW_WITH_HANDS <= PIPE_BUF, "a row must fit in one write");

/* The sum of the values, counted from the middle one. */
static int weight_of(const Pile *hand)
{
    enum { MIDDLE_VALUE = 8 };
    int weight = 0;
    for (int i = 0; i < hand->count; i++)
        weight += card_value(pile_at(hand, i)) - MIDDLE_VALUE;
    return weight;
}

/* These two write at `end`, and return the new end of the text. */

static char *put_hands(char *end, const Game *dealt, int aces)
{
    end += sprintf(end, ",%d,%d", aces, weight_of(&dealt->piles[0]));
    for (int seat = 0; seat < dealt->players; seat++) {
        end = stpcpy(end, ",");
        end = stpcpy(end, pile_text(&dealt->piles[seat]).text);
    }
    return end;
}

static char *put_row(char *end, const Csv *csv, const Outcome *outcome)
{
    const uint64_t seed = csv->sample.first_seed + outcome->index;
    end += sprintf(end, "%" PRIu64 ",%s,", seed, result_name(outcome->result));
    if (outcome->winner != NOBODY)
        end += sprintf(end, "%d", outcome->winner);
    if (outcome->result == RESULT_LOOP)
        end += sprintf(end, ",,,%" PRIu64, outcome->loop);
    else
        end += sprintf(end, ",%" PRIu64 ",%" PRIu64 ",", outcome->rounds, outcome->wars);
    if (csv->hands) {
        Game dealt;
        dealer_start(&csv->sample.dealer, seed, &dealt);
        end = put_hands(end, &dealt, outcome->aces);
    }
    return stpcpy(end, "\n");
}

static void play_rows(const void *task, Chunk *chunk)
{
    const Csv *csv = task;
    char text[CHUNK_TEXT];
    char *end = text;
    for (int i = 0; i < chunk->size; i++) {
        Outcome outcome;
        if (!sample_play(&csv->sample, chunk->first + (uint64_t)i, &outcome)) {
            chunk->cut_short = true;
            break;
        }
        end = put_row(end, csv, &outcome);
    }
    batch_submit(chunk, text, (int)(end - text));
}

/* Writes whole rows, of PIPE_BUF bytes at most. A pipe takes all of such a write or none of it. A
 * file that took only a part is cut back to its old size. */
static bool write_rows(Csv *csv, const char *rows, size_t size)
{
    const int file = fileno(csv->out);
    struct stat before;
    const bool on_disk = file >= 0 && fstat(file, &before) == 0 && S_ISREG(before.st_mode);
    if (fwrite(rows, 1, size, csv->out) == size && fflush(csv->out) == 0)
        return true;
    csv->write_errno = errno;
    if (on_disk && ftruncate(file, before.st_size) == 0)
        lseek(file, 0, SEEK_END);
    return false;
}

static uint64_t count_rows(const char *text, int size)
{
    uint64_t rows = 0;
    for (int i = 0; i < size; i++)
        if (text[i] == '\n')
            rows++;
    return rows;
}

static bool collect_rows(void *task, const void *results, int bytes)
{
    Csv *csv = task;
    const char *text = results;
    while (bytes > 0) {
        int size = min_of(bytes, PIPE_BUF);
        while (text[size - 1] != '\n')
            size--;
        if (!write_rows(csv, text, (size_t)size))
            return false;
        csv->rows += count_rows(text, size);
        text += size;
        bytes -= size;
    }
    return true;
}

static bool write_header(Csv *csv, int players)
{
    Text header = text_of(CSV_HEADER);
    if (csv->hands) {
        text_add(&header, ",aces,weight");
        for (int seat = 0; seat < players; seat++)
            text_add(&header, ",hand%d", seat);
    }
    text_add(&header, "\n");
    return write_rows(csv, header.text, strlen(header.text));
}

uint64_t csv_write(const Setup *setup, uint64_t games, Workers workers, bool hands, FILE *out)
{
    Csv csv = {.sample = sample_of(setup), .out = out, .hands = hands};
    const Batch batch = {.jobs = games,
                         .unit = "game",
                         .chunk_size = hands ? CHUNK_TEXT / ROW_WITH_HANDS : MAX_CHUNK,
                         .ordered = true,
                         .task = &csv,
                         .play = play_rows,
                         .collect = collect_rows};
    if (write_header(&csv, setup->deal.players))
        batch_run(&batch, workers);
    errno = csv.write_errno;
    return csv.rows;
}
