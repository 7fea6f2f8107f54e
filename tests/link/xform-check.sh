#!/usr/bin/env bash
# The installed xform-check passes, makes every public call, and its options do what its help says.
source "$(dirname "$0")/common.sh"

install_and_move
check=$prefix/bin/xform-check
hash_of() { "$check" "$@" | tail -n 1; }

"$check" | tee all
"$check" --list >names
grep -qx "$(wc -l <names) of $(wc -l <names) checks passed" all || fail "it did not run the checks that it lists"
[[ $(tail -n 1 all) =~ ^[0-9a-f]{16}$ ]] || fail "the last line is not a hash"

# The driver switches tables itself, so that it can reach the emulated ones too.
mapfile -t parts <"${XFORM_CHECK_PARTS:?}"
public_names() { nm --format=just-symbols "$@" | grep '^xf_' | grep -vx xf_backend_select | sort -u; }
diff <(public_names --defined-only --extern-only "$library") <(public_names --undefined-only "${parts[@]}") ||
    fail "no check in fuzz/ makes these calls (<)"

one=(--filter transform_points3)
hash=$(hash_of "${one[@]}")
[[ $("$check" "${one[@]}" --list) == transform_points3 ]] || fail "a whole name selects other checks too"
diff <("$check" --filter inverse --list) <(grep inverse names) || fail "a part of a name selects the wrong checks"
diff <("$check" --filter math --list) <(awk '$1 == "math" { print $2 }' all) || fail "a suite selects the wrong checks"
[[ $(hash_of "${one[@]}" --seconds 1) == "$hash" ]] || fail "the hash depends on the duration"
[[ $(XFORM_BACKEND=scalar hash_of "${one[@]}") == "$hash" ]] || fail "the hash depends on the backend"
[[ $(hash_of "${one[@]}" --seed 2) != "$hash" ]] || fail "the hash does not depend on the seed"
"$check" "${one[@]}" --round 7 2>described
grep -q '^    shared = ' described || fail "a single round does not describe its input"

# refuses MESSAGE ARGUMENT...
refuses() {
    local status=0
    "$check" "${@:2}" 2>message || status=$?
    if ((status != 2)) || ! grep -qF "$1" message; then fail "${*:2} gave status $status and: $(<message)"; fi
}
refuses "unknown option '--sed'" --sed 1
refuses "a value must follow '--seed'" --seed
refuses "no check matches 'nothing'" --filter nothing
for number in '' -1 1.5 ten 18446744073709551616; do refuses "a whole number" --seconds "$number"; done
