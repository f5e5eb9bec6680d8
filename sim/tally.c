#include "sim/tally.h"

#include <stdlib.h>

/* Adding games */

/* A length is its own hash, so ordinary games stay in the table's first few pages. */
static void add_length(Tally *tally, uint64_t rounds, uint64_t games)
{
    Length *slot = &tally->lengths[rounds % MAX_LENGTHS];
    for (uint64_t probe = 1; probe <= MAX_LENGTHS; probe++) {
        if (slot->games == 0 || slot->rounds == rounds)
            break;
        slot = &tally->lengths[(rounds + probe) % MAX_LENGTHS];
    }
    if (slot->games == 0)
        slot->rounds = rounds;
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

static void note_records(Tally *tally, const Outcome *game)
{
    if (tally->ended == 0 || is_shorter(game, &tally->shortest))
        tally->shortest = *game;
    if (is_longer(game, &tally->longest))
        tally->longest = *game;
    const uint64_t tricks = game->rounds - game->wars;
    if (tricks > tally->most_tricks)
        tally->most_tricks = tricks;
}

static void add_ended(Tally *tally, const Outcome *game, uint64_t games)
{
    note_records(tally, game);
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
    /* Unless a length has wrapped round the table, no slot past the longest game's is in use. */
    uint64_t slots = MAX_LENGTHS;
    if (tally->longest.rounds < MAX_LENGTHS)
        slots = tally->longest.rounds + 1;
    for (uint64_t i = 0; i < slots; i++)
        if (tally->lengths[i].games > 0)
            tally->lengths[tally->length_count++] = tally->lengths[i];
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
