/* Most of any game is a duel: two players left, each with cards enough for what comes. Cards then
 * leave both piles in step, so their tapes are read at one shared position, and a pot is the
 * stretch of both tapes just passed.
 *
 * Who wins a pot is a coin toss that the processor cannot predict, so nothing branches on it. Masks
 * and arithmetic on truths stand in for those branches. */
#include "sim/fast/duel.h"

#include "sim/fast/order.h"

enum {
    STRETCH = 2048,                 /* the positions that one call may pass */
    TAPE = STRETCH + 2 * PILE_ROOM, /* with room for a last pot, and a pile after it */
    NEVER = TAPE                    /* a position that play does not reach */
};

enum { ANY_KIND = KIND_SHUFFLE | KIND_RESHUFFLE | KIND_FIXED };

/* The constants for which the loop is specialised. */
typedef struct {
    unsigned kinds; /* the PickupKind of both sides, or ANY_KIND if they differ */
    bool upsets;
    bool marked;
    bool vectors;
} Variant;

typedef struct {
    size_t end;      /* of the pile */
    size_t unplayed; /* the end of the cards that need no reshuffle; or NEVER */
    size_t swap;     /* 1 if, when this side wins, the right side's cards go under first; or 0 */
    PickupKind kind;
    Gathering gathering;
} Side;

/* As much of the mark as is quick to check. */
typedef struct {
    Card left_top;
    Card right_top;
    size_t left_size;
    size_t from; /* the first position at which to look for it */
} MarkSummary;

typedef struct {
    Card *cards; /* the left tape, and then the right */
    size_t at;   /* the position of both top cards */
    Side left;
    Side right;
    size_t most_rounds;
    size_t face_down; /* positions passed that were not rounds */
    size_t wars;
    int short_ties; /* the ties so far in a war for which someone is short of cards; or 0 */
    size_t loop;    /* its length in rounds, once one is found; or 0 */

    const Game *game; /* only its rules, and its top and bottom values, are read */
    const Plan *plan;
    Rng *rng;
    uint64_t *chains;
    Card upset; /* the bits in which the top and bottom values differ; 0 without that rule */
    MarkSummary mark;
} Duel;

SPECIALISED bool may_have(Variant variant, PickupKind kind)
{
    return (variant.kinds & kind) != 0;
}

/* left_wins ? left : right, with no branch. */
SPECIALISED size_t of_winner(bool left_wins, size_t left, size_t right)
{
    const size_t if_left = 0 - (size_t)left_wins; /* a mask */
    return (left & if_left) | (right & ~if_left);
}

SPECIALISED PickupKind winner_kind(const Duel *duel, bool left_wins)
{
    return (PickupKind)of_winner(left_wins, duel->left.kind, duel->right.kind);
}

SPECIALISED Card *left_tape(const Duel *duel)
{
    return duel->cards;
}

SPECIALISED Card *right_tape(const Duel *duel)
{
    return duel->cards + TAPE;
}

SPECIALISED size_t shorter_end(const Duel *duel)
{
    return fewer(duel->left.end, duel->right.end);
}

/* Equal values: the cards differ in suit at most. */
static bool tie(size_t a, size_t b)
{
    return (a ^ b) < SUITS;
}

SPECIALISED bool is_upset(const Duel *duel, Card a, Card b)
{
    const int top = duel->game->top_value;
    return duel->upset && tie(a, b ^ duel->upset) && (card_value(a) == top || card_value(b) == top);
}

/* Reshuffles a side's won cards, if the card at this position is one of them. */
SPECIALISED void reshuffle_for(Card *tape, Side *side, size_t at, Rng *rng)
{
    if (at >= side->unplayed) {
        fast_shuffle(tape + side->unplayed, side->end - side->unplayed, rng);
        side->unplayed = side->end;
    }
}

/* Plain rounds: those with no tie, and no chance of an upset
 *
 * Each of the two steps plays some, and returns true if it has come to a round that is not plain.
 * It never passes `stop`, the end of a pile, or a later position that has the mark's top cards. */

/* Writes a and then b or, if `swap` is 1, b and then a. */
SPECIALISED void put_pair(Card *place, Card a, Card b, size_t swap)
{
    place[swap] = a;
    place[swap ^ 1] = b;
}

