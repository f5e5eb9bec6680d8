#!/bin/sh
# Checks a War of your own against ./war, round by round. docs/checking.md explains it.
# Beside the tools that every Unix has, it needs timeout and stdbuf.

games=60
most_rounds=3000   # that are compared in each game
most_bytes=2000000 # that are read in each game: room for those rounds with the largest deck
seconds=5          # that the program has for each game

# For a wrong call, or a fault of this script. Neither is a verdict on the program.
give_up() {
    printf 'check.sh: %s\n' "$1" >&2
    exit 2
}

# verdict STATUS TEXT
verdict() {
    printf '%s\n' "$2" || give_up "cannot write the report"
    exit "$1"
}

# The value of one rule: "rule down" writes 3.
rule() {
    echo "$all_rules" | tr , '\n' | sed -n "s/^$1=//p"
}

# A line like "10 10D" for each card that is dealt, from the lowest rank to the highest.
sorted_deck() {
    ranks='2 3 4 5 6 7 8 9 10 J Q K A JK'
    [ "$(rule aces)" = high ] || ranks='A 2 3 4 5 6 7 8 9 10 J Q K JK'
    for rank in $ranks; do
        for card in $any_deal; do
            [ "${card%[CDHS]}" != "$rank" ] || echo "$rank $card"
        done
    done
}

# stacked_deal LOSER [LEFT]
# LOSER gets the low half of the deck and loses every round, but for a tie with LEFT cards left.
# No card that was won comes up so early, so the pickup makes no difference.
stacked_deal() {
    echo "$deck" | awk -v loser="$1" -v left="${2-}" -v down="$down" -v limit="$limit" '
        function take(n) { taken[n] = 1; return card[n] }
        function take_lowest() { while (lowest in taken) lowest++; return take(lowest) }
        BEGIN { lowest = 1 }
        { rank[NR] = $1; card[NR] = $2 }
        END {
            size = NR / 2
            # The highest pair ties, since it asks for the most cards under down=rank.
            place = (left == "") ? 0 : size - left
            for (i = NR; i > 1 && place > 0; i--) {
                if ((i in taken) || rank[i] != rank[i - 1]) continue
                low[place] = take(i)
                high[place] = take(i - 1)
                if (limit == 0 || place <= limit) break
                # The round limit would come first. It never cuts a war short, so tie earlier too.
                place -= down + 1
            }
            for (i = 1; i <= size; i++) lows = lows " " ((i in low) ? low[i] : take_lowest())
            for (i = 1; i <= size; i++) highs = highs " " ((i in high) ? high[i] : take_lowest())
            print "Player:" (loser == "Player" ? lows : highs)
            print "Computer:" (loser == "Player" ? highs : lows)
        }'
}

# The piles after each round. The last line says so if the game ended, but not if it loops.
our_game() {
    "$war" -a -o -d "$deal" -r "$play_rules" | awk -v most="$most_rounds" '
        /^Round/ { round++ }
        /^  (Player|Computer):/ && round > 0 { print round, substr($0, 3) }
        /^Game Over/ && !/a loop/ { print "(the end)" }
        /^Game Over/ || round > most { complete = 1; exit }
        END { if (!complete) exit 2 }'
}

# stdbuf has a C program write each line at once, so that a crash loses none.
run_program() {
    trap : HUP INT QUIT TERM # a signal only ends the wait, so that the kill still happens
    LC_ALL=$your_locale timeout -k 1 "$seconds" stdbuf -oL "$program" < "$deal" &
    wait $! 2> /dev/null
    status=$?
    kill -KILL -$! 2> /dev/null # the process group of timeout, with any children left behind
    return $status
}

# All that the program writes, and then how it ended. A child that has left the group may hold the
# pipe open for ever, so that line is repeated until the reader has had enough.
your_game() {
    run_program
    status=$?
    echo
    case $status in
    0) yes "(the end)" ;;
    124) yes "(a hang of $seconds seconds)" ;;
    137) yes "(killed, for a hang or for its memory)" ;;
    129 | 1[3-9]?) yes "(a crash, by signal $((status - 128)))" ;;
    *) yes "(exit status $status)" ;;
    esac
}

# The end of the program's standard error. This takes a run of its own, since a program that is
# cut off may complain of that.
your_errors() {
    { run_program > /dev/null; } 2>&1 | timeout $((seconds + 2)) cat | tail -c 4000 | tail -n 15
}

# Passes on so many bytes. The line after them is compared only if the program's own run out first.
at_most() {
    head -c "$1"
    printf '\n(too much output)\n'
}

# Control characters count as spaces. Spacing uses up no bytes, and empty lines are dropped.
tidy() {
    tr -s '\000-\011\013-\040' ' ' | at_most "$most_bytes" | grep '[^ ]'
}

