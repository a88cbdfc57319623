#!/usr/bin/env bash
# Starts games with code of their own, and changes that code.
# shellcheck source=tests/tools/cli/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

XDG_CACHE_HOME=$scratch/empty refuses 'apt-get install clang' env PATH=/nowhere "$sixty" new game
[[ ! -e game ]] || fail "half a game was left"
"$sixty" new game >/dev/null
"$sixty" new 'My Maze!' --from maze --code >/dev/null
"$sixty" new duel --from sumo --code >/dev/null
grep -qx 'program = "my-maze"' 'My Maze!/cart.toml' || fail "the copied rules keep the bundled name"
"$sixty" new quest --from adventure --code >/dev/null
for folder in game duel quest 'My Maze!'; do
    [[ ! -e $folder/CMakeLists.txt ]] || fail "$folder has a CMake file"
    # shellcheck disable=SC2016 # The backquotes are the text's own.
    grep -o '`sixty [^`]*`' "$folder/cart.toml" | tr -d '`' | grep -v play | while read -r -a words; do
        # A slow machine must not run out of time.
        [[ ${words[1]} != solve ]] || words+=(--seconds 1000)
        (cd "$folder" && "$sixty" "${words[@]:1}" >/dev/null) || fail "$folder suggests ${words[*]}, which fails"
    done
done
sed -i 's/int push = tuning.push;/int push = 0;/' duel/rules/sumo.cpp
printf 'version 3\n|0|R.......|||\n|0|R.......|||\n' >right.fm2
[[ $("$sixty" replay duel right.fm2 --trace 'beetles[0].speed[0]' 2>/dev/null | tail -1) == 2,0 ]] || fail "the copy's rules are not played"

[[ $("$sixty" replay duel right.fm2 --trace 'beetles[0].speed' 2>/dev/null | head -1) == 'frame,beetles[0].speed[0],beetles[0].speed[1]' ]] ||
    fail "an array is not traced whole"

# Rules and a folder that disagree would leave something blank or silent.
jar=$root/tests/released/1.1.0/jam-jar/source
says() { { "$sixty" info "$1" >/dev/null || true; } 2>&1; }
for folder in game duel quest 'My Maze!' "$jar"; do
    [[ -z $(says "$folder") ]] || fail "$folder is warned of: $(says "$folder")"
done
cp -r "$jar" jar
sed -i 's/"pear"/""/' jar/art/tiles.tsx
[[ $(says jar) == *'"pear" appears in play, but no'* ]] || fail "a kind with no tile is passed over"
sed -i '/appears_in_play/d; /\.screens =/d; /\.songs =/d' jar/game.cpp
[[ $(says jar) == *'the rules name no songs'* ]] || fail "the schema's missing songs are not named"
sed -i '/^jam = /d' jar/cart.toml
[[ $(says jar) == *'name no screens'*'kind "cherry". If the rules place it'* ]] || fail "the gaps are told as: $(says jar)"

# A search that gets nowhere suggests a cause in the game's own rules, however they are run.
stuck() { { "$sixty" solve "$@" --level 1 --until 'start_level == 99' --seconds 0.1 || true; } 2>&1; }
for cpu in auto interpreter; do
    [[ $(stuck game --cpu $cpu) == *'got 0%'*'title screen'* ]] || fail "no hint of a title screen with --cpu $cpu"
    said=$(stuck sumo --cpu $cpu)
    [[ $said == *'got 0%'* && $said != *'title screen'* ]] || fail "of a bundled game with --cpu $cpu: $said"
done
said=$("$sixty" solve quest --level 1 --memory 16 --seconds 1000 2>&1 || true)
[[ $said == *'got 0%'* && $said != *'title screen'* ]] || fail "of a game whose hero moves: $said"

# Logging changes no frame.
"$sixty" convert right.fm2 run.fm2 --resync game
sed -i 's/^    memory.hero.y += .*/&\n    log("at", memory.hero.x, -3, memory.system.outcome, true, "\\x1b[2J");/' game/game.cpp
"$sixty" replay game run.fm2 2>log.txt | grep -q 'in sync' || fail "logging changed the run"
[[ $(cat log.txt) == $'frame 1: at 129.5 -3 playing true  [2J\nframe 2: at 131 -3 playing true  [2J' ]] || fail "the log is: $(cat log.txt)"

# A new field is mentioned. A changed or missing one fails.
sed -i 's/^    System system;/&\n    u32 SIXTY_FIELD(coins);/' game/game.cpp
"$sixty" replay game run.fm2 2>/dev/null | grep -q '2 frames unchecked' || fail "a new field is taken for a desync"
"$sixty" test game >said.txt
grep -q 'note: new fields.*: coins$' said.txt || fail "the new field is not mentioned"
"$sixty" test game --update >/dev/null
sed -i 's/(coins)/(gems)/' game/game.cpp
"$sixty" test game >said.txt && fail "a missing field passes"
grep -q 'coins is no such field' said.txt || fail "the missing field is not named"

sed -i 's/^    System system;/&\n    u8 SIXTY_FIELD(stray);/' game/game.cpp
refuses 'no_gap_between<&[a-z:]*Memory::stray, &[a-z:]*Memory::gems>.*this byte is padding' "$sixty" info game
lines=$(grep -vc '^In file included from' refusal.txt)
((lines <= 20)) || fail "a byte of padding gives $lines lines"
