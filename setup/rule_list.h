/* House rules as text: "down=1,pickup=seat". One table drives the reading, the writing and the
 * help. */
#ifndef RULE_LIST_H
#define RULE_LIST_H

#include "base/text.h"
#include "setup/decks.h"

/* All that -r can set. */
typedef struct {
    Rules play;
    DeckRules deck;
    int pickups_listed; /* as in "sorted/shuffle"; 0 if there is one pickup for everyone */
} HouseRules;

#define DEFAULT_HOUSE_RULES ((HouseRules){.play = DEFAULT_RULES, .deck = STANDARD_DECK})

typedef enum {
    RULE_CORE,  /* always written out */
    RULE_EXTRA, /* written only when it is not at its default; a new rule must be one */
    RULE_DECK   /* an extra that builds the deck, and so has no place beside a deal file */
} RuleKind;

typedef enum {
    FORM_PLAIN,         /* a number or a word, for one field */
    FORM_EACH_SEAT,     /* a word for everyone, or one for each seat with / between */
    FORM_RANKS_BY_SUITS /* "9x4" or "36": the field is the ranks, and the suits go with it */
} RuleForm;

/* A rule's value runs from `min` to `max`. The last values may have words in place of numbers:
 * down is 0 to 25 and then "rank", and aces has only "high" and "low". */
enum { MAX_WORDS = 10 };
typedef struct {
    const char *name;
    size_t field; /* its offset in HouseRules */
    RuleKind kind;
    RuleForm form;
    int min, max;
    const char *words[MAX_WORDS];
    const char *help; /* for a rule whose name does not explain it, or NULL */
} RuleKey;

enum { RULE_COUNT = 10 };
extern const RuleKey RULE_KEYS[RULE_COUNT];

/* Of a rule for each seat, these get the first seat's value and set everyone's. */
int rule_get(const HouseRules *rules, const RuleKey *key);
void rule_set(HouseRules *rules, const RuleKey *key, int value);

/* Changes the rules that the list names, and keeps the others. If it names a RULE_DECK, then
 * *deck_rule becomes that name. */
bool rules_parse(HouseRules *rules, const char *list, const char **deck_rule, Message *error);

/* Checks what depends on the number of players. */
bool rules_fit(const HouseRules *rules, int players, Message *error);

/* Sets a round limit if a game could otherwise go on for ever, unnoticed. */
void rules_bound(Rules *rules);

typedef enum {
    RULES_LIST,    /* as rules_parse() reads them */
    RULES_JSON,    /* the same, as the members of an object */
    RULES_CHANGED, /* a list of just those that are not at their default */
    RULES_OF_PLAY  /* the same, less those that build the deck */
} RuleStyle;
Text rules_text(const HouseRules *rules, RuleStyle style);

/* Lists every key and its values, for --help. */
void rules_help(FILE *out);

#endif