SPECIALISED bool has_marked_tops(const Duel *duel, size_t at)
{
    const Card left_difference = left_tape(duel)[at] ^ duel->mark.left_top;
    const Card right_difference = right_tape(duel)[at] ^ duel->mark.right_top;
    return (left_difference | right_difference) < SUITS;
}

/* What so many calls of rng_coin() give, lowest bit first. The higher bits mean nothing. */
static inline unsigned take_coins(Rng *rng, unsigned count)
{
    const unsigned left_in_draw = (0 - rng->flips) % 64;
    uint64_t coins = rng->coins >> (rng->flips % 64);
    if (count > left_in_draw) {
        rng->coins = rng_next(rng);
        coins = (left_in_draw > 0 ? coins : 0) | rng->coins << left_in_draw;
    }
    rng->flips += count;
    return (unsigned)coins;
}

/* A plain round's coin, which is tossed only if the winner shuffles; or 0. */
SPECIALISED size_t coin_for(const Duel *duel, bool left_wins, Variant variant)
{
    if (variant.kinds == KIND_SHUFFLE)
        return rng_coin(duel->rng);
    if (variant.kinds != ANY_KIND)
        return 0;
    const unsigned tosses = winner_kind(duel, left_wins) == KIND_SHUFFLE;
    return take_coins(duel->rng, tosses) & tosses;
}

/* Both piles are offered each pot, and only the winner's end moves over it. */
SPECIALISED bool scalar_step(Duel *duel, size_t stop, Variant variant)
{
    Side *left = &duel->left;
    Side *right = &duel->right;
    const size_t all_but_one = left->end + right->end - 2 * duel->at - 1;
    const bool fixed = may_have(variant, KIND_FIXED);
    for (;;) {
        const Card a = left_tape(duel)[duel->at];
        const Card b = right_tape(duel)[duel->at];
        if (tie(a, b) || (variant.upsets && tie(a, b ^ duel->upset)))
            return true;
        const size_t coin = coin_for(duel, a > b, variant);
        put_pair(left_tape(duel) + left->end, a, b, fixed ? left->swap | coin : coin);
        put_pair(right_tape(duel) + right->end, a, b, fixed ? right->swap | coin : coin);
        const size_t left_gains = (size_t)(((uint64_t)b - a) >> 62) & 2; /* 2 if a > b, or 0 */
        left->end += left_gains;
        right->end += left_gains ^ 2;
        duel->at++;

        /* One comparison finds the left pile empty or whole. A reshuffle's stop comes sooner. */
        const bool pile_is_empty = left->end - duel->at - 1 >= all_but_one;
        if (duel->at == stop || (variant.kinds != KIND_RESHUFFLE && pile_is_empty))
            return false;
        if (variant.marked && has_marked_tops(duel, duel->at))
            return false;
    }
}

#ifdef HAVE_VECTORS
/* A side takes the first `pots` of the pairs in `won`. If it alone shuffles, coins are tossed for
 * its pots only, so they are tossed here. */
VECTOR_CODE static inline void take_pairs(const Duel *duel, Card *tape, Side *side, Pairs pairs,
                                          unsigned won, unsigned pots, Variant variant)
{
    const VectorTables *tables = &duel->plan->tables;
    if (variant.kinds == ANY_KIND && side->kind == KIND_SHUFFLE)
        vector_take(tape + side->end, pairs, won, take_coins(duel->rng, pots), tables);
    else
        vector_take(tape + side->end, pairs, won, 0, tables);
    side->end += 2 * (size_t)pots;
}

