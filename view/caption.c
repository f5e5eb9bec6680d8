#include "view/caption.h"

#include "view/sentences.h"

#include <ctype.h>
#include <inttypes.h>

FORMAT(2) static void add_wording(Caption *caption, const char *format, ...)
{
    assert(caption->count < MAX_WORDINGS);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&caption->wordings[caption->count], format, arguments);
    va_end(arguments);
    caption->count++;
}

/* A name between two texts, cut so that the whole fits in a row. */
static Text with_name(const Scene *scene, const char *before, int seat, const char *after,
                      int columns)
{
    const int shortest_name = 4;
    const int room = max_of(shortest_name, columns - text_width(before) - text_width(after));
    return text_of("%s%s%s", before, seat_name(scene, seat, room).text, after);
}

/* Before the first round */

/* The rules of play, and then a paragraph for each thing that is special about this game. */
static Text introduction(const Scene *scene, bool brief)
{
    const Setup *setup = scene->setup;
    const Rules *rules = &setup->rules.play;
    Sentences play = {.gap = " "};
    if (brief)
        say(&play, "High card wins; a tie is a war.");
    else
        say(&play, "Everyone turns up a card, and the highest takes them all. A tie is a war: more "
                   "cards go in, and the next decides.");
    if (!brief || rules->limit > 0)
        say_goal(&play, rules);
    if (has_upsets(scene->game))
        say(&play, "%s.", upset_text(scene->game, "beats").text);
    say_set_aside(&play, setup);

    Sentences paragraphs = {.gap = "\n", .all = play.all};
    const Text changed = rules_text(&setup->rules, RULES_CHANGED);
    if (changed.text[0] != '\0')
        say(&paragraphs, "House rules: %s", changed.text);
    if (!brief)
        for (int i = 0; i < setup->note_count; i++)
            say(&paragraphs, "Deal file: %s.", setup->notes[i].what.text);
    else if (setup->note_count > 0)
        say(&paragraphs, "Scroll up for notes.");
    return paragraphs.all;
}

/* The one rule that must be told. */
static Text deal_gist(const Game *game)
{
    if (has_upsets(game))
        return upset_text(game, "beats");
    return text_of("%s",
                   game->rules.limit > 0 ? "Most cards wins the game" : "High card wins the round");
}

Caption caption_of_deal(const Scene *scene, int columns)
{
    const Setup *setup = scene->setup;
    const Text rules = rules_text(&setup->rules, RULES_CHANGED);
    Caption caption = {.banner = {"War"}};

    /* A small screen may have no other room for the house rules. */
    const int banner_room = columns - text_width(round_title(scene->game).text) - 1;
    if (columns < 48 && rules.text[0] != '\0' && text_width(rules.text) <= banner_room)
        caption.banner = rules;

    add_wording(&caption, "%s", introduction(scene, false).text);
    add_wording(&caption, "%s", introduction(scene, true).text);
    add_wording(&caption, "%s", deal_gist(scene->game).text);
    return caption;
}

/* Answers at the prompt */

Caption caption_of_odds(const Odds *odds)
{
    Text full = text_of("The odds go by who holds which cards, not just how many: high cards count "
                        "most. They come from %d games played on from here with every pile "
                        "shuffled.",
                        odds->games);
    if (odds->undecided > 0)
        text_add(&full, " Nobody won %d of them.", odds->undecided);
    Caption caption = {.banner = {"Odds"}};
    add_wording(&caption, "%s", full.text);
    add_wording(&caption, "Chances of winning, by who holds which cards, not just how many");
    add_wording(&caption, "By who holds which cards");
    return caption;
}

Caption caption_of_commands(void)
{
    Caption caption = {.banner = {"Commands"}};
    add_wording(&caption, "[Enter] plays a round, and a number plays that many. [w] plays on while "
                          "you watch, [a] skips to the end, [o] gives the odds, and [q] quits.");
    add_wording(&caption, "Enter: a round, 5: five, w: watch, a: all, o: odds, q: quit");
    add_wording(&caption, "number, watch, all, odds");
    return caption;
}

