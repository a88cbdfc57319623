#!/usr/bin/env bash
# Builds the console with another toolchain, and compares every frame of every golden movie with the
# ordinary build. The arguments are the source and build folders, and a toolchain such as clang-O0.
set -euo pipefail

source=$1
build=$2
level=-${3##*-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export NODE_PATH=/usr/share/nodejs

case ${3%-*} in
gcc) compile=(g++ -o digest) run=(./digest) ;;
clang) compile=(clang++ -o digest) run=(./digest) ;;
aarch64) compile=(aarch64-linux-gnu-g++ -static -o digest) run=(qemu-aarch64 digest) ;;
wasm)
    compile=(em++ -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sWASM_ASYNC_COMPILATION=0 -o digest.js)
    run=(node digest.js)
    ;;
esac

# The web build has joined the sources of the core and of each game, and gathered their headers.
grep -v platform/web "$build/web/core.cpp" >core.cpp
games=()
sources=(core.cpp "$source/tests/portability/main.cpp")
for manifest in "$source"/roms/*/cart.toml; do
    games+=("$(basename "$(dirname "$manifest")")")
    sources+=("$build/web/${games[-1]}.cpp")
done
"${compile[@]}" -std=c++20 "$level" -I "$build/web/include" "${sources[@]}"

for game in "${games[@]}"; do
    movies=("$source/tests/golden/$game"/*/movie.fm2)
    "$build/tests/sixty_digest" "$build/roms/$game.cart" "${movies[@]}" >expected.txt
    "${run[@]}" "$build/roms/$game.cart" "${movies[@]}" >actual.txt
    cmp expected.txt actual.txt
    frames=$(cat "${movies[@]}" | grep -c '^|')
    (($(wc -l <actual.txt) == frames))
    # The digest reads movies for itself, so `replay` vouches for its last frame.
    "$build/sixty" replay "$game" "${movies[-1]}" | grep -q "$(tail -1 actual.txt | cut -d ' ' -f 1), in sync"
    echo "$game: $frames frames are the same"
done
