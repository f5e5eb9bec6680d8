/* Most of any game is a duel: two players left, each with cards enough for what comes. Cards then
 * leave both piles in step, so each pile can be a tape read at one shared position, and a pot is
 * the stretch of both tapes just passed. Everything else goes to game_round().
 *
 * Who wins a pot is a coin toss that the processor cannot predict, so nothing branches on it. */
#include "sim/duel.h"

#include <string.h>

/* These functions take a constant `kind` of pickup, to be compiled once for each. */
#ifdef __GNUC__
#define SPECIALISED static inline __attribute__((always_inline))
#else
#define SPECIALISED static inline
#endif
#define PICKUP_FIXED PICKUP_SEAT /* as a kind, it stands for all of them */

enum {
    STRETCH = 2048,                /* tape positions in one duel */
    TAPE = STRETCH + 2 * PILE_ROOM /* with room for a last pot, and a pile after it */
};

typedef struct {
    Card *cards;
    size_t end;      /* of the pile */
    size_t unplayed; /* end of the cards that need no reshuffle */
    size_t swap;     /* 1 if, when this side wins, the right side's cards go under first */
} Tape;

typedef struct {
    Tape left, right; /* in one array, TAPE apart */
    size_t at;
    Sweep sweep;
    size_t upset; /* the bits in which the top and bottom ranks differ; 0 without that rule */
    uint64_t *chains;
    int ties; /* in the last pot that any_pot() tried */
} Duel;

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Equal values: the cards differ in suit at most. */
static bool tie(size_t a, size_t b)
{
    return (a ^ b) < SUITS;
}

/* Reshuffles the won cards if the card at this position is one of them. */
SPECIALISED void reach(Tape *tape, size_t at, Rng *rng)
{
    if (at >= tape->unplayed) {
        shuffle(tape->cards + tape->unplayed, (int)(tape->end - tape->unplayed), rng);
        tape->unplayed = tape->end;
    }
}

/* Writes a and then b, or b and then a, past the end of a pile in one store. */
SPECIALISED void offer(const Tape *tape, uint32_t a, uint32_t b, size_t swap)
{
    static const uint16_t ONE = 1;
    const size_t big_endian = *(const unsigned char *)&ONE == 0;
    const uint16_t pair = (uint16_t)((a | b << 8 | a << 16) >> 8 * (swap ^ big_endian));
    memcpy(tape->cards + tape->end, &pair, sizeof pair);
}

/* Plays until `stop` or an empty pile, or returns true before a tie or what may be an upset. Both
 * piles are offered each pot, and only the winner's end moves over it. */
SPECIALISED bool plain_rounds(Duel *duel, size_t stop, Rng *rng, Pickup kind)
{
    Tape *left = &duel->left, *right = &duel->right;
    do {
        const Card a = left->cards[duel->at], b = right->cards[duel->at];
        if (tie(a, b) || tie(a, b ^ duel->upset))
            return true;
        const size_t coin = kind == PICKUP_SHUFFLE && rng_coin(rng);
        offer(left, a, b, kind == PICKUP_FIXED ? left->swap : coin);
        offer(right, a, b, kind == PICKUP_FIXED ? right->swap : coin);
        const size_t left_won = (size_t)(((uint64_t)b - a) >> 63);
        left->end += 2 * left_won;
        right->end += 2 - 2 * left_won;
        duel->at++;
    } while (duel->at != stop &&
             (kind == PICKUP_RESHUFFLE || (duel->at != left->end && duel->at != right->end)));
    return false;
}

/* The winner takes both tapes up to `up`, the position of the cards that settle the pot. */
SPECIALISED void take_pot(Duel *duel, size_t up, Game *game, Pickup kind)
{
    Tape *left = &duel->left, *right = &duel->right;
    const Sweep sweep = kind == PICKUP_FIXED ? duel->sweep : BY_COLUMNS;
    const size_t rows = up + 1 - duel->at;
    const Card a = left->cards[up], b = right->cards[up];
    const bool upset =
        tie(a, b ^ duel->upset) && (card_value(a) == game->top || card_value(b) == game->top);
    const size_t if_left = 0 - (size_t)((a > b) != upset); /* a mask */
    const size_t swap = kind == PICKUP_FIXED && sweep != BY_VALUE
                            ? (left->swap & if_left) | (right->swap & ~if_left)
                            : 0;
    const Card *first = left->cards + swap * TAPE, *second = right->cards - swap * TAPE;
    Card *won = left->cards + ((left->end & if_left) | ((TAPE + right->end) & ~if_left));
    if (sweep == LAST_ROW_FIRST || sweep == FIRST_ROW_FIRST)
        for (size_t i = 0; i < rows; i++) {
            const size_t row = sweep == LAST_ROW_FIRST ? up - i : duel->at + i;
            won[2 * i] = first[row];
            won[2 * i + 1] = second[row];
        }
    else
        for (size_t i = 0; i < rows; i++) {
            won[i] = first[duel->at + i];
            won[rows + i] = second[duel->at + i];
        }
    if (kind == PICKUP_SHUFFLE)
        shuffle_pot(won, (int)(2 * rows), &game->rng);
    if (sweep == BY_VALUE)
        sort_cards(won, (int)(2 * rows));
    left->end += 2 * rows & if_left;
    right->end += 2 * rows & ~if_left;
    duel->at = up + 1;
}

