#include "io/table.h"

#include <inttypes.h>

enum {
    PROMPT_ROWS =
        2, /* the prompt's, and the one that Enter moves to: so the screen never scrolls */
    CAPTION_ROWS = 3, /* kept for the caption, above the earlier rounds */
    STOP_ROWS = 3     /* kept under the last frame, for the command that goes on */
};

/* The round's number, the banner in the middle and, if there is room, the seed. */
static void draw_title(Canvas *canvas, const Scene *scene, const Caption *caption, int width)
{
    const Message seed = text_of("seed %" PRIu64, scene->setup->seed);
    int column =
        canvas_put(canvas, 0, 0, PLAIN, text_of("Round %" PRIu64, scene->game->rounds).text);
    const int banner = text_width(caption->banner.text), at_seed = width - text_width(seed.text);
    column = max_of(column + 1, (width - banner) / 2);
    column = canvas_put(canvas, 0, column, caption->ink == RED ? RED : BOLD, caption->banner.text);
    if (column + 1 < at_seed)
        canvas_put(canvas, 0, at_seed, FAINT, seed.text);
}

/* Returns the row after it. */
static int draw_caption(Canvas *canvas, const Caption *caption, int row, int last_row)
{
    const Message *wording = caption->wordings;
    while (wording + 1 < caption->wordings + WORDINGS &&
           canvas_wrap(canvas, CANVAS_ROWS, PLAIN, wording->text) - CANVAS_ROWS > last_row - row)
        wording++;
    return canvas_wrap(canvas, row, caption->ink, wording->text);
}

/* The rounds before this one, latest first. Their cards are left out where the rest would not fit.
 */
static void draw_history(Canvas *canvas, const Scene *scene, int row)
{
    const int players = scene->game->players, columns = canvas->size.columns;
    const int digits = text_width(text_of("%" PRIu64, scene->game->rounds).text);
    const int shown = digits + 4 * players + 22 <= columns ? players : 0;
    for (int ago = 1; ago < RECENT_ROUNDS && (uint64_t)ago < scene->game->rounds; ago++) {
        const Round *round = &scene->story->recent[ago];
        const Message number = text_of("%*" PRIu64, digits, scene->game->rounds - (uint64_t)ago);
        int column = canvas_put(canvas, row, 0, FAINT, number.text);
        for (int seat = 0; seat < shown; seat++) {
            const Message card = card_label(round->cards[seat], scene->unicode);
            column = canvas_put(canvas, row, column + 4 - text_width(card.text), FAINT, card.text);
        }
        canvas_put(canvas, row++, column + 2, FAINT,
                   round_in_brief(scene, round, max_of(4, columns - column - 12)).text);
    }
}

static void draw_frame(Table *table, const Scene *scene, const Caption *instead, bool last)
{
    const Console *console = table->console;
    const Size screen = terminal_size(console->out);
    /* A terminal that grows may bring scrollback down to where the frame goes. */
    if (console->steady &&
        (screen.rows != table->screen.rows || screen.columns != table->screen.columns))
        canvas_make_room(console, screen);
    table->screen = screen;

    Canvas canvas = {.size = {min_of(screen.columns, CANVAS_COLUMNS),
                              min_of(screen.rows - PROMPT_ROWS, CANVAS_ROWS - 1)}};
    const int columns = canvas.size.columns;
    const Layout layout = layout_of(scene, canvas.size);
    const Caption caption = instead ? *instead
                            : last  ? caption_of_end(scene, columns)
                                    : caption_of(scene, columns);
    canvas.size.rows += last; /* no prompt follows */
    draw_title(&canvas, scene, &caption, layout.width);
    seats_draw(&canvas, scene, &layout);
    const int kept = last && !scene->game->result ? STOP_ROWS : 0, top = 1 + layout.rows;
    int row = draw_caption(&canvas, &caption, top, canvas.size.rows - kept);
    if (console->steady && !last) {
        draw_history(&canvas, scene, max_of(row, top + CAPTION_ROWS));
        row = max_of(row, top + CAPTION_ROWS + RECENT_ROUNDS - 1);
    }
    canvas.size.rows = min_of(row, canvas.size.rows);
    canvas_show(&canvas, console);
}

void table_draw(Table *table, const Game *game, const Odds *odds, const Caption *instead)
{
    draw_frame(table, &(Scene){table->setup, game, &table->story, odds, table->console->unicode},
               instead, false);
}

void table_end(Table *table, const Game *game)
{
    draw_frame(table, &(Scene){table->setup, game, &table->story, NULL, table->console->unicode},
               NULL, true);
}
