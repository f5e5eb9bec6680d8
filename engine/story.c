#include "engine/story.h"

#include <string.h>

static void note_lead(Story *story, const Game *game)
{
    const int leader = game_leader(game);
    if (game->pot > 0 || leader == NOBODY)
        return;
    story->lead_changes += story->leader != NOBODY && story->leader != leader;
    story->leader = leader;
}

static void note_counts(Story *story, const Game *game)
{
    static_assert(MAX_CARDS <= UINT8_MAX, "a count is a byte");
    if (game->rounds == story->step * CHART_POINTS) {
        for (size_t i = 1; i < CHART_POINTS / 2; i++)
            memcpy(story->chart[i], story->chart[2 * i], sizeof *story->chart);
        story->step *= 2;
    }
    for (int seat = 0; game->rounds % story->step == 0 && seat < game->players; seat++)
        story->chart[game->rounds / story->step][seat] = (uint8_t)game->piles[seat].count;
}

Story story_of(const Game *dealt)
{
    Story story = {.recent[0].winner = NOBODY, .leader = game_leader(dealt), .step = 1};
    for (int seat = 0; seat < dealt->players; seat++)
        story.cards += dealt->piles[seat].count;
    note_counts(&story, dealt);
    return story;
}

void story_add(Story *story, const Game *game, const Round *round)
{
    if (round->ties <= (round->called != 0)) /* no war was on before it */
        memset(story->stakes, 0, sizeof story->stakes);
    for (int seat = 0; seat < game->players; seat++) {
        Stake *stake = &story->stakes[seat];
        if (seats_have(round->called, seat)) {
            memmove(stake->shown + 1, stake->shown, TIES_KEPT - 1);
            stake->shown[0] = round->cards[seat];
            stake->down += round->laid[seat];
        }
    }
    memmove(story->recent + 1, story->recent, (RECENT_ROUNDS - 1) * sizeof(Round));
    story->recent[0] = *round;
    if (round->pot > story->biggest_pot)
        story->biggest_pot = round->pot;
    note_lead(story, game);
    note_counts(story, game);
}

int story_count(const Story *story, const Game *game, int seat, uint64_t round)
{
    return round == game->rounds ? game->piles[seat].count
                                 : story->chart[round / story->step][seat];
}
