#!/usr/bin/env bash
# Uses the lab with a real mouse and keys. The second argument is `curve`, `roll` or `code`.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../platform/sdl/window.sh"

# find_colour RRGGBB CROP: sets x, y, width and height to the box around that colour on the screen.
find_colour() {
    xwd -silent -root >screen.xwd
    read -r width height x y < <(convert screen.xwd -crop "$2" -fill black +opaque "#$1" -trim \
        -format '%w %h %X %Y\n' info: 2>/dev/null)
    ((width > 1))
}
open_lab() {
    "$sixty" lab game run.fm2 2>messages.txt &
    lab=$!
    eventually focused_title_is 'run.fm2 - .* - Sixty lab'
}
unsaved() { focused_title_is '\* run.fm2 - .*'; }
saved() { ! unsaved; }
heights() { "$sixty" replay game run.fm2 --trace hero.y 2>/dev/null | tail -n +2 | cut -d, -f2; }

"$sixty" new game --from platformer >/dev/null
ground=320

drag_a_curve_point() {
    { echo 'version 3' && echo 'comment sixty-level 1' && printf '|0|.......A|||\n%.0s' {1..60}; } >run.fm2
    heights >before.txt
    cp game/jumps/classic.toml before.toml
    open_lab

    # The first point of the rise is the top left one. It grows once the lab has seen the mouse on it.
    eventually find_colour FF9F1C 500x800+0+0
    local grip_x=$((x + 5)) grip_y=$((y + 5)) top=$((y))
    grown() { find_colour FF9F1C 500x800+0+0 && ((y < top)); }
    xdotool mousemove "$grip_x" "$grip_y"
    eventually grown
    pull() { xdotool mousemove "$grip_x" "$grip_y" mousedown 1 sleep 0.5 mousemove "$grip_x" $((grip_y - 25)) sleep 0.5 mouseup 1 && unsaved; }
    eventually pull
    cmp -s before.toml game/jumps/classic.toml || fail "the file changed before it was saved"
    xdotool key ctrl+s
    eventually saved
    xdotool key ctrl+q
    wait "$lab"

    grep -Eq '^rise_gravity = \[\[1, 0\.1[0-9]*\], \[37, 0\.09\]\]$' game/jumps/classic.toml || fail "the dragged point is not in the file"
    diff <(grep -v ^rise_gravity before.toml) <(grep -v ^rise_gravity game/jumps/classic.toml) || fail "more than the curve changed"
    # More gravity early on, for the same height, means a faster take-off.
    heights >after.txt
    (($(sed -n 11p after.txt) < $(sed -n 11p before.txt))) || fail "the arc is no steeper"
    (($(sort -n after.txt | head -1 | cut -d. -f1) == ground - 62)) || fail "the height changed"
}

paint_the_roll() {
    printf 'version 3\ncomment sixty-level 1\n|0|R.......|||\n' >run.fm2
    open_lab

    # The one painted cell gives the grid: A is three columns on from Right.
    eventually find_colour 4CC9F0 380x300+900+100
    local column=$((x + 3 * (width + 1) + width / 2)) row=$((y + height / 2)) pitch=$((height + 1))
    painted_rows() { find_colour FFE830 380x300+900+100 && (((height + 1) / pitch == $1)); }
    xdotool mousemove "$column" $((row + 2 * pitch)) sleep 0.2 mousedown 1
    eventually painted_rows 1
    xdotool mousemove "$column" $((row + 9 * pitch))
    eventually painted_rows 8
    xdotool mouseup 1

    # Killed with unsaved work, it offers that work the next time. Quitting asks, and Enter saves.
    autosaved() { [[ -e run.fm2.autosave ]] && (($(frames_in run.fm2.autosave) == 10)); }
    eventually autosaved
    kill -KILL "$lab"
    wait "$lab" || true
    (($(frames_in run.fm2) == 1)) || fail "autosave wrote to the movie itself"
    open_lab
    xdotool key Return
    eventually unsaved
    xdotool key ctrl+q sleep 0.5
    unsaved || fail "it quit without asking"
    xdotool key Return
    wait "$lab"

    [[ ! -e run.fm2.autosave ]] || fail "the autosave file was left"
    [[ $("$sixty" replay game run.fm2 --trace 'pads[0]' | tail -n +3 | cut -d, -f2 | xargs) == '128 0 1 1 1 1 1 1 1 1' ]] ||
        fail "A is not held on frames 3 to 10"
    "$sixty" replay game run.fm2 | grep -q 'in sync' || fail "the movie has no sync record"
    (($(heights | tail -1) < ground - 20)) || fail "the hero did not jump"
}

save_the_code() {
    rm -r game
    "$sixty" new game --from sumo --code >/dev/null
    { echo 'version 3' && printf '|0|...U....|||\n%.0s' {1..40}; } >run.fm2
    open_lab
    eventually find_colour FFE830 500x440+400+40
    local first=$height
    sed -i 's/int push = tuning.push;/int push = 2 * tuning.push;/' game/rules/sumo.cpp
    has_grown() { find_colour FFE830 500x440+400+40 && ((2 * height > 3 * first)); }
    eventually has_grown
    xdotool key ctrl+q
    wait "$lab"
}

case $2 in
code) save_the_code ;;
curve) drag_a_curve_point ;;
roll) paint_the_roll ;;
esac