/* Plays a pot of any kind, or returns false if someone would run short or it would pass `last`.
 * Then no card has been played, and any reshuffle was one that game_round() is about to need. */
SPECIALISED bool any_pot(Duel *duel, Game *game, size_t last, Pickup kind)
{
    Tape *left = &duel->left, *right = &duel->right;
    size_t up = duel->at;
    for (duel->ties = 0; tie(left->cards[up], right->cards[up]);) {
        duel->ties++;
        up += (size_t)cards_down(&game->rules, card_value(left->cards[up])) + 1;
        if (up >= least(last, least(left->end, right->end)))
            return false;
        if (kind == PICKUP_RESHUFFLE && up >= least(left->unplayed, right->unplayed)) {
            /* Reshuffle in the order of play: all face-down cards come before any turn-up. */
            if (up == left->unplayed)
                reach(right, up - 1, &game->rng);
            reach(left, up, &game->rng);
            reach(right, up, &game->rng);
        }
    }
    game->rounds -= up - duel->at - (size_t)duel->ties; /* positions that were not rounds */
    game->wars += (size_t)duel->ties;
    if (duel->ties)
        count_chain(duel->chains, duel->ties);
    take_pot(duel, up, game, kind);
    return true;
}

/* The first position before `stop` that may have these two cards on top, or else `stop`. */
SPECIALISED size_t find(const Duel *duel, size_t stop, const Card tops[2])
{
    size_t at = duel->at;
    while (at < stop &&
           ((duel->left.cards[at] ^ tops[0]) | (duel->right.cards[at] ^ tops[1])) >= SUITS)
        at++;
    return at;
}

/* Plays until `last`, an empty pile, a short war or, if given, these cards on top. */
SPECIALISED void play(Duel *duel, Game *game, size_t last, const Card *tops, Pickup kind)
{
    Tape *left = &duel->left, *right = &duel->right;
    while (duel->at < least(last, least(left->end, right->end))) {
        size_t stop = last;
        if (kind == PICKUP_RESHUFFLE) {
            reach(left, duel->at, &game->rng);
            reach(right, duel->at, &game->rng);
            stop = least(last, least(left->unplayed, right->unplayed));
        }
        if (tops)
            stop = find(duel, least(last, least(left->end, right->end)), tops);
        if (stop == duel->at)
            break;
        if (plain_rounds(duel, stop, &game->rng, kind) && !any_pot(duel, game, last, kind))
            break;
    }
}

SPECIALISED Tape load(const Game *game, int seat, size_t swap, Card *cards)
{
    pile_copy(&game->piles[seat], cards);
    return (Tape){cards, (size_t)game->piles[seat].count, (size_t)game->unplayed[seat], swap};
}

SPECIALISED void unload(Game *game, int seat, const Tape *tape, size_t at)
{
    memcpy(game->piles[seat].cards, tape->cards + at, PILE_ROOM);
    game->piles[seat].top = 0;
    game->piles[seat].count = (int)(tape->end - at);
    game->unplayed[seat] = (int)(tape->unplayed - at);
}

void duel_play(Game *game, const int seats[2], const Plan *plan, const Game *mark,
               uint64_t chains[CHAINS])
{
    Card cards[2 * TAPE];
    Duel duel = {load(game, seats[0], plan->order[2][0][0], cards),
                 load(game, seats[1], plan->order[2][1][0], cards + TAPE),
                 0,
                 plan->sweep,
                 card_of(game->top ^ game->bottom, CLUBS),
                 chains,
                 0};
    const int64_t to_limit = game->rules.limit - (int64_t)game->rounds - 1;
    const size_t last = game->rules.limit && to_limit < STRETCH ? (size_t)to_limit : STRETCH;
    if (game->rules.pickup == PICKUP_SHUFFLE)
        play(&duel, game, last, NULL, PICKUP_SHUFFLE);
    else if (game->rules.pickup == PICKUP_RESHUFFLE)
        play(&duel, game, last, NULL, PICKUP_RESHUFFLE);
    else if (!mark)
        play(&duel, game, last, NULL, PICKUP_FIXED);
    else
        play(&duel, game, last,
             (Card[]){pile_at(&mark->piles[seats[0]], 0), pile_at(&mark->piles[seats[1]], 0)},
             PICKUP_FIXED);
    unload(game, seats[0], &duel.left, duel.at);
    unload(game, seats[1], &duel.right, duel.at);
    game->rounds += duel.at;
}
