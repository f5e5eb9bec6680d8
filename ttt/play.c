/* "NAME wins" and "Draw" tell scripts how a game ended, so nothing else may print them. */
#include "ttt/play.h"

#include "ttt/grid.h"

#include <string.h>

/* What a turn, or an answer at the prompt, leads to. */
typedef enum { ASK_AGAIN, NEXT_TURN, DRAW_AGREED, QUIT } Step;

static const Board *board_of(const Sitting *sitting)
{
    return latest_board(&sitting->game);
}

static const char *name_of(const Sitting *sitting, Mark mark)
{
    return sitting->players.names[mark].text;
}

static bool in_words(const Sitting *sitting)
{
    return sitting->display.showing == SHOW_WORDS;
}

/* What is typed */

bool is_quit(const Line *line)
{
    return span_is(span_of(line->text), "q quit");
}

bool is_help(const Line *line)
{
    return span_is(span_of(line->text), "h help ?");
}

/* Reads a whole number, perhaps negative. 1 to `most` give an index from 0, and any other
 * number gives NO_SQUARE. */
static bool read_index(Span text, uint64_t most, int *index)
{
    text = span_trim(text, is_space);
    uint64_t number = 0;
    if (span_number(text, most, &number) && number > 0) {
        *index = (int)number - 1;
        return true;
    }
    *index = NO_SQUARE;
    if (span_size(text) > 0 && *text.start == '-')
        text.start++;
    return span_is_digits(text);
}

static bool is_word_gap(uint32_t code)
{
    return is_space(code) || code == '-';
}

/* The square with a name like "top left", "top-centre" or "middle", or NO_SQUARE. */
static int square_named(const char *name)
{
    static const char MIDDLE[] = "middle centre center";
    static const char *const ROWS[SIDE] = {"top", MIDDLE, "bottom"};
    static const char *const COLUMNS[SIDE] = {"left", MIDDLE, "right"};
    if (span_is(span_of(name), MIDDLE))
        return SQUARES / 2;
    const Span first = {name, name + strcspn(name, " \t-")};
    const Span second = span_trim(span_of(first.end), is_word_gap);
    const int row = span_find(first, ROWS, SIDE);
    const int column = span_find(second, COLUMNS, SIDE);
    return row < 0 || column < 0 ? NO_SQUARE : SIDE * row + column;
}

bool read_move(const Line *line, int *square)
{
    const Span all = span_of(line->text);
    *square = square_named(line->text);
    if (*square != NO_SQUARE)
        return true;

    const char *split = strchr(line->text, ',');
    if (!split)
        split = strpbrk(line->text, " \t");
    if (!split)
        return read_index(all, SQUARES, square);

    int row = 0;
    int column = 0;
    if (!read_index((Span){all.start, split}, SIDE, &row) ||
        !read_index((Span){split + 1, all.end}, SIDE, &column))
        return false;
    *square = row == NO_SQUARE || column == NO_SQUARE ? NO_SQUARE : SIDE * row + column;
    return true;
}

/* The commands */

void list_commands(Display *display, const char *heading)
{
    static const char SPOKEN[] =
        "The squares are 1 to 9, in reading order. Type a number to take one,\n"
        "or a name like top left or centre.\n"
        "Type board to hear the rows, where a number is a free square.\n"
        "You can also type draw, hint, undo, help or quit.";
    static const char LISTED[] = "  1 to 9   take that square (or give its row and column: 3 2)\n"
                                 "  board    show the board again\n"
                                 "  draw     offer a draw\n"
                                 "  hint     show the best squares\n"
                                 "  undo     take back a move\n"
                                 "  help     show this list\n"
                                 "  quit     stop playing";
    const Text full = text_of("%s%s", heading, display->showing == SHOW_WORDS ? SPOKEN : LISTED);
    const Text brief = text_of("%sType a square (1 to 9), hint, undo, draw, quit.", heading);
    display_help(display, full.text, brief.text);
}

static Step refuse(Sitting *sitting, const char *why)
{
    display_refusal(&sitting->display, why);
    return ASK_AGAIN;
}

