/* Small deals that between them meet every rule, with all that ./war -a -j must say of each.
 * A round is its number, cards, war, winner, pot and counts. The end is the result, winner,
 * rounds, wars, counts and loop. */
#ifndef CASES_H
#define CASES_H

// clang-format off
static const struct {
    const char *name, *rules, *deal, *events;
} CASES[] = {
    {"a war is worth ten cards", "pickup=seat",
     "A: 9S 2C 3C 4C KH\nB: 9D 2D 3D 4D QH\n",
     "1,[9S,9D],true,null,8,[1,1] 2,[KH,QH],false,0,10,[10,0] "
     "win,0,2,1,[10,0],null "},
    {"a double war is worth eighteen", "pickup=seat",
     "A: 9S 2C 3C 4C 5H 6C 7C 8C 2H\nB: 9D 2D 3D 4D 5S 6D 7D 8D AH\n",
     "1,[9S,9D],true,null,8,[5,5] 2,[5H,5S],true,null,16,[1,1] "
     "3,[2H,AH],false,1,18,[0,18] win,1,3,2,[0,18],null "},
    {"short=lose: too few cards for the war", "pickup=seat",
     "A: 7H AC\nB: 7S 3D 4D 5D 6D\n",
     "1,[7H,7S],true,1,6,[0,7] win,1,1,1,[0,7],null "},
    {"short=last: the last card is turned up", "pickup=seat,short=last",
     "A: 7H AC\nB: 7S 3D 4D 5D 6D\n",
     "1,[7H,7S],true,null,5,[1,1] 2,[AC,6D],false,0,7,[7,0] "
     "win,0,2,1,[7,0],null "},
    {"short=last: a tie on the last card loses", "pickup=seat,short=last",
     "A: 7H\nB: 7S 3D 4D 5D 6D\n",
     "1,[7H,7S],true,1,5,[0,6] win,1,1,1,[0,6],null "},
    {"short=stand: the last card is played again", "pickup=seat,short=stand",
     "A: 7H\nB: 7S 3D 4D 5D 6D\n",
     "1,[7H,7S],true,null,5,[0,1] 2,[7H,6D],false,0,6,[6,0] "
     "win,0,2,1,[6,0],null "},
    {"both short: the longer pile wins", "pickup=seat",
     "A: 7H 2C 3C\nB: 7S AD\n",
     "1,[7H,7S],true,0,5,[5,0] win,0,1,1,[5,0],null "},
    {"both run out together: a draw", "pickup=seat",
     "A: 7H 2C\nB: 7S AD\n",
     "1,[7H,7S],true,null,4,[0,0] draw,null,1,1,[0,0],null "},
    {"three players: a tie below the highest card is nothing", "pickup=seat",
     "A: KH\nB: 5S\nC: 5D\n",
     "1,[KH,5S,5D],false,0,3,[3,0,0] win,0,1,0,[3,0,0],null "},
    {"three players: only the tied go to war", "pickup=seat,down=1",
     "A: KH 2C 9C\nB: KS 3C 4C\nC: 5D 6D AD\n",
     "1,[KH,KS,5D],true,null,5,[1,1,2] 2,[9C,4C,null],false,0,7,[7,0,2] "
     "3,[KH,null,6D],false,0,2,[8,0,1] 4,[2C,null,AD],false,2,2,[7,0,2] "
     "5,[9C,null,2C],false,0,2,[8,0,1] 6,[KS,null,AD],false,2,2,[7,0,2] "
     "7,[3C,null,KS],false,2,2,[6,0,3] 8,[4C,null,AD],false,2,2,[5,0,4] "
     "9,[5D,null,3C],false,0,2,[6,0,3] 10,[KH,null,KS],true,null,4,[4,0,1] "
     "11,[9C,null,AD],false,2,6,[3,0,6] 12,[2C,null,KH],false,2,2,[2,0,7] "
     "13,[5D,null,6D],false,2,2,[1,0,8] 14,[3C,null,9C],false,2,2,[0,0,9] "
     "win,2,14,2,[0,0,9],null "},
    {"three players: join=all", "pickup=seat,down=1,join=all",
     "A: KH 2C 9C\nB: KS 3C 4C\nC: 5D 6D AD\n",
     "1,[KH,KS,5D],true,null,6,[1,1,1] 2,[9C,4C,AD],false,2,9,[0,0,9] "
     "win,2,2,1,[0,0,9],null "},
    {"three players: one drops out and two play on", "pickup=winner",
     "A: 2C\nB: 9S 3C 4H\nC: 8D KD QD\n",
     "1,[2C,9S,8D],false,1,3,[0,5,2] 2,[null,3C,KD],false,2,2,[0,4,3] "
     "3,[null,4H,QD],false,2,2,[0,3,4] 4,[null,9S,KD],false,2,2,[0,2,5] "
     "5,[null,2C,3C],false,2,2,[0,1,6] 6,[null,8D,QD],false,2,2,[0,0,7] "
     "win,2,6,0,[0,0,7],null "},
    {"three players: both tied run out and the third takes the pot", "pickup=seat",
     "A: KH\nB: KS\nC: 5D 6D\n",
     "1,[KH,KS,5D],true,2,3,[0,0,4] win,2,1,1,[0,0,4],null "},
    {"four players: the pot stays for the next round", "pickup=seat",
     "A: KH\nB: KS\nC: 5D 6D\nD: 4C 9C\n",
     "1,[KH,KS,5D,4C],true,null,4,[0,0,1,1] 2,[null,null,6D,9C],false,3,6,[0,0,0,6] "
     "win,3,2,1,[0,0,0,6],null "},
    {"aces=low", "pickup=seat,aces=low",
     "A: AH\nB: 2S\n",
     "1,[AH,2S],false,1,2,[0,2] win,1,1,0,[0,2],null "},
    {"a loop of four rounds, entered after two", "pickup=seat",
     "A: 2C 4C\nB: 5D 3D\n",
     "1,[2C,5D],false,1,2,[1,3] 2,[4C,3D],false,0,2,[2,2] "
     "3,[4C,2C],false,0,2,[3,1] 4,[3D,5D],false,1,2,[2,2] "
     "5,[4C,3D],false,0,2,[3,1] 6,[2C,5D],false,1,2,[2,2] "
     "loop,null,6,0,[2,2],4 "},
    {"the limit waits for a war to be settled", "pickup=seat,down=1,rounds=1",
     "A: 9S 2C KH 3H\nB: 9D 2D QH 4H\n",
     "1,[9S,9D],true,null,4,[2,2] 2,[KH,QH],false,0,6,[7,1] "
     "limit,0,2,1,[7,1],null "},
    {"pickup=seat: the won cards come round again", "pickup=seat,down=1",
     "A: 9S 6C 7H 2C 2D 2H 2S 3C 3D 3H\nB: 9D 4D 8H\nC: 5C\n",
     "1,[9S,9D,5C],true,null,5,[8,1,0] 2,[7H,8H,null],false,1,7,[7,7,0] "
     "3,[2C,9S,null],false,1,2,[6,8,0] 4,[2D,6C,null],false,1,2,[5,9,0] "
     "5,[2H,7H,null],false,1,2,[4,10,0] 6,[2S,9D,null],false,1,2,[3,11,0] "
     "7,[3C,4D,null],false,1,2,[2,12,0] 8,[3D,8H,null],false,1,2,[1,13,0] "
     "9,[3H,5C,null],false,1,2,[0,14,0] win,1,9,1,[0,14,0],null "},
    {"pickup=winner: the won cards come round again", "pickup=winner,down=1",
     "A: 9S 6C 7H 2C 2D 2H 2S 3C 3D 3H\nB: 9D 4D 8H\nC: 5C\n",
     "1,[9S,9D,5C],true,null,5,[8,1,0] 2,[7H,8H,null],false,1,7,[7,7,0] "
     "3,[2C,9D,null],false,1,2,[6,8,0] 4,[2D,4D,null],false,1,2,[5,9,0] "
     "5,[2H,8H,null],false,1,2,[4,10,0] 6,[2S,9S,null],false,1,2,[3,11,0] "
     "7,[3C,6C,null],false,1,2,[2,12,0] 8,[3D,7H,null],false,1,2,[1,13,0] "
     "9,[3H,5C,null],false,1,2,[0,14,0] win,1,9,1,[0,14,0],null "},
    {"pickup=loser: the won cards come round again", "pickup=loser,down=1",
     "A: 9S 6C 7H 2C 2D 2H 2S 3C 3D 3H\nB: 9D 4D 8H\nC: 5C\n",
     "1,[9S,9D,5C],true,null,5,[8,1,0] 2,[7H,8H,null],false,1,7,[7,7,0] "
     "3,[2C,9S,null],false,1,2,[6,8,0] 4,[2D,6C,null],false,1,2,[5,9,0] "
     "5,[2H,7H,null],false,1,2,[4,10,0] 6,[2S,5C,null],false,1,2,[3,11,0] "
     "7,[3C,9D,null],false,1,2,[2,12,0] 8,[3D,4D,null],false,1,2,[1,13,0] "
     "9,[3H,8H,null],false,1,2,[0,14,0] win,1,9,1,[0,14,0],null "},
    {"pickup=stack: the won cards come round again", "pickup=stack,down=1",
     "A: 9S 6C 7H 2C 2D 2H 2S 3C 3D 3H\nB: 9D 4D 8H\nC: 5C\n",
     "1,[9S,9D,5C],true,null,5,[8,1,0] 2,[7H,8H,null],false,1,7,[7,7,0] "
     "3,[2C,8H,null],false,1,2,[6,8,0] 4,[2D,7H,null],false,1,2,[5,9,0] "
     "5,[2H,4D,null],false,1,2,[4,10,0] 6,[2S,6C,null],false,1,2,[3,11,0] "
     "7,[3C,5C,null],false,1,2,[2,12,0] 8,[3D,9D,null],false,1,2,[1,13,0] "
     "9,[3H,9S,null],false,1,2,[0,14,0] win,1,9,1,[0,14,0],null "},
    {"pickup=natural: the won cards come round again", "pickup=natural,down=1",
     "A: 9S 6C 7H 2C 2D 2H 2S 3C 3D 3H\nB: 9D 4D 8H\nC: 5C\n",
     "1,[9S,9D,5C],true,null,5,[8,1,0] 2,[7H,8H,null],false,1,7,[7,7,0] "
     "3,[2C,8H,null],false,1,2,[6,8,0] 4,[2D,7H,null],false,1,2,[5,9,0] "
     "5,[2H,4D,null],false,1,2,[4,10,0] 6,[2S,6C,null],false,1,2,[3,11,0] "
     "7,[3C,9D,null],false,1,2,[2,12,0] 8,[3D,9S,null],false,1,2,[1,13,0] "
     "9,[3H,5C,null],false,1,2,[0,14,0] win,1,9,1,[0,14,0],null "},
    {"a joker beats an ace",
     "pickup=seat",
     "A: JK 2C\nB: AS AH\n",
     "1,[JK,AS],false,0,2,[3,1] 2,[2C,AH],false,1,2,[2,2] 3,[JK,2C],false,0,2,[3,1] "
     "4,[AS,AH],true,0,4,[4,0] win,0,4,1,[4,0],null "},
    {"two jokers go to war",
     "down=1,pickup=seat",
     "A: JK 2C 3C\nB: JK 2D KD\n",
     "1,[JK,JK],true,null,4,[1,1] 2,[3C,KD],false,1,6,[0,6] win,1,2,1,[0,6],null "},
    {"two decks: the same card twice is a tie",
     "down=1,pickup=seat",
     "A: KH 2C 9S\nB: KH 3C 4S\n",
     "1,[KH,KH],true,null,4,[1,1] 2,[9S,4S],false,0,6,[6,0] win,0,2,1,[6,0],null "},
    {"upset: the lowest rank in the game beats the highest, and nothing else",
     "pickup=winner,upset=yes,rounds=6",
     "A: 6C 6D KH\nB: AS 7H AD\n",
     "1,[6C,AS],false,0,2,[4,2] 2,[6D,7H],false,1,2,[3,3] 3,[KH,AD],false,1,2,[2,4] "
     "4,[6C,7H],false,1,2,[1,5] 5,[AS,6D],false,1,2,[0,6] win,1,5,0,[0,6],null "},
    {"upset with three players: the lowest takes the round, king and all",
     "pickup=seat,upset=yes,rounds=2",
     "A: 6C 7C\nB: KH 6D\nC: AS 8S\n",
     "1,[6C,KH,AS],false,0,3,[4,1,1] 2,[7C,6D,8S],false,2,3,[3,0,3] "
     "limit,null,2,0,[3,0,3],null "},
    {"upset: two of the lowest go to war, and the ace does not",
     "down=1,pickup=seat,upset=yes,rounds=2",
     "A: 6C 7C 9C\nB: 6D 7D 8D\nC: AS 10S JS\n",
     "1,[6C,6D,AS],true,null,5,[1,1,2] 2,[9C,8D,null],false,0,7,[7,0,2] "
     "limit,0,2,1,[7,0,2],null "},
    {"upset: a joker is above it all",
     "pickup=seat,upset=yes,rounds=1",
     "A: 2C 3C\nB: AS 4S\nC: JK 5H\n",
     "1,[2C,AS,JK],false,2,3,[1,1,4] limit,2,1,0,[1,1,4],null "},
    {"upset with low aces: the ace beats the king",
     "pickup=seat,upset=yes,aces=low",
     "A: AC 5C\nB: KD 4D\n",
     "1,[AC,KD],false,0,2,[3,1] 2,[5C,4D],false,0,2,[4,0] win,0,2,0,[4,0],null "},
    {"down=rank: tied twos lay two, then tied threes lay three",
     "down=rank,pickup=seat",
     "A: 2C 5C 6C 3C 7C 8C 9C AC\nB: 2D 5D 6D 3D 7D 8D 9D KD\n",
     "1,[2C,2D],true,null,6,[5,5] 2,[3C,3D],true,null,14,[1,1] 3,[AC,KD],false,0,16,[16,0] "
     "win,0,3,2,[16,0],null "},
    {"down=rank: tied queens lay ten, or all but the last",
     "down=rank,pickup=seat,short=last,rounds=2",
     "A: QC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC KC AC\nB: QD 2D 3D AD\n",
     "1,[QC,QD],true,null,14,[2,1] 2,[KC,AD],false,1,16,[1,16] limit,1,2,1,[1,16],null "},
    {"sorted: highest first, equal values as under seat",
     "down=1,pickup=sorted,rounds=9",
     "A: 7C 2C 9H 3C\nB: 7D KD 5D 4S 8S 10S JS QS 6S AS\n",
     "1,[7C,7D],true,null,4,[2,8] 2,[9H,5D],false,0,6,[7,7] 3,[3C,4S],false,1,2,[6,8] "
     "4,[KD,8S],false,0,2,[7,7] 5,[9H,10S],false,1,2,[6,8] 6,[7C,JS],false,1,2,[5,9] "
     "7,[7D,QS],false,1,2,[4,10] 8,[5D,6S],false,1,2,[3,11] 9,[2C,AS],false,1,2,[2,12] "
     "limit,1,9,1,[2,12],null "},
    {"rows: first row first, in seat order",
     "down=1,pickup=rows,rounds=9",
     "A: 7C 2C 9H 3C\nB: 7D KD 5D 4S 8S 10S JS QS 6S AS\n",
     "1,[7C,7D],true,null,4,[2,8] 2,[9H,5D],false,0,6,[7,7] 3,[3C,4S],false,1,2,[6,8] "
     "4,[7C,8S],false,1,2,[5,9] 5,[7D,10S],false,1,2,[4,10] 6,[2C,JS],false,1,2,[3,11] "
     "7,[KD,QS],false,0,2,[4,10] 8,[9H,6S],false,0,2,[5,9] 9,[5D,AS],false,1,2,[4,10] "
     "limit,1,9,1,[4,10],null "},
};
// clang-format on

#endif
