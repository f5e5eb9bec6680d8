#!/bin/sh
# Checks a War of your own, round by round: sh docs/check.sh PROGRAM [RULES]
# docs/checking.md explains it. The checker itself is in check/.
checker=$(dirname -- "$0")/../build/check
if [ ! -x "$checker" ]; then
    printf 'check.sh: %s is missing; run make\n' "$checker" >&2
    exit 2
fi
exec "$checker" "$@"
