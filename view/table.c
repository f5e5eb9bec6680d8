/* A frame is, from the top: the title, the seats (seats.c), a caption (caption.c), and the rounds
 * before this one. */
#include "view/table.h"

#include "view/caption.h"
#include "view/sentences.h"

#include <inttypes.h>

enum {
    NARROWEST = 24,
    PROMPT_ROWS = 2, /* its own, and the one that Enter moves to, so the screen never scrolls */
    CAPTION_ROWS = 3 /* kept for the caption, above the earlier rounds */
};

Table table_for(const Console *console, const Setup *setup, const Game *dealt)
{
    return (Table){.console = console, .setup = setup, .history = history_of(dealt)};
}

/* The round's number and, as there is room, the banner in the middle and the seed on the right. */
static void draw_title(Canvas *canvas, const Scene *scene, const Caption *caption, int width)
{
    int column = canvas_put(canvas, 0, 0, PLAIN, round_title(scene->game).text);

    const int banner_width = text_width(caption->banner.text);
    column = max_of(column + 1, (width - banner_width) / 2);
    if (column + banner_width <= canvas->size.columns)
        column =
            canvas_put(canvas, 0, column, caption->ink == RED ? RED : BOLD, caption->banner.text);

    const Text seed = text_of("seed %" PRIu64, scene->setup->seed);
    const int seed_column = width - text_width(seed.text);
    if (column + 1 < seed_column)
        canvas_put(canvas, 0, seed_column, FAINT, seed.text);
}

/* Returns the row after it. If even the shortest wording is cut off, dots say so. */
static int draw_caption(Canvas *canvas, const Caption *caption, int row)
{
    const int room = canvas->size.rows - row;
    int i = 0;
    while (i + 1 < caption->count && canvas_measure(canvas, caption->wordings[i].text) > room)
        i++;
    const int end = canvas_wrap(canvas, row, caption->ink, caption->wordings[i].text);
    if (end > canvas->size.rows)
        canvas_put(canvas, canvas->size.rows - 1, canvas->size.columns - 3, PLAIN, "...");
    return end;
}

/* Latest first. The cards are left out where the rest of the line would not fit. */
static void draw_earlier_rounds(Canvas *canvas, const Scene *scene, int row)
{
    enum { CARD_COLUMNS = 4, GAP = 2, RESULT_COLUMNS = 20 };
    const Game *game = scene->game;
    const int digits = text_width(text_of("%" PRIu64, game->rounds).text);
    const int with_cards = digits + CARD_COLUMNS * game->players + GAP + RESULT_COLUMNS;
    const int cards = with_cards <= canvas->size.columns ? game->players : 0;

    for (uint64_t ago = 1; ago < RECENT_ROUNDS; ago++) {
        if (ago >= game->rounds)
            break;
        const Round *round = &scene->history->recent[ago];
        Text line = text_of("%*" PRIu64, digits, game->rounds - ago);
        for (int seat = 0; seat < cards; seat++) {
            const Text card = card_label(round->cards[seat], scene->unicode);
            text_add(&line, "%*s%s", CARD_COLUMNS - text_width(card.text), "", card.text);
        }
        const int room = canvas->size.columns - text_width(line.text) - GAP;
        text_add(&line, "%*s%s", GAP, "", round_in_brief(scene, round, room).text);
        canvas_put(canvas, row, 0, FAINT, line.text);
        row++;
    }
}

/* Below the smallest size that it is made for, the frame is drawn for that size. */
static int frame_columns(const Table *table)
{
    const int columns = terminal_size(table->console->out).columns;
    return max_of(NARROWEST, min_of(columns, CANVAS_COLUMNS));
}

/* `below` is how many rows must stay free under the frame. The seats keep the layout that they have
 * during play, unless that leaves no row for the caption. */
static void draw_frame(const Table *table, const Scene *scene, const Caption *caption, int below,
                       bool earlier_rounds)
{
    const int screen_rows = min_of(terminal_size(table->console->out).rows, CANVAS_ROWS + 1);
    const int columns = frame_columns(table);
    const Size in_play = {columns, screen_rows - PROMPT_ROWS};
    const Size now = {columns, screen_rows - below};
    Layout layout = layout_of(scene, in_play);
    if (TITLE_ROWS + layout.rows >= now.rows)
        layout = layout_of(scene, now);
    const int caption_row = TITLE_ROWS + layout.rows;

    Canvas canvas = {.size = {now.columns, max_of(now.rows, caption_row + 1)}};
    draw_title(&canvas, scene, caption, layout.width);
    seats_draw(&canvas, scene, &layout);
    int end = draw_caption(&canvas, caption, caption_row);
    if (earlier_rounds) {
        draw_earlier_rounds(&canvas, scene, max_of(end, caption_row + CAPTION_ROWS));
        end = max_of(end, caption_row + CAPTION_ROWS + RECENT_ROUNDS - 1);
    }
    canvas.size.rows = min_of(end, canvas.size.rows);
    canvas_show(&canvas, table->console);
}

static Scene scene_of(const Table *table, const Game *game)
{
    return (Scene){.setup = table->setup,
                   .game = game,
                   .history = &table->history,
                   .odds = table->topic == TOPIC_ODDS ? &table->odds : NULL,
                   .unicode = table->console->unicode};
}

static Caption caption_in_play(const Table *table, const Scene *scene)
{
    if (table->topic == TOPIC_ODDS)
        return caption_of_odds(&table->odds);
    if (table->topic == TOPIC_COMMANDS)
        return caption_of_commands();
    if (scene->game->rounds == 0)
        return caption_of_deal(scene, frame_columns(table));
    return caption_of_round(scene, frame_columns(table));
}

void table_draw(Table *table, const Game *game, Topic topic)
{
    table->topic = topic;
    const Scene scene = scene_of(table, game);
    const Caption caption = caption_in_play(table, &scene);
    draw_frame(table, &scene, &caption, PROMPT_ROWS, true);
}

void table_end(Table *table, const Game *game, int after)
{
    table->topic = TOPIC_PLAY;
    const Scene scene = scene_of(table, game);
    const Caption caption = game->result == RESULT_NONE
                                ? caption_of_stop(&scene, frame_columns(table))
                                : caption_of_end(&scene, frame_columns(table));
    const int columns = terminal_size(table->console->out).columns;
    const int rows_after = (after + columns - 1) / columns;
    draw_frame(table, &scene, &caption, rows_after + 1, false);
}
