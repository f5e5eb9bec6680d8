#include "io/table.h"

#include "io/log.h"

#include <inttypes.h>
#include <string.h>

/* Pictures */

static const char *const CARDS_TXT[] = {
#include "io/cards.inc"
};

const char *picture_row(const char *name, int row)
{
    char heading[16];
    snprintf(heading, sizeof heading, "[%s]", name);
    for (int i = 0; i + 1 + row < COUNT(CARDS_TXT); i++)
        if (strcmp(CARDS_TXT[i], heading) == 0)
            return CARDS_TXT[i + 1 + row];
    return "";
}

/* What a byte of a picture is drawn as, or NULL for itself. */
static const char *glyph(char byte, Suit suit, bool unicode)
{
    static const char *const SUIT_GLYPHS[2][SUITS] = {{"C", "D", "H", "S"}, {"♣", "♦", "♥", "♠"}};
    static const char FRAME[] = ",.`'-|#";
    static const char *const FRAME_GLYPHS[] = {"╭", "╮", "╰", "╯", "─", "│", "▒"};
    if (byte == '*')
        return SUIT_GLYPHS[unicode][suit];
    const char *found = strchr(FRAME, byte);
    return found && unicode ? FRAME_GLYPHS[found - FRAME] : NULL;
}

/* The table is a column for each seat, written a line at a time. */

enum { WIDEST_COLUMN = 26, MOST_BACKS = 3, BACK_SHOWS = 2 };

typedef struct {
    const Console *console;
    const Game *game;
    int width; /* of a column */
    int owed;  /* spaces, written only if something follows them on the line */
} Table;

static void put_centred(Table *table, Ink ink, const char *text, int width)
{
    const int spare = table->width - width;
    if (width > 0) {
        fprintf(table->console->out, "%*s", table->owed + spare / 2, "");
        console_paint(table->console, ink, text);
    }
    table->owed = width > 0 ? spare - spare / 2 : table->owed + spare;
}

static void end_line(Table *table)
{
    putc('\n', table->console->out);
    table->owed = 0;
}

/* A row of a card's face or, for NO_CARD, of the back. */
static void put_picture(Table *table, Card card, int row)
{
    const char *source = picture_row(card ? card_rank(card) : "back", row);
    const Suit suit = card_suit(card);
    char text[4 * PICTURE_WIDTH + 1] = "";
    for (size_t size = 0; *source && size + 4 < sizeof text; source++) {
        const char *drawn = glyph(*source, suit, table->console->unicode);
        size += (size_t)sprintf(text + size, "%s", drawn ? drawn : (char[]){*source, '\0'});
    }
    const Ink ink = !card ? BLUE : suit == DIAMONDS || suit == HEARTS ? RED : PLAIN;
    put_centred(table, ink, text, PICTURE_WIDTH);
}

/* Face-down cards are tucked under the face, each showing its lower edge. If several players drop
 * out there is much to tell, and the screen has room for only one. */
static int height_of(const Round *round, int seat)
{
    const int most = several(round->out) ? 1 : MOST_BACKS;
    const int backs = round->laid[seat] < most ? round->laid[seat] : most;
    return round->cards[seat] ? PICTURE_HEIGHT + BACK_SHOWS * backs : 0;
}

static void draw_cards(Table *table, const Round *round)
{
    int height = 0;
    for (int seat = 0; seat < table->game->players; seat++)
        if (height_of(round, seat) > height)
            height = height_of(round, seat);
    for (int row = 0; row < height; row++) {
        for (int seat = 0; seat < table->game->players; seat++)
            if (row >= height_of(round, seat))
                put_centred(table, PLAIN, "", 0);
            else if (row < PICTURE_HEIGHT)
                put_picture(table, round->cards[seat], row);
            else
                put_picture(table, NO_CARD,
                            PICTURE_HEIGHT - BACK_SHOWS + (row - PICTURE_HEIGHT) % BACK_SHOWS);
        end_line(table);
    }
}

/* A name too wide for its column loses its end, and a ~ says so. */
static Name shortened(Name name, int columns)
{
    if (span_width(span_of(name.text)) <= columns)
        return name;
    const char *end = name.text;
    for (const char *next = end; span_width((Span){name.text, next}) < columns; utf8_next(&next))
        end = next;
    memcpy(name.text + (end - name.text), "~", 2);
    return name;
}

static Table draw_names(const Console *console, const Setup *setup, const Game *game)
{
    const int share = TABLE_WIDTH / game->players;
    Table table = {console, game, share < WIDEST_COLUMN ? share : WIDEST_COLUMN, 0};
    end_line(&table);
    for (int seat = 0; seat < game->players; seat++) {
        const Name name = shortened(setup->names[seat], table.width - 1);
        put_centred(&table, BOLD, name.text, span_width(span_of(name.text)));
    }
    end_line(&table);
    return table;
}

/* The bar has a cell for each card, in each seat's own mark and colour, and then the pot's. */

static_assert(MAX_PLAYERS == 6, "each seat needs a mark and an ink");

static const char *mark_of(const Table *table, int owner)
{
    static const char *const MARKS[2][MAX_PLAYERS + 1] = {{"#", "=", "@", "+", "%", "o", "."},
                                                          {"█", "▒", "■", "▓", "▄", "░", "·"}};
    return MARKS[table->console->unicode][owner];
}

static const Ink INKS[MAX_PLAYERS + 1] = {GREEN, YELLOW, CYAN, MAGENTA, BLUE, RED, PLAIN};

static void draw_counts(Table *table)
{
    for (int seat = 0; seat < table->game->players; seat++) {
        const int count = table->game->piles[seat].count;
        char text[32] = "out";
        if (seats_have(table->game->in, seat))
            snprintf(text, sizeof text, "%s %d card%s", mark_of(table, seat), count,
                     plural((uint64_t)count));
        put_centred(table, seats_have(table->game->in, seat) ? INKS[seat] : FAINT, text,
                    span_width(span_of(text)));
    }
    end_line(table);
}

static void draw_bar(Table *table)
{
    const Game *game = table->game;
    int cards = game->pot;
    for (int seat = 0; seat < game->players; seat++)
        cards += game->piles[seat].count;
    fprintf(table->console->out, "%*s", (table->width * game->players - cards) / 2, "");
    for (int owner = 0; owner <= MAX_PLAYERS; owner++)
        for (int i = owner == MAX_PLAYERS ? game->pot : game->piles[owner].count; i > 0; i--)
            console_paint(table->console, INKS[owner], mark_of(table, owner));
    end_line(table);
}

void table_start(const Console *console, const Setup *setup, const Game *game)
{
    Table table = draw_names(console, setup, game);
    for (int row = 0; row < PICTURE_HEIGHT; row++) {
        for (int seat = 0; seat < game->players; seat++)
            put_picture(&table, NO_CARD, row);
        end_line(&table);
    }
    draw_counts(&table);
    draw_bar(&table);
}

void table_round(const Console *console, const Setup *setup, const Game *game, const Round *round)
{
    Table table = draw_names(console, setup, game);
    draw_cards(&table, round);
    draw_counts(&table);
    draw_bar(&table);
    Prose prose = {console->out, TABLE_WIDTH,
                   fprintf(console->out, "Round %" PRIu64 ":", game->rounds)};
    if (round->called) {
        console_paint(console, RED, " " DECLARE_WAR);
        prose.column += (int)strlen(" " DECLARE_WAR);
    }
    log_outcome(prose, setup, game, round);
}
