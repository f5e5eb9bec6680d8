#include "view/resume.h"

#include "setup/replay.h"

#include <inttypes.h>

static void put_view_flags(FILE *out, const Options *options)
{
    if (options->json)
        fputs(" -j", out);
    if (options->text)
        fputs(" -t", out);
    if (options->open)
        fputs(" -o", out);
    if (options->quiet)
        fputs(" -q", out);
    else if (options->automatic && !options->wait)
        fputs(" -a", out);
    if (options->wait)
        fprintf(out, " -w %" PRIu64, options->pause);
}

void resume_print(FILE *out, const Options *options, uint64_t rounds)
{
    fputs("To go on: ", out);
    replay_print(out, options->program, &options->setup, options->setup.seed);
    put_view_flags(out, options);
    fprintf(out, " -g %" PRIu64 "\n", rounds);
}

int resume_width(const Options *options, uint64_t rounds)
{
    Text line = {""};
    FILE *out = fmemopen(line.text, sizeof line.text - 1, "w");
    if (out) {
        resume_print(out, options, rounds);
        fclose(out);
    }
    return text_width(line.text);
}
