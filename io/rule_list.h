/* House rules as text: "down=1,pickup=seat". */
#ifndef RULE_LIST_H
#define RULE_LIST_H

#include "base/message.h"
#include "game.h"

/* Changes the rules that the list names, and keeps the others. */
bool rules_parse(Rules *rules, const char *list, Message *error);

/* Writes every rule: as a list that rules_parse() reads, or as the members of a JSON object. */
void rules_print(const Rules *rules, bool json, FILE *out);

#endif