/* Sets of rounds have a bit for each, the next round lowest. */
VECTOR_CODE static inline bool vector_step(Duel *duel, size_t stop, Variant variant)
{
    const Card *left = left_tape(duel) + duel->at;
    const Card *right = right_tape(duel) + duel->at;
    if (variant.kinds != KIND_RESHUFFLE) /* whose stop is never past the end of a pile */
        stop = fewer(stop, shorter_end(duel));
    const unsigned first_beyond = 1U << fewer(LANES, stop - duel->at);
    const unsigned in_reach = first_beyond - 1;

    unsigned not_plain = vector_ties(left, right, 0) & in_reach;
    if (variant.upsets)
        not_plain |= vector_ties(left, right, duel->upset) & in_reach;
    unsigned stops = first_beyond;
    if (variant.marked)
        stops |= vector_matches(left, duel->mark.left_top) &
                 vector_matches(right, duel->mark.right_top) & in_reach & ~1U;
    const unsigned count = (unsigned)__builtin_ctz(not_plain | stops);
    const unsigned left_wins = vector_wins(left, right) & in_reach;
    const unsigned right_wins = in_reach ^ left_wins;

    __m128i swaps = _mm_setzero_si128();
    if (variant.kinds == KIND_SHUFFLE)
        swaps = lanes_of_bits(take_coins(duel->rng, count));
    if (may_have(variant, KIND_FIXED))
        swaps = lanes_by_winner(left, right, duel->left.swap, duel->right.swap);

    /* The pairs past `count` are written too, so that the stores need not wait for it. */
    const Pairs pairs = vector_pairs(left, right, swaps);
    const unsigned left_pots = (unsigned)__builtin_popcount(left_wins & ((1U << count) - 1));
    take_pairs(duel, left_tape(duel), &duel->left, pairs, left_wins, left_pots, variant);
    take_pairs(duel, right_tape(duel), &duel->right, pairs, right_wins, count - left_pots, variant);
    duel->at += count;
    return ((not_plain & ~stops) >> count) & 1;
}
#endif

SPECIALISED bool step(Duel *duel, size_t stop, Variant variant)
{
#ifdef HAVE_VECTORS
    if (variant.vectors)
        return vector_step(duel, stop, variant);
#endif
    return scalar_step(duel, stop, variant);
}

/* Other pots */

SPECIALISED void gather(Card *won, const Card *first, const Card *second, size_t rows,
                        Gathering gathering)
{
    if (gathering == LAST_ROW_FIRST) {
        for (size_t i = 0; i < rows; i++)
            put_pair(won + 2 * i, first[rows - 1 - i], second[rows - 1 - i], 0);
    } else if (gathering == FIRST_ROW_FIRST) {
        for (size_t i = 0; i < rows; i++)
            put_pair(won + 2 * i, first[i], second[i], 0);
    } else {
        put_column(won, first, rows);
        put_column(won + rows, second, rows);
    }
}

SPECIALISED void shuffle_won(Card *won, size_t count, Rng *rng)
{
    enum { USUAL_WAR = 10 }; /* cards in the pot, after one tie with three down */
    if (count == USUAL_WAR)
        shuffle_few(won, USUAL_WAR, rng);
    else if (count == 2)
        shuffle_pot(won, 2, rng);
    else
        fast_shuffle(won, count, rng);
}

/* The winner takes both tapes up to `up`, the position of the cards that settle the pot. */
SPECIALISED void take_pot(Duel *duel, size_t up, Variant variant)
{
    Side *left = &duel->left;
    Side *right = &duel->right;
    const Card a = left_tape(duel)[up];
    const Card b = right_tape(duel)[up];
    const bool left_wins = (a > b) != (variant.upsets && is_upset(duel, a, b));
    const unsigned kind = variant.kinds == ANY_KIND ? winner_kind(duel, left_wins) : variant.kinds;

    Gathering gathering = BY_COLUMNS;
    if (may_have(variant, KIND_FIXED))
        gathering = (Gathering)of_winner(left_wins, left->gathering, right->gathering);
    size_t swap = 0;
    if (may_have(variant, KIND_FIXED) && gathering != BY_VALUE)
        swap = of_winner(left_wins, left->swap, right->swap);
    const Card *first = left_tape(duel) + duel->at + swap * TAPE;
    const Card *second = right_tape(duel) + duel->at - swap * TAPE;
    Card *won = duel->cards + of_winner(left_wins, left->end, TAPE + right->end);
    const size_t rows = up + 1 - duel->at;
    gather(won, first, second, rows, gathering);
    if (kind == KIND_SHUFFLE)
        shuffle_won(won, 2 * rows, duel->rng);
    else if (gathering == BY_VALUE)
        fast_sort(won, 2 * rows);

    left->end += of_winner(left_wins, 2 * rows, 0);
    right->end += of_winner(left_wins, 0, 2 * rows);
    duel->at = up + 1;
}

/* Makes the reshuffles that a war needs before the sides can turn up at these positions. They come
 * in the order of play: both lay their face-down cards, and then both turn up. */
