#include "ttt/grid.h"

#include <ctype.h>
#include <string.h>

bool grid_parse(Board *board, const char *text, Message *error)
{
    const char *next = text;
    int square = 0;
    for (; square < SQUARES; square++, next++) {
        next += square > 0 && square % 3 == 0 && *next == '/';
        const int letter = toupper((unsigned char)*next);
        if (!letter || !strchr("XO.-_", letter))
            break;
        board->squares[square] = letter == 'X' ? MARK_X : letter == 'O' ? MARK_O : MARK_NONE;
    }
    if (square < SQUARES || *next)
        return fail(error, "a board is nine of X, O and . (free), as in XO./.X./..., not \"%.60s\"",
                    text);
    const char *reason = board_settle(board);
    return !reason || fail(error, "no game reaches the board \"%s\": %s", text, reason);
}

/* Seven columns, whether the icon takes one or two. */
static void draw_square(const Console *console, const Board *board, const Icon icons[2], int square)
{
    const Mark mark = board->squares[square];
    const char number[] = {(char)('1' + square), '\0'};
    const char *shown = mark == MARK_NONE ? number : icons[mark].text;
    const bool won = mark != MARK_NONE && board_lines(board, mark) >> square & 1;
    char text[16];
    snprintf(text, sizeof text, won ? "  [%s]%*s" : "   %s %*s", shown, 3 - text_width(shown), "");
    static const Ink INKS[] = {[MARK_X] = BLUE, [MARK_O] = ORANGE, [MARK_NONE] = FAINT};
    console_paint(console, won ? REVERSE : INKS[mark], text);
}

void grid_draw(const Console *console, const Board *board, const Icon icons[2])
{
    static const struct {
        const char *top, *middle, *bottom, *side;
    } FRAMES[] = {
        {"+-------+-------+-------+", "+-------+-------+-------+", "+-------+-------+-------+",
         "|"},
        {"╭───────┬───────┬───────╮", "├───────┼───────┼───────┤", "╰───────┴───────┴───────╯",
         "│"},
    };
    const int style = console->unicode;
    fprintf(console->out, "\n  %s\n", FRAMES[style].top);
    for (int square = 0; square < SQUARES; square++) {
        fprintf(console->out, square % 3 == 0 ? "  %s" : "%s", FRAMES[style].side);
        draw_square(console, board, icons, square);
        if (square % 3 == 2)
            fprintf(console->out, "%s\n  %s\n", FRAMES[style].side,
                    square < SQUARES - 1 ? FRAMES[style].middle : FRAMES[style].bottom);
    }
}
