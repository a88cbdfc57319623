#!/usr/bin/env bash
# Plays in a real window with real key events, and checks the recording against `replay`.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

size_is() { xdotool getactivewindow getwindowgeometry | grep -q "Geometry: $1"; }

"$sixty" play platformer --level 1 --record run.fm2 >played.txt &
player=$!
eventually focused_title_is '.* - Sixty'
xdotool keydown Right keydown z
for second in 2 3 4; do
    eventually recorded $((second * 60))
    xdotool keydown x sleep 0.5 keyup x
done
xdotool keyup Right keyup z key p
eventually focused_title_is '.*(paused)'

# The frame on screen is kept at three window sizes, to be checked once the movie is closed.
# The first wait outlasts the notice about the keys.
sleep 3 && grab 2.xwd
xdotool getactivewindow windowsize 900 730 windowmove 0 0
eventually size_is 900x730
sleep 0.5 && grab 3.xwd
xdotool key F11
eventually size_is 1280x800
sleep 0.5 && grab full.xwd
xdotool key Escape
wait "$player"

read -r _ frames _ _ _ _ _ hash <played.txt
result=$("$sixty" replay platformer run.fm2 --json --screenshot last.png)
[[ $result == *"\"frames\": $frames, \"ram_hash\": \"$hash\""*'"unchecked_frames": 0'* ]] ||
    fail "play ended on $(cat played.txt), but replay gives $result"

# The centre of the window must be the screenshot at a whole scale, with no blur.
for grabbed in 2:2 3:3 full:3; do
    scale=${grabbed#*:}
    convert "${grabbed%:*}.xwd" -gravity center -crop "$((256 * scale))x$((240 * scale))+0+0" +repage shown.png
    convert last.png -alpha off -sample "$((scale * 100))%" expected.png
    same_picture shown.png expected.png ||
        fail "the window ($grabbed) differs from replay's screenshot"
done

"$sixty" replay platformer run.fm2 --trace hero.x,hero.y,hero.vx |
    awk -F, 'NR == 2 { ground = $3 } NR > 2 { far = far || $2 > 300; high = high || ground - $3 > 30; ran = ran || $4 == 2.5 }
             END { exit !(far && high && ran) }' || fail "the hero did not run and jump"

# Watching the movie while recording it again must give the same frames, in sync.
"$sixty" play platformer --movie run.fm2 --record again.fm2 >/dev/null &
player=$!
watched() { [[ -f again.fm2 ]] && (($(grep -c '^|' again.fm2) > frames)); }
eventually watched
eventually focused_title_is '.* - Sixty'
xdotool key Escape
wait "$player"
[[ $("$sixty" replay platformer again.fm2 --frames "$frames" --json) == "$result" ]] ||
    fail "play --movie did not reproduce the run"

# The menu starts a game from the pad, and Escape comes back to it. It has no sound device.
SDL_AUDIODRIVER=none "$sixty" play 2>messages.txt &
player=$!
eventually focused_title_is Sixty
xdotool key Down key Up key x
eventually focused_title_is '.* - Sixty'
xdotool key Escape
eventually focused_title_is Sixty
xdotool key Escape
wait "$player"
(($(grep -c 'no sound device' messages.txt) == 1)) || fail "the lack of sound was not told once"

# SDL's disk driver stands in for a sound card. What it was given must be sound, then silence.
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw "$sixty" play platformer --level 1 &
player=$!
eventually focused_title_is '.* - Sixty'
is_silent() { [[ -z $(tail -c 96000 heard.raw | tr -d '\0' | head -c 1 | od -An) ]]; }
is_sounding() { ! is_silent; }
eventually is_sounding
xdotool key m
eventually is_silent
xdotool key equal
eventually is_sounding
xdotool key Escape
wait "$player"
