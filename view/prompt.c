#include "view/prompt.h"

#include "view/log.h"
#include "view/speech.h"

/* The words */

/* The longest that leaves room to type in. */
static Text full_prompt(const View *view, const Game *game)
{
    static const char *const PROMPTS[] = {
        "[Enter] 1 round  [5] 5 rounds  [w] watch  [a] all  [o] odds  [q] quit > ",
        "[Enter] a round  [w] watch  [?] help  [q] quit > ", "Enter, watch, help or quit > ",
        "Enter, w, ? or q > ", NULL};
    const int to_type_in = 5;
    const int room = terminal_size(view->console->err).columns - to_type_in;
    const Text when_out = text_of("%s is out: [w] watch  [a] all  [Enter] a round  [q] quit > ",
                                  view->setup->names[0].text);
    if (!seats_have(game->in, 0) && text_width(when_out.text) <= room)
        return when_out;
    return text_of("%s", first_that_fits(PROMPTS, room));
}

static void prompt_under_table(const View *view, const Game *game)
{
    if (view->watching)
        console_prompt(view->console, "Enter pauses > ");
    else
        console_prompt(view->console, full_prompt(view, game).text);
}

/* Where the lines scroll, a long prompt is worth showing only when it is new. */
static void prompt_between_lines(View *view, const Game *game)
{
    const Text prompt = full_prompt(view, game);
    const bool is_new = !span_equals(span_of(prompt.text), span_of(view->last_prompt.text));
    if (is_new && view->style != STYLE_SPEECH)
        console_prompt(view->console, prompt.text);
    else
        console_prompt(view->console, "Next? ");
    view->last_prompt = prompt;
}

void prompt_start_watching(View *view)
{
    view->watching = true;
    view->last_prompt = (Text){""}; /* it will have scrolled away */
    if (view->style != STYLE_TABLE)
        console_prompt(view->console, "Watching. Enter pauses.\n");
}

/* Waiting */

/* A screen that changes meanwhile is drawn again, with its prompt. */
static Wake prompt_and_wait(View *view, const Game *game, Deadline deadline)
{
    while (true) {
        if (view->style == STYLE_TABLE)
            prompt_under_table(view, game);
        else if (!view->watching)
            prompt_between_lines(view, game);
        if (!console_flush(view->console))
            return WAKE_STOP;
        const Wake wake = wait_for(view->console->in, deadline);
        if (wake != WAKE_SCREEN_CHANGED)
            return wake;
        if (view->style == STYLE_TABLE)
            table_draw(&view->table, game, view->table.topic);
    }
}

/* In milliseconds. A listener needs the time that speech takes at its usual rate. */
static int time_to_follow(const View *view)
{
    enum { FOR_A_ROUND = 500, FOR_A_WAR = 1500, FOR_A_SPOKEN_LETTER = 100 };
    if (view->style == STYLE_SPEECH)
        return view->letters_spoken * FOR_A_SPOKEN_LETTER;
    return view->last_round.ties > 0 ? FOR_A_WAR : FOR_A_ROUND;
}

bool prompt_linger(View *view, const Game *game)
{
    return prompt_and_wait(view, game, deadline_in(time_to_follow(view))) == WAKE_TIME;
}

static bool read_answer(View *view, Line *line)
{
    const Console *console = view->console;
    if (console_read(console, line)) {
        view->answered = true;
        view->just_enter = line->text[0] == '\0';
        return true;
    }
    if (!view->answered && !console->in_terminal && console_is_open(console))
        fputs("war: input ended before any command; use -a to play without input\n", console->err);
    return false;
}

bool prompt_ask(View *view, const Game *game, Line *line)
{
    /* The line that ends the watching is a command like any other, but Enter alone only pauses. */
    if (view->watching) {
        view->watching = false;
        if (!read_answer(view, line))
            return false;
        if (!view->just_enter)
            return true;
        if (view->style == STYLE_TABLE)
            table_draw(&view->table, game, TOPIC_PLAY);
    }
    if (view->console->in_terminal)
        prompt_and_wait(view, game, NO_DEADLINE);
    return read_answer(view, line);
}

/* Answers */

void prompt_explain(View *view, const Game *game)
{
    const Console *console = view->console;
    if (view->style == STYLE_TABLE)
        table_draw(&view->table, game, TOPIC_COMMANDS);
    else if (view->style == STYLE_SPEECH)
        speak_commands(console->err);
    else
        fprintf(console->err,
                "Enter plays a round, a number plays that many, %sa plays all the rest, o gives "
                "the odds, q quits.\n",
                console->in_terminal ? "w plays on while you watch, " : "");
}

void prompt_give_odds(View *view, const Game *game)
{
    const Odds odds = odds_of(game);
    if (view->style == STYLE_TABLE) {
        view->table.odds = odds;
        table_draw(&view->table, game, TOPIC_ODDS);
    } else if (view->style == STYLE_SPEECH) {
        speak_odds(view->console->err, view->setup, game, &odds);
    } else {
        log_odds(view->console->err, view->setup, &odds);
    }
}
