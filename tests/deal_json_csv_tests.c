/* Tests of deal files as tools write them: JSON and spreadsheets. Each row of a table is a file,
 * and its hands or the start of its error. */
#include "tests/reading.h"

#define HANDS "Ann[KH 9S 4D]Bob[7C 9D 5S]"
#define RANKS "Ann[KC 9C 4C]Bob[7C 9D 5C]"

static void white_space_and_escapes_do_not_change_json(void)
{
    static const char *const ROWS[][2] = {
        {"{\n  \"players\": 2,\n  \"deck\": [13, 7, 9, 9, 4, 5]\n}\n", "[KC 7C 9C 9D 4C 5C]"},
        {"{\n  \"seed\": 12,\n  \"Ann\": [13, 9, 4],\n  \"Bob\": [7, 9, 5]\n}\n", RANKS},
        {"[\"K\\u2665\", \"7\\u2663\", \"9\\u2660\", \"9\\u2666\"]", "[KH 7C 9S 9D]"},
        {"{\n  \"Zo\\u00eb (2)\": \"KH\\n9S\\n4D\",\n  \"Bob\": \"7C\\t9D\\r5S\"\n}",
         "Zoë (2)[KH 9S 4D]Bob[7C 9D 5S]"},
        {"{\"a\\ud83d\": [2], \"\\udc31\\/\\\\\\\"\": [3], \"\\ud83d\\udc31\": [4]}",
         "a�[2C]�/\\\"[3C]🐱[4C]"},
        {"{\"d\\u0065ck\": [13.0, 7.00], \"tags\": []}", "[KC 7C]"},
        {"[\"K\\u2665 9\\u2660\", \"7\\u2663 9\\u2666\"]", "[KH 9S][7C 9D]"},
        {"[[13.0, 9],\n\n[7,\n9]]", "[KC 9C][7C 9D]"},
        {"# mine\nAnn = [KH, 9S, # so far\n4D]\nBob = [7C 9D\n5S];", HANDS},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void labels_say_where_the_cards_are(void)
{
    static const char *const ROWS[][2] = {
        {"{\"hands\": {\"Ann\": [\"KH\", \"9S\", \"4D\"], \"Bob\": \"7C 9D 5S\"}}", HANDS},
        {"{Ann: [{code: KH}, 9S, [\"4\", \"D\"]], Bob: \"7C 9D 5S\"}", HANDS},
        {"{a: {b: {Ann: 'KH 9S 4D', Bob: '7C 9D 5S'}}}", HANDS},
        {"{Ann: {cards: 'KH 9S 4D'}, Bob: {hand: [7C, 9D, 5S]}}", HANDS},
        {"{level: 3, note: 'A good game', fast: true, Ann: KH9S4D, Bob: 7C9D5S}", HANDS},
        {"{Ann: [13, 9, 4], Bob: '7 9 5', scores: [2, 3], limit: 5, max: 5000}", RANKS},
        {"{players: [{name: Ann, age: 9, cards: [13, 9, 4]}, {name: Bob, cards: '7 9 5'}]}", RANKS},
        {"{\"Ann\": \"K94\", \"Bob\": \"795\"}", RANKS},
        {"Ann = {13, 9, 4}\nBob = {7, 9, 5}", RANKS},
        {"My deal\n{Ann: [13, 9, 4], Bob: [7, 9, 5]}", RANKS},
        {"{players: [Ann, Bob], hands: ['KH 9S', [7C], '2C']}", "[KH 9S][7C][2C]"},
        {"[{name: JD, deck: [KH]}, {name: KC, pile: [2C]}]", "JD[KH]KC[2C]"},
        {"{AS: {rank: A, suit: S}, KH: {rank: K, suit: H}}", "[AS KH]"},
        {"{Ann: [13, 9, 4], Bob: [7, 9, 5], a: 0.53, b: -3, c: 1e3}", RANKS},
        {"{Ann: [13, 9, 4], Bob: [7, 9, 5], winner: 'Ann'}", RANKS},
        {"{top: [KH], bottom: [7C]}", "top[KH]bottom[7C]"},
        {"{winner: 'K 9', loser: '7 9'}", "winner[KC 9C]loser[7C 9D]"},
        {"{top: 'A', bottom: '2 6'}", "top[AC]bottom[2C 6C]"},
        {"{A: [KH], B: [7C], winner: 'A'}", "A[KH]B[7C]"},
        {"{Ann: 'K', Bob: '7'}", "Ann[KC]Bob[7C]"},
        {"{Ann: [13, 9, 4], Bob: [7, 9, 5], won: {Ann: '2', Bob: '3'}}", RANKS},
        {"{values: [13, 7]}", "[KC 7C]"},
        {"{back: blue, cards: [{code: KH}, {code: 2C}], discard: []}", "[KH 2C]"},
        {"{\"0\": {rank: K, suit: H}, \"1\": {rank: 2, suit: C}}", "[KH 2C]"},
        {"{\"card\": \"KH\"}\n{\"card\": \"2C\"}", "[KH 2C]"},
        {"\"{x}\" = \"KH\"\n\"hand\" = \"2C\"\n\"seed\" = \"JK\"\n", "{x}[KH]hand[2C]seed[JK]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void a_winner_that_says_who_won_is_a_setting(void)
{
    static const char *const ROWS[][2] = {
        {"{\"winner\": \"A\", \"A\": [13, 9], \"B\": [7, 9]}", "A[KC 9C]B[7C 9D]"},
        {"{'1': '13 9', '2': '7 9', winner: '2'}", "1[KC 9C]2[7C 9D]"},
        {"{result: {winner: 'Jack'}, Jack: [13], Jill: [7]}", "Jack[KC]Jill[7C]"},
        {"{winner: 'A', players: [{name: A, cards: [13]}, {name: B, cards: [7]}]}", "A[KC]B[7C]"},
        {"{winner: '2', players: [[13, 9], [7, 9]]}", "[KC 9C][7C 9D]"},
        {"{winner: 'A', Ann: [13, 9], Bob: [7, 9]}", "Ann[KC 9C]Bob[7C 9D]"},
        {"{winner: 'JD', JD: [KH], KC: [7C]}", "JD[KH]KC[7C]"},
        {"{winner: 'JD', hands: {JD: [KH], KC: [7C]}}", "JD[KH]KC[7C]"},
        {"{winner: 'JD', loser: '7C'}", "winner[JD]loser[7C]"},
        {"{winner: 'AJ', AJ: [13], B: [7], C: [2], D: [3], E: [4], F: [5]}",
         "AJ[KC]B[7C]C[2C]D[3C]E[4C]F[5C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void a_winner_that_names_a_player_is_dealt_only_from_war_l(void)
{
    static const char *const REFUSED[][2] = {
        {"A: [13, 9]\nB: [7, 9]\nwinner: A", "3: \"winner\" may say who won"},
        {"Winner: a\nA: 13 9\nB: 7 9", "1: \"Winner\" may say who won"},
        {"AJ: [13, 9]\nB: [7, 9]\nwinner: AJ", "3: \"winner\" may say who won"},
        {"1: 13 9\nwinner: 2\n2: 7 9", "2: \"winner\" may say who won"},
        {"JD:\n- KH\nwinner: JD\nBob:\n- 7C\n", "3: \"winner\" may say who won"},
        {"name,card1,card2\nA,13,9\nB,7,9\nwinner,A", "4: \"winner\" may say who won"},
        {"{A: [13], winner: ['A'], B: [7]}", "1: \"winner\" may say who won"},
        {"{winner: 'JD',\nresult: {winner: 'JD'}, JD: [KH], Bob: [7C]}", "2: \"winner\" may say"},
    };
    assert_refusals(REFUSED, COUNT(REFUSED));
    static const char *const LISTED[][2] = {
        {"winner: JD\nJD: KH 9S\nBob: 7C\n", "winner[JD]JD[KH 9S]Bob[7C]"},
        {"\"winner\" = \"JD\"\n\"JD\" = \"KH\"\n\"a:\" = \"7C\"\n", "winner[JD]JD[KH]a:[7C]"},
    };
    assert_hands(LISTED, COUNT(LISTED));
}

static void no_hand_is_dropped_from_json(void)
{
    static const char *const ROWS[][2] = {
        {"{\"Ann\": [\"KH\", \"9S\"], \"Bob\": \"7C 9X\", \"Cy\": [\"2C\", \"3C\"]}", "1: \"9X\""},
        {"{ann: 'KH',\nbob: '1OH', cy: '2C'}", "2: \"1OH\""},
        {"{ann: 'KH', bob: 'kdx', cy: '2C'}", "1: \"kdx\""},
        {"{Ann: 'KH', Bob: 'Herz Dame', Cy: '2C'}", "1: \"Herz\""},
        {"{ann: 'KH 2C', bob: 'Herz Dame'}", "1: \"bob\""},
        {"{Ann: [KH], Bob: NaN, Cy: [2C]}", "1: \"NaN\""},
        {"{Ann: [KH,\n#N/A\n], Bob: [2C]}", "2: \"#N/A\""},
        {"{Ann: [KH], Bob: [], Cy: [2C]}", "1: \"Bob: []\""},
        {"{winner: 'A', loser: '2 6', Cy: '3 4'}", "1: \"winner\""},
        {"{winner: 'A', loser: '3', Cy: '5', pot: []}", "1: \"winner\""},
        {"{Ann: [13, 9], Bob: 7}", "1: \"Bob\""},
        {"{deck: [KH, 2C],\nx: {Bob: '7C 9D'}}", "2: \"x\""},
        {"{deck: [13, 2], Bob: [7, 9]}", "1: \"Bob\""},
        {"{Ann: [KH], Bob: [2C], discard: [3C]}", "1: \"discard\""},
        {"{seat: [1, 2], rank: [13, 7]}", "1: \"seat\""},
        {"{Ann: [KH], x: [[2C], [3C]]}", "1: \"x\""},
        {"{x: [[2C], [3C]], Ann: [KH]}", "1: \"Ann\""},
        {"{deck: [2, 3]}\n{deck: [4, 5]}", "2: \"deck\" starts again"},
        {"{hands: [KH, [2C, 3C]]}", "1: \"KH\""},
        {"{Ann: [KH], [2C]}", "1: \"[2C]\""},
        {"Ann = KH, 2C\nBob = QH, 3C", "1: \"2C\""},
        {"{Ann: [KH],\nBob: [2C", "2: \"[2C\""},
        {"a = [KH}", "1: \"}\""},
        {"{Ann: [KH], Bob:}", "1: \"Bob:}\""},
        {"{a: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[}", "1: \"[}\" is nested too deep"},
    };
    assert_refusals(ROWS, COUNT(ROWS));
}

static void a_record_is_a_card_and_goes_to_its_owner(void)
{
    static const char *const ROWS[][2] = {
        {"player,card\nAnn,KH\nAnn,9S\nAnn,4D\nBob,7C\nBob,9D\nBob,5S\n", HANDS},
        {"hand,card\nAnn,KH\nAnn,9S\nAnn,4D\nBob,7C\nBob,9D\nBob,5S\n", HANDS},
        {"[{player: Bob, card: 7C}, {player: Ann, card: KH}, {player: Bob, card: 9D}]",
         "Bob[7C 9D]Ann[KH]"},
        {"[{hand: Ann, card: {code: KH}}, {hand: Bob, card: {code: 7C}}]", "Ann[KH]Bob[7C]"},
        {"seat,rank\n2,13\n1,7\n2,9\n1,5", "2[KC 9C]1[7C 5C]"},
        {"seat,Player Name,rank,suit\n1,Ann,K,H\n2,Bob,7,C", "Ann[KH]Bob[7C]"},
        {"name,card\nJack,KH\nAnn,2C\nANN,3C", "Jack[KH]Ann[2C 3C]"},
        {"[{owner: null, code: KH, tags: [1]}, {owner: null, code: 7C}]", "[KH 7C]"},
        {"name,code\nKing,KH\nSeven,7C", "[KH 7C]"},
        {"name,code\nr,2C\nu,3C\nv,4C\nw,5C\nx,6C\ny,7C\nz,8C", "[2C 3C 4C 5C 6C 7C 8C]"},
        {"name,points\nKing of Hearts,10\n7C,7", "[KH 7C]"},
        {"color,card,id\nred,KH,KH\nred,7D,7D", "[KH 7D]"},
        {"SUIT,image,Rank\n,\"http://a/b # c,\nd\",Joker\nH,[x],K", "[JK KH]"},
        {"suit,value,name\nH,10,King\nJoker,0,", "[KH JK]"},
        {"[{name: 'Red Joker'}, {card: '2 of clubs', rank: 1},]", "[JK 2C]"},
        {"| Rank | Suit |\n|:--|--:|\n| K | H |\n| 2 | C |", "[KH 2C]"},
        {"Card Name,card_value\nKH,10\n2C,2", "[KH 2C]"},
        {"Export,\nMade on Monday at 9:30\n\nrank,suit\nK,H\n2,C", "[KH 2C]"},
        {"code\nKH\n2C", "[KH 2C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void a_record_in_doubt_is_refused(void)
{
    static const char *const ROWS[][2] = {
        {"rank,suit\nK,H\n5,2", "3: \"2\" is not a suit"},
        {"rank,suit\n0,H\n1,H", "2: \"0\""},
        {"card,value\nKH,1\nZZ,2", "3: \"ZZ\""},
        {"name,suit,value\nQueen,H,10\nKign,H,10", "3: \"Kign\""},
        {"rank,suit,value\nK,H,13\n,S,4", "3: \",S,4\""},
        {"rank,count\nK,4\nQ,4", "2: \"K,4\""},
        {"[{code: KH},\n{name: back}]", "2: \"name: back\""},
        {"[{code: KH, rank: Queen}]", "1: \"{code: KH, rank: Queen}\""},
        {"rank,suit,rank,suit\nK,H,2,C", "2: \"K,H,2,C\""},
        {"type,suit,value\nKing,Hearts,10\nAce,Spades,11", "2: \"King,Hearts,10\""},
        {"card,Bob,id\nKH,7C,KH\n2C,9D,2C", "2: \"KH,7C,KH\""},
        {"player,rank\nAnn,13,9\nBob,7,9", "2: \"9\""},
        {"player,card\nAnn,KH\n,2C\nBob,3C", "3: \",2C\""},
        {"player,card\nAnn,KH\n#N/A,2C\nBob,3C", "3: \"#N/A,2C\""},
        {"Spieler,card\nAnn,KH\nAnn,9S\nBob,7C\nBob,9D", "1: \"Spieler\""},
    };
    assert_refusals(ROWS, COUNT(ROWS));
}

static void spreadsheets_have_a_column_for_each(void)
{
    static const char *const ROWS[][2] = {
        {",Ann,Bob\n0,13.0,7\n1,9.0,9\n2,4.0,5\n", RANKS},
        {"\"\",\"Ann\",\"Bob\"\n\"3\",13,7\n\"1\",9,9\n\"2\",4,5\n", RANKS},
        {"round,Ann,Bob\n1,13,7\n2,9,9\n3,4,5\n", RANKS},
        {"Ann,Bob,Nr\n13,7,1\n9,9,\n4,5,3\n", RANKS},
        {"#\tAnn\tBob\n1\t13\t7\n2\t9\t9\n3\t4\t5\n", RANKS},
        {"Card,Ann,Bob\n1,K,7\n2,9,9\n3,4,5\n", RANKS},
        {"Table 1\nCard #;Ann;Bob\n1;K;7\n2;9;9\n3;4;5\n", RANKS},
        {"Runde,Ann,Bob\n1,KH,7C\n2,9S,9D\n3,4D,5S", HANDS},
        {"Unnamed: 0,Ann,Bob\n0,KH,7C\n1,9S,9D\n2,4D,5S", HANDS},
        {"#names, then cards\nAnn,\tBob # us\nKH,\t7C # one, two\n# more\n9S,\t9D\n4D,\t5S", HANDS},
        {"Lee, Ann;Bob\nKH;7C\n9S;9D\n4D;5S\n", "Lee, Ann[KH 9S 4D]Bob[7C 9D 5S]"},
        {"AJ,TJ\nKH,7C\n9S,9D\n4D,5S\n", "AJ[KH 9S 4D]TJ[7C 9D 5S]"},
        {"Jack,Jill\nK,7\n9,9", "Jack[KC 9C]Jill[7C 9D]"},
        {"Player,Computer 1,Computer 2\nKH,7C,2C", "Player[KH]Computer 1[7C]Computer 2[2C]"},
        {"#1,#2\nKH,7C", "#1[KH]#2[7C]"},
        {"N,S\n3,7\n2,9", "N[3C 2C]S[7C 9C]"},
        {"Ann\tBob\nKH\t2C\n\t3C", "Ann[KH]Bob[2C 3C]"},
        {"A;B;\nKH;2C;", "A[KH]B[2C]"},
        {"My hands\n# here\n\"Lee, \"\"Al\"\"\",Bob\nKH,2C", "Lee, \"Al\"[KH]Bob[2C]"},
        {",0\n0,KH\n1,7C", "[KH 7C]"},
        {"deck\nKH\n7C", "[KH 7C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void spreadsheets_have_a_row_for_each(void)
{
    static const char *const ROWS[][2] = {
        {"Ann,KH,9S,4D\nBob,7C,9D,5S\n", HANDS},
        {"name,city,card1,card2,card3\nAnn,Paris,KH,9S,4D\nBob,Rome,7C,9D,5S\n", HANDS},
        {",0,1,2\nAnn,KH,9S,4D\nBob,7C,9D,5S", HANDS},
        {"name,left,middle,right\nAnn,KH,9S,4D\nBob,7C,9D,5S", HANDS},
        {"player,hand\nAnn,KH 9S 4D\nBob,\"7C, 9D, 5S\"", HANDS},
        {"name,age,first,second,third\nAnn,11,13,9,4\nBob,12,7,9,5\n", RANKS},
        {"name,cards,card1,card2,card3\nAnn,3,K,9,4\nBob,3,7,9,5\n", RANKS},
        {"id,name,rank,Card 1,Card 2,Card 3,wins\n5,Ann,1,K,9,4,2\n6,Bob,2,7,9,5,3\n", RANKS},
        {"name,R1,card1,card2,card3\nAnn,2,K,9,4\nBob,3,7,9,5", RANKS},
        {"name,age,hand\nAnn,8,K94\nBob,6,7,9,5", RANKS},
        {"name,card1,card2,card3\nJack,K,9,4\nJill,7,9,5\n", "Jack[KC 9C 4C]Jill[7C 9D 5C]"},
        {"name,hand\nJD,KH\nKC,7C", "JD[KH]KC[7C]"},
        {"Player 1,13,9\nPlayer 2,7,9", "Player 1[KC 9C]Player 2[7C 9D]"},
        {"Player,KH\nComputer,7C", "Player[KH]Computer[7C]"},
        {"Ann (7),K\nBob (9),2", "Ann (7)[KC]Bob (9)[2C]"},
        {"Ann,2,K,9\nBob,2,7,9", "Ann[2C KC 9C]Bob[2D 7C 9D]"},
        {"name,cards\nAnn,2,K,9\nBob,2,7,9", "Ann[2C KC 9C]Bob[2D 7C 9D]"},
        {"Jack,KH\n\"#2\",7C", "Jack[KH]#2[7C]"},
    };
    assert_hands(ROWS, COUNT(ROWS));
}

static void a_spreadsheet_is_refused_where_it_would_take_a_guess(void)
{
    static const char *const ROWS[][2] = {
        {"Ann,Bob\n#N/A,7C\n9S,9D\n4D,5S\n", "2: \"#N/A\""},
        {"Ann;Bob\nKH;7C\n#DIV/0!\n", "3: \"#DIV/0!\""},
        {"Ann,Bob\nNaN,#N/A\n9S,9D", "2: \"NaN\""},
        {"Ann,Bob\nKX,QX\n9S,9D", "2: \"KX,QX\""},
        {"Ann,KH,9S,4D\n#2,2C,3C,4C\nBob,7C,9D,5S\n", "2: \"#2,2C,3C,4C\""},
        {"#Cy,2C\nAnn,KH\nBob,7C\n", "1: \"#Cy,2C\""},
        {"1OH,1OS\n7C,9D", "1: \"1OH\""},
        {"K,X\n7,9", "1: \"X\""},
        {"Zoë,12.0,9.0\nJack,8.0,3.0", "1: \"Zoë\""},
        {"Ann,Bob\nKH,2C,3C", "2: \"3C\""},
        {"Ann,Bob\nKH 9S,2C", "2: \"KH 9S\""},
        {"Runde,Ann,Bob\n1,13,7\n2,9,9", "1: \"Runde\""},
        {"Ann,Bob,score\n13,7,4\n9,9,2", "1: \"score\""},
        {"card,Ann,Bob\n5,K,7\n9,9,9", "1: \"card\""},
        {",Bob,Cy\n13,7,2\n9,9,3", "2: \"13\""},
        {",0,1\n0,13,7\n1,9,9", "2: \"0,13,7\""},
        {"Ann,13,9\nBob,7,9\n4,5,6", "3: \"4,5,6\""},
        {"Ann 13,9\nBob 7,9", "1: \"Ann 13,9\""},
        {"Ann,K,QQ\nBob,7,9", "1: \"QQ\""},
        {"card1,card2\nKH,7C\n9S,9D", "2: \"KH,7C\""},
        {"name,card2,card1\nAnn,9S,KH\nBob,9D,7C", "2: \"9S\""},
        {"name,card,card.1\nAnn,13,9\nBob,7,9", "1: \"card\""},
        {"Ann,KH,9S\nBob,#N/A,9D", "2: \"#N/A\""},
        {"#ЗНАЧ!;7C\n9S;9D", "1: \"#ЗНАЧ!\""},
        {"name,level,x\nAnn,3,K\nBob,4,7", "1: \"level\""},
        {"name,cards,hand\nAnn,2,K 9\nBob,2,7 9", "1: \"cards\""},
        {"name,card1,crd2\nAnn,K,9\nBob,7,9", "1: \"crd2\""},
        {"name,trump,card1\nAnn,AS,KH\nBob,AD,7C", "2: \"AS\""},
        {"name,hand\nAnn,KH 9S", "2: \"Ann\""},
        {"Export\nFrom\nUs\nTo\nYou\nrank,suit\nK,H\n2,C", "1: \"Export\""},
    };
    assert_refusals(ROWS, COUNT(ROWS));
}

const Test DEAL_JSON_CSV_TESTS[] = {
    TEST(white_space_and_escapes_do_not_change_json),
    TEST(labels_say_where_the_cards_are),
    TEST(a_winner_that_says_who_won_is_a_setting),
    TEST(a_winner_that_names_a_player_is_dealt_only_from_war_l),
    TEST(no_hand_is_dropped_from_json),
    TEST(a_record_is_a_card_and_goes_to_its_owner),
    TEST(a_record_in_doubt_is_refused),
    TEST(spreadsheets_have_a_column_for_each),
    TEST(spreadsheets_have_a_row_for_each),
    TEST(a_spreadsheet_is_refused_where_it_would_take_a_guess),
    {0},
};
