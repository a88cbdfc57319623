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

case ${3%-*} in
gcc) compile=(g++ -o digest) run=(./digest) ;;
clang) compile=(clang++ -o digest) run=(./digest) ;;
aarch64) compile=(aarch64-linux-gnu-g++ -static -o digest) run=(qemu-aarch64 digest) ;;
wasm)
    compile=(clang++ --target=wasm32-wasi -msimd128 -fno-exceptions "-Wl,-z,stack-size=1048576" -o digest)
    run=(node --no-warnings --experimental-wasi-unstable-preview1 "$source/tests/portability/wasi.mjs" digest)
    ;;
esac

# The system's own include folder must stay out of a cross build.
mkdir include
ln -s "$source" include/sixty
ln -s /usr/include/xxhash.h include
join() { find "$@" -name '*.cpp' -not -path '*/replay/*' | sed 's/.*/#include "&"/'; }
join "$source/core" >core.cpp
games=()
for manifest in "$source"/roms/*/cart.toml; do
    games+=("$(basename "$(dirname "$manifest")")")
    join "$source/roms/${games[-1]}/rules" >"${games[-1]}.cpp"
done
"${compile[@]}" -std=c++20 "$level" -I include ./*.cpp "$source/tests/portability/main.cpp"

for game in "${games[@]}"; do
    movies=("$source/tests/golden/$game"/*/movie.fm2)
    # The platformer's longest movie mostly joins its others, so the slow toolchains leave it out.
    if [[ ${movies[-1]} == */whole-game/* && $3 != clang-O2 && $3 != wasm-O2 ]]; then unset 'movies[-1]'; fi
    "$build/tests/sixty_digest" built-in "$build/roms/$game.cart" "${movies[@]}" >expected.txt
    "${run[@]}" built-in "$build/roms/$game.cart" "${movies[@]}" >actual.txt
    cmp expected.txt actual.txt
    frames=$(cat "${movies[@]}" | grep -c '^|')
    (($(wc -l <actual.txt) == frames))
    # The digest reads movies for itself, so `replay` vouches for its last frame.
    "$build/sixty" replay "$game" "${movies[-1]}" | grep -q "$(tail -1 actual.txt | cut -d ' ' -f 1), in sync"
    # The interpreter gets one movie, since unoptimised it is slow.
    "$build/tests/sixty_digest" built-in "$build/roms/$game.cart" "${movies[0]}" >expected.txt
    "${run[@]}" interpreter "$build/roms/$game.cart" "${movies[0]}" | cmp expected.txt
    echo "$game: $frames frames are the same"
done
