/* The words of a frame. */
#ifndef CAPTION_H
#define CAPTION_H

#include "view/seats.h"

/* What goes under the seats is put in up to three ways, each shorter than the last, and the table
 * shows the first that fits. The last should fit in one row of 24 columns; of an ending, in two. */
enum { MAX_WORDINGS = 3 };
typedef struct {
    Text banner; /* beside the round's number */
    Text wordings[MAX_WORDINGS];
    int count;
    Ink ink; /* of the banner and the first paragraph */
} Caption;

/* Each of these is for a screen of so many columns. */
Caption caption_of_deal(const Scene *scene, int columns);
Caption caption_of_round(const Scene *scene, int columns);
Caption caption_of_stop(const Scene *scene, int columns);
Caption caption_of_end(const Scene *scene, int columns);

Caption caption_of_odds(const Odds *odds);
Caption caption_of_commands(void);

/* A round in a few words, such as "Ann takes 2". */
Text round_in_brief(const Scene *scene, const Round *round, int columns);

#endif