SPECIALISED void reshuffle_for_war(Duel *duel, size_t left_up, size_t right_up)
{
    if (left_up == duel->left.unplayed)
        reshuffle_for(right_tape(duel), &duel->right, right_up - 1, duel->rng);
    reshuffle_for(left_tape(duel), &duel->left, left_up, duel->rng);
    reshuffle_for(right_tape(duel), &duel->right, right_up, duel->rng);
}

/* Plays a pot that is not plain, or returns false if someone would run short of what they must lay.
 * Then no card has been played, and any reshuffle was one that game_round() is about to need. */
SPECIALISED bool play_other_pot(Duel *duel, Variant variant)
{
    const Rules *rules = &duel->game->rules;
    size_t up = duel->at;
    int ties = 0;
    bool tied = !variant.upsets || tie(left_tape(duel)[up], right_tape(duel)[up]);
    while (tied) {
        const size_t last_tie = up;
        ties++;
        up += (size_t)cards_down(rules, card_value(left_tape(duel)[up])) + 1;
        if (up >= shorter_end(duel)) {
            up = shorter_end(duel) - 1; /* where both turn up under SHORT_EVEN */
            if (rules->shortage != SHORT_EVEN || up == last_tie) {
                duel->short_ties = ties;
                return false;
            }
        }
        if (may_have(variant, KIND_RESHUFFLE))
            reshuffle_for_war(duel, up, up);
        tied = tie(left_tape(duel)[up], right_tape(duel)[up]);
    }
    duel->face_down += up - duel->at - (size_t)ties;
    duel->wars += (size_t)ties;
    if (ties > 0)
        count_chain(duel->chains, ties);
    take_pot(duel, up, variant);
    return true;
}

/* Playing */

SPECIALISED bool could_be_at_mark(const Duel *duel)
{
    return has_marked_tops(duel, duel->at) && duel->left.end - duel->at == duel->mark.left_size &&
           duel->at >= duel->mark.from;
}

/* Plays until a pile is empty, someone is short for a war, the mark may have come, or the rounds
 * or the tape have run out. */
SPECIALISED void play(Duel *shared, Variant variant)
{
    Duel duel = *shared; /* a copy can stay in registers while cards are written */
    size_t last = fewer(STRETCH, duel.most_rounds + duel.face_down);
    while (duel.at < fewer(last, shorter_end(&duel))) {
        if (variant.marked && could_be_at_mark(&duel))
            break;
        size_t stop = last;
        if (may_have(variant, KIND_RESHUFFLE)) {
            reshuffle_for(left_tape(&duel), &duel.left, duel.at, duel.rng);
            reshuffle_for(right_tape(&duel), &duel.right, duel.at, duel.rng);
            stop = fewer(last, fewer(duel.left.unplayed, duel.right.unplayed));
        }
        if (step(&duel, stop, variant)) {
            if (!play_other_pot(&duel, variant))
                break;
            last = fewer(STRETCH, duel.most_rounds + duel.face_down);
        }
    }
    /* Field by field, because a wide copy would stall on the narrow stores before it. */
    shared->at = duel.at;
    shared->left.end = duel.left.end;
    shared->right.end = duel.right.end;
    shared->left.unplayed = duel.left.unplayed;
    shared->right.unplayed = duel.right.unplayed;
    shared->face_down = duel.face_down;
    shared->wars = duel.wars;
    shared->short_ties = duel.short_ties;
}

SPECIALISED size_t rounds_played(const Duel *duel)
{
    return duel->at - duel->face_down;
}

SPECIALISED size_t cards_held(const Duel *duel)
{
    return duel->left.end + duel->right.end - 2 * duel->at;
}

SPECIALISED bool can_play_on(const Duel *duel, size_t most_rounds)
{
    return duel->short_ties == 0 && duel->at < fewer(STRETCH, shorter_end(duel)) &&
           rounds_played(duel) < most_rounds;
}

/* Looking for a loop */

/* A tape keeps the cards that have been played, so it still has each earlier pile. */
SPECIALISED bool pile_lay_at(const Card *tape, size_t earlier, size_t at, size_t end)
{
    for (size_t i = 0; i < end - at; i++)
        if (!tie(tape[earlier + i], tape[at + i]))
            return false;
    return true;
}

