# shellcheck shell=bash disable=SC2034
# What the link tests share. Each runs in a temporary folder; CMakeLists.txt describes the build in the environment.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source_dir=${here%/tests/link}
build_dir=${XFORM_BUILD_DIR:?run this through ctest}
library=${XFORM_LIBRARY:?}
version=${XFORM_VERSION:?}
strict=(-Wall -Wextra -Wconversion -pedantic-errors -Werror)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# use_prefix FOLDER: finds an installed xform there, and sets the array flags from pkg-config.
use_prefix() {
    prefix=$1
    libdir=$(dirname "$(find "$prefix" -name "${library##*/}")")
    export PKG_CONFIG_PATH=$libdir/pkgconfig
    read -ra flags <<<"$(pkg-config --cflags --libs "xform = $version")"
    flags+=("-Wl,-rpath,$libdir")
}

install_and_move() {
    cmake --install "$build_dir" --prefix "$work/installed" >/dev/null
    mv installed moved
    use_prefix "$work/moved"
}

run_c99_caller() {
    "$CC" -std=c99 "${strict[@]}" "$here/caller/numbers.c" "${flags[@]}" -o numbers
    ./numbers
}

# build_caller CMAKE_ARGUMENT...: builds the project in caller/ and runs its program.
build_caller() {
    cmake -S "$here/caller" -B caller "$@"
    cmake --build caller
    caller/numbers
}

# After build_caller with xform as a subproject: it built nothing else, and its code gives the bits of our own build.
check_subproject() {
    local objects checker
    if find caller -name '*.o' -path '*.dir/*' | grep -vE '/(xform|numbers|unlinked)\.dir/'; then
        fail "more than the library was built"
    fi
    cmake --install caller --prefix "$work/installed"
    [[ ! -e installed ]] || fail "xform added to the caller's install"

    # The flags of a target that links xform are those of one that does not, and an include path.
    compile_flags() { grep "\"command\".*/$1\.dir/" caller/compile_commands.json | sed -E 's/ -o .*//; s/ +/\n/g'; }
    diff <(compile_flags unlinked) <(compile_flags numbers | grep -v '^-I.*/include$') || fail "a flag leaked"

    mapfile -t objects < <(find caller -name '*.o' -path '*/xform.dir/*')
    mapfile -t checker <"${XFORM_CHECK_PARTS:?}"
    "$CC" "${checker[@]}" "${objects[@]}" -lm -o xform-check
    ./xform-check | tee theirs
    "${XFORM_CHECK:?}" >ours
    [[ $(tail -n 1 theirs) == "$(tail -n 1 ours)" ]] || fail "the caller's flags changed the results"
}
