#include "sim/tally.h"

#include <math.h>
#include <stdlib.h>

/* A length is its own hash, so ordinary games stay in the table's first few pages. */
static void add_length(Tally *tally, uint64_t rounds)
{
    Length *slot = &tally->lengths[rounds % MAX_LENGTHS];
    for (uint64_t probe = 1; probe <= MAX_LENGTHS && slot->games && slot->rounds != rounds; probe++)
        slot = &tally->lengths[(rounds + probe) % MAX_LENGTHS];
    if (slot->games++ == 0)
        slot->rounds = rounds;
}

static void add_ended(Tally *tally, const Outcome *game)
{
    const Outcome *shortest = &tally->shortest, *longest = &tally->longest;
    const bool first = tally->ended++ == 0;
    if (first || game->rounds < shortest->rounds ||
        (game->rounds == shortest->rounds && game->index < shortest->index))
        tally->shortest = *game;
    if (game->rounds > longest->rounds ||
        (game->rounds == longest->rounds && game->index < longest->index))
        tally->longest = *game;

    if (game->winner == NOBODY)
        tally->draws++;
    else
        tally->wins[game->winner]++;
    tally->limited += game->result == RESULT_LIMIT;
    tally->wars += game->wars;
    for (int i = 0; i < CHAINS; i++)
        tally->chains[i] += game->chains[i];
    add_length(tally, game->rounds);
}

void tally_add(Tally *tally, const Outcome *outcome)
{
    tally->games++;
    tally->by_aces[outcome->aces].games++;
    tally->by_aces[outcome->aces].wins += outcome->winner == 0;
    if (outcome->result != RESULT_LOOP)
        add_ended(tally, outcome);
    else if (tally->loops++ == 0 || outcome->index < tally->first_loop)
        tally->first_loop = outcome->index;
}

static int by_rounds(const void *a, const void *b)
{
    const Length *one = a, *other = b;
    return (one->rounds > other->rounds) - (one->rounds < other->rounds);
}

void tally_close(Tally *tally)
{
    /* Unless a length has wrapped round the table, none lies beyond the longest. */
    for (uint64_t i = 0; i < MAX_LENGTHS && i <= tally->longest.rounds; i++)
        if (tally->lengths[i].games)
            tally->lengths[tally->length_count++] = tally->lengths[i];
    qsort(tally->lengths, (size_t)tally->length_count, sizeof(Length), by_rounds);
}

double tally_mean(const Tally *tally)
{
    uint64_t rounds = 0;
    for (int i = 0; i < tally->length_count; i++)
        rounds += tally->lengths[i].rounds * tally->lengths[i].games;
    return tally->ended ? (double)rounds / (double)tally->ended : NAN;
}

double tally_deviation(const Tally *tally)
{
    const double mean = tally_mean(tally);
    double squares = 0;
    for (int i = 0; i < tally->length_count; i++) {
        const double distance = (double)tally->lengths[i].rounds - mean;
        squares += distance * distance * (double)tally->lengths[i].games;
    }
    return tally->ended > 1 ? sqrt(squares / (double)(tally->ended - 1)) : NAN;
}

uint64_t tally_percentile(const Tally *tally, uint64_t percent)
{
    const Length *length = tally->lengths;
    for (uint64_t seen = length->games; 100 * seen < percent * tally->ended; seen += length->games)
        length++;
    return length->rounds;
}

uint64_t tally_between(const Tally *tally, uint64_t from, uint64_t to)
{
    uint64_t games = 0;
    for (int i = 0; i < tally->length_count; i++)
        if (tally->lengths[i].rounds >= from && tally->lengths[i].rounds < to)
            games += tally->lengths[i].games;
    return games;
}
