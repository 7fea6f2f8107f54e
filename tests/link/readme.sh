#!/usr/bin/env bash
# Each C block of the README, and each of docs/ that has a main(), compiles as C99 and runs. If the next block is
# marked as text, it is what the program prints.
source "$(dirname "$0")/common.sh"

install_and_move
awk '
    FNR == 1 { page = FILENAME; sub(/.*\//, "", page); program = "" }
    /^```/ && inside { inside = 0; next }
    /^```/ {
        inside = 1
        file = $0 == "```c" ? page "-" FNR ".c" : $0 == "```text" && program ? program ".expected" : ""
        program = $0 == "```c" ? file : ""
        next
    }
    inside && file { print > file }
' "$source_dir/README.md" "$source_dir"/docs/*.md

compgen -G 'README.md-*.c' >/dev/null || fail "the README has no C program"
for program in *.c; do
    [[ $program == README* ]] || grep -q 'int main' "$program" || continue
    echo "$program"
    "$CC" -std=c99 "${strict[@]}" "$program" "${flags[@]}" -o program
    ./program | tee printed
    [[ ! -e $program.expected ]] || diff "$program.expected" printed || fail "it prints something else"
done
