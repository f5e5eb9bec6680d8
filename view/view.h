/* How ./war shows a game. */
#ifndef VIEW_H
#define VIEW_H

#include "setup/options.h"
#include "view/table.h"

typedef enum { STYLE_LOG, STYLE_JSON, STYLE_SPEECH, STYLE_TABLE } Style;

typedef struct {
    const Console *console;
    const Options *options;
    const Setup *setup; /* of those options */
    Style style;
    Table table;      /* for STYLE_TABLE */
    Round last_round; /* which the ending may have to explain */

    /* For STYLE_SPEECH */
    uint64_t last_stop; /* the round after which the player was last asked */
    Seats out_unheard;  /* who went out in the rounds skipped since then */
    int letters_spoken; /* of the last round */

    /* For prompt.c */
    Text last_prompt; /* in full */
    bool answered;    /* whether the prompt has had any answer */
    bool just_enter;  /* whether the last answer was an empty line */
    bool watching;    /* whether the game plays on until a line is typed */
} View;

/* Shows the deal. */
View view_start(const Console *console, const Options *options, const Game *game);

/* Call it after every round. Of several played at once, the table and the words show only the
 * `last`. */
void view_round(View *view, const Game *game, const Round *round, bool last);

/* Shows the result or, of a game that was stopped, how to go on. */
void view_end(View *view, const Game *game);

#endif
