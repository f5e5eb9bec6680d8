#include "io/json.h"

#include "io/rule_list.h"

#include <inttypes.h>

const char *result_name(Result result)
{
    static const char *const NAMES[] = {"stopped", "win", "draw", "loop", "limit"};
    return NAMES[result];
}

/* A name is valid UTF-8 without control characters, so only two characters need escaping. */
static void put_name(FILE *out, const Name *name)
{
    putc('"', out);
    for (const char *next = name->text; *next; next++) {
        if (*next == '"' || *next == '\\')
            putc('\\', out);
        putc(*next, out);
    }
    putc('"', out);
}

void json_optional(FILE *out, const char *key, bool present, uint64_t value)
{
    fprintf(out, present ? ",\"%s\":%" PRIu64 : ",\"%s\":null", key, value);
}

static void put_counts(FILE *out, const Game *game)
{
    for (int seat = 0; seat < game->players; seat++)
        fprintf(out, "%s%d", seat ? "," : ",\"counts\":[", game->piles[seat].count);
    putc(']', out);
}

void json_setup(FILE *out, const Setup *setup)
{
    fprintf(out, "\"seed\":\"%" PRIu64 "\",\"players\":", setup->seed);
    for (int seat = 0; seat < setup->deal.players; seat++) {
        putc(seat ? ',' : '[', out);
        put_name(out, &setup->names[seat]);
    }
    fputs("],\"rules\":{", out);
    rules_print(&setup->rules, true, out);
    putc('}', out);
}

void json_start(FILE *out, const Setup *setup, const Game *game)
{
    fputs("{\"event\":\"start\",", out);
    json_setup(out, setup);
    put_counts(out, game);
    fputs("}\n", out);
}

void json_round(FILE *out, const Game *game, const Round *round)
{
    fprintf(out, "{\"event\":\"round\",\"round\":%" PRIu64 ",\"cards\":", game->rounds);
    for (int seat = 0; seat < game->players; seat++) {
        const Card card = round->cards[seat];
        putc(seat ? ',' : '[', out);
        if (card)
            fprintf(out, "\"%s%c\"", card_rank(card), card_letter(card));
        else
            fputs("null", out);
    }
    fprintf(out, "],\"war\":%s", round->called ? "true" : "false");
    json_optional(out, "winner", round->winner != NOBODY, (uint64_t)round->winner);
    fprintf(out, ",\"pot\":%d", round->pot);
    put_counts(out, game);
    fputs("}\n", out);
}

void json_end(FILE *out, const Game *game)
{
    fprintf(out, "{\"event\":\"end\",\"result\":\"%s\"", result_name(game->result));
    json_optional(out, "winner", game->winner != NOBODY, (uint64_t)game->winner);
    fprintf(out, ",\"rounds\":%" PRIu64 ",\"wars\":%" PRIu64, game->rounds, game->wars);
    put_counts(out, game);
    json_optional(out, "loop", game->result == RESULT_LOOP, game->loop);
    fputs("}\n", out);
}
