#!/usr/bin/env bash
# A C++17 program passes the matrices of GLM and cglm without a copy.
source "$(dirname "$0")/common.sh"

install_and_move
"${CXX:?}" -std=c++17 -O2 "${strict[@]}" "$here/caller/peers.cpp" "${flags[@]}" -o peers
./peers
