#include "io/rule_list.h"

#include <stddef.h>
#include <string.h>

#define FIELD(name) offsetof(Rules, name)
// clang-format off
const RuleKey RULE_KEYS[] = {
    {"down", FIELD(down), 0, 25, {NULL}},
    {"pickup", FIELD(pickup), 0, PICKUP_NATURAL,
     {"shuffle", "reshuffle", "seat", "winner", "loser", "stack", "natural"}},
    {"short", FIELD(shortage), 0, SHORT_STAND, {"lose", "last", "stand"}},
    {"join", FIELD(join), 0, JOIN_ALL, {"tied", "all"}},
    {"aces", FIELD(aces), 0, ACES_LOW, {"high", "low"}},
    {"rounds", FIELD(limit), 0, 1000000000, {NULL}},
};
// clang-format on
static_assert(COUNT(RULE_KEYS) == RULE_COUNT && sizeof(Pickup) == sizeof(int),
              "every field of Rules needs a row");

int rule_get(const Rules *rules, const RuleKey *key)
{
    int value = 0;
    memcpy(&value, (const char *)rules + key->field, sizeof value);
    return value;
}

void rule_set(Rules *rules, const RuleKey *key, int value)
{
    memcpy((char *)rules + key->field, &value, sizeof value);
}

/* The lowest value that is a word. */
static int first_word(const RuleKey *key)
{
    int count = 0;
    while (count < MAX_WORDS && key->words[count])
        count++;
    return key->max + 1 - count;
}

/* Reading */

static bool parse_value(Rules *rules, const RuleKey *key, Span text, Message *error)
{
    const int first = first_word(key), word = span_find(text, key->words, key->max + 1 - first);
    uint64_t number = 0;
    if (word >= 0 ||
        (span_number(text, INT32_MAX, &number) && (int)number >= key->min && (int)number < first)) {
        rule_set(rules, key, word >= 0 ? first + word : (int)number);
        return true;
    }
    fail(error, "%s must be", key->name);
    if (first > key->min)
        message_add(error, " a number from %d to %d", key->min, first - 1);
    for (int value = first; value <= key->max; value++)
        message_add(error,
                    value == key->min  ? " %s"
                    : value < key->max ? ", %s"
                                       : " or %s",
                    key->words[value - first]);
    return message_add(error, ", not \"%.*s\"", QUOTED(text));
}

static bool parse_setting(Rules *rules, Span setting, Message *error)
{
    Span name = setting;
    span_field(&setting, '=', &name);
    name = span_trim(name, is_space);
    const Span text = setting.start ? span_trim(setting, is_space) : span_of("");
    for (int i = 0; i < RULE_COUNT; i++)
        if (span_is(name, RULE_KEYS[i].name))
            return parse_value(rules, &RULE_KEYS[i], text, error);
    fail(error, "unknown rule \"%.*s\"; the rules are", QUOTED(name));
    for (int i = 0; i < RULE_COUNT; i++)
        message_add(error, " %s,", RULE_KEYS[i].name);
    return message_add(error, " as in -r down=1,pickup=seat");
}

bool rules_parse(Rules *rules, const char *list, Message *error)
{
    for (Span rest = span_of(list), setting; span_field(&rest, ',', &setting);)
        if (!parse_setting(rules, setting, error))
            return false;
    return true;
}

/* Writing */

static Message spell(const RuleKey *key, int value)
{
    const int first = first_word(key);
    return value >= first ? text_of("%s", key->words[value - first]) : text_of("%d", value);
}

Message rules_text(const Rules *rules, RuleStyle style)
{
    Message list = {0};
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_COUNT; key++) {
        const int value = rule_get(rules, key);
        const char *format = style != RULES_JSON       ? "%s%s=%s"
                             : value < first_word(key) ? "%s\"%s\":%s"
                                                       : "%s\"%s\":\"%s\"";
        if (value != rule_get(&DEFAULT_RULES, key) || style != RULES_CHANGED)
            message_add(&list, format, list.text[0] ? "," : "", key->name, spell(key, value).text);
    }
    return list;
}

void rules_help(FILE *out)
{
    int column = fprintf(out, "Rules, default first:");
    for (const RuleKey *key = RULE_KEYS; key < RULE_KEYS + RULE_COUNT; key++) {
        const int usual = rule_get(&DEFAULT_RULES, key), first = first_word(key);
        Message entry = text_of("%s=%s", key->name, spell(key, usual).text);
        if (first > key->min)
            message_add(&entry, "|%d..%d", key->min + (usual == key->min), first - 1);
        for (int value = first; value <= key->max; value++)
            if (value != usual)
                message_add(&entry, "|%s", spell(key, value).text);
        if (column + (int)strlen(entry.text) > 77)
            column = fprintf(out, "\n") - 1;
        column += fprintf(out, "  %s", entry.text);
    }
    putc('\n', out);
}
