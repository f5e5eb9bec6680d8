/* Errors and notes. A reader fills one in and returns false; only its program prints it. */
#ifndef MESSAGE_H
#define MESSAGE_H

#include "base/text.h"

typedef struct {
    char text[1024];  /* empty while nothing is wrong */
    const char *file; /* what it is about, if that is a file... */
    int line;         /* ...or a line of one */
} Message;

/* Both return false. One replaces the text, the other adds to it. */
FORMAT(2) bool fail(Message *message, const char *format, ...);
FORMAT(2) bool message_add(Message *message, const char *format, ...);

/* Formats any short text, to be passed on as a value. */
FORMAT(1) Message text_of(const char *format, ...);

/* Writes "PROGRAM: FILE:LINE: text" as one line, whatever the parts hold. */
void message_print(const Message *message, const char *program, FILE *out);

#endif
