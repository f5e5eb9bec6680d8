#include "setup/rule_list.h"

#include <stddef.h>
#include <string.h>

#define FIELD(name) offsetof(HouseRules, name)
// clang-format off
const RuleKey RULE_KEYS[RULE_COUNT] = {
    {"down",   FIELD(play.down),     RULE_CORE,  FORM_PLAIN, 0, DOWN_RANK, {"rank"}, NULL},
    {"pickup", FIELD(play.pickups),  RULE_CORE,  FORM_EACH_SEAT, 0, PICKUP_ROWS,
     {"shuffle", "reshuffle", "seat", "winner", "loser", "stack", "natural", "sorted", "rows"},
     "the\n    order of won cards. With pickup=sorted/shuffle, only the first seat sorts."},
    {"short",  FIELD(play.shortage), RULE_CORE,  FORM_PLAIN, 0, SHORT_EVEN,
     {"lose", "last", "stand", "even"}, "what happens if you have too few cards for a war"},
    {"join",   FIELD(play.join),     RULE_CORE,  FORM_PLAIN, 0, JOIN_ALL, {"tied", "all"}, NULL},
    {"aces",   FIELD(play.aces),     RULE_CORE,  FORM_PLAIN, 0, ACES_LOW, {"high", "low"}, NULL},
    {"rounds", FIELD(play.limit),    RULE_CORE,  FORM_PLAIN, 0, 1000000000, {NULL}, NULL},
    {"deck",   FIELD(deck.ranks),    RULE_DECK,  FORM_RANKS_BY_SUITS, 1, RANKS, {NULL}, NULL},
    {"decks",  FIELD(deck.copies),   RULE_DECK,  FORM_PLAIN, 1, MAX_DECKS, {NULL}, NULL},
    {"jokers", FIELD(deck.jokers),   RULE_DECK,  FORM_PLAIN, 0, MAX_JOKERS, {NULL}, NULL},
    {"upset",  FIELD(play.upset),    RULE_EXTRA, FORM_PLAIN, 0, UPSET_YES, {"no", "yes"}, NULL},
};
// clang-format on

/* The suits, the other seats' pickups, and how many of those were listed. */
enum { FIELDS_WITHOUT_A_ROW = 1 + (MAX_PLAYERS - 1) + 1 };
static_assert(sizeof(HouseRules) == (RULE_COUNT + FIELDS_WITHOUT_A_ROW) * sizeof(int),
              "every field of HouseRules must be the size of an int, and have a row");

int rule_get(const HouseRules *rules, const RuleKey *key)
{
    int value = 0;
    memcpy(&value, (const char *)rules + key->field, sizeof value);
    return value;
}

void rule_set(HouseRules *rules, const RuleKey *key, int value)
{
    memcpy((char *)rules + key->field, &value, sizeof value);
    if (key->form == FORM_EACH_SEAT) {
        for (int seat = 1; seat < MAX_PLAYERS; seat++)
            rules->play.pickups[seat] = rules->play.pickups[0];
        rules->pickups_listed = 0;
    }
}

/* Values */

static int word_count(const RuleKey *key)
{
    int count = 0;
    while (count < MAX_WORDS && key->words[count])
        count++;
    return count;
}

/* The values below this one are numbers. */
static int first_word(const RuleKey *key)
{
    return key->max + 1 - word_count(key);
}

static Text plain_text(const RuleKey *key, int value)
{
    if (value < first_word(key))
        return text_of("%d", value);
    return text_of("%s", key->words[value - first_word(key)]);
}

/* The decks that people know go by their number of cards. */
static Text deck_text(const DeckRules *deck)
{
    const int cards = deck->ranks * deck->suits;
    if (deck->suits == SUITS && (cards == 52 || cards == 36 || cards == 32))
        return text_of("%d", cards);
    return text_of("%dx%d", deck->ranks, deck->suits);
}

static Text value_text(const HouseRules *rules, const RuleKey *key)
{
    if (key->form == FORM_RANKS_BY_SUITS)
        return deck_text(&rules->deck);
    Text text = plain_text(key, rule_get(rules, key));
    if (key->form == FORM_EACH_SEAT && !pickup_is_shared(&rules->play))
        for (int seat = 1; seat < rules->pickups_listed; seat++)
            text_add(&text, "/%s", plain_text(key, (int)rules->play.pickups[seat]).text);
    return text;
}