/* Whether the cards of both piles lay at this earlier position too. Only if the piles were as long
 * then is it the same position. */
SPECIALISED bool both_piles_lay_at(const Duel *duel, size_t earlier)
{
    return pile_lay_at(left_tape(duel), earlier, duel->at, duel->left.end) &&
           pile_lay_at(right_tape(duel), earlier, duel->at, duel->right.end);
}

/* Marks the position, and plays on until it comes again or play() can go no further. */
SPECIALISED void play_from_mark(Duel *duel, Variant variant)
{
    const size_t mark = duel->at;
    const size_t rounds_at_mark = rounds_played(duel);
    duel->mark = (MarkSummary){.left_top = left_tape(duel)[mark],
                               .right_top = right_tape(duel)[mark],
                               .left_size = duel->left.end - mark};
    /* The variant came unmarked, since the caller had no mark. But play() must stop at ours. */
    variant.marked = true;
    while (duel->loop == 0 && can_play_on(duel, duel->most_rounds)) {
        duel->mark.from = duel->at + 1;
        play(duel, variant);
        if (could_be_at_mark(duel) && both_piles_lay_at(duel, mark))
            duel->loop = rounds_played(duel) - rounds_at_mark;
    }
}

/* play() for fixed pickups, which also stops at a loop that fits on the tape. The mark moves up
 * whenever the rounds have tripled. */
SPECIALISED void play_to_loop(Duel *duel, Variant variant)
{
    const size_t most_rounds = duel->most_rounds;
    duel->most_rounds = fewer(rounds_before_search(cards_held(duel)), most_rounds);
    play(duel, variant);
    while (duel->loop == 0 && can_play_on(duel, most_rounds)) {
        duel->most_rounds = fewer(3 * rounds_played(duel), most_rounds);
        play_from_mark(duel, variant);
    }
}

/* Choosing a variant */

/* `marked` says whether the caller has a mark. Without one, play_to_loop() sets its own. */
SPECIALISED void play_variant(Duel *duel, bool marked, bool upsets, bool vectors)
{
    const unsigned kinds = duel->left.kind | duel->right.kind;
    if (kinds == KIND_SHUFFLE)
        play(duel, (Variant){.kinds = KIND_SHUFFLE, .upsets = upsets, .vectors = vectors});
    else if (kinds == KIND_RESHUFFLE)
        play(duel, (Variant){.kinds = KIND_RESHUFFLE, .upsets = upsets, .vectors = vectors});
    else if (kinds != KIND_FIXED)
        play(duel, (Variant){.kinds = ANY_KIND, .upsets = upsets, .vectors = vectors});
    else if (!marked)
        play_to_loop(duel, (Variant){.kinds = KIND_FIXED, .upsets = upsets, .vectors = vectors});
    else
        play(duel,
             (Variant){.kinds = KIND_FIXED, .upsets = upsets, .marked = true, .vectors = vectors});
}

static void play_scalar(Duel *duel, bool marked)
{
    if (duel->upset)
        play_variant(duel, marked, true, false);
    else
        play_variant(duel, marked, false, false);
}

#ifdef HAVE_VECTORS
/* vector_step() cannot be SPECIALISED, as the scalar loop names it too. `flatten` inlines it. */
VECTOR_CODE __attribute__((flatten)) static void play_vectors(Duel *duel, bool marked)
{
    if (duel->upset)
        play_variant(duel, marked, true, true);
    else
        play_variant(duel, marked, false, true);
}
#endif

static void play_fastest(Duel *duel, bool marked)
{
#ifdef HAVE_VECTORS
    enum { FEW_CARDS = 14 }; /* in both piles: so few leave a vector too little to do */
    if (duel->plan->vectors && cards_held(duel) > FEW_CARDS) {
        play_vectors(duel, marked);
        return;
    }
#endif
    play_scalar(duel, marked);
}

/* A short war */

/* The winner takes each tape up to its own end of the pot. A side that put in fewer cards put in
 * all that it had, so its pile starts afresh at the new position. */
