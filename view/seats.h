/* The upper part of a frame: every player's name, card and count, and a bar of who holds what. */
#ifndef SEATS_H
#define SEATS_H

#include "analysis/history.h"
#include "analysis/odds.h"
#include "setup/setup.h"
#include "view/pictures.h"

/* All that a frame shows. */
typedef struct {
    const Setup *setup;
    const Game *game;
    const History *history;
    const Odds *odds; /* or NULL */
    bool unicode;
} Scene;

static inline const Round *latest_round(const Scene *scene)
{
    return &scene->history->recent[0];
}

enum { TITLE_ROWS = 1 }; /* above the seats */

/* It depends on the size and the players alone, so nothing moves from round to round. */
typedef struct {
    const Art *art; /* NULL for a line to each seat */
    int across;     /* seats side by side */
    int width;      /* of them all */
    int rows;       /* of the seats, and then of the bar and the pot if there is room for them */
    bool bar, pot;
} Layout;

/* The largest that fits, with the title above it and some rows below. */
Layout layout_of(const Scene *scene, Size room);

/* Draws from under the title down. */
void seats_draw(Canvas *canvas, const Scene *scene, const Layout *layout);

/* A name too wide for its place loses its middle, since default names differ only at the end. */
Text seat_name(const Scene *scene, int seat, int columns);

#endif
