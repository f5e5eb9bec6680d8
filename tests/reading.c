#include "tests/reading.h"

#include "deal/deal.h"

Text reading(const char *bytes, size_t size)
{
    FILE *in = tmpfile();
    fwrite(bytes, 1, size, in);
    rewind(in);
    DealFile file;
    Message error = {0};
    Text result = {""};
    const bool read = deal_read(in, 0, ACES_HIGH, &file, &error);
    fclose(in);
    if (!read)
        text_add(&result, "%d: %s", error.line, error.what.text);
    for (int hand = 0; read && hand < MAX_PLAYERS && file.deal.hands[hand].count; hand++)
        text_add(&result, "%s[%s]", file.names[hand].text, pile_text(&file.deal.hands[hand]).text);
    for (int i = 0; i < file.note_count; i++)
        text_add(&result, " %d: %s", file.notes[i].line, file.notes[i].what.text);
    return result;
}

Text reading_of(const char *text)
{
    return reading(text, strlen(text));
}

Text hands_in(const char *text)
{
    Text read = reading_of(text);
    char *notes = strstr(read.text, "] ");
    if (notes)
        notes[1] = '\0';
    return read;
}

void assert_hands(const char *const rows[][2], int count)
{
    for (int i = 0; i < count; i++)
        assert(in_case(rows[i][0], same(hands_in(rows[i][0]).text, rows[i][1])));
}

/* After the ; comes the way to mend the file. */
void assert_refusals(const char *const rows[][2], int count)
{
    for (int i = 0; i < count; i++) {
        Text error = reading_of(rows[i][0]);
        assert(in_case(rows[i][0], has(error.text, "; ")));
        error.text[strlen(rows[i][1])] = '\0';
        assert(in_case(rows[i][0], same(error.text, rows[i][1])));
    }
}
