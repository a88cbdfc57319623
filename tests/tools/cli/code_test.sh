#!/usr/bin/env bash
# A game with its own code, through the stock executable.
# shellcheck source=tests/tools/cli/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

no_compiler() { PATH=/nowhere "$sixty" "$@"; }
speed_after_braking() { "$@" brake.fm2 --trace 'beetles[0].speed[0]' | tail -1 | cut -d , -f 2; }
printf 'version 3\n|0|R......A|||\n|0|......B.|||\n' >brake.fm2

# A game as 1.0.0 made it, whose rules have been changed so that B stops the beetle.
cp -r "$root/tests/released/1.0.0/sumo/source" game
cp "$root/tests/package/game-1.0.0/sumo.cpp" game
echo 'constexpr int braked = 0;' >game/brake.hpp
sed -i -e '1a #include "brake.hpp"' \
    -e 's/^    int push = tuning.push;/&if (system.held(player).has(Button::b)) beetle.speed[0] = Speed::from_raw(braked);/' game/sumo.cpp
no_compiler info game 2>warning.txt >/dev/null
grep -q 'sumo.cpp: is not used.*code = "sumo.cpp"' warning.txt || fail "unused code is passed over in silence"

sed -i '1a code = "sumo.cpp"' game/cart.toml
XDG_CACHE_HOME=$scratch/empty refuses 'apt-get install clang lld' no_compiler info game
[[ $(speed_after_braking "$sixty" replay game) == 0 ]] || fail "the game's own rules are not played"
[[ $(speed_after_braking "$sixty" replay sumo) == *[1-9]* ]] || fail "the bundled rules have a brake"

# An unchanged source needs no compiler, even in another folder. A changed header does.
cp -r game moved
no_compiler pack moved -o game.cart
echo "constexpr int braked = 512; // $scratch" >moved/brake.hpp
refuses 'not installed' no_compiler info moved
[[ $(speed_after_braking "$sixty" replay moved) == 1.9* ]] || fail "a changed header is missed"

# The cartridge is the whole game.
export XDG_CACHE_HOME=$scratch/empty
[[ $(speed_after_braking no_compiler replay game.cart) == 0 ]] || fail "the cartridge does not carry the rules"
no_compiler test case --from brake.fm2 --cart game.cart >/dev/null
no_compiler test case >/dev/null
export XDG_CACHE_HOME=${sixty%/*}/test-cache

echo 'int broken() { return missing; }' >>game/sumo.cpp
refuses "^/.*/game/sumo.cpp:251:23: error: use of undeclared identifier 'missing'" "$sixty" pack game -o broken.cart
sed -i 's/^code = .*/code = ".."/' game/cart.toml
refuses "outside the cartridge's folder" "$sixty" info game
sed -i 's/^code = .*/code = "absent.cpp"/' game/cart.toml
refuses "cart.toml:2: code: game/absent.cpp does not exist" "$sixty" info game

# A folder of sources, with the solver's hooks.
cp -r "$root/roms/maze" maze
sed -i '1a code = "rules"' maze/cart.toml
"$sixty" replay maze/ "$root/tests/golden/maze/level-1/movie.fm2" | grep -q 'won.*in sync' || fail "a folder of code plays wrongly"

# stops PATTERN COMMAND...: it must exit with status 1, and say something that matches.
stops() {
    local status=0
    "$sixty" "${@:2}" >said.txt 2>&1 || status=$?
    if ((status != 1)) || ! grep -Eq "$1" said.txt; then fail "${*:2}: status $status, and: $(cat said.txt)"; fi
}
cp -r "$root/tests/games/faulty" faulty
printf 'version 3\n|0|........|||\n|0|.......A|||\n|0|........|||\n' >null.fm2
fault='frame 2: update wrote to 0x00000000.*write_to_null.*faulty.cpp:[0-9]+'
stops "$fault" replay faulty null.fm2
mv said.txt fastest.txt
stops "$fault" replay faulty null.fm2 --cpu interpreter
cmp said.txt fastest.txt || fail "the recompiler and the interpreter report the fault differently"
stops '"frames": 2.*"fault": "the program stopped on frame 2' replay faulty null.fm2 --json
stops "$fault" convert null.fm2 synced.fm2 --resync faulty
stops "$fault" test new-case --from null.fm2 --cart faulty
printf 'cart = "../faulty"\nmovie = "../null.fm2"\noutcome = "playing"\n' >case/case.toml
stops "$fault" test case
stops 'write_to_null' solve faulty -o found.fm2
stops 'write_to_null' replay faulty found.fm2
