#!/usr/bin/env bash
# Builds a game that was written for release 1.0.0, unchanged, with and without clang. Its files in
# game-1.0.0 are never edited. The arguments are the source and build folders.
set -euo pipefail

source=$1
released=$source/tests/released/1.0.0/sumo
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cmake --install "$2" --prefix installed >/dev/null
export CMAKE_PREFIX_PATH=$scratch/installed XDG_CACHE_HOME=$2/test-cache
cp -r "$released/source" game
cp "$source"/tests/package/game-1.0.0/* game

c++ -std=c++20 -fsyntax-only -I installed/include "$source/tests/package/old_names.cpp"

build_and_check() {
    cmake -S game -B "$1" -G Ninja >/dev/null
    cmake --build "$1" >"$1.log"
    "$1/sumo" replay sumo "$released/movie.fm2" | grep -q 'in sync'
    "$1/sumo" replay game "$released/movie.fm2" | grep -q 'in sync'
    "$1/sumo" replay "$released"/*.cart "$released/movie.fm2" | grep -q 'in sync'
    "$1/sumo" test "$released/case"
}

mkdir no-clang
ln -s /usr/bin/* no-clang
rm no-clang/{clang*,*lld*}
PATH=$scratch/no-clang build_and_check plain
grep -q 'apt-get install clang' plain.log
plain/sumo export web sumo -o none.html 2>refusal.txt && exit 1
grep -q 'apt-get install clang' refusal.txt

build_and_check full
installed/bin/sixty info full/roms/sumo.cart --json | grep -q '"program_bytes": [1-9]'

# After a rebuild of only the executable, its bundled game still has the new rules.
full/sumo export web sumo -o before.html
sed -i 's/RED WINS/RED WON/' game/sumo.cpp
cmake --build full --target sumo >/dev/null
full/sumo export web sumo -o after.html
cmp -s before.html after.html && exit 1
cmake --build full >/dev/null
full/sumo export web full/roms/sumo.cart -o packed.html
cmp after.html packed.html
