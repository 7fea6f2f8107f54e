# shellcheck shell=bash disable=SC2034
# What the link tests share. Each runs in a temporary folder; CMakeLists.txt describes the build in the environment.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source_dir=${here%/tests/link}
build_dir=${XFORM_BUILD_DIR:?run this through ctest}
library=${XFORM_LIBRARY:?}
version=${XFORM_VERSION:?}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
