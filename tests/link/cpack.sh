#!/usr/bin/env bash
# A program builds against the contents of each package that CPack makes.
source "$(dirname "$0")/common.sh"

cpack --config "$build_dir/CPackConfig.cmake" -B packages -G TGZ
mkdir tgz
tar -xf packages/xform-"$version"-*.tar.gz -C tgz
use_prefix "$work/tgz"
run_c99_caller

command -v dpkg-deb >/dev/null || exit 0
cpack --config "$build_dir/CPackConfig.cmake" -B packages -G DEB
diff <(dpkg-deb --field packages/*.deb Package Version Depends) \
    <(printf '%s\n' "Package: xform" "Version: $version" "Depends: libc6") || fail "the .deb describes itself wrongly"
dpkg-deb --extract packages/*.deb deb
use_prefix "$work/deb/usr"
run_c99_caller
build_caller -DFROM=package -DCMAKE_PREFIX_PATH="$prefix" -DWANTED_VERSION="$version"