# The first round in which more than spacing differs, or nothing. A round has two lines.
first_wrong_round() {
    awk 'function unspaced(line) { gsub(/ /, "", line); return line }
        FILENAME == ARGV[1] { yours[FNR] = $0; next }
        !(FNR in yours) { exit 2 }
        $0 != yours[FNR] && unspaced($0) != unspaced(yours[FNR]) { print int((FNR + 1) / 2); exit }
        ' "$yours" "$ours"
}

# lines_of_round ROUND FILE
lines_of_round() {
    sed -n "$(($1 * 2 - 1)),$(($1 * 2))p" "$2" | uniq
}

# Writes any input under a heading, in a form that is short and cannot upset a terminal.
show() {
    expand | tr -cs '\n -~' '?' | cut -c 1-500 |
        awk -v heading="$1" 'NR == 1 { print heading } { print "  " $0 }'
}

report() {
    show "Game $game goes wrong in round $round. The deal:" < "$deal"
    [ "$round" = 1 ] || lines_of_round $((round - 1)) "$ours" | show "Both have:"
    lines_of_round "$round" "$ours" | show "Then ours has:"
    lines_of_round "$round" "$yours" | show "But yours has:"
    your_errors | show "Your standard error ends with:"
}

# Plays the given deal in both programs, and returns only if they agree.
check_game() {
    game=$((game + 1))
    printf '%s\n' "$1" > "$deal" || give_up "cannot write $deal"
    piles=$(our_game) || give_up "$war did not play game $game"
    printf '%s\n' "$piles" > "$ours" || give_up "cannot write $ours"
    # A program may play on for ever in a loop, so it is cut off where our game was.
    lines=$(($(wc -l < "$ours")))
    (your_game | tidy) 2> /dev/null | head -n "$lines" > "$yours" || give_up "cannot write $yours"
    round=$(first_wrong_round) || give_up "cannot compare game $game"
    [ -z "$round" ] || verdict 1 "$(report)"
}

your_locale=${LC_ALL-}
export LC_ALL=C # or Apple's awk stops at a byte that is not UTF-8

[ $# = 2 ] || give_up "usage: sh docs/check.sh PROGRAM RULES, such as ./mywar pickup=winner"
war=$(dirname "$0")/../war
program=$(dirname -- "$1")/$(basename -- "$1") # mywar is ./mywar
rules=$2
[ -x "$war" ] || give_up "$war is missing; run make"
if [ ! -f "$program" ] || [ ! -x "$program" ]; then
    give_up "$program is not a program that can be run"
fi
timeout "$seconds" stdbuf -oL true || give_up "it needs timeout and stdbuf, from GNU coreutils"
any_deal=$("$war" -l -s 1 -r "$rules") || exit 2
all_rules=$("$war" -a -r "$rules" | sed 's/.* rules //; q') # the first line has the defaults too
case $all_rules in
*shuffle*) give_up "the pickup must be fixed, as in pickup=winner; shuffles cannot be compared" ;;
esac
play_rules=$(echo "$all_rules" | sed -E 's/,(deck|decks|jokers)=[^,]*//g') # -d refuses these
deck=$(sorted_deck)
limit=$(rule rounds)
down=$(rule down)
[ "$down" != rank ] || down=11 # for a tie of aces

folder=$(mktemp -d) || exit 2
trap 'rm -rf "$folder"' EXIT
trap '' XFSZ # a file that grows too large is a failed write, like any other
# Only if the script dies of the signal does Ctrl-C also stop a loop that called it.
for signal in HUP INT PIPE QUIT TERM; do
    trap 'rm -rf "$folder"; trap - '$signal'; kill -s '$signal' $$' $signal
done
ulimit -c 0 # a crash leaves no core file
# Or else AddressSanitizer refuses stdbuf, and its legend pushes its message out of the report.
export ASAN_OPTIONS="verify_asan_link_order=0:print_legend=0:${ASAN_OPTIONS-}"
deal=$folder/deal
ours=$folder/ours
yours=$folder/yours

# Shuffled deals miss some of the ways to end a game, so stacked ones come first.
game=0
for loser in Player Computer; do
    check_game "$(stacked_deal $loser)"
    left=0
    while [ $left -le $((down + 1)) ]; do # the last is just enough for the war
        check_game "$(stacked_deal $loser $left)"
        left=$((left + 1))
    done
done
seed=1
while [ "$game" -lt "$games" ]; do
    check_game "$("$war" -l -s "$seed" -r "$rules" | grep -v '^#')" # the hands, without any note
    seed=$((seed + 1))
done
verdict 0 "All $games games agree."
