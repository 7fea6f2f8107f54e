#!/usr/bin/env bash
# Python calls the shared library through ctypes.
source "$(dirname "$0")/common.sh"

install_and_move
python3 "$here/caller/through_ctypes.py" "$libdir/libxform.so" "$version"
