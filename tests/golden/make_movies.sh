#!/usr/bin/env bash
# Makes new input for every golden case and title-screen demo, for when a change to a game's levels
# or rules has spoiled the old. The solver's route differs from one release to the next, so the
# movies win the same levels but are not the same bytes.
#     tests/golden/make_movies.sh build/sixty OUTPUT_FOLDER [GAME...]
# Copy the ones that you need over the old, choose the frames in each case.toml again, run
# `sixty test --update`, and look at the pictures. LAST_LEVEL stops the platformer early, which
# otherwise takes about two minutes.
set -euo pipefail

sixty=$(realpath "$1")
mkdir -p "$2"
cd "$2"
games=("${@:3}")
((${#games[@]})) || games=(platformer maze sumo adventure)
last_level=${LAST_LEVEL:-32}

# hold FRAMES PAD1 [PAD2]: prints that many records. A pad's letters are RLDUTSBA.
hold() { for ((frame = 0; frame < $1; ++frame)); do echo "|0|${2:-........}|${3:-........}||"; done; }
records() { grep '^|' "$1"; }

# finish GAME NAME [OPTIONS...]: turns the records on standard input into a movie with a sync record.
finish() {
    { echo 'version 3' && cat; } >input.fm2
    "$sixty" convert input.fm2 "$1-$2.fm2" --force --resync "$1" "${@:3}"
    rm input.fm2
}

solve() { "$sixty" solve "$@" --hold 8 --seconds 300 --force; }

# The demo is the start of the first level's win.
make_maze_demo() { records maze-level-1.fm2 | sed -n 1,1800p | finish maze demo --level 1; }

# in_steps LEVEL MOVIE CONDITION...: solves the platformer for each condition in turn.
in_steps() {
    solve platformer --level "$1" --until "$3" -o "$2"
    for condition in "${@:4}"; do solve platformer --from "$2" --until "$condition" -o "$2"; done
}

between() { echo "hero.x >= $1 && hero.x <= $2"; }

# any_enemy TEST: prints a condition that holds if the test does for one of the first few enemies.
any_enemy() { echo "enemies[0].$1 || enemies[1].$1 || enemies[2].$1 || enemies[3].$1"; }

solve_platformer() {
    for level in $(seq "$last_level"); do
        ((level == 2)) || solve platformer --level "$level" -o "platformer-level-$level.fm2"
    done
    # The fastest way through Snail Bowling is over the snails, so this run is made to bowl one.
    in_steps 2 platformer-level-2.fm2 "$(between 300 700) && ($(any_enemy 'act == rolling'))" \
        "$(between 450 900) && ($(any_enemy 'chain >= 2'))"
    solve platformer --from platformer-level-2.fm2 -o platformer-level-2.fm2
}

# In Lantern Fen she lights lamps, grows, takes the lantern, throws sparks and kicks a shell.
make_platformer_demo() {
    local throws='sparks[0].frames >= 12 && power == lantern && hero.flight == grounded'
    # Short steps keep her big. Over a long one she may shrink, and use up the lantern's block to grow.
    local unhurt='power == big && hero.flight == grounded'
    in_steps 9 platformer-demo.fm2 \
        "$(between 738 750) && items[0].kind == honey" "$(between 700 900) && power == big" \
        "$(between 1150 1250) && $unhurt" "$(between 1400 1500) && $unhurt" "$(between 1600 1700) && $unhurt" \
        "$(between 1826 1838) && hero.y <= 144 && items[0].kind == lantern" \
        "$(between 1800 1860) && hero.y <= 100 && power == lantern" \
        "$(between 1800 1900) && $throws" "$(between 2200 2260) && $throws" \
        "$(between 2250 2420) && power == lantern && ($(any_enemy 'act == rolling'))" \
        "hero.x >= 2880 && $throws"
}

# first_frame MOVIE LEVEL MODE: prints when the run, left idle at its end, first has both.
first_frame() {
    "$sixty" replay platformer "$1" --frames $(($(records "$1" | wc -l) + 3000)) --trace level,mode 2>/dev/null |
        awk -F, -v level="$2" -v mode="$3" '$2 == level && $3 == mode && !found { print $1; found = 1 }'
}

# One run from power-on to the ending. It joins the levels' own movies, with waits between them.
make_whole_game() {
    local movie=platformer-whole-game.fm2
    wait_for() { records "$movie" && hold $(($(first_frame "$movie" "$level" "$1") - $(records "$movie" | wc -l))); }
    { hold 520 && hold 1 ....T...; } | finish platformer whole-game
    for level in $(seq "$last_level"); do
        ((level == 1)) || { wait_for map && hold 45 && hold 1 .......A; } | finish platformer whole-game
        wait_for playing | finish platformer whole-game
        { records "$movie" && records "platformer-level-$level.fm2"; } | finish platformer joined
        if [[ $("$sixty" replay platformer platformer-joined.fm2 --trace mode 2>/dev/null | tail -n 1) == *cleared ]]; then
            mv platformer-joined.fm2 "$movie"
        else
            # She arrived bigger than the level's own movie has her, so this run needs its own route.
            solve platformer --from "$movie" --until "level == $level && mode == cleared" -o "$movie"
        fi
    done
    rm -f platformer-joined.fm2
    { records "$movie" && hold 3400; } | finish platformer whole-game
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
        solve_platformer
        make_platformer_demo
        make_whole_game
        ;;
    maze)
        solve maze -o maze-level.fm2
        make_maze_demo
        { hold 40 && hold 1 ....T... && hold 4159; } | finish maze idle-game
        ;;
    sumo) make_bout ;;
    adventure) make_quest ;;
    esac
done
