#include "io/caption.h"

#include "io/log.h"
#include "io/rule_list.h"

#include <ctype.h>
#include <inttypes.h>

static Caption deal_caption(const Setup *setup, int columns)
{
    const Message rules = rules_text(&setup->rules, RULES_CHANGED);
    Message notes = {0};
    for (int i = 0; i < setup->note_count; i++)
        message_add(&notes, "Deal file: %s.\n", setup->notes[i].text);
    const Message house = rules.text[0] ? text_of("House rules: %s\n", rules.text) : rules;
    return (Caption){
        text_of("%s", !rules.text[0] || columns >= 48         ? "War"
                      : text_width(rules.text) + 8 <= columns ? rules.text
                                                              : "House rules"),
        {text_of("Everyone turns up a card, and the highest takes them all. A tie is a war: more "
                 "cards go in, and the next decides. Take every card to win.\n%s%s",
                 house.text, notes.text),
         text_of("High card wins the round; a tie is a war.\n%s%s", house.text,
                 notes.text[0] ? "Scroll up for notes." : ""),
         text_of("High card wins the round  %s", rules.text)},
        PLAIN};
}

static Caption odds_caption(const Scene *scene)
{
    Message full = text_of("Each player's chance of winning, from %d games played on from here "
                           "with every pile in an unknown order.",
                           scene->odds->games);
    if (scene->odds->undecided)
        message_add(&full, " Nobody won %d of them.", scene->odds->undecided);
    return (Caption){
        text_of("Odds"),
        {full, text_of("Each player's chance of winning"), text_of("Chances of winning")},
        PLAIN};
}

/* "war", "double war" and so on. */
static Message war_name(int ties)
{
    static const char *const DEPTHS[] = {"", "", "double ", "triple ", "quadruple "};
    return ties < COUNT(DEPTHS) ? text_of("%swar", DEPTHS[ties]) : text_of("%d-fold war", ties);
}

Message round_in_brief(const Scene *scene, const Round *round, int name_columns)
{
    if (round->winner == NOBODY)
        return text_of("%s, pot %d", war_name(round->ties).text, round->pot);
    return text_of("%s takes %d", seat_name(scene, round->winner, name_columns).text, round->pot);
}

static Caption round_caption(const Scene *scene, int columns)
{
    const Round *round = &scene->story->recent[0];
    const bool won = round->winner != NOBODY;
    Caption caption = {.ink = !round->ties ? PLAIN : won ? BOLD : RED};
    Message *full = &caption.wordings[0];
    if (round->ties)
        caption.banner = text_of("%s%s!", war_name(round->ties).text, won ? " won" : "");
    else if (round->upset)
        caption.banner = text_of("upset!");
    for (char *letter = caption.banner.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);

    if (round->called)
        message_add(full, DECLARE_WAR " ");
    if (round->ties && won)
        message_add(full, "%s wins the %s! ", scene->setup->names[round->winner].text,
                    war_name(round->ties).text);
    caption.wordings[1] = *full;
    log_outcome((Prose){.kept = full}, scene->setup, scene->game, round);
    caption.wordings[2] = won ? round_in_brief(scene, round, columns - 10)
                              : text_of(DECLARE_WAR " Pot %d", round->pot);
    message_add(&caption.wordings[1], "%s",
                won ? caption.wordings[2].text : text_of("Pot %d", round->pot).text);
    if (round->upset) {
        const Message why =
            text_of("Low %s beats %s", card_rank(card_of(scene->game->bottom, CLUBS)),
                    card_rank(card_of(scene->game->top, CLUBS)));
        message_add(&caption.wordings[1], ". %s.", why.text);
        caption.wordings[2] = text_of("%s, pot %d", why.text, round->pot);
    }
    return caption;
}

Caption caption_of(const Scene *scene, int columns)
{
    return scene->odds           ? odds_caption(scene)
           : scene->game->rounds ? round_caption(scene, columns)
                                 : deal_caption(scene->setup, columns);
}

/* The end */

/* Ends a line with a chart of a seat's share of the cards, from the deal to the last round. */
static Message charted(Message line, const Scene *scene, int seat, int columns)
{
    static const char *const LEVELS[2][8] = {{"_", ".", ",", "-", "=", "+", "*", "#"},
                                             {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}};
    const Game *game = scene->game;
    const int room = min_of(columns - text_width(line.text), CHART_POINTS / 2) - 1;
    const uint64_t last = game->rounds < (uint64_t)room ? game->rounds : (uint64_t)room;
    for (uint64_t i = 0; room > 0 && i <= last; i++) {
        const int count = story_count(scene->story, game, seat, game->rounds * i / last);
        message_add(&line, "%s", LEVELS[scene->unicode][count * 7 / scene->story->cards]);
    }
    return line;
}

Caption caption_of_end(const Scene *scene, int columns)
{
    const Game *game = scene->game;
    const Story *story = scene->story;
    Message told = {0};
    log_end((Prose){.kept = &told}, scene->setup, game, &story->recent[0]);
    if (!game->result) {
        const Message brief =
            text_of("Stopped after %" PRIu64 " round%s", game->rounds, plural(game->rounds));
        return (Caption){.wordings = {told, brief, brief}};
    }

    const bool won = game->winner != NOBODY;
    const int hero = won ? game->winner : 0;
    const char *star = scene->unicode ? "★" : "*",
               *unwon = game->result == RESULT_LOOP ? "A loop" : "A draw";
    const Message verdict = won ? text_of("%s wins!", seat_name(scene, hero, columns - 14).text)
                                : text_of("%s.", unwon);
    const Message chart = charted(text_of("%s's cards ", seat_name(scene, hero, columns / 3).text),
                                  scene, hero, columns);
    const Message cheer = text_of("%s %s %s %s %s", star, star, verdict.text, star, star);
    const uint64_t wars = game->wars, leads = story->lead_changes;
    return (Caption){
        text_of("Game Over"),
        {text_of("%s\n%sThe biggest pot was %d cards, and the lead changed %" PRIu64 " time%s.\n%s",
                 cheer.text, told.text, story->biggest_pot, leads, plural(leads), chart.text),
         text_of("%s\n%" PRIu64 " war%s, biggest pot %d,\n%" PRIu64 " change%s of lead\n%s",
                 cheer.text, wars, plural(wars), story->biggest_pot, leads, plural(leads),
                 chart.text),
         text_of("%s\nwars %" PRIu64 " pot %d leads %" PRIu64,
                 charted(text_of("%s ", verdict.text), scene, hero, columns).text, wars,
                 story->biggest_pot, leads)},
        BOLD};
}
