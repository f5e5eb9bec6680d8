#include "base/text.h"

#include <inttypes.h>
#include <string.h>

/* Ends a full text with dots, in place of whole characters. */
static void mark_as_cut(Text *text)
{
    const char *last_place = text->text + sizeof text->text - sizeof "...";
    const char *place = text->text;
    for (const char *next = place; next <= last_place; utf8_next(&next))
        place = next;
    memcpy(text->text + (place - text->text), "...", sizeof "...");
}

void text_add_list(Text *text, const char *format, va_list arguments)
{
    const size_t used = strlen(text->text);
    const size_t room = sizeof text->text - used;
    const int wanted = vsnprintf(text->text + used, room, format, arguments);
    if ((size_t)wanted >= room)
        mark_as_cut(text);
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

Text text_of(const char *format, ...)
{
    Text text;
    text.text[0] = '\0';
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return text;
}

int text_width(const char *text)
{
    return span_width(span_of(text));
}

const char *first_that_fits(const char *const wordings[], int columns)
{
    int i = 0;
    while (wordings[i + 1] && text_width(wordings[i]) > columns)
        i++;
    return wordings[i];
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

Text counted(int64_t count, const char *noun)
{
    return text_of("%" PRId64 " %s%s", count, noun, plural((uint64_t)count));
}

bool fail(Message *error, const char *format, ...)
{
    error->what.text[0] = '\0';
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&error->what, format, arguments);
    va_end(arguments);
    return false;
}

void message_print(const Message *message, const char *program, FILE *out)
{
    fprintf(out, "%s: ", program);
    if (message->file) {
        put_escaped(message->file, out);
        if (message->line > 0)
            fprintf(out, ":%d", message->line);
        fputs(": ", out);
    }
    put_escaped(message->what.text, out);
    fputc('\n', out);
}