/* A round */

/* Whether the round called a war that could not be fought. */
static bool war_was_cut_short(const Scene *scene)
{
    return latest_round(scene)->called != NO_SEATS && scene->game->at_war == NO_SEATS;
}

static Text round_in_full(const Scene *scene)
{
    const Round *round = latest_round(scene);
    Sentences told = {.gap = " "};
    if (round->called != NO_SEATS)
        say(&told, DECLARE_WAR);
    if (round->called != NO_SEATS && round->ties > 1)
        say(&told, "A %s!", war_name(round->ties).text);
    if (round->upset)
        say(&told, "An upset! %s.", upset_text(scene->game, "beats").text);
    say_outcome(&told, scene->setup, scene->game, round, prize_text(round).text);
    return told.all;
}

Text round_in_brief(const Scene *scene, const Round *round, int columns)
{
    if (round->winner == NOBODY)
        return text_of("%s, pot %d", war_name(round->ties).text, round->pot);
    return with_name(scene, "", round->winner, text_of(" takes %d", round->pot).text, columns);
}

/* The one thing that must be said of a round. */
static Text round_gist(const Scene *scene, int columns)
{
    const Round *round = latest_round(scene);
    if (war_was_cut_short(scene))
        return text_of("Too few cards for a war");
    if (round->upset)
        return upset_text(scene->game, "beats");
    if (round->winner == NOBODY)
        return text_of(DECLARE_WAR " Pot %d", round->pot);
    return round_in_brief(scene, round, columns);
}

