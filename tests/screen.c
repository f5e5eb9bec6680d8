#include "tests/screen.h"

static void erase(Screen *screen, int row, int column)
{
    for (; column < screen->size.columns; column++)
        screen->cells[row][column] = ' ';
}

void screen_open(Screen *screen, Size size)
{
    *screen = (Screen){.size = size};
    for (int row = 0; row < size.rows; row++)
        erase(screen, row, 0);
    setenv("COLUMNS", text_of("%d", size.columns).text, 1);
    setenv("LINES", text_of("%d", size.rows).text, 1);
}

static void new_line(Screen *screen)
{
    screen->column = 0;
    if (++screen->row < screen->size.rows)
        return;
    memmove(screen->cells, screen->cells + 1, (size_t)--screen->row * sizeof *screen->cells);
    erase(screen, screen->row, 0);
    screen->scrolled++;
}

/* Returns the end of the code. */
static const char *obey(Screen *screen, const char *code)
{
    const char *last = code + strspn(code, "[0123456789;");
    assert(*code == '[' && (*last == 'm' || (last == code + 1 && strchr("HKJ", *last))));
    if (*last == 'H')
        screen->row = screen->column = 0;
    if (*last == 'K' || *last == 'J') /* after a full row, the cursor is still on its last cell */
        erase(screen, screen->row, min_of(screen->column, screen->size.columns - 1));
    for (int row = screen->row + 1; *last == 'J' && row < screen->size.rows; row++)
        erase(screen, row, 0);
    return last + 1;
}

void screen_play(Screen *screen, Span text)
{
    for (Span one = {text.start, text.start}; one.end < text.end; one.start = one.end) {
        const uint32_t code = utf8_next(&one.end);
        if (code == '\033') {
            one.end = obey(screen, one.end);
        } else if (code == '\n') {
            new_line(screen);
        } else if (code == '\r') {
            screen->column = 0;
        } else {
            const int width = span_width(one);
            assert(is_printable(code) && screen->column + width <= screen->size.columns);
            for (int i = 0; i < width; i++)
                screen->cells[screen->row][screen->column++] = i ? 0 : code;
        }
    }
}

const char *screen_frame(Screen *screen, const char *text)
{
    const char *end = strstr(text, "\033[J");
    if (end)
        screen_play(screen, (Span){text, end += strlen("\033[J")});
    return end;
}

Shot screen_part(const Screen *screen, int from, int to, int left, int right)
{
    Shot part = {""};
    char *end = part.text;
    for (int row = from; row <= to; row++) {
        for (int column = left; column < right; column++)
            if (screen->cells[row][column])
                end = utf8_put(end, screen->cells[row][column]);
        while (end > part.text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return part;
}

Shot screen_text(const Screen *screen)
{
    return screen_part(screen, 0, screen->size.rows - 1, 0, screen->size.columns);
}

Shot replayed(Size size, const char *output)
{
    Screen screen;
    screen_open(&screen, size);
    screen_play(&screen, span_of(output));
    return screen_text(&screen);
}

int screen_find(const Screen *screen, const char *text)
{
    for (int row = 0; row < screen->size.rows; row++)
        if (strstr(screen_part(screen, row, row, 0, screen->size.columns).text, text))
            return row;
    return -1;
}

Shot shot(Size size, const char *arguments, const char *input, int frames)
{
    Screen screen;
    screen_open(&screen, size);
    Run *result = calloc(1, sizeof *result); /* inlined many times, it would outgrow a frame */
    assert(result);
    run_at_table(result, arguments, input);
    for (const char *rest = result->out; rest && frames-- > 0;)
        rest = screen_frame(&screen, rest);
    free(result);
    assert(screen.scrolled == 0);
    return screen_text(&screen);
}

Shot unwrapped(Shot seen)
{
    for (char *next = seen.text; *next; next++)
        if (*next == '\n')
            *next = ' ';
    return seen;
}
