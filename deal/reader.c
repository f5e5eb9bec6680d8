#include "deal/reader.h"

#include <string.h>

/* It is 0 for a text that is no part of the file. */
static int line_of(const Reader *reader, Span what)
{
    const uintptr_t place = (uintptr_t)what.start - (uintptr_t)reader->text;
    if (place >= sizeof reader->text)
        return 0;
    int line = 1;
    for (size_t i = 0; i < place % TEXT_ROOM; i++)
        line += reader->text[i] == '\n' ? 1 : 0;
    return line;
}

void refuse(Reader *reader, Span what, const char *why)
{
    if (reader->failed)
        return;
    Span lines = span_trim(what, is_space); /* only the first is quoted */
    span_field(&lines, '\n', &what);
    reader->failed = true;
    reader->error->line = line_of(reader, what);
    fail(reader->error, "\"%.*s\" %s", QUOTED(what), why);
}

static void note(Reader *reader, Span where, Text what)
{
    DealFile *file = reader->file;
    if (file->note_count < MAX_NOTES)
        file->notes[file->note_count++] = (Message){.what = what, .line = line_of(reader, where)};
}

char *copy_place(Reader *reader, Span original)
{
    return reader->text + TEXT_ROOM + (original.start - reader->text);
}

void write_spaces_over(Reader *reader, Span part)
{
    memset(reader->text + (part.start - reader->text), ' ', span_size(part));
}

Hand *open_hand(Reader *reader, Span name, Span place)
{
    if (reader->hand_count == MAX_PLAYERS)
        refuse(reader, place, "starts a 7th hand; a hand is a row, and suits need letters");
    for (int seat = 0; seat < reader->hand_count; seat++)
        if (span_size(name) > 0 && span_equals(reader->hands[seat].name, name))
            refuse(reader, name, "is used twice; give each player their own name, in one deal");
    if (reader->failed)
        return reader->hands; /* nothing more is added to it */
    Name *copy = &reader->file->names[reader->hand_count];
    if (span_size(name) > 0 && !name_copy(copy, name, reader->error)) {
        reader->error->line = line_of(reader, name);
        reader->failed = true;
    }
    if (span_size(name) > 0 && !span_is_visible(name))
        note(reader, name, text_of("this name has nothing visible in it; -n gives another"));
    reader->hands[reader->hand_count] = (Hand){.name = name, .place = place, .text = NO_TEXT};
    return &reader->hands[reader->hand_count++];
}

static const char *why_no_card(Span word)
{
    if (is_error_value(word))
        return "is not a card, but stands for a missing value; put the card there";
    if (span_is_digits(word))
        return "is not a card; ranks count from 2 up to 14 for the ace, with spaces between cards";
    if (span_has_any(word, ":="))
        return "is not a card; start a line with Name: for each hand, or with Name = [ for each";
    if (hand_of(word).cards > 1)
        return "is not one card; write each card apart, or all of a hand as one word";
    return "is not a card; write English cards like QH or 10S with spaces between them, put : "
           "after a name, and put # and a space before a comment";
}

void add_card(Reader *reader, Hand *hand, Word card)
{
    if (card.rank == NONE || span_is(card.text, "0"))
        refuse(reader, card.text, why_no_card(card.text));
    if (reader->card_count == MAX_CARDS)
        refuse(reader, card.text, "is the 109th card; a deal holds 108 at most");
    if (card.rank == ACE && span_has_any(card.text, "4"))
        reader->ace_as_14 = true;
    else if (card.rank == ACE && span_has_any(card.text, "1"))
        reader->ace_as_1 = card.text;
    if (reader->ace_as_1.start && reader->ace_as_14)
        refuse(reader, card.text, "puts both 1 and 14 in one deal; write every ace the same way");
    if (reader->failed)
        return;
    reader->suits = reader->suits || card.suit != NONE;
    reader->card_count++;
    hand->cards[hand->size++] = card;
    hand->text = (Span){hand->cards[0].text.start, card.text.end};
}

void add_cards(Reader *reader, Hand *hand, Span text)
{
    const Words list = split_hand(text);
    for (int i = 0; i < list.count; i++)
        add_card(reader, hand, list.words[i]);
    if (list.run && list.whole == 0 && span_has_any(text, "TJQKAtjqka"))
        reader->letter_run = true;
    else if (list.run && list.whole == 0)
        reader->number_run = span_trim(text, is_separator);
}

