#include "sim/tally.h"

#include <stdlib.h>

/* A length is its own hash, so ordinary games stay in the table's first few pages. */
static void add_length(Tally *tally, uint64_t rounds, uint64_t games)
{
    Length *slot = &tally->lengths[rounds % MAX_LENGTHS];
    for (uint64_t probe = 1; probe <= MAX_LENGTHS && slot->games && slot->rounds != rounds; probe++)
        slot = &tally->lengths[(rounds + probe) % MAX_LENGTHS];
    if (slot->games == 0)
        slot->rounds = rounds;
    slot->games += games;
}

static void add_ended(Tally *tally, const Outcome *game, uint64_t games)
{
    const Outcome *shortest = &tally->shortest, *longest = &tally->longest;
    const bool first = tally->ended == 0;
    tally->ended += games;
    if (first || game->rounds < shortest->rounds ||
        (game->rounds == shortest->rounds && game->index < shortest->index))
        tally->shortest = *game;
    if (game->rounds > longest->rounds ||
        (game->rounds == longest->rounds && game->index < longest->index))
        tally->longest = *game;

    if (game->rounds - game->wars > tally->most_tricks)
        tally->most_tricks = game->rounds - game->wars;

    if (game->winner == NOBODY) {
        tally->draws += games;
    } else {
        tally->wins[game->winner]++;
        tally->wins[!game->winner] += game->mirrored;
    }
    tally->limited += games * (game->result == RESULT_LIMIT);
    tally->wars += games * game->wars;
    for (int i = 0; i < CHAINS; i++)
        tally->chains[i] += games * game->chains[i];
    add_length(tally, game->rounds, games);
}

void tally_add(Tally *tally, const Outcome *outcome)
{
    const uint64_t games = 1U + outcome->mirrored;
    tally->games += games;
    tally->by_aces[outcome->aces].games++;
    tally->by_aces[outcome->aces].wins += outcome->winner == 0;
    tally->by_aces[outcome->mirror_aces].games += outcome->mirrored;
    tally->by_aces[outcome->mirror_aces].wins += outcome->mirrored & (outcome->winner == 1);
    if (outcome->result != RESULT_LOOP) {
        add_ended(tally, outcome, games);
        return;
    }
    if (tally->loops == 0 || outcome->index < tally->first_loop.index)
        tally->first_loop = *outcome;
    tally->loops += games;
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

uint64_t tally_rounds(const Tally *tally)
{
    uint64_t rounds = 0;
    for (int i = 0; i < tally->length_count; i++)
        rounds += tally->lengths[i].rounds * tally->lengths[i].games;
    return rounds;
}

double tally_squares(const Tally *tally)
{
    const double rounds = (double)tally_rounds(tally);
    double squares = 0;
    for (int i = 0; i < tally->length_count; i++) {
        const double distance = (double)tally->lengths[i].rounds - rounds / (double)tally->ended;
        squares += distance * distance * (double)tally->lengths[i].games;
    }
    return squares;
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
