/* Random deals, written in each form and then spoilt in one way. A spoilt file must be refused, or
 * have every card that was not spoilt in its place. */
#include "game.h"
#include "tests/reading.h"

/* A file is its start, then its groups, and then its end. A group is a hand or, for a sheet with a
 * column for each player, a row. In the patterns:
 *
 *   $  the player's name    @  the card     %  all the names    &  a label for each card
 *   <  the label of a column of numbers, if one is added        >  the row's number in it
 */
typedef enum { NAMED, UNNAMED, IN_COLUMNS, ONE_DECK } Holding;
typedef struct {
    Holding holding;
    const char *start;
    const char *before; /* each group */
    const char *card;
    const char *after;
    const char *end;
} Form;

static const Form FORMS[] = {
    {NAMED, "", "$:", " @", "\n", ""},
    {NAMED, "", "$:\n", "  - @\n", "", ""},
    {UNNAMED, "", "", "@ ", "\n", ""},
    {UNNAMED, "", "", "@,", "\n", ""},
    {UNNAMED, "", "", "@\n", "\n", ""},
    {UNNAMED, "", "# $\n", "@\n", "", ""},
    {UNNAMED, "[", "[", "\"@\",", "],", "]"},
    {ONE_DECK, "", "", "* @\n", "", ""},
    {IN_COLUMNS, "<%\n", ">", "@,", "\n", ""},
    {NAMED, "", "$,", "@,", "\n", ""},
    {NAMED, "name,<&\n", "$,>", "@,", "\n", ""},
    {NAMED, "player,<hand\n", "$,>", "@ ", "\n", ""},
    {NAMED, "<player,card\n", "", ">$,@\n", "", ""},
    {NAMED, "{\"seed\": 7,", "\"$\": [", "\"@\",", "],", "}"},
    {NAMED, "{", "\"$\": \"", "@ ", "\",", "}"},
    {NAMED, "[", "{\"name\": \"$\", \"cards\": [", "\"@\",", "]},", "]"},
    {NAMED, "[", "", "{\"player\": \"$\", \"card\": \"@\"},\n", "", "]"},
    {NAMED, "", "$ = [", "@,\n", "]\n", ""},
};

static const char *const NAMES[MAX_PLAYERS] = {"Ann", "Bob", "Zoë", "North", "P5", "Mary Ann"};
static const char *const TYPOS[] = {"1OH", "9X", "KX", "27", "Kign", "13.5", "?", "KHH", "oops"};
static const char *const ERRORS[] = {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "NaN", "NA"};

/* A column under one of the first few labels has any numbers. The others count the rows. */
enum { LABELS_OF_ANY_NUMBERS = 3 };
static const char *const LABELS[] = {"age", "score", "wins", "#", "", "round", "Nr", "Zeile"};

typedef enum { NO_DAMAGE, TYPO, ERROR_VALUE, NUMBER_COLUMN } Damage;
typedef enum { WITH_SUITS, LETTERS, NUMBERS, STYLES } Style;

enum { HAND_SIZE = 4 };
typedef struct {
    Rng rng;
    int players;
    Card cards[MAX_PLAYERS][HAND_SIZE];
    Style style;
    char delimiter;     /* which stands for each comma in a sheet */
    int spoilt_card;    /* counting through the hands, or -1 */
    const char *spoilt; /* what is written in its place */
    int label;          /* of the added column, or -1 */
    int rows;
    Text text;
} Writing;

static int random_below(Writing *file, int limit)
{
    return (int)rng_below(&file->rng, (uint64_t)limit);
}

static Text card_text(const Writing *file, int seat, int place)
{
    const Card card = file->cards[seat][place];
    if (seat * HAND_SIZE + place == file->spoilt_card)
        return text_of("%s", file->spoilt);
    if (file->style == WITH_SUITS)
        return text_of("%s", card_name(card).text);
    if (file->style == LETTERS)
        return text_of("%s", rank_name(card_value(card)));
    return text_of("%d", card_value(card));
}

static void write_added_number(Writing *file)
{
    file->rows++;
    const int number =
        file->label < LABELS_OF_ANY_NUMBERS ? 2 + random_below(file, 12) : file->rows;
    text_add(&file->text, "%d%c", number, file->delimiter);
}

static void write_header(Writing *file, bool of_names)
{
    for (int i = 0; i < (of_names ? file->players : HAND_SIZE); i++) {
        const Text label = of_names ? text_of("%s", NAMES[i]) : text_of("card%d", i + 1);
        text_add(&file->text, "%s%c", label.text, file->delimiter);
    }
}

static void fill_in(Writing *file, const char *pattern, int seat, int place)
{
    Text *text = &file->text;
    for (const char *next = pattern; *next; next++) {
        if (*next == '$')
            text_add(text, "%s", NAMES[seat]);
        else if (*next == '@')
            text_add(text, "%s", card_text(file, seat, place).text);
        else if (*next == '<' && file->label >= 0)
            text_add(text, "%s%c", LABELS[file->label], file->delimiter);
        else if (*next == '>' && file->label >= 0)
            write_added_number(file);
        else if (*next == '%' || *next == '&')
            write_header(file, *next == '%');
        else if (*next != '<' && *next != '>')
            text_add(text, "%c", *next == ',' ? file->delimiter : *next);
    }
}