static void take_uneven_pot(Duel *duel, size_t left_end, size_t right_end, bool left_wins)
{
    const size_t left_cards = left_end - duel->at;
    const size_t right_cards = right_end - duel->at;
    Card pot[2 * PILE_ROOM];
    put_column(pot, left_tape(duel) + duel->at, left_cards);
    put_column(pot + left_cards, right_tape(duel) + duel->at, right_cards);

    duel->at = left_end > right_end ? left_end : right_end;
    Side *shorter = left_end < right_end ? &duel->left : &duel->right;
    if (left_end != right_end) {
        shorter->end = duel->at;
        shorter->unplayed = shorter->kind == KIND_RESHUFFLE ? duel->at : NEVER;
    }
    Side *winner = left_wins ? &duel->left : &duel->right;
    Card *won = (left_wins ? left_tape(duel) : right_tape(duel)) + winner->end;
    memcpy(won, pot, left_cards + right_cards);
    if (winner->kind == KIND_SHUFFLE)
        shuffle_won(won, left_cards + right_cards, duel->rng);
    winner->end += left_cards + right_cards;
}

/* Under a random pickup many games end in a war for which one side is short of cards, and
 * game_round() is slow at that. This plays the usual kinds, or returns false with no card played.
 */
static bool play_short_war(Duel *duel)
{
    const Rules *rules = &duel->game->rules;
    if (rules->shortage == SHORT_EVEN)
        return false; /* play_other_pot() stops only for a side that has no card at all */
    size_t last_tie = 0;
    size_t up = duel->at;
    for (int i = 0; i < duel->short_ties; i++) {
        last_tie = up;
        up += (size_t)cards_down(rules, card_value(left_tape(duel)[up])) + 1;
    }
    /* Either both sides turn up again, or only face-down cards are laid and the longer pile wins.
     */
    const bool fought = rules->shortage != SHORT_LOSE;
    if (fought && shorter_end(duel) == last_tie + 1)
        return false;
    if (!fought && duel->left.end == duel->right.end)
        return false;
    const size_t left_end = fewer(duel->left.end, fought ? up + 1 : up);
    const size_t right_end = fewer(duel->right.end, fought ? up + 1 : up);
    bool left_wins = duel->left.end > duel->right.end;
    if (fought) {
        reshuffle_for_war(duel, left_end - 1, right_end - 1);
        const Card a = left_tape(duel)[left_end - 1];
        const Card b = right_tape(duel)[right_end - 1];
        if (tie(a, b))
            return false;
        left_wins = (a > b) != is_upset(duel, a, b);
    } else {
        reshuffle_for(left_tape(duel), &duel->left, left_end - 1, duel->rng);
        reshuffle_for(right_tape(duel), &duel->right, right_end - 1, duel->rng);
    }
    if (winner_kind(duel, left_wins) == KIND_FIXED)
        return false; /* take_uneven_pot() knows only the order of the seats */

    const size_t start = duel->at;
    const size_t rounds = (size_t)duel->short_ties + (fought ? 1 : 0);
    take_uneven_pot(duel, left_end, right_end, left_wins);
    duel->face_down += duel->at - start - rounds;
    duel->wars += (size_t)duel->short_ties;
    count_chain(duel->chains, duel->short_ties);
    return true;
}

/* From a Game and back */

/* The left side is player 0 and the right is 1, whatever their seats. A pile starts its tape. */
SPECIALISED Side side_of(const Game *game, const Plan *plan, int seat, int player)
{
    const SeatPlan *pickup = &plan->seats[seat];
    return (Side){.end = (size_t)game->piles[seat].count,
                  .unplayed = pickup->kind == KIND_RESHUFFLE ? (size_t)game->unplayed[seat] : NEVER,
                  .swap = pickup->order[2][player][0],
                  .kind = pickup->kind,
                  .gathering = pickup->gathering};
}

/* Field by field, because the compiler's way to clear a whole Duel would slow a short game. */
SPECIALISED void start_duel(Duel *duel, Card cards[2 * TAPE], const int seats[2], const Game *game,
                            const Plan *plan, uint64_t chains[CHAINS])
{
    duel->cards = cards;
    duel->at = 0;
    duel->left = side_of(game, plan, seats[0], 0);
    duel->right = side_of(game, plan, seats[1], 1);
    duel->most_rounds = rounds_allowed(game, STRETCH);
    duel->face_down = 0;
    duel->wars = 0;
    duel->short_ties = 0;
    duel->loop = 0;
    duel->game = game;
    duel->plan = plan;
    duel->rng = NULL;
    duel->chains = chains;
    duel->upset = card_of(game->top_value ^ game->bottom_value, CLUBS);
    duel->mark = (MarkSummary){0};
}