static Step take_square(Sitting *sitting, int square)
{
    Board board = *board_of(sitting);
    const char *name = name_of(sitting, board.turn);
    if (square == NO_SQUARE)
        return refuse(sitting,
                      "That is off the board: squares run 1 to 9, rows and columns 1 to 3.");
    if (board_play(&sitting->solver, &board, square) == MOVE_REFUSED)
        return refuse(sitting, in_words(sitting)
                                   ? "That square is taken; type board to hear the free ones."
                                   : "That square is taken; pick one that shows its number.");
    GameSoFar *game = &sitting->game;
    game->squares[game->moves] = square;
    game->moves++;
    game->boards[game->moves] = board;

    Text move = text_of("%s plays %d", name, square + 1);
    if (in_words(sitting))
        text_add(&move, ", %s.", square_name(square));
    display_log(&sitting->display, move.text);
    return NEXT_TURN;
}

static bool ask_to_agree(Sitting *sitting, Mark who, Line *line)
{
    const char *answers = in_words(sitting) ? "Yes or no:" : "[y/N]";
    const Text by_name = text_of("%s, do you agree? %s ", name_of(sitting, who), answers);
    const Text by_icon = text_of("%s, agree? [y/N] ", sitting->players.icons[who].text);
    const char *const prompts[] = {by_name.text, by_icon.text, NULL};
    return display_ask(&sitting->display, prompts, line);
}

/* The computer agrees unless it can force a win. */
static Step offer_draw(Sitting *sitting)
{
    const Mark mover = board_of(sitting)->turn;
    const Mark other = opponent(mover);
    display_news(&sitting->display, text_of("%s offers a draw.", name_of(sitting, mover)).text);
    bool agreed = false;
    if (sitting->players.computer[other]) {
        agreed = solve(&sitting->solver, board_of(sitting)).score >= 0;
    } else {
        Line line;
        if (!ask_to_agree(sitting, other, &line) || is_quit(&line))
            return QUIT;
        agreed = span_is(span_of(line.text), "y yes");
    }
    const Text answer = text_of("%s %s.", name_of(sitting, other), agreed ? "agrees" : "declines");
    display_news(&sitting->display, answer.text);
    return agreed ? DRAW_AGREED : ASK_AGAIN;
}

static void give_hint(Sitting *sitting)
{
    Solver *solver = &sitting->solver;
    const Squares best = board_choices(solver, board_of(sitting), LEVEL_PERFECT);
    const Verdict verdict = solve(solver, board_of(sitting));
    const char *result = "draw";
    if (verdict.score != 0)
        result = verdict.score > 0 ? "win" : "lose";
    const Text hint =
        text_of("Hint: %s. With best play you %s.", square_numbers(best).text, result);
    display_news(&sitting->display, hint.text);
}

/* Against the computer, its reply is taken back too. A move that it opened with stays. */
static Step undo(Sitting *sitting)
{
    const int moves = sitting->players.computer[MARK_O] ? 2 : 1;
    if (sitting->game.moves < moves)
        return refuse(sitting, "There is no move to take back.");
    const Squares free_before = board_marked(board_of(sitting), MARK_NONE);
    sitting->game.moves -= moves;
    const char *name = name_of(sitting, board_of(sitting)->turn);
    display_news(&sitting->display, text_of("%s takes back a move.", name).text);
    if (in_words(sitting)) {
        const Squares freed = board_marked(board_of(sitting), MARK_NONE) & ~free_before;
        display_log(&sitting->display, text_of("Free again: %s.", square_numbers(freed).text).text);
    }
    return NEXT_TURN;
}

