#!/usr/bin/env bash
# A C99 program builds with the flags of pkg-config, and each header stands alone in C99 and in C++.
source "$(dirname "$0")/common.sh"

install_and_move
run_c99_caller
"$CC" -std=c99 "${strict[@]}" -fsyntax-only -x c "$prefix"/include/xform/*.h
"${CXX:?}" -std=c++11 "${strict[@]}" -fsyntax-only -x c++ "$prefix"/include/xform/*.h
