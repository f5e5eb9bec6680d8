/* One run of the program that is being checked.
 *
 * Its input is a file with the deal. Its output is a pseudo-terminal, to which every language's
 * library writes each line at once, so a crash loses none. Its standard error is a pipe. */
#ifndef CHECK_PROCESS_H
#define CHECK_PROCESS_H

#include "base/text.h"
#include "base/wait.h"

#include <sys/types.h>

enum { MOST_SECONDS = 5 }; /* for one run */

/* The program's end stays open here too, so ours never meets an end of file. Only waitid() says
 * when a run is over, whatever children the program has left behind. */
typedef struct {
    int ours;
    int theirs;
} Channel;

/* The last bytes of standard error. */
typedef struct {
    char bytes[4000];
    size_t size;
} Tail;

typedef enum { PROCESS_RUNS, PROCESS_EXITED, PROCESS_CRASHED, PROCESS_HANGS } ProcessState;

typedef struct {
    ProcessState state;
    int code; /* the status of an exit, or the signal of a crash */
    Tail errors;

    /* The rest is for process.c. */
    pid_t id;
    Channel output_channel;
    Channel error_channel;
    unsigned char output[4096];
    size_t output_size;
    size_t output_used;
    int seconds; /* so far */
    Deadline next_second;
} Process;

/* Returns false for a fault of our own. A program that cannot be executed exits with status 127. */
bool process_start(Process *process, const char *path, FILE *input, Message *error);

/* The next byte of output, or EOF if the program no longer runs or we have caught a signal. */
int process_read(Process *process);

static inline bool process_succeeded(const Process *process)
{
    return process->state == PROCESS_EXITED && process->code == 0;
}

/* Kills the program and its children. Call it once, after each start that succeeded. */
void process_stop(const Process *process);

#endif