static Step obey(Sitting *sitting, const Line *line)
{
    const Span command = span_of(line->text);
    int square = NO_SQUARE;
    if (read_move(line, &square))
        return take_square(sitting, square);
    if (is_quit(line))
        return QUIT;
    if (span_is(command, "d draw"))
        return offer_draw(sitting);
    if (span_is(command, "u undo"))
        return undo(sitting);

    if (span_is(command, "b board"))
        display_board(&sitting->display);
    else if (span_is(command, "hint"))
        give_hint(sitting);
    else if (is_help(line))
        list_commands(&sitting->display, "");
    else if (sitting->display.console->in_terminal && span_is(command, "friend easy fair perfect"))
        refuse(sitting, "You can change whom you play after this game.");
    else if (line->too_long)
        refuse(sitting, "That line is too long; type a square from 1 to 9, or help.");
    else if (in_words(sitting))
        refuse(sitting, "That is not a move; type 1 to 9, a name like top middle, or help.");
    else
        refuse(sitting, "That is not a move; type a square from 1 to 9, or help.");
    return ASK_AGAIN;
}

/* The turns */

/* A move that was typed at the start screen is the first answer. */
static bool ask_for_move(Sitting *sitting, Line *line)
{
    const Mark mover = board_of(sitting)->turn;
    if (sitting->first_move.text[0]) {
        *line = sitting->first_move;
        sitting->first_move = (Line){0};
        return true;
    }
    if (in_words(sitting)) {
        const Text spoken = text_of("%s, your move: ", name_of(sitting, mover));
        const char *const prompts[] = {spoken.text, NULL};
        return display_ask(&sitting->display, prompts, line);
    }
    const Text title = player_title(&sitting->players, (int)mover);
    const Text full = text_of("%s, your move (1-9, draw, help): ", title.text);
    const Text shorter = text_of("%s, your move: ", title.text);
    const Text by_icon = text_of("%s, your move: ", sitting->players.icons[mover].text);
    const char *const prompts[] = {full.text, shorter.text, by_icon.text, NULL};
    return display_ask(&sitting->display, prompts, line);
}

static Step take_turn(Sitting *sitting)
{
    if (sitting->players.computer[board_of(sitting)->turn]) {
        const Squares choices = board_choices(&sitting->solver, board_of(sitting), sitting->level);
        return take_square(sitting, pick_square(choices, &sitting->rng));
    }
    if (!in_words(sitting))
        display_board(&sitting->display);
    Step step = ASK_AGAIN;
    while (step == ASK_AGAIN) {
        Line line;
        if (!ask_for_move(sitting, &line))
            return QUIT;
        step = obey(sitting, &line);
    }
    return step;
}

static void show_ending(Sitting *sitting, Mark winner, bool agreed)
{
    Display *display = &sitting->display;
    const Board *board = board_of(sitting);
    if (!in_words(sitting)) {
        display_board(display);
    } else if (winner != MARK_NONE) {
        const Text line = square_numbers(board_lines(board, winner));
        display_log(display, text_of("Three in a row: %s.", line.text).text);
    }

    if (winner != MARK_NONE)
        display_result(display, text_of("%s wins!", name_of(sitting, winner)).text);
    else if (agreed)
        display_result(display, "Draw: both players agree.");
    else if (board_marked(board, MARK_NONE) != NO_SQUARES)
        display_result(display, "Draw: nobody can make a line any more.");
    else
        display_result(display, "Draw: the board is full.");
}

bool play_game(Sitting *sitting, Board start, Mark *winner)
{
    sitting->game = (GameSoFar){.boards = {start}};
    display_new_game(&sitting->display);
    if (in_words(sitting) && board_marked(&start, MARK_X) != NO_SQUARES)
        display_board(&sitting->display);
    Step step = NEXT_TURN;
    while (step == NEXT_TURN && board_state(&sitting->solver, board_of(sitting)) == MOVE_PLAY_ON)
        step = take_turn(sitting);
    if (step == QUIT)
        return false;

    if (sitting->first_move.text[0])
        refuse(sitting, "The game was over before the move that you typed.");
    sitting->first_move = (Line){0};
    const Board *board = board_of(sitting);
    *winner = board_state(&sitting->solver, board) == MOVE_WIN ? opponent(board->turn) : MARK_NONE;
    show_ending(sitting, *winner, step == DRAW_AGREED);
    return true;
}
