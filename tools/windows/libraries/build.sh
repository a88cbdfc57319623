#!/usr/bin/env bash
# Fetches Debian's source packages of Sixty's libraries, and cross-builds them into the folder that
# is given. That folder may be moved or copied. It is made again only when this recipe changes.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
output=$(realpath -m "$1")

source_packages=(fmtlib imgui libdeflate libpng1.6 libsdl2 libzip libzstd pugixml utf8proc zlib)
# Code from these installed packages ends up in the program too.
header_packages=(libcli11-dev libtomlplusplus-dev libxbyak-dev libxxhash-dev mingw-w64-common nlohmann-json3-dev)

recipe=$(cat "$here"/* "$here/../toolchain.cmake" | sha256sum)
[[ -f $output/recipe && $(<"$output/recipe") == "$recipe" ]] && exit

work=$output.work
rm -rf "$output" "$work"
mkdir -p "$output" "$work"/{apt/lists/partial,apt/parts,sources}

# Apt gets a private list of sources, so the machine's own stays as it is. It names the Debian
# mirrors that the machine already uses.
# shellcheck disable=SC2016
mirrors() { apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' "$@" 'Component: main' | sort -u; }
# Before its first update, apt does not know who is behind each mirror.
{ mirrors 'Origin: Debian' | grep . || mirrors --no-release-info | grep -E ' bookworm(-security|-updates)? ' || true; } \
    >"$work/apt/sources.list"
if [[ ! -s $work/apt/sources.list ]]; then
    echo "The Windows build needs source packages, but apt knows no mirror of Debian 12" >&2
    exit 2
fi
apt=(apt-get -qq -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)" -o "Dir::Cache=$work/apt"
    -o "Dir::Etc::SourceList=$work/apt/sources.list" -o "Dir::Etc::SourceParts=$work/apt/parts"
    -o "Dir::State::Lists=$work/apt/lists")
"${apt[@]}" update

for package in "${source_packages[@]}"; do
    mkdir "$work/apt/$package"
    cd "$work/apt/$package"
    fetch=("${apt[@]}" source --download-only --only-source)
    if ! "${fetch[@]}" "$package" >/dev/null 2>&1; then
        echo "The mirror lacks the newest source of $package, so the release's own is used" >&2
        rm -f ./*
        "${fetch[@]}" "$package/bookworm" >/dev/null
    fi
    # Apt has checked the files against the mirror's signed index.
    dpkg-source --no-check --extract ./*.dsc "$work/sources/$package" >/dev/null 2>&1
done

cmake -S "$here" -B "$work/build" -G Ninja --toolchain "$here/../toolchain.cmake" --log-level=ERROR \
    -Wno-dev -Wno-deprecated -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
    -DSOURCES="$work/sources" -DOUTPUT="$output" >/dev/null
cmake --build "$work/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- --quiet

notice() { printf '\n\n======== %s ========\n\n' "$1" && cat "$2"; }
{
    for package in "${source_packages[@]}"; do notice "$package" "$work/sources/$package/debian/copyright"; done
    for package in "${header_packages[@]}"; do notice "${package%-*}" "/usr/share/doc/$package/copyright"; done
    notice libretro.h <(sed '/\*\//q' "$output/include/libretro.h")
} >"$output/licences.txt"

cd "$output"
rm -rf "$work"
echo "$recipe" >recipe
