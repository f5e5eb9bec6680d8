/* file.c makes text of a file's bytes. Its first lines then say whether it is data (data.c), a
 * spreadsheet (sheet.c) or plain (plain.c). Each of those opens hands and adds cards to them
 * (reader.c). cards.c says what a text's cards are, record.c what a record's is, and labels.h what
 * a label means.
 *
 * One rule holds throughout. Layout and labels say which words are cards; what the cards happen to
 * be does not. So if one deal can be written in a plain form, then any other can. */
#include "deal/deal.h"

#include "deal/data.h"
#include "deal/escapes.h"
#include "deal/plain.h"
#include "deal/sheet.h"

#include <stdlib.h>
#include <string.h>

/* Erases a Markdown fence, and a spreadsheet's sep= line. */
static void erase_wrapping(Reader *reader, Span text)
{
    Span line;
    while (span_field(&text, '\n', &line)) {
        line = span_trim(line, is_space);
        const Span word = span_trim(line, is_separator);
        const bool fence = span_starts(line, "```") || span_starts(line, "~~~");
        const bool sep = span_starts(word, "sep=") && span_size(word) <= strlen("sep=|");
        if ((fence || sep) && !span_has_any(word, ": ") && hand_of(word).cards == 0)
            write_spaces_over(reader, line);
    }
}

/* The first line that is not empty or a comment, or an empty one at the end of the text. */
static Span first_line(Span text)
{
    Span line;
    while (span_field(&text, '\n', &line)) {
        line = span_trim(without_comment(line), is_space);
        if (strspn(line.start, "-,;{ \t\"") < span_size(line))
            return line;
    }
    return (Span){text.end, text.end};
}

/* Two or more words with only spaces between them, and nothing like a card. */
static bool is_title(Span line)
{
    int words = 0;
    bool ordinary = false; /* some word is too long and plain to be a mistyped card */
    Span rest = line;
    Span word;
    while (span_field(&rest, ' ', &word)) {
        const bool card = hand_of(word).cards > 0 || word_in(word).suit != NONE;
        const bool mistyped = is_spoilt_card(word) && span_has_any(word, CAPITALS);
        if (card || mistyped)
            return false;
        words += span_size(word) > 0 && !span_is(word, BULLETS);
        const bool plain = !span_has_any(word, "0123456789./-\xE2\xF0"); /* those start symbols */
        if (span_size(word) > 2 && plain && !is_error_value(word))
            ordinary = true;
    }
    return words >= 2 && ordinary && !span_has_any(line, ":=,;|\t[{");
}

/* "Opening hands:" above the names. But "Mary Ann:" there is a player whose cards are missing. */
static bool is_heading(Span line, Span next_line)
{
    if (span_size(line) == 0 || line.end[-1] != ':' || !span_has_any(next_line, ":"))
        return false;
    line.end--;
    const Words list = words_of(line);
    bool of_the_deal = is_like_a_sentence(line);
    for (int i = 0; i < list.count; i++)
        of_the_deal = of_the_deal || span_is(list.words[i].text, HEADING_WORDS);
    return of_the_deal && list.whole == 0 && list.cards <= 1 && !span_has_any(line, ":");
}

static void read_text(Reader *reader)
{
    Span text = span_of(reader->text);
    erase_wrapping(reader, text);
    Span first = first_line(text);
    const Span below = {first.end + strcspn(first.end, "\n"), text.end};
    const Span title = span_trim(first, is_separator);
    if (!is_data(reader, text.start) && (is_title(title) || is_heading(first, first_line(below)))) {
        reader->title = title;
        text = below;
        first = first_line(text);
    }

    const bool plain = is_named_hand(unescaped(reader, first));
    const bool bare_name = first.start[strcspn(first.start, ":#\n\"'[({")] == ':'; /* even x=y: */
    const bool may_be_data = !plain || (span_has_any(first, "[\"'") && !is_listed_hand(first));
    const bool lists = span_starts(first, "["); /* without labels, perhaps in JSON */
    if (may_be_data && !bare_name && is_data(reader, text.start))
        read_data(reader, text);
    else if (plain || lists || !read_sheet(reader, text))
        read_plain(reader, text);
}

bool deal_read(FILE *in, int players, Aces aces, DealFile *file, Message *error)
{
    *file = (DealFile){0};
    Reader *reader = calloc(1, sizeof *reader); /* too large for the stack of every system */
    if (!reader)
        return fail(error, "cannot be read: out of memory");
    reader->file = file;
    reader->error = error;
    reader->title = NO_TEXT;
    const bool is_text = file_read(in, reader->text, error);
    if (is_text)
        read_text(reader);
    const bool read = is_text && make_deal(reader, players, aces);
    free(reader);
    return read;
}
