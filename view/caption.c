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
static Text introduction(const Setup *setup, const char *opening, bool brief)
{
    const Rules *rules = &setup->rules.play;
    Sentences play = {.gap = " "};
    say(&play, "%s", opening);
    if (!brief || rules->limit > 0)
        say_goal(&play, rules);
    if (rules->upset == UPSET_YES)
        say(&play, "The lowest rank beats the highest.");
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

static Text deal_gist(const Setup *setup)
{
    const int aside = cards_set_aside(setup);
    const bool limited = setup->rules.play.limit > 0;
    if (aside > 0)
        return text_of("%s; %d aside", limited ? "Most cards wins" : "High card wins", aside);
    return text_of("%s", limited ? "Most cards wins the game" : "High card wins the round");
}

Caption caption_of_deal(const Scene *scene, int columns)
{
    const Setup *setup = scene->setup;
    const Text rules = rules_text(&setup->rules, RULES_CHANGED);
    const Text gist = deal_gist(setup);
    Caption caption = {.banner = {"War"}};

    /* A small screen may have no other room for the house rules. */
    const int banner_room = columns - text_width(round_title(scene->game).text) - 1;
    if (columns < 48 && rules.text[0] != '\0' && text_width(rules.text) <= banner_room)
        caption.banner = rules;

    add_wording(&caption, "%s",
                introduction(setup,
                             "Everyone turns up a card, and the highest takes them all. A tie is a "
                             "war: more cards go in, and the next decides.",
                             false)
                    .text);
    add_wording(&caption, "%s", introduction(setup, "High card wins; a tie is a war.", true).text);
    if (rules.text[0] != '\0')
        add_wording(&caption, "%s. %s", gist.text, rules.text);
    add_wording(&caption, "%s", gist.text);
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
    add_wording(&caption, "Odds by who holds which cards");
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

/* "war", "double war" and so on. */
static Text war_name(int ties)
{
    static const char *const DEPTHS[] = {"", "", "double ", "triple ", "quadruple "};
    if (ties < COUNT(DEPTHS))
        return text_of("%swar", DEPTHS[ties]);
    return text_of("%d-fold war", ties);
}

/* Whether the round called a war that could not be fought. */
static bool war_was_cut_short(const Scene *scene)
{
    return latest_round(scene)->called != NO_SEATS && scene->game->at_war == NO_SEATS;
}

static Text round_in_full(const Scene *scene)
{
    const Round *round = latest_round(scene);
    const Text war = war_name(round->ties);
    Sentences told = {.gap = " "};
    if (round->called != NO_SEATS)
        say(&told, DECLARE_WAR);
    if (round->called != NO_SEATS && round->ties > 1)
        say(&told, "A %s!", war.text);
    say_upset(&told, scene->game, round);
    const bool fought = round->ties > 0 && !war_was_cut_short(scene);
    const Text prize = fought ? text_of(" and wins the %s", war.text) : text_of("%s", "");
    say_outcome(&told, scene->setup, scene->game, round, prize.text);
    return told.all;
}

Text round_in_brief(const Scene *scene, const Round *round, int columns)
{
    if (round->winner == NOBODY)
        return text_of("%s, pot %d", war_name(round->ties).text, round->pot);
    return with_name(scene, "", round->winner, text_of(" takes %d", round->pot).text, columns);
}

/* "War needs 4; Ann had 2, Bob had 1", with each name cut to a row. */
static Text shortage_in_brief(const Scene *scene, int columns)
{
    const Round *round = latest_round(scene);
    Text brief = text_of("War needs %d", cards_needed(scene->game, round));
    const int room = columns - text_width(brief.text);
    const char *before = "; ";
    for (int seat = 0; seat < scene->game->players; seat++) {
        if (!was_short(scene->game, round, seat))
            continue;
        const Text had = text_of(" had %d", round->held[seat]);
        text_add(&brief, "%s", with_name(scene, before, seat, had.text, room).text);
        before = ", ";
    }
    return brief;
}

/* "War needs 4; had 2, 1", for when there is no room to name several players. */
static Text shortage_in_figures(const Scene *scene)
{
    const Round *round = latest_round(scene);
    Text figures = text_of("War needs %d; had", cards_needed(scene->game, round));
    const char *before = " ";
    for (int seat = 0; seat < scene->game->players; seat++) {
        if (!was_short(scene->game, round, seat))
            continue;
        text_add(&figures, "%s%d", before, round->held[seat]);
        before = ", ";
    }
    return figures;
}

/* The one thing that must be said of a round. */
static Text round_gist(const Scene *scene, int columns)
{
    const Round *round = latest_round(scene);
    if (war_was_cut_short(scene))
        return shortage_in_brief(scene, columns);
    if (round->upset)
        return text_of("Low %s beats %s, %s %d", rank_name(scene->game->bottom_value),
                       rank_name(scene->game->top_value), round->winner == NOBODY ? "pot" : "wins",
                       round->pot);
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
    if (war_was_cut_short(scene))
        add_wording(&caption, "%s", shortage_in_figures(scene).text);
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
static Text with_chart(const Scene *scene, const char *label, int columns)
{
    enum { LEVELS = 8, MOST_POINTS = CHART_POINTS / 2 };
    static const char *const ASCII[LEVELS] = {"_", ".", ",", "-", "=", "+", "*", "#"};
    static const char *const BLOCKS[LEVELS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const Game *game = scene->game;
    const int seat = game->winner == NOBODY ? 0 : game->winner;
    int points = min_of(columns - text_width(label), MOST_POINTS);
    if (game->rounds < MOST_POINTS)
        points = min_of(points, (int)game->rounds + 1);

    Text row = text_of("%s", label);
    if (points < 2)
        return row;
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

/* What happened in the last round, and why that ended the game. */
static Text ending_in_full(const Scene *scene)
{
    const Game *game = scene->game;
    Sentences told = {.gap = " ", .all = round_in_full(scene)};
    if (game->result == RESULT_LOOP)
        say(&told, "The piles are now as they were %" PRIu64 " rounds ago, so it repeats for ever.",
            game->loop);
    if (game->result == RESULT_LIMIT)
        say(&told, "That was the last round, and most cards wins%s: %s.",
            game->winner == NOBODY ? ", but the lead is shared" : "",
            counts_text(scene->setup, game).text);
    say_set_aside(&told, scene->setup);
    return told.all;
}

/* The one thing that must be said of an ending. */
static Text ending_gist(const Scene *scene, int columns)
{
    const Game *game = scene->game;
    if (game->result == RESULT_LOOP)
        return text_of("Repeats every %" PRIu64 " rounds", game->loop);
    if (game->result == RESULT_LIMIT && game->winner == NOBODY)
        return text_of("Tied for most cards");
    if (game->result == RESULT_LIMIT)
        return text_of("Most cards wins: %d", game->piles[game->winner].count);
    if (war_was_cut_short(scene) || latest_round(scene)->upset)
        return round_gist(scene, columns);
    if (game->players == 2)
        return with_name(scene, "", 1 - game->winner, " is out", columns);
    return text_of("Everyone else is out");
}

Caption caption_of_end(const Scene *scene, int columns)
{
    const Game *game = scene->game;
    const History *history = scene->history;
    const int aside = cards_set_aside(scene->setup);
    const char *stars = scene->unicode ? "★ ★" : "* *";
    const Text result = verdict(scene, columns - 2 * (text_width(stars) + 1));
    const Text cheer = text_of("%s %s %s", stars, result.text, stars);
    const Text figures =
        text_of("%s, biggest pot %d, %s of lead", counted((int64_t)game->wars, "war").text,
                history->biggest_pot, counted((int64_t)history->lead_changes, "change").text);
    const Text whose = seat_name(scene, game->winner == NOBODY ? 0 : game->winner, columns / 3);
    const Text chart = with_chart(scene, text_of("%s's cards ", whose.text).text, columns);
    const Text full = ending_in_full(scene);
    const Text gist = ending_gist(scene, columns);

    /* Where the cheer has to give way, the verdict's row also has the cards set aside, or a chart.
     */
    const Text headline = aside > 0 ? text_of("%s %d aside", result.text, aside)
                                    : with_chart(scene, text_of("%s ", result.text).text, columns);

    const bool ran_out = game->result == RESULT_WIN || game->result == RESULT_DRAW;
    const bool ended_by_shortage = ran_out && war_was_cut_short(scene);

    Caption caption = {.banner = {"Game Over"}, .ink = BOLD};
    add_wording(&caption, "%s\n%s\n%s.\n%s", cheer.text, full.text, figures.text, chart.text);
    add_wording(&caption, "%s\n%s", cheer.text, full.text);
    if (ended_by_shortage)
        add_wording(&caption, "%s\nA tie! %s.", headline.text,
                    shortage_in_brief(scene, CANVAS_COLUMNS).text);
    else
        add_wording(&caption, "%s\n%s\n%s", headline.text, gist.text, figures.text);
    add_wording(&caption, "%s\n%s", headline.text, gist.text);
    if (ended_by_shortage)
        add_wording(&caption, "%s\n%s", headline.text, shortage_in_figures(scene).text);
    return caption;
}
