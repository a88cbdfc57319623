#!/usr/bin/env bash
# Builds each frozen program image again, from the commit that released its rules, into the folder
# that is given. With Debian 12's clang the bytes are the same as those of the files here.
set -euo pipefail

# An image, and the commit that has its rules, if that is not the one that added the image.
releases=(maze-1:2313a6d platformer-1:2313a6d sumo-1:2313a6d adventure-1: platformer-2:)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
output=$(cd "${1:?Give the folder to write the images to}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The entry code and runtime are those of the commit that added the image, so that later changes to
# them cannot change it. For an image that is not committed yet, they are the working tree's.
unpack_sources() {
    local image=$1 rules=$2 sdk
    sdk=$(git -C "$root" log -1 --format=%H -- "roms/frozen/$image.prg")
    mkdir sixty
    if [[ -n $sdk ]]; then
        git -C "$root" archive "$sdk" core roms tools/sdk | tar -x -C sixty
    else
        tar -c -C "$root" core roms tools/sdk | tar -x -C sixty
    fi
    if [[ -n $rules ]]; then
        rm -r sixty/core/kit sixty/roms
        git -C "$root" archive "$rules" core roms | tar -x -C sixty
    fi
    cp /usr/include/xxhash.h .
}

build() {
    local image=$1 game=${1%-*} resources
    resources=$(clang++ -print-resource-dir)
    find sixty/core/kit "sixty/roms/$game/rules" -name '*.cpp' | LC_ALL=C sort | sed 's/.*/#include "&"/' >rules.cpp
    clang++ @sixty/tools/sdk/compile_flags.txt -ffile-prefix-map="$PWD/=" -isystem sixty/tools/sdk/include \
        -isystem . -isystem "$resources/../../../include/c++/v1" -isystem "$resources/include" \
        -isystem /usr/include/newlib -c rules.cpp sixty/core/base/*.cpp sixty/tools/sdk/*.cpp
    ld.lld --gc-sections --script=sixty/tools/sdk/program.ld --oformat=binary \
        "--defsym=sixty_program=_ZN5sixty${#game}${game}7programE" ./*.o -o "$output/$image.prg"
    chmod a-x "$output/$image.prg"
}

export LC_ALL=C
for release in "${releases[@]}"; do
    mkdir "$scratch/${release%:*}"
    cd "$scratch/${release%:*}"
    unpack_sources "${release%:*}" "${release#*:}"
    build "${release%:*}"
done
