#include "deal/syntax.h"

#include "deal/escapes.h"

#include <string.h>

enum { MAX_NESTING = 32 };

const char *after_blanks(const char *next)
{
    for (;;) {
        const char *after = next;
        const uint32_t code = utf8_next(&after);
        if (code == '#' && !is_error_value((Span){next, next + strcspn(next, " ,;]}\n")}))
            after += strcspn(after, "\n");
        else if (!is_space(code) && code != ',' && code != ';')
            return next;
        next = after;
    }
}

/* The end of the string or bare word that starts here; NULL if there is none. */
static const char *word_end(const char *start)
{
    if (*start != '"' && *start != '\'')
        return strchr("[]{}():=", *start) ? NULL : start + 1 + strcspn(start + 1, ",;:=[]{}()\n#");
    const char *next = start + 1;
    while (*next && *next != *start)
        next += next[0] == '\\' && next[1] ? 2 : 1;
    return *next ? next + 1 : NULL;
}

bool is_data(Reader *reader, const char *text)
{
    text = after_blanks(text);
    if (*text != '{' && *text != '[')
        return word_end(text) && *after_blanks(word_end(text)) == '=';
    const char *brace = strchr(text, '{');
    const char *item = after_blanks(text + 1); /* it may be a whole hand, as in ["KH 9S", "7C"] */
    const char *end = *item == '"' || *item == '\'' ? word_end(item) : NULL;
    const bool a_hand = end && hand_of(unescaped(reader, (Span){item, end})).cards > 1;
    return a_hand || (brace && strpbrk(brace, ":="));
}

const char *find_ends(Reader *reader, const char *next, char closer, int depth)
{
    const char *opener = next - (depth > 0 ? 1 : 0);
    if (depth > MAX_NESTING)
        refuse(reader, span_of(opener), "is nested too deep; the limit is 32 brackets");
    next = after_blanks(next);
    while (*next != closer && !reader->failed) {
        const char *end = strchr(":=", *next) ? next + 1 : word_end(next);
        if (*next == '\0')
            refuse(reader, span_of(opener), "opens a bracket that is never closed; close it");
        else if (strchr("[{(", *next))
            end = find_ends(reader, next + 1, strchr(BRACKETS, *next)[1], depth + 1) + 1;
        if (!end)
            refuse(reader, span_of(next), "is out of place; check the brackets and quotes");
        if (!end || reader->failed)
            break;
        reader->ends[next - reader->text] = (int)(end - reader->text);
        next = after_blanks(end);
    }
    return next;
}

static void take_value(Reader *reader, Span *rest, Member *member)
{
    const char *start = rest->start;
    if (start >= rest->end || strchr(":=", *start)) {
        refuse(reader, span_of(member->text.start), "is cut short; put a value after each : or =");
        return;
    }
    const char *end = reader->text + reader->ends[start - reader->text];
    member->group = strchr("[{(", *start) != NULL;
    member->quoted = *start == '"' || *start == '\'';
    const int margin = member->group || member->quoted ? 1 : 0;
    member->value = (Span){start + margin, end - margin};
    if (!member->group)
        member->value = span_trim(unescaped(reader, member->value), is_space);
    member->text.end = end;
    rest->start = after_blanks(end);
}

bool next_member(Reader *reader, Span *rest, Member *member)
{
    rest->start = after_blanks(rest->start);
    if (reader->failed || rest->start >= rest->end)
        return false;
    *member = (Member){.text = *rest, .label = NO_TEXT, .value = NO_TEXT};
    take_value(reader, rest, member);
    if (rest->start < rest->end && strchr(":=", *rest->start)) {
        member->label = member->value;
        rest->start = after_blanks(rest->start + 1);
        take_value(reader, rest, member);
    }
    return !reader->failed;
}