/* Reading */

static bool parse_deck(DeckRules *deck, Span text, Message *error)
{
    for (deck->ranks = 1; deck->ranks <= RANKS; deck->ranks++) {
        for (deck->suits = 1; deck->suits <= SUITS; deck->suits++) {
            const Text in_full = text_of("%dx%d", deck->ranks, deck->suits);
            if (span_is(text, in_full.text) || span_is(text, deck_text(deck).text))
                return true;
        }
    }
    return fail(error,
                "deck must be 52, 36, 32 or RxS, for 1 to %d ranks in 1 to %d suits, not \"%.*s\"",
                RANKS, SUITS, QUOTED(text));
}

/* "high or low", or "a number from 0 to 25 or rank". */
static Text accepted_values(const RuleKey *key)
{
    Text values = {""};
    if (first_word(key) > key->min)
        text_add(&values, "a number from %d to %d", key->min, first_word(key) - 1);
    for (int value = first_word(key); value <= key->max; value++) {
        if (value > key->min)
            text_add(&values, value < key->max ? ", " : " or ");
        text_add(&values, "%s", plain_text(key, value).text);
    }
    return values;
}

static bool parse_plain(HouseRules *rules, const RuleKey *key, Span text, Message *error)
{
    const int word = span_find(text, key->words, word_count(key));
    if (word >= 0) {
        rule_set(rules, key, first_word(key) + word);
        return true;
    }
    uint64_t number = 0;
    if (span_number(text, INT32_MAX, &number) && (int)number >= key->min &&
        (int)number < first_word(key)) {
        rule_set(rules, key, (int)number);
        return true;
    }
    return fail(error, "%s must be %s, not \"%.*s\"", key->name, accepted_values(key).text,
                QUOTED(text));
}

/* The seats that nobody sits in get the first pickup, so that they make no difference to whether
 * the pickups are all fixed or all the same. */
static bool parse_pickups(HouseRules *rules, const RuleKey *key, Span text, Message *error)
{
    Span word;
    for (int seat = 0; span_field(&text, '/', &word); seat++) {
        HouseRules one = *rules;
        if (!parse_plain(&one, key, span_trim(word, is_space), error))
            return false;
        if (seat == MAX_PLAYERS)
            return fail(error, "pickup lists more than %d orders; give one for each player",
                        MAX_PLAYERS);
        if (seat == 0) {
            *rules = one;
        } else {
            rules->play.pickups[seat] = one.play.pickups[0];
            rules->pickups_listed = seat + 1;
        }
    }
    return true;
}

static const RuleKey *find_key(Span name)
{
    for (int i = 0; i < RULE_COUNT; i++)
        if (span_is(name, RULE_KEYS[i].name))
            return &RULE_KEYS[i];
    return NULL;
}

static bool refuse_key(Span name, Message *error)
{
    Text known = {""};
    for (int i = 0; i < RULE_COUNT; i++)
        text_add(&known, "%s, ", RULE_KEYS[i].name);
    return fail(error, "unknown rule \"%.*s\"; the rules are %sas in -r down=1,pickup=seat",
                QUOTED(name), known.text);
}

/* Reads one "name=value". */
static bool parse_setting(HouseRules *rules, Span setting, const char **deck_rule, Message *error)
{
    Span name = setting;
    Span value = span_of("");
    const char *equals = memchr(setting.start, '=', span_size(setting));
    if (equals) {
        name.end = equals;
        value = span_trim((Span){equals + 1, setting.end}, is_space);
    }
    name = span_trim(name, is_space);

    const RuleKey *key = find_key(name);
    if (!key)
        return refuse_key(name, error);
    if (key->kind == RULE_DECK)
        *deck_rule = key->name;
    if (key->form == FORM_RANKS_BY_SUITS)
        return parse_deck(&rules->deck, value, error);
    if (key->form == FORM_EACH_SEAT)
        return parse_pickups(rules, key, value, error);
    return parse_plain(rules, key, value, error);
}

bool rules_parse(HouseRules *rules, const char *list, const char **deck_rule, Message *error)
{
    Span rest = span_of(list);
    Span setting;
    while (span_field(&rest, ',', &setting))
        if (!parse_setting(rules, setting, deck_rule, error))
            return false;
    return true;
}

