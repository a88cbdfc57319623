#!/usr/bin/env bash
# A fault in a real window: it is shown, a recording repeats it, and the exit status is 1.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

has_banner() { grab now.xwd && convert now.xwd -crop 1x1+6+130 -depth 8 txt: | grep -q '#000000'; }

"$sixty" play "$root/tests/games/faulty" --record run.fm2 >/dev/null 2>messages.txt &
player=$!
eventually focused_title_is 'Faulty - Sixty'
eventually recorded 10
! has_banner || fail "there is a banner before the fault"
xdotool key x
eventually has_banner
xdotool key Escape
status=0
wait "$player" || status=$?
((status == 1)) || fail "the status is $status"
"$sixty" replay "$root/tests/games/faulty" run.fm2 >/dev/null 2>replayed.txt && fail "the recording does not fault"
grep -q write_to_null replayed.txt || fail "the fault's function is not named"
grep -qxFf replayed.txt messages.txt || fail "the window and the replay stop on different frames"
