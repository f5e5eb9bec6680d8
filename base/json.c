#include "base/json.h"

#include <inttypes.h>

void json_string(FILE *out, const char *text)
{
    putc('"', out);
    while (*text) {
        const char *start = text;
        const uint32_t code = utf8_next(&text);
        if (is_printable(code))
            fprintf(out, code == '"' || code == '\\' ? "\\%.*s" : "%.*s", (int)(text - start),
                    start);
        else
            fprintf(out, "\\u%04" PRIx32, code == BAD_BYTE ? 0xFFFD : code);
    }
    putc('"', out);
}

void json_optional(FILE *out, const char *key, bool present, uint64_t value)
{
    fprintf(out, present ? ",\"%s\":%" PRIu64 : ",\"%s\":null", key, value);
}
