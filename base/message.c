#include "base/message.h"

#include <stdarg.h>
#include <string.h>

bool fail(Message *message, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(message->text, sizeof message->text, format, args);
    va_end(args);
    return false;
}

bool message_add(Message *message, const char *format, ...)
{
    const size_t used = strlen(message->text);
    va_list args;
    va_start(args, format);
    vsnprintf(message->text + used, sizeof message->text - used, format, args);
    va_end(args);
    return false;
}

Message text_of(const char *format, ...)
{
    Message message = {0};
    va_list args;
    va_start(args, format);
    vsnprintf(message.text, sizeof message.text, format, args);
    va_end(args);
    return message;
}

void message_print(const Message *message, const char *program, FILE *out)
{
    fprintf(out, "%s: ", program);
    if (message->file) {
        put_escaped(message->file, out);
        if (message->line)
            fprintf(out, ":%d", message->line);
        fputs(": ", out);
    }
    put_escaped(message->text, out);
    fputc('\n', out);
}
