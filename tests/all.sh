#!/bin/sh
# make test: runs the examples in tests.c and then the suites, and ends with one total.
# The arguments are the command for Valgrind. With none, memory is not checked.
if [ $# = 0 ]; then
    echo "The tests run without Valgrind, so memory is not checked."
elif command -v "$1" > /dev/null; then
    echo "The tests run under Valgrind: any memory error or leak is a failure."
    set -- "$@" -q --error-exitcode=1 --leak-check=full --show-leak-kinds=all \
        --errors-for-leak-kinds=all
else
    echo "Valgrind was not found, so memory is not checked."
    set --
fi

# After Ctrl-C, Valgrind lists all the memory that was still in use. That goes into the pipe, whose
# reader has gone by then.
{
    "$@" build/examples || echo "examples: 0 passed, 1 failed"
    "$@" build/tests || echo "The suites did not pass."
} 2>&1 | {
    passed=0 failed=0 suites_passed=true
    while IFS= read -r line; do
        case $line in
        "ok   "*) continue ;;
        [0-9]*" passed, 0 failed") line="examples: $line" ;;
        "The suites did not pass.") suites_passed=false ;;
        esac
        case $line in
        *": "[0-9]*" passed, "[0-9]*" failed")
            set -- $line
            passed=$((passed + $2)) failed=$((failed + $4))
            ;;
        esac
        printf '%s\n' "$line"
    done
    echo "$passed passed, $failed failed"
    [ $failed = 0 ] && $suites_passed
}
