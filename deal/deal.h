/* Deal files; docs/war.6 gives the format. */
#ifndef DEAL_DEAL_H
#define DEAL_DEAL_H

#include "base/names.h"
#include "game.h"

enum { MAX_NOTES = 8 };
typedef struct {
    Deal deal;
    Name names[MAX_PLAYERS];  /* empty if the file gives none */
    Message notes[MAX_NOTES]; /* what was read in a way that its author should know of */
    int note_count;
} DealFile;

/* `players` is the number asked for, or 0. An error gives its line; the caller names the file. */
bool deal_read(FILE *in, int players, Aces aces, DealFile *file, Message *error);

#endif
