#include "setup/replay.h"

#include <inttypes.h>
#include <string.h>

static bool is_all_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

/* Leaves the quotes, and has the shell's printf make bytes that a terminal cannot show. */
static void put_by_printf(FILE *out, Span bytes)
{
    fputs("'\"$(printf '", out);
    for (const char *byte = bytes.start; byte < bytes.end; byte++)
        fprintf(out, "\\%03o", (unsigned char)*byte);
    fputs("')\"'", out);
}

/* The shell drops line ends from the end of what printf writes. So a line end takes the character
 * after it along, and those at the very end of the word are written as they are. */
static void put_quoted(FILE *out, const char *word)
{
    putc('\'', out);
    while (*word) {
        Span character = {word, word};
        const uint32_t code = utf8_next(&character.end);
        if (code == '\'' || code == '\\') {
            /* These go outside the quotes, because fish reads a backslash in them as special. */
            fprintf(out, "'\\%c'", *word);
        } else if (is_printable(code) || is_all_of(word, "\n")) {
            fwrite(word, 1, span_size(character), out);
        } else {
            while (character.end[-1] == '\n')
                utf8_next(&character.end);
            put_by_printf(out, character);
        }
        word = character.end;
    }
    putc('\'', out);
}

static void put_word(FILE *out, const char *word)
{
    static const char HARMLESS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_./,+-";
    if (word[0] != '\0' && is_all_of(word, HARMLESS))
        fputs(word, out);
    else
        put_quoted(out, word);
}

void replay_print(FILE *out, const char *program, const Setup *setup, uint64_t seed)
{
    put_word(out, program);
    fprintf(out, " -s %" PRIu64, seed);
    if (setup->players_asked > 0)
        fprintf(out, " -p %d", setup->deal.players);
    const Text rules = rules_text(&setup->rules, RULES_CHANGED);
    if (rules.text[0] != '\0')
        fprintf(out, " -r %s", rules.text);
    if (setup->path) {
        fputs(" -d ", out);
        put_word(out, setup->path);
    }
    if (setup->mix)
        fputs(" -x", out);
    if (setup->name_list) {
        fputs(" -n ", out);
        put_word(out, setup->name_list);
    }
}