static void unload_side(const Duel *duel, const Card *tape, const Side *side, Game *game, int seat)
{
    const size_t unplayed = side->kind == KIND_RESHUFFLE ? side->unplayed - duel->at : 0;
    tape_unload(game, seat, tape + duel->at, (int)(side->end - duel->at), (int)unplayed);
}

void duel_play(Game *game, const int seats[2], const Plan *plan, const Game *mark,
               uint64_t chains[CHAINS])
{
    Card cards[2 * TAPE];
    tape_load(cards, &game->piles[seats[0]]);
    tape_load(cards + TAPE, &game->piles[seats[1]]);
    Duel duel;
    start_duel(&duel, cards, seats, game, plan, chains);
    duel.rng = &game->rng;
    if (mark)
        duel.mark = (MarkSummary){.left_top = pile_at(&mark->piles[seats[0]], 0),
                                  .right_top = pile_at(&mark->piles[seats[1]], 0),
                                  .left_size = (size_t)mark->piles[seats[0]].count};

    do {
        duel.short_ties = 0;
        play_fastest(&duel, mark != NULL);
    } while (duel.short_ties > 0 && play_short_war(&duel) && duel.at < shorter_end(&duel));

    unload_side(&duel, left_tape(&duel), &duel.left, game, seats[0]);
    unload_side(&duel, right_tape(&duel), &duel.right, game, seats[1]);
    game->rounds += rounds_played(&duel);
    game->wars += duel.wars;
    game->loop = duel.loop;
}

/* From a deck to an outcome */

/* At the limit, a position that came before makes the game a loop. If this one may have, that is
 * left to fast_finish(). */
SPECIALISED bool is_at_limit_without_repeat(const Duel *duel)
{
    const size_t limit = (size_t)duel->game->rules.limit;
    if (limit == 0 || rounds_played(duel) < limit)
        return false;
    for (size_t earlier = 0; earlier < duel->at; earlier++)
        if (both_piles_lay_at(duel, earlier))
            return false;
    return true;
}

/* RESULT_NONE if game_round() has more to do. */
SPECIALISED Result result_of(const Duel *duel)
{
    if (duel->loop > 0)
        return RESULT_LOOP;
    if (duel->at == shorter_end(duel))
        return RESULT_WIN;
    /* A war that someone cannot finish goes to the longer pile, and leaves the other empty. */
    if (duel->short_ties > 0 && duel->game->rules.shortage == SHORT_LOSE)
        return duel->left.end == duel->right.end ? RESULT_DRAW : RESULT_WIN;
    return is_at_limit_without_repeat(duel) ? RESULT_LIMIT : RESULT_NONE;
}

/* Piles of a few cards give the vector step too little to do, so this uses the scalar one. */
ALIGNED bool duel_decide(const Game *model, const Card *deck, const Plan *plan, Outcome *outcome)
{
    if (model->players != 2 || !plan->known)
        return false;
    const int each = model->piles[0].count;
    assert(each > 0);
    Card cards[2 * TAPE];
    for (size_t i = 0; i < (size_t)each; i++) {
        cards[i] = deck[2 * i];
        cards[TAPE + i] = deck[2 * i + 1];
    }
    memset(outcome->chains, 0, sizeof outcome->chains);
    Duel duel;
    start_duel(&duel, cards, (const int[]){0, 1}, model, plan, outcome->chains);
    if (duel.upset)
        play_to_loop(&duel, (Variant){.kinds = KIND_FIXED, .upsets = true});
    else
        play_to_loop(&duel, (Variant){.kinds = KIND_FIXED});

    if (duel.short_ties > 0)
        count_chain(outcome->chains, duel.short_ties);
    outcome->rounds = rounds_played(&duel) + (size_t)duel.short_ties;
    outcome->wars = duel.wars + (size_t)duel.short_ties;
    outcome->loop = duel.loop;
    outcome->result = result_of(&duel);
    outcome->winner = duel.left.end > duel.right.end ? 0 : 1;
    if (duel.left.end == duel.right.end || duel.loop > 0)
        outcome->winner = NOBODY;
    return outcome->result != RESULT_NONE;
}