static Text round_banner(const Scene *scene)
{
    const Round *round = latest_round(scene);
    if (round->ties == 0)
        return text_of("%s", round->upset ? "UPSET!" : "");
    const bool settled = round->called == NO_SEATS;
    Text banner = text_of("%s%s!", war_name(round->ties).text, settled ? " won" : "");
    for (char *letter = banner.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return banner;
}

Caption caption_of_round(const Scene *scene, int columns)
{
    const Round *round = latest_round(scene);
    const Text gist = round_gist(scene, columns);
    Caption caption = {.banner = round_banner(scene), .ink = PLAIN};
    if (round->ties > 0)
        caption.ink = round->called != NO_SEATS ? RED : BOLD;

    add_wording(&caption, "%s", round_in_full(scene).text);
    if (round->winner != NOBODY && (war_was_cut_short(scene) || round->upset))
        add_wording(&caption, "%s\n%s", gist.text, round_in_brief(scene, round, columns).text);
    add_wording(&caption, "%s", gist.text);
    return caption;
}

/* The last frame */

Caption caption_of_stop(const Scene *scene, int columns)
{
    const Game *game = scene->game;
    const int leader = game_leader(game);
    Sentences full = {.gap = " "};
    say_stopped(&full, scene->setup, game);
    if (game->pot > 0)
        say(&full, "%d cards in the pot.", game->pot);

    Caption caption = {.banner = {"Stopped"}};
    add_wording(&caption, "%s", full.all.text);
    if (leader == NOBODY)
        add_wording(&caption, "Stopped; nobody ahead");
    else
        add_wording(&caption, "%s", with_name(scene, "Stopped; ", leader, " ahead", columns).text);
    return caption;
}

/* Fills a row with a chart of the winner's share of the cards, from the deal to the last round.
 * With no winner it is the first seat's. */
static Text chart_row(const Scene *scene, int columns)
{
    enum { LEVELS = 8, MOST_POINTS = CHART_POINTS / 2 };
    static const char *const ASCII[LEVELS] = {"_", ".", ",", "-", "=", "+", "*", "#"};
    static const char *const BLOCKS[LEVELS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const Game *game = scene->game;
    const int seat = game->winner == NOBODY ? 0 : game->winner;
    Text row = text_of("%s's cards ", seat_name(scene, seat, columns / 3).text);
    int points = min_of(columns - text_width(row.text), MOST_POINTS);
    if (game->rounds < MOST_POINTS)
        points = min_of(points, (int)game->rounds + 1);

    for (int i = 0; i < points; i++) {
        const uint64_t round = game->rounds * (uint64_t)i / (uint64_t)(points - 1);
        const int count = history_count(scene->history, game, seat, round);
        const int level = count * (LEVELS - 1) / scene->history->cards;
        text_add(&row, "%s", scene->unicode ? BLOCKS[level] : ASCII[level]);
    }
    return row;
}

static Text verdict(const Scene *scene, int columns)
{
    if (scene->game->winner != NOBODY)
        return with_name(scene, "", scene->game->winner, " wins!", columns);
    return text_of("%s", scene->game->result == RESULT_LOOP ? "It never ends." : "A draw.");
}

static void say_last_shortage(Sentences *told, const Scene *scene)
{
    const Round *round = latest_round(scene);
    say(told, "The last war needed %s.", counted(cards_needed(scene->game, round), "card").text);
    for (int seat = 0; seat < scene->game->players; seat++)
        if (was_short(scene->game, round, seat))
            say(told, "%s had %d.", scene->setup->names[seat].text, round->held[seat]);
}

/* It comes under the result, so it is all told as past. */
static void say_last_round(Sentences *told, const Scene *scene)
{
    const Round *round = latest_round(scene);
    if (round->called != NO_SEATS)
        say_last_shortage(told, scene);
    else if (round->upset)
        say(told, "%s.", upset_text(scene->game, "beat").text);
    if (round->winner == NOBODY)
        return;
    const char *name = scene->setup->names[round->winner].text;
    if (round->called == NO_SEATS && round->ties > 0)
        say(told, "%s won the last war, and its %d cards.", name, round->pot);
    else
        say(told, "%s took the last %d cards.", name, round->pot);
}

/* Why the game ended, in a few words. */
static Text ending_gist(const Scene *scene, int columns)
{
    const Game *game = scene->game;
    if (game->result == RESULT_LOOP)
        return text_of("Repeats every %" PRIu64 " rounds", game->loop);
    if (game->result == RESULT_LIMIT)
        return text_of("%s", game->winner == NOBODY ? "Tied for most cards" : "Most cards wins");
    if (war_was_cut_short(scene))
        return text_of("Too few cards for a war");
    if (latest_round(scene)->upset)
        return upset_text(game, "beat");
    if (game->players == 2)
        return with_name(scene, "", 1 - game->winner, " is out", columns);
    return text_of("Everyone else is out");
}

static Text ending_in_full(const Scene *scene)
{
    const Game *game = scene->game;
    Sentences told = {.gap = " "};
    if (game->result == RESULT_LOOP)
        say(&told, "The piles are as they were %" PRIu64 " rounds ago, so it repeats for ever.",
            game->loop);
    else if (game->result == RESULT_LIMIT)
        say(&told, "That was the last round, and most cards wins%s: %s.",
            game->winner == NOBODY ? ", but the lead is shared" : "",
            counts_text(scene->setup, game).text);
    else
        say_last_round(&told, scene);
    say_set_aside(&told, scene->setup);
    return told.all;
}

Caption caption_of_end(const Scene *scene, int columns)
{
    const History *history = scene->history;
    const char *stars = scene->unicode ? "★ ★" : "* *";
    const Text result = verdict(scene, columns - 2 * (text_width(stars) + 1));
    const Text cheer = text_of("%s %s %s", stars, result.text, stars);
    const Text story = ending_in_full(scene);
    const Text figures =
        text_of("%s, biggest pot %d, %s of lead", counted((int64_t)scene->game->wars, "war").text,
                history->biggest_pot, counted((int64_t)history->lead_changes, "change").text);

    Caption caption = {.banner = {"Game Over"}, .ink = BOLD};
    add_wording(&caption, "%s\n%s\n%s.\n%s", cheer.text, story.text, figures.text,
                chart_row(scene, columns).text);
    add_wording(&caption, "%s\n%s", cheer.text, story.text);
    add_wording(&caption, "%s\n%s", cheer.text, ending_gist(scene, columns).text);
    return caption;
}
