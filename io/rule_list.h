/* House rules as text: "down=1,pickup=seat". */
#ifndef RULE_LIST_H
#define RULE_LIST_H

#include "base/message.h"
#include "game.h"

/* A rule's value runs from `min` to `max`, and the last values may have words, in enum order. */
enum { MAX_WORDS = 10 };
typedef struct {
    const char *name;
    size_t field; /* its offset in Rules */
    int min, max;
    const char *words[MAX_WORDS];
} RuleKey;

/* The one list of the rules. Each field of Rules is the size of an int, and has a row. */
enum { RULE_COUNT = sizeof(Rules) / sizeof(int) };
extern const RuleKey RULE_KEYS[];

int rule_get(const Rules *rules, const RuleKey *key);
void rule_set(Rules *rules, const RuleKey *key, int value);

/* Changes the rules that the list names, and keeps the others. */
bool rules_parse(Rules *rules, const char *list, Message *error);

typedef enum {
    RULES_LIST,   /* as rules_parse() reads them */
    RULES_JSON,   /* the same, as the members of an object */
    RULES_CHANGED /* a list of just those that are not at their default */
} RuleStyle;
Message rules_text(const Rules *rules, RuleStyle style);

/* Lists every key and its values, for --help. */
void rules_help(FILE *out);

#endif
