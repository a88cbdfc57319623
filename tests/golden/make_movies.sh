#!/usr/bin/env bash
# Makes new input for every golden case and title-screen demo, for when a change to a game's levels
# or rules has spoiled the old. The solver's route differs from one release to the next, so the
# movies win the same levels but are not the same bytes.
#     tests/golden/make_movies.sh build/sixty OUTPUT_FOLDER [GAME...]
# Copy the ones that you need over the old, choose the frames in each case.toml again, run
# `sixty test --update`, and look at the pictures.
set -euo pipefail

sixty=$(realpath "$1")
mkdir -p "$2"
cd "$2"
games=("${@:3}")
((${#games[@]})) || games=(platformer maze sumo adventure)

# hold FRAMES PAD1 [PAD2]: prints that many records. A pad's letters are RLDUTSBA.
hold() { for ((frame = 0; frame < $1; ++frame)); do echo "|0|${2:-........}|${3:-........}||"; done; }
records() { grep '^|' "$1"; }

# finish GAME NAME [OPTIONS...]: turns the records on standard input into a movie with a sync record.
finish() {
    { echo 'version 3' && cat; } >input.fm2
    "$sixty" convert input.fm2 "$1-$2.fm2" --force --resync "$1" "${@:3}"
    rm input.fm2
}

solve_levels() { "$sixty" solve "$1" --hold 8 --force -o "$1-level.fm2"; }

# The demo is the start of the first level's win.
make_demo() { records "$1-level-1.fm2" | sed -n "1,$2p" | finish "$1" demo --level 1; }

# One run from power-on to the ending. It joins the levels' own movies, with waits between them.
make_whole_game() {
    { hold 520 && hold 1 ....T...; } | finish platformer whole-game
    for level in $(seq "$(find . -name 'platformer-level-*.fm2' | wc -l)"); do
        local frames
        frames=$(records platformer-whole-game.fm2 | wc -l)
        # It waits through the card or the tally, up to the level's first frame of play.
        "$sixty" replay platformer platformer-whole-game.fm2 --frames $((frames + 3000)) --trace level,mode 2>/dev/null >trace.csv
        local begins
        begins=$(awk -F, -v level="$level" -v after="$frames" 'NR > 1 && $1 >= after && $2 == level && $3 == "playing" { print $1; exit }' trace.csv)
        { records platformer-whole-game.fm2 && hold $((begins - frames)) && records "platformer-level-$level.fm2"; } |
            finish platformer whole-game
    done
    { records platformer-whole-game.fm2 && hold 900; } | finish platformer whole-game
    rm trace.csv
    "$sixty" replay platformer platformer-whole-game.fm2 | grep won
}

# bout RUN_UP PUSH REST: the frames before red's charge, those after it, and those of standing still.
bout() {
    hold 20 R....... .L...... && hold "$1" R....... && hold 1 R......A && hold "$2" R....... && hold "$3"
    for _ in 1 2; do hold 1 R......A && hold 59; done
}

# Red wins three bouts. In each, blue steps forward and red charges into it.
make_bout() {
    {
        bout 10 44 15 && hold 1 R......A && hold 19
        bout 20 34 25 && hold 1 R......A && hold 9
        bout 30 24 35 && hold 1 R......A .L...... && hold 9 R....... .L......
    } | finish sumo bout
    "$sixty" replay sumo sumo-bout.fm2 | grep won
}

# route STEP...: each step is a button's letter and its frames, such as R16. A dot is no button.
route() {
    local step buttons=RLDUTSBA
    for step; do hold "${step:1}" "${buttons//[^${step:0:1}]/.}"; done
}

# From the title, she greets her neighbour, cuts her way to the key, opens the gate and rings the bell.
make_quest() {
    {
        route .60 T1 L16 A1 .60 A1 R288 B16 R16 B16 R48 D16 R80 B16 R16 B16 R16 D16 R32
        route L16 B16 L16 U16 L16 U16 L144 U32 L16 U48 L16 U208 L16 U90 .60
    } | finish adventure quest
    "$sixty" replay adventure adventure-quest.fm2 | grep won
}

for game in "${games[@]}"; do
    case $game in
    platformer)
        solve_levels platformer
        make_demo platformer 1260
        make_whole_game
        ;;
    maze)
        solve_levels maze
        make_demo maze 1800
        { hold 40 && hold 1 ....T... && hold 4159; } | finish maze idle-game
        ;;
    sumo) make_bout ;;
    adventure) make_quest ;;
    esac
done
