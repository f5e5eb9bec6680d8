#include "tests/check.h"

#include <inttypes.h>

int sample(int whole)
{
    return getenv("WHOLE_SAMPLES") ? whole : whole / 500 + 1;
}

static bool shown(bool ok, const char *wanted, const char *part, const char *text)
{
    if (!ok)
        fprintf(stderr, "--- %s:\n%s\n--- actual:\n%.4000s\n", wanted, part, text);
    return ok;
}

bool same(const char *actual, const char *expected)
{
    return shown(strcmp(actual, expected) == 0, "expected", expected, actual);
}

bool has(const char *text, const char *part)
{
    return shown(strstr(text, part) != NULL, "expected within", part, text);
}

bool lacks(const char *text, const char *part)
{
    return shown(strstr(text, part) == NULL, "not expected", part, text);
}

bool equal(int64_t actual, int64_t expected)
{
    if (actual != expected)
        fprintf(stderr, "--- expected %" PRId64 "; actual %" PRId64 "\n", expected, actual);
    return actual == expected;
}

bool in_case(const char *name, bool ok)
{
    if (!ok)
        fprintf(stderr, "--- in this case:\n%.4000s\n", name);
    return ok;
}

bool near(double actual, double expected, double tolerance)
{
    const bool ok = actual >= expected - tolerance && actual <= expected + tolerance;
    if (!ok)
        fprintf(stderr, "--- expected %g, give or take %g; actual %g\n", expected, tolerance,
                actual);
    return ok;
}

int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

void append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list args;
    va_start(args, format);
    const int added = vsnprintf(text + used, size - used, format, args);
    va_end(args);
    assert(added >= 0 && used + (size_t)added < size);
}
