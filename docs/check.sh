#!/bin/sh
# Checks a War of your own against ./war, round by round. docs/checking.md explains it.
# Beside the POSIX tools, it needs timeout and stdbuf.

games=50
most_rounds=3000 # that are compared in each game
seconds=5        # that the program has for each game

wrong_call() {
    printf 'check.sh: %s\n' "$1" >&2
    exit 2
}

# Writes a word so that it can be pasted into a shell.
quoted() {
    printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"
}

# The piles after each round. The last line says so if the game ended, but not if it loops.
our_game() {
    "$war" -a -o -s "$seed" -r "$rules" | awk -v most="$most_rounds" '
        /^Round/ { round++; if (round > most) exit }
        /^  (Player|Computer):/ && round > 0 { print round, $0 }
        /^Game Over/ && !/a loop/ { print "(the end)" }'
}

# All that the program writes, and then a line for how it ended. stdbuf has a C program write each
# line at once, so that a crash loses none.
your_game() {
    "$war" -l -s "$seed" -r "$rules" | timeout -k 1 "$seconds" stdbuf -oL "$program"
    status=$?
    echo
    case $status in
    0) echo "(the end)" ;;
    124) echo "(a hang of $seconds seconds)" ;;
    137) echo "(killed, for a hang or for its memory)" ;;
    129 | 1[3-9]?) echo "(a crash, by signal $((status - 128)))" ;;
    *) echo "(exit status $status)" ;;
    esac
}

# Passes on so many bytes. The line after them is compared only if the program's own run out first.
at_most() {
    head -c "$1"
    printf '\n(too much output)\n'
}

# Spacing, line ends and empty lines do not count.
tidy() {
    awk '{ gsub(/[[:cntrl:]]/, " ") } NF > 0 { $1 = $1; print }'
}

report_line() {
    round=$(head -n "$1" "$ours" | awk '/^[0-9]/ { round = $1 } END { print round }')
    echo "Seed $seed, round $round:"
    sed -n "$1s/^/  ours:  /p" "$ours"
    sed -n "$1s/^/  yours: /p" "$yours" | cut -c 1-500
    game="$(quoted "$war") -s $seed -r $(quoted "$rules")"
    run="ASAN_OPTIONS=$(quoted "$ASAN_OPTIONS") timeout $seconds stdbuf -oL $(quoted "$program")"
    printf 'To see ours:  %s\n' "$game -a -o | sed -n '/^Round $((round + 1)):/q;p' | tail -n 8"
    printf 'To see yours: %s\n' "$game -l | ($run; echo status \$?) | awk NF | head -n $1 | tail -n 6"
}

[ $# = 2 ] || wrong_call "usage: sh docs/check.sh PROGRAM RULES, such as ./mywar pickup=winner"
war=$(dirname "$0")/../war
program=$(dirname -- "$1")/$(basename -- "$1") # mywar is ./mywar
rules=$2
[ -x "$war" ] || wrong_call "$war is missing; run make"
if [ ! -f "$program" ] || [ ! -x "$program" ]; then
    wrong_call "$program is not a program that can be run"
fi
timeout "$seconds" stdbuf -oL true || wrong_call "it needs timeout and stdbuf"
start=$("$war" -q -r "$rules" -r rounds=1) || exit 2
case $start in
*shuffle*) wrong_call "the pickup must be fixed, as in pickup=winner; shuffles cannot be compared" ;;
esac

folder=$(mktemp -d) || exit 2
trap 'rm -r "$folder"' EXIT
trap 'exit 130' HUP INT TERM
ulimit -c 0 # a crash leaves no core file
export ASAN_OPTIONS="verify_asan_link_order=0:${ASAN_OPTIONS-}" # or AddressSanitizer refuses stdbuf
ours=$folder/ours
yours=$folder/yours

seed=1
while [ "$seed" -le "$games" ]; do
    our_game | tidy > "$ours"
    # A program may play on for ever in a loop, so it is cut off where our game was.
    bytes=$(($(wc -c < "$ours") * 2))
    lines=$(($(wc -l < "$ours")))
    your_game 2> /dev/null | at_most "$bytes" | tidy | head -n "$lines" > "$yours"
    if ! difference=$(LC_ALL=C cmp "$ours" "$yours" 2>&1); then
        report_line "${difference##* }" # cmp ends with the line's number
        exit 1
    fi
    seed=$((seed + 1))
done
echo "All $games games agree."
