#!/usr/bin/env bash
# The frozen images are what their released sources compile to. The argument is the source folder.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# A shallow clone or an archive lacks the history. CTest reports this status as a skip.
git -C "$1" cat-file -e 2313a6d 2>/dev/null || exit 77
"$1/roms/frozen/rebuild.sh" "$scratch"
diff -r --exclude=rebuild.sh "$1/roms/frozen" "$scratch"
