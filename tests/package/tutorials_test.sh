#!/usr/bin/env bash
# Installs the .deb's files outside the checkout, and runs every step of the tutorials there.
# The arguments are the source and build folders.
set -euo pipefail

source=$1
build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# block PAGE LANGUAGE [N]: the page's code blocks in that language, or only the nth.
block() {
    awk -v fence="\`\`\`$2" -v only="${3:-0}" \
        '$0 == fence { inside = !only || ++count == only; next } /^```/ { inside = 0 } inside' "$source/docs/$1"
}

# steps PAGE: its shell blocks and diffs, in order, as one script.
steps() {
    awk -v apply="awk -f '$source/tests/package/apply_diff.awk' <<'END'" '
        /^```(sh|diff)$/ { kind = $0; if (kind ~ /diff/) print apply; next }
        /^```/ { if (kind ~ /diff/) print "END"; kind = "" }
        kind' "$source/docs/$1"
}

cmake --install "$build" --prefix installed >/dev/null
installed/bin/sixty info maze >/dev/null
cpack --config "$build/CPackConfig.cmake" -B deb >/dev/null
dpkg-deb --field deb/sixty_*.deb Depends | grep -q libsdl2
dpkg-deb --field deb/sixty_*.deb Recommends | grep -q clang
dpkg-deb --extract deb/sixty_*.deb root
ls root/usr/share/{applications/sixty.desktop,icons/hicolor/128x128/apps/sixty.png,man/man6/sixty.6}
export PATH=$scratch/root/usr/bin:$PATH CMAKE_PREFIX_PATH=$scratch/root/usr XDG_CACHE_HOME=$build/test-cache

for header in root/usr/include/sixty/*/*/*.hpp; do
    echo "#include \"${header#root/usr/include/}\""
done | c++ -std=c++20 -fsyntax-only -I root/usr/include -x c++ -

steps making-a-game.md | bash -euo pipefail | tee data.log
grep -q 'FAILED.*first-level' data.log
grep -q 'frames, won.*in sync' data.log
sixty export web maze -o maze.html
ls root/usr/lib*/libretro/sixty_libretro.so root/usr/share/libretro/info/sixty_libretro.info
sixty new 'лабиринт 2' --from maze
sixty test 'лабиринт 2'

{ echo 'namespace sixty::example {' && block kit.md cpp && echo '}'; } |
    c++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror -I root/usr/include -include sixty/core/kit/kit.hpp -x c++ -

block sound.md text >tune.txt
sixty info tune.txt --wav tune.wav 2>tune.log | grep tune
[[ ! -s tune.log ]]

steps writing-rules.md | bash -euo pipefail 2>&1 | tee rules.log
grep -q '^frame [0-9]*: won with 3 seeds, at x = [0-9]' rules.log
grep -q 'frames, won.*frames unchecked' rules.log
grep -q 'note: new fields.*best_time' rules.log
if grep '^sixty:' rules.log | grep -v 'other RAM fields'; then exit 1; fi
grep -q '"says"' seeds/objecttypes.xml

steps cmake.md | bash -euo pipefail
grep -q -- -O2 my-sumo/build/CMakeFiles/sumo.dir/flags.make
sixty export web my-sumo -o my-sumo/my-sumo.html

# A game with its own rules goes to the web too.
node "$source/tests/platform/web/browser_test.mjs" my-sumo/build/sumo my-sumo/my-sumo.html

# The same game, with Sixty taken from a git URL. The repository holds the source as it is now.
mkdir repository
tar -C "$source" -c CMakeLists.txt core platform roms tools | tar -C repository -x
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm Source
block cmake.md cmake 2 >fetch.cmake
sed -i -e '/^find_package/{r fetch.cmake' -e 'd}' my-sumo/CMakeLists.txt
cmake -S my-sumo -B fetched -G Ninja -DSIXTY_WEB=OFF "-DSIXTY_URL=file://$scratch/repository" >/dev/null
if grep -q '^_Python_\|^pybind11_DIR' fetched/CMakeCache.txt; then exit 1; fi
cmake --build fetched >/dev/null
fetched/sumo test my-sumo/tests
fetched/sumo export web sumo -o none.html 2>refusal.txt && exit 1
grep -q 'apt-get install .*wasi-libc' refusal.txt
