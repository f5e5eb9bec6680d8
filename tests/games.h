/* Games for tests: hand-made, or under random rules. */
#ifndef GAMES_H
#define GAMES_H

#include "analysis/loop.h"
#include "setup/rule_list.h"
#include "tests/check.h"

/* The top cards of a pile, as text. */
PileText spelled(const Pile *pile, int count);

/* From a list like "down=1,pickup=seat". */
Rules rules_of(const char *list);

/* A game from the text of a deal file and a list of rules. */
Game dealt(const char *hands, const char *rule_list, uint64_t seed);

/* Plays a round as ./war does, which ends a game that loops. */
Round checked_round(LoopDetector *detector, Game *game);

/* Plays as ./war does, but gives up without a result after so many rounds. */
Game played_out(const Game *start, uint64_t most_rounds);

/* Small hands of few ranks, so that ties, short wars and loops are common. */
Deal random_small_deal(Rng *rng);

/* A random value for every row of the table of rules. */
HouseRules random_rules(Rng *rng);

/* Gives the seats fixed pickups: the nth for everyone or, one time in three, any for each. */
void choose_fixed_pickups(Rules *rules, int nth, Rng *rng);

/* One time in four, gives each seat its own pickup, in any way that these players may. */
void vary_pickups(Rules *rules, int players, Rng *rng);

/* The deck that the rules ask for or, if that is too small for the players, the standard one. */
Deal whole_deal(const DeckRules *rules, int players);

#endif