bool rules_fit(const HouseRules *rules, int players, Message *error)
{
    if (rules->pickups_listed > 0 && rules->pickups_listed != players)
        return fail(error,
                    "pickup lists %d orders, but there are %d players; give one for each, or one "
                    "for all",
                    rules->pickups_listed, players);

    /* Among more than two, the random seats could go out. The others could then loop for ever,
     * since loops are found only where every pickup is fixed. */
    if (players > 2 && pickup_is_mixed(&rules->play))
        return fail(error,
                    "pickup can mix shuffle or reshuffle with a fixed order only for two players, "
                    "not %d",
                    players);
    return true;
}

/* With upsets, a few small deals go on for ever between a random pickup and a fixed one, and chance
 * keeps a loop from being proved. The limit is far beyond the games that do end. */
void rules_bound(Rules *rules)
{
    enum { ROUNDS_IF_ENDLESS = 100000 };
    if (rules->limit == 0 && rules->upset == UPSET_YES && pickup_is_mixed(rules))
        rules->limit = ROUNDS_IF_ENDLESS;
}

/* Writing */

static bool is_written(const HouseRules *rules, const RuleKey *key, RuleStyle style)
{
    if (key->kind == RULE_CORE && (style == RULES_LIST || style == RULES_JSON))
        return true;
    if (key->kind == RULE_DECK && style == RULES_OF_PLAY)
        return false;
    return strcmp(value_text(rules, key).text, value_text(&DEFAULT_HOUSE_RULES, key).text) != 0;
}

Text rules_text(const HouseRules *rules, RuleStyle style)
{
    Text list = {""};
    for (int i = 0; i < RULE_COUNT; i++) {
        const RuleKey *key = &RULE_KEYS[i];
        if (!is_written(rules, key, style))
            continue;
        const char *comma = list.text[0] ? "," : "";
        const Text value = value_text(rules, key);
        const bool number = key->form == FORM_PLAIN && rule_get(rules, key) < first_word(key);
        if (style != RULES_JSON)
            text_add(&list, "%s%s=%s", comma, key->name, value.text);
        else if (number)
            text_add(&list, "%s\"%s\":%s", comma, key->name, value.text);
        else
            text_add(&list, "%s\"%s\":\"%s\"", comma, key->name, value.text);
    }
    return list;
}

/* The default, the other numbers, and the other words: "down=3|0..25|rank". */
static Text help_entry(const RuleKey *key)
{
    Text entry = text_of("%s=%s", key->name, value_text(&DEFAULT_HOUSE_RULES, key).text);
    if (key->form == FORM_RANKS_BY_SUITS) {
        text_add(&entry, "|36|32|RANKSxSUITS");
        return entry;
    }
    const int usual = rule_get(&DEFAULT_HOUSE_RULES, key);
    const int lowest = usual == key->min ? key->min + 1 : key->min;
    const int highest = first_word(key) - 1;
    if (lowest < highest)
        text_add(&entry, "|%d..%d", lowest, highest);
    else if (lowest == highest)
        text_add(&entry, "|%d", lowest);
    for (int value = first_word(key); value <= key->max; value++)
        if (value != usual)
            text_add(&entry, "|%s", plain_text(key, value).text);
    return entry;
}

void rules_help(FILE *out)
{
    enum { WIDEST_LINE = 79 };
    fputs("The rules, default first. \"man war\" (or \"man docs/war.6\") explains each.\n", out);
    Text line = {""};
    for (int i = 0; i < RULE_COUNT; i++) {
        if (RULE_KEYS[i].help)
            continue;
        const Text entry = text_of("  %s", help_entry(&RULE_KEYS[i]).text);
        if (text_width(line.text) + text_width(entry.text) > WIDEST_LINE) {
            fprintf(out, "%s\n", line.text);
            line = entry;
        } else {
            text_add(&line, "%s", entry.text);
        }
    }
    fprintf(out, "%s\n", line.text);
    for (int i = 0; i < RULE_COUNT; i++)
        if (RULE_KEYS[i].help)
            fprintf(out, "  %s: %s\n", help_entry(&RULE_KEYS[i]).text, RULE_KEYS[i].help);
}