static void write_form(Writing *file, const Form *form)
{
    const bool columns = form->holding == IN_COLUMNS;
    fill_in(file, form->start, 0, 0);
    for (int group = 0; group < (columns ? HAND_SIZE : file->players); group++) {
        fill_in(file, form->before, group, 0);
        for (int i = 0; i < (columns ? file->players : HAND_SIZE); i++)
            fill_in(file, form->card, columns ? i : group, columns ? group : i);
        fill_in(file, form->after, group, 0);
    }
    fill_in(file, form->end, 0, 0);
}

static Writing random_writing(int seed, const Form *form, Damage damage)
{
    Writing file = {.rng = rng_seeded((uint64_t)seed), .spoilt_card = -1, .label = -1};
    file.players = MIN_PLAYERS + random_below(&file, 3);
    file.style = (Style)random_below(&file, STYLES);
    const bool is_sheet = strchr(form->start, '<') != NULL;
    file.delimiter = ",;\t|"[is_sheet ? random_below(&file, 4) : 0];
    int of_value[ACE + 1] = {0};
    for (int i = 0; i < file.players * HAND_SIZE; i++) {
        const int value = 2 + random_below(&file, ACE - 1);
        file.cards[i / HAND_SIZE][i % HAND_SIZE] =
            card_of(value, (Suit)(of_value[value]++ % SUITS));
    }
    if (damage == TYPO || damage == ERROR_VALUE) {
        file.spoilt_card = random_below(&file, file.players * HAND_SIZE);
        file.spoilt = damage == TYPO ? TYPOS[random_below(&file, COUNT(TYPOS))]
                                     : ERRORS[random_below(&file, COUNT(ERRORS))];
    }
    if (damage == NUMBER_COLUMN)
        file.label = random_below(&file, COUNT(LABELS));
    write_form(&file, form);
    return file;
}

static Text clean_hands(const Writing *file, Holding holding)
{
    Text hands = {""};
    for (int seat = 0; seat < file->players; seat++) {
        if (holding == NAMED || holding == IN_COLUMNS)
            text_add(&hands, "%s", NAMES[seat]);
        for (int i = 0; i < HAND_SIZE; i++) {
            const bool first = i == 0 && (seat == 0 || holding != ONE_DECK);
            text_add(&hands, "%s%s", first ? "[" : " ", card_name(file->cards[seat][i]).text);
        }
        if (holding != ONE_DECK || seat == file->players - 1)
            text_add(&hands, "]");
    }
    return hands;
}

static void each_form_reads_back_before_it_is_spoilt(void)
{
    for (int seed = COUNT(FORMS) + sample(2000); seed > 0; seed--) {
        const Form *form = &FORMS[seed % COUNT(FORMS)];
        const Writing file = random_writing(seed, form, NO_DAMAGE);
        const Text hands = clean_hands(&file, form->holding);
        assert(in_case(file.text.text, same(hands_in(file.text.text).text, hands.text)));
    }
}

/* No reading could put a card in the spoilt one's place, so the file must be refused. */
static void a_mistyped_card_or_an_error_value_is_refused_with_its_line(void)
{
    for (int seed = COUNT(FORMS) + sample(8000); seed > 0; seed--) {
        const Damage damage = seed / COUNT(FORMS) % 2 == 0 ? TYPO : ERROR_VALUE;
        const Writing file = random_writing(seed, &FORMS[seed % COUNT(FORMS)], damage);
        const Text read = reading_of(file.text.text);
        char *after_line = NULL;
        const long line = strtol(read.text, &after_line, 10);
        assert(in_case(file.text.text, line > 0 && strncmp(after_line, ": \"", 3) == 0));
    }
}

static void an_added_column_of_numbers_is_left_out_or_refused(void)
{
    for (int seed = COUNT(FORMS) + sample(10000); seed > 0; seed--) {
        const Form *form = &FORMS[seed % COUNT(FORMS)];
        if (!strchr(form->start, '<'))
            continue;
        const Writing file = random_writing(seed, form, NUMBER_COLUMN);
        const Text read = hands_in(file.text.text);
        const bool refused = strstr(read.text, ": \"") != NULL;
        const Text hands = clean_hands(&file, form->holding);
        assert(in_case(file.text.text, refused || same(read.text, hands.text)));
    }
}

const Test DEAL_SPOILT_TESTS[] = {
    TEST(each_form_reads_back_before_it_is_spoilt),
    TEST(a_mistyped_card_or_an_error_value_is_refused_with_its_line),
    TEST(an_added_column_of_numbers_is_left_out_or_refused),
    {0},
};
