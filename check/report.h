/* What a student is told of a game that went wrong. Whatever the program wrote, the report is short
 * and holds only printable ASCII. */
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "check/trial.h"

/* `number` is the game's, from 1. */
void report_fault(FILE *out, int number, const Trial *trial);

#endif
