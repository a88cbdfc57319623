#!/usr/bin/env bash
# Presses each hotkey in a real window, and judges it by the files and pictures that result.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

start() {
    "$sixty" play "$@" >played.txt &
    player=$!
    eventually focused_title_is '.* - Sixty'
}
pause() {
    xdotool key p
    eventually focused_title_is '.*(paused)'
}
leave() {
    xdotool key Escape
    wait "$player"
}
has_frames() { (($(frames_in run.fm2) == $1)); }
is_empty() { [[ -f run.fm2 ]] && has_frames 0; }
slot_saved() { compgen -G "sixty/platformer-*-$1.state" >/dev/null; }
rewind_to_start() {
    xdotool keydown BackSpace keydown Tab sleep 0.6
    eventually is_empty
    xdotool keyup Tab keyup BackSpace
}
advance() { for _ in $(seq "$1"); do xdotool key f; done; }
# The top of the picture, clear of any notice.
view() {
    grab now.xwd
    convert now.xwd -crop x400+0+0 +repage "$1"
}
view_is_plain() { view now.png && same_picture now.png plain.png; }
view_has_changed() { ! view_is_plain; }

mkdir sixty
printf '[player1]\nb = "K"\n[hotkeys]\nsave_state = "F5"\nload_state = "J"\n' >sixty/settings.toml

# Rewind, frame advance, and a state from another branch.
start platformer --level 1 --record run.fm2
eventually recorded 30
pause
rewind_to_start
xdotool keydown Right keydown k
advance 5
eventually has_frames 5
xdotool keyup Right keyup k key 3 key F5
eventually slot_saved 3
[[ $(grep -c '^|0|R.....B.|' run.fm2) == 5 ]] || fail "frame advance did not take the held, rebound keys"
"$sixty" info sixty/*-3.state --json | grep -q '"frames": 5,' || fail "info does not describe the state"
rewind_to_start
xdotool key F9
advance 1
xdotool key F10
advance 1
eventually has_frames 2
[[ $(grep '^|' run.fm2 | cut -c2 | xargs) == "1 2" ]] || fail "reset and power were not recorded"
xdotool key 2 key F6 key j
eventually has_frames 5

# Overlays and the pixel shape change the window, and never the screenshot.
sleep 0.3
view plain.png
for key in F1 F2 F3 F4; do
    xdotool key "$key"
    eventually view_has_changed
    xdotool key F12 key "$key"
    eventually view_is_plain
done
xdotool key F8 key F12
eventually test -f platformer-5.png
leave
"$sixty" replay platformer run.fm2 --screenshot last.png | grep -q '^5 frames.*in sync' || fail "the rerecorded movie does not replay"
for shot in platformer*.png; do same_picture "$shot" last.png || fail "$shot is not the plain frame"; done
grep -qx 'rerecordCount 3' run.fm2 || fail "two rewinds and a load are not three rerecords"

# Fast-forward outruns the clock, and slow motion falls behind it. Neither bound needs a fast machine
# to hold: eight frames a tick leave a multiple of 8, and slow motion can only be slower.
start maze --level 1 --record run.fm2 --force
pause
rewind_to_start
xdotool keydown Tab key p
eventually recorded 100
pause
xdotool keyup Tab sleep 1.5
fast=$(frames_in run.fm2)
((fast % 8 == 0)) || fail "fast-forward did not run 8 frames at a time"
SECONDS=0
xdotool key l key p sleep 2
pause
leave
slow=$(($(frames_in run.fm2) - fast))
((slow > 0 && slow <= 15 * (SECONDS + 1))) || fail "slow motion ran $slow frames in $SECONDS s"
battery=$(cat sixty/maze-*.sav | cksum)

# A movie is taken over at a frame, and watching it leaves the battery file alone.
"$sixty" solve maze --level 1 --hold 8 -o won.fm2 >/dev/null
start maze --movie won.fm2 --record run.fm2 --force
xdotool keydown Tab
eventually recorded 900
pause
xdotool keyup Tab
leave
[[ $(cat sixty/maze-*.sav | cksum) == "$battery" ]] || fail "watching a movie wrote the battery file"
start maze --movie won.fm2 --record run.fm2 --force
pause
rewind_to_start
advance 3
eventually has_frames 3
xdotool key o keydown Up keydown x
advance 1
eventually has_frames 4
xdotool keyup Up keyup x
leave
diff <(grep '^|' run.fm2) <(grep '^|' won.fm2 | head -n 3; echo '|0|...U...A|........||') || fail "taking over did not branch the movie"

# After a kill the recording opens, and has all that was on the disk.
start platformer --level 1 --record run.fm2 --force
eventually recorded 60
kill -KILL "$player"
wait "$player" 2>/dev/null || true
"$sixty" replay platformer run.fm2 | grep -q 'in sync' || fail "a killed recording does not replay"

# A state from release 1.0.0 loads whole, though the bundled game is of a later revision.
released=$root/tests/released/1.0.0/platformer
# The state's movie is text, between 2,232 bytes of header and RAM, and a checksum of 8.
tail -c +2233 "$released/game.state" | head -c -8 >old.fm2
rm -r sixty
start platformer --record run.fm2 --force
pause
xdotool key F5
eventually slot_saved 1
cp "$released/game.state" sixty/platformer-*-1.state
xdotool key F7
eventually has_frames "$(frames_in old.fm2)"
leave
[[ $("$sixty" replay platformer run.fm2) == "$("$sixty" replay platformer old.fm2)" ]] || fail "a state from 1.0.0 has other RAM"
