#include "analysis/history.h"

#include <string.h>

static void note_stakes(History *history, const Game *game, const Round *round)
{
    const int earlier_ties = round->called != NO_SEATS ? round->ties - 1 : round->ties;
    if (earlier_ties == 0)
        memset(history->stakes, 0, sizeof history->stakes);
    for (int seat = 0; seat < game->players; seat++) {
        if (!seats_have(round->called, seat))
            continue;
        Stake *stake = &history->stakes[seat];
        for (int i = TIES_KEPT - 1; i > 0; i--)
            stake->shown[i] = stake->shown[i - 1];
        stake->shown[0] = round->cards[seat];
        stake->down += round->laid[seat];
    }
}

static void note_lead(History *history, const Game *game)
{
    const int leader = game_leader(game);
    if (game->pot > 0 || leader == NOBODY)
        return;
    if (history->leader != NOBODY && history->leader != leader)
        history->lead_changes++;
    history->leader = leader;
}

static void note_counts(History *history, const Game *game)
{
    static_assert(MAX_CARDS <= UINT8_MAX, "a count is a byte");
    if (game->rounds == history->step * CHART_POINTS) { /* full, so keep every other point */
        for (size_t i = 1; i < CHART_POINTS / 2; i++)
            memcpy(history->chart[i], history->chart[2 * i], sizeof history->chart[i]);
        history->step *= 2;
    }
    if (game->rounds % history->step != 0)
        return;
    for (int seat = 0; seat < game->players; seat++)
        history->chart[game->rounds / history->step][seat] = (uint8_t)game->piles[seat].count;
}

History history_of(const Game *dealt)
{
    History history = {.recent[0].winner = NOBODY, .leader = game_leader(dealt), .step = 1};
    for (int seat = 0; seat < dealt->players; seat++)
        history.cards += dealt->piles[seat].count;
    note_counts(&history, dealt);
    return history;
}

void history_add(History *history, const Game *game, const Round *round)
{
    for (int i = RECENT_ROUNDS - 1; i > 0; i--)
        history->recent[i] = history->recent[i - 1];
    history->recent[0] = *round;
    if (round->pot > history->biggest_pot)
        history->biggest_pot = round->pot;
    note_stakes(history, game, round);
    note_lead(history, game);
    note_counts(history, game);
}

int history_count(const History *history, const Game *game, int seat, uint64_t round)
{
    if (round == game->rounds)
        return game->piles[seat].count;
    return history->chart[round / history->step][seat];
}
