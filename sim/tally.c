#include "sim/tally.h"

#include "sim/fast/tape.h" /* for UNROLLED: -e tallies so many games that it shows */

#include <stdlib.h>

Tally *tally_new(void)
{
    Tally *tally = calloc(1, sizeof(Tally) + MAX_LENGTHS * sizeof(Length));
    if (tally) {
        tally->lengths = (Length *)(tally + 1); /* the table follows, so one free() does both */
        tally->slots = MAX_LENGTHS;
    }
    return tally;
}

/* Adding games */

/* A length is its own hash, so ordinary games stay in the table's first few pages. */
static inline void add_length(Tally *tally, uint64_t rounds, uint64_t games)
{
    const uint64_t mask = tally->slots - 1; /* n & mask is n % slots, without a slow division */
    Length *slot = &tally->lengths[rounds & mask];
    for (uint64_t probe = 1; probe <= tally->slots; probe++) {
        if (slot->games == 0 || slot->rounds == rounds)
            break;
        slot = &tally->lengths[(rounds + probe) & mask];
    }
    if (slot->games == 0) {
        slot->rounds = rounds;
        tally->length_count++;
    }
    slot->games += games;
}

/* Of equally long games the earliest is the record, whichever thread brings it first. */

static bool is_shorter(const Outcome *game, const Outcome *record)
{
    if (game->rounds == record->rounds)
        return game->index < record->index;
    return game->rounds < record->rounds;
}

static bool is_longer(const Outcome *game, const Outcome *record)
{
    if (game->rounds == record->rounds)
        return game->index < record->index;
    return game->rounds > record->rounds;
}

static inline void note_records(Tally *tally, const Outcome *shortest, const Outcome *longest,
                                uint64_t most_tricks)
{
    if (tally->ended == 0 || is_shorter(shortest, &tally->shortest))
        tally->shortest = *shortest;
    if (is_longer(longest, &tally->longest))
        tally->longest = *longest;
    if (most_tricks > tally->most_tricks)
        tally->most_tricks = most_tricks;
}

static void add_ended(Tally *tally, const Outcome *game, uint64_t games)
{
    note_records(tally, game, game, game->rounds - game->wars);
    tally->ended += games;
    if (game->winner == NOBODY) {
        tally->draws += games;
    } else {
        tally->wins[game->winner] += game->alike;
        if (game->mirrored)
            tally->wins[1 - game->winner] += game->alike; /* the other seat wins the mirror */
    }
    if (game->result == RESULT_LIMIT)
        tally->limited += games;
    tally->wars += games * game->wars;
    UNROLLED
    for (int i = 0; i < CHAINS; i++)
        tally->chains[i] += games * game->chains[i];
    add_length(tally, game->rounds, games);
}

static void add_loop(Tally *tally, const Outcome *game, uint64_t games)
{
    if (tally->loops == 0 || game->index < tally->first_loop.index)
        tally->first_loop = *game;
    tally->loops += games;
}

static void add_to_share(Share *share, uint64_t games, bool won)
{
    share->games += games;
    share->wins += won ? games : 0;
}

static void add_outcome(Tally *tally, const Outcome *game)
{
    const uint64_t games = game->mirrored ? 2 * game->alike : game->alike;
    tally->games += games;
    add_to_share(&tally->by_aces[game->aces], game->alike, game->winner == 0);
    if (game->mirrored)
        add_to_share(&tally->by_aces[game->mirror_aces], game->alike, game->winner == 1);
    if (game->result == RESULT_LOOP)
        add_loop(tally, game, games);
    else
        add_ended(tally, game, games);
}

void tally_add(Tally *tally, const Outcome *outcomes, int count)
{
    for (int i = 0; i < count; i++)
        add_outcome(tally, &outcomes[i]);
}

static void merge_ended(Tally *tally, const Tally *other)
{
    note_records(tally, &other->shortest, &other->longest, other->most_tricks);
    tally->ended += other->ended;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        tally->wins[seat] += other->wins[seat];
    tally->draws += other->draws;
    tally->limited += other->limited;
    tally->wars += other->wars;
    for (int i = 0; i < CHAINS; i++)
        tally->chains[i] += other->chains[i];
    for (uint64_t i = 0; i < other->slots; i++)
        if (other->lengths[i].games > 0)
            add_length(tally, other->lengths[i].rounds, other->lengths[i].games);
}

void tally_merge(Tally *tally, const Tally *other)
{
    tally->games += other->games;
    for (int aces = 0; aces <= MAX_CARDS; aces++) {
        tally->by_aces[aces].games += other->by_aces[aces].games;
        tally->by_aces[aces].wins += other->by_aces[aces].wins;
    }
    if (other->loops > 0)
        add_loop(tally, &other->first_loop, other->loops);
    if (other->ended > 0)
        merge_ended(tally, other);
}

static int compare_lengths(const void *a, const void *b)
{
    const Length *one = a;
    const Length *other = b;
    if (one->rounds == other->rounds)
        return 0;
    return one->rounds < other->rounds ? -1 : 1;
}

void tally_close(Tally *tally)
{
    int moved = 0;
    for (uint64_t i = 0; moved < tally->length_count; i++)
        if (tally->lengths[i].games > 0)
            tally->lengths[moved++] = tally->lengths[i];
    qsort(tally->lengths, (size_t)tally->length_count, sizeof(Length), compare_lengths);
}

/* Figures */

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
        const Length *length = &tally->lengths[i];
        const double distance = (double)length->rounds - rounds / (double)tally->ended;
        squares += distance * distance * (double)length->games;
    }
    return squares;
}

uint64_t tally_percentile(const Tally *tally, uint64_t percent)
{
    uint64_t seen = 0;
    for (int i = 0; i < tally->length_count; i++) {
        seen += tally->lengths[i].games;
        if (100 * seen >= percent * tally->ended)
            return tally->lengths[i].rounds;
    }
    return 0;
}

uint64_t tally_between(const Tally *tally, uint64_t from, uint64_t to)
{
    uint64_t games = 0;
    for (int i = 0; i < tally->length_count; i++)
        if (tally->lengths[i].rounds >= from && tally->lengths[i].rounds < to)
            games += tally->lengths[i].games;
    return games;
}
