/* Who has the screen. The shell does after Ctrl-Z, and while the program is in the background. */
#ifndef BASE_SCREEN_H
#define BASE_SCREEN_H

#include "base/common.h"

/* From now on the screen counts as changed when the program goes on after Ctrl-Z and, if asked,
 * when the terminal is resized. */
void watch_screen(bool resizes);

/* For wait_for(), which ends once for each change. */
bool screen_has_changed(void);
void forget_screen_change(void);

/* Call it once for each frame. Returns whether the screen may show something other than the last
 * frame: it has changed since, or there has been none. */
bool screen_needs_scrolling(void);

/* Whether the last frame is still there, and the program is in the foreground. */
bool holds_screen(FILE *terminal);

/* Whether the shell, or another job, has the terminal. It changes with fg and bg. */
bool in_background(FILE *terminal);

/* Stops the program until fg. It does not after a signal to stop, if no shell is left to give the
 * fg, or for a NULL terminal. */
void wait_for_foreground(FILE *terminal);

#endif
