/* Every list of words that say what a label means. A word that users need
 * belongs in docs/war.6 too. */
#ifndef DEAL_LABELS_H
#define DEAL_LABELS_H

/* In any form of file */
#define CARDS_LABELS "cards deck hand pile" /* they say what a list is, and not whose */
#define SECTION_LABELS /* of a group that is no hand, whatever numbers it has */                   \
    "options settings config rules meta metadata ages counts names ranks scores seeds sizes "      \
    "suits tags totals wins"
#define SETTING_LABELS /* no player is likely to be called so */                                   \
    SECTION_LABELS " age author comment count date decks description discard down game id index "  \
                   "jokers limit name note notes players points pot remaining round rounds score " \
                   "seed size title total trump version"

/* In a plain file */
#define HEADING_WORDS "hands deal cards game players" /* as in "Opening Hands:" */
#define HAND_WORDS "player hand"                      /* as in "# player 2" */

/* In a record */
#define FIELD_LABELS                                                                               \
    "rank face", "card", "name", "code", "value", "suit suite" /* for span_find() */
#define OWNER_LABELS "player owner seat hand pile holder person side stack team who"
#define AFTER_PLAYER_LABELS "name id no number #" /* as in player_id */
#define NOT_OWNER_LABELS "color colour type kind"

/* In JSON */
#define ALL_HANDS_LABELS "hands piles"
#define HANDS_LABELS ALL_HANDS_LABELS " players" /* which may be only their names */
#define ONE_HAND_LABELS "cards hand"             /* each player may have one */
#define RESULT_LABELS "winner"                   /* a setting, unless it holds a hand */
#define PART_LABELS "seat owner clubs diamonds hearts spades" /* of a list that is no hand */

/* In a spreadsheet's header */
#define ROW_LABELS                                                                                 \
    "battle draw index idx move no. num number order pos position round row step trick turn"
#define SHORT_ROW_LABELS "i id n no nr x" /* they may be players too */
#define CARD_NUMBER_LABELS "card cards"
#define COUNT_LABELS "cards deck" /* they may head a hand's size */
#define FIRST_CARD_LABELS "0 1 c1 v1 1st first"
#define SECOND_CARD_LABELS "1 2 c2 v2 2nd second"
#define PLACE_LABELS "first second third fourth fifth sixth"

#endif
