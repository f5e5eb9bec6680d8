#include "io/rule_list.h"

#include "base/cli.h"

#include <inttypes.h>

/* A rule's value is a number up to `max`. If the rule has words, it picks one, in enum order. */
typedef struct {
    const char *name;
    uint64_t max;
    const char *words[7];
} Key;

enum { KEY_COUNT = 6 };
static const Key KEYS[KEY_COUNT] = {
    {"down", 25, {NULL}},
    {"pickup",
     PICKUP_NATURAL,
     {"shuffle", "reshuffle", "seat", "winner", "loser", "stack", "natural"}},
    {"short", SHORT_STAND, {"lose", "last", "stand"}},
    {"join", JOIN_ALL, {"tied", "all"}},
    {"aces", ACES_LOW, {"high", "low"}},
    {"rounds", 1000000000, {NULL}},
};

typedef struct {
    uint64_t of[KEY_COUNT];
} Values;

static Values values_of(const Rules *rules)
{
    return (Values){{(uint64_t)rules->down, rules->pickup, rules->shortage, rules->join,
                     rules->aces, rules->limit}};
}

static Rules rules_of(const uint64_t values[KEY_COUNT])
{
    return (Rules){(int)values[0],  (Pickup)values[1], (Shortage)values[2],
                   (Join)values[3], (Aces)values[4],   values[5]};
}

static bool parse_value(const Key *key, Span text, uint64_t *value, Message *error)
{
    if (!key->words[0])
        return cli_number(text, key->name, 0, key->max, value, error);
    for (*value = 0; *value <= key->max; ++*value)
        if (span_is(text, key->words[*value]))
            return true;
    fail(error, "%s must be", key->name);
    for (uint64_t i = 0; i <= key->max; i++)
        message_add(error, i < key->max ? " %s," : " or %s,", key->words[i]);
    return message_add(error, " not \"%.*s\"", QUOTED(text));
}

static bool parse_setting(Span setting, Values *values, Message *error)
{
    Span name = setting;
    span_field(&setting, '=', &name);
    name = span_trim(name, is_space);
    const Span text = setting.start ? span_trim(setting, is_space) : span_of("");
    for (int i = 0; i < KEY_COUNT; i++)
        if (span_is(name, KEYS[i].name))
            return parse_value(&KEYS[i], text, &values->of[i], error);
    fail(error, "unknown rule \"%.*s\"; the rules are", QUOTED(name));
    for (int i = 0; i < KEY_COUNT; i++)
        message_add(error, " %s,", KEYS[i].name);
    return message_add(error, " as in -r down=1,pickup=seat");
}

bool rules_parse(Rules *rules, const char *list, Message *error)
{
    Values values = values_of(rules);
    for (Span rest = span_of(list), setting; span_field(&rest, ',', &setting);)
        if (!parse_setting(setting, &values, error))
            return false;
    *rules = rules_of(values.of);
    return true;
}

void rules_print(const Rules *rules, bool json, FILE *out)
{
    const Values values = values_of(rules);
    for (int i = 0; i < KEY_COUNT; i++) {
        fprintf(out, json ? "%s\"%s\":" : "%s%s=", i ? "," : "", KEYS[i].name);
        if (KEYS[i].words[0])
            fprintf(out, json ? "\"%s\"" : "%s", KEYS[i].words[values.of[i]]);
        else
            fprintf(out, "%" PRIu64, values.of[i]);
    }
}