static void check_hands(Reader *reader)
{
    const Hand *first = reader->hands;
    const bool from_war_l = reader->listed == reader->hand_count; /* then every name is a player */
    if (span_size(reader->number_run) > 0 && !reader->letter_run)
        refuse(reader, reader->number_run, why_no_card(reader->number_run));
    for (const Hand *hand = first; hand < first + reader->hand_count; hand++) {
        if (hand->size == 0)
            refuse(reader, hand->place, "opens an empty hand; give it a card, or put # before it");
        if ((span_size(hand->name) == 0) != (span_size(first->name) == 0))
            refuse(reader, hand->place, "may be a part of the deck; name each hand, or keep one");
        const bool result = span_is(hand->name, RESULT_LABELS) && !from_war_l;
        for (const Hand *other = first; other < first + reader->hand_count; other++)
            if (result && span_equals_in_any_case(hand->text, other->name))
                refuse(reader, hand->name, "may say who won; take it out, or rename that player");
        for (const Word *card = hand->cards; card < hand->cards + hand->size; card++)
            if (reader->suits && !is_whole(*card))
                refuse(reader, card->text, "has no suit, but others do; give all a suit, or none");
    }
    if (!reader->suits && span_size(reader->doubt) > 0)
        refuse(reader, reader->doubt, "could be cards or not; take it out, or give cards suits");
}

/* Without suits, the cards of each rank get them in turn. */
static void make_piles(Reader *reader)
{
    int of_value[JOKER + 1] = {0};
    int copies[JOKER + 1][SUITS] = {{0}};
    const int decks = reader->card_count > DECK_SIZE ? 2 : 1;
    Span repeat = NO_TEXT;
    for (int seat = 0; seat < reader->hand_count; seat++) {
        const Hand *hand = &reader->hands[seat];
        for (const Word *card = hand->cards; card < hand->cards + hand->size; card++) {
            const int value = card->rank;
            const int suit = card->suit == NONE ? of_value[value] % SUITS : card->suit;
            pile_add(&reader->file->deal.hands[seat], card_of(value, (Suit)suit));
            if (value == JOKER) /* so they all get the first suit */
                continue;
            of_value[value]++;
            copies[value][suit]++;
            if (copies[value][suit] > decks)
                repeat = card->text;
        }
    }
    if (span_size(repeat) > 0)
        note(reader, repeat,
             text_of("\"%.*s\" occurs too often; playing it all the same", QUOTED(repeat)));
}

bool make_deal(Reader *reader, int players, Aces aces)
{
    Deal *deal = &reader->file->deal;
    const int cards = reader->card_count;
    check_hands(reader);
    if (reader->failed)
        return false;
    deal->whole_deck = reader->hand_count == 1;
    deal->players = deal->whole_deck ? max_of(players, MIN_PLAYERS) : reader->hand_count;
    if (cards == 0)
        return fail(reader->error, "holds no cards; write a line for each hand, like Ann: KH 9S");
    if (players > 0 && players != deal->players)
        return fail(reader->error, "holds %d hands, but -p says %d players; make them agree",
                    deal->players, players);
    if (cards < deal->players)
        return fail(reader->error, "holds %s for %d players; every player needs a card",
                    counted(cards, "card").text, deal->players);

    if (span_size(reader->title) > 0)
        note(reader, reader->title, text_of("skipped the title \"%.*s\"", QUOTED(reader->title)));
    if (deal->whole_deck) {
        reader->file->names[0] = (Name){""};
        note(reader, NO_TEXT,
             text_of("read as one whole deck of %d cards, dealt in order to %d players", cards,
                     deal->players));
    } else if (deal->players > MIN_PLAYERS && players == 0) {
        note(reader, NO_TEXT,
             text_of("read as %d hands, for %d players", deal->players, deal->players));
    }
    if (reader->ace_as_1.start && aces == ACES_HIGH)
        note(reader, reader->ace_as_1,
             text_of("1 is read as an ace, the highest card; -r aces=low makes it the lowest"));
    make_piles(reader);
    return true;
}
