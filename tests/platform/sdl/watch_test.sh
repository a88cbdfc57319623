#!/usr/bin/env bash
# Edits a game while it plays in a real window.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

# The colour of a patch of sky, or of whatever covers it.
sky_is() { grab now.xwd && convert now.xwd -crop 1x1+6+130 -depth 8 txt: | grep -qi "#$1"; }
set_sky() { sed -i "s/backgroundcolor=\"[^\"]*\"/backgroundcolor=\"#$1\"/" game/levels/1-1.tmx; }

"$sixty" new game --from platformer >/dev/null
sed -i '/<imagelayer/,/<\/imagelayer>/d' game/levels/1-1.tmx
set_sky 005A00
"$sixty" play game --level 1 --watch --record run.fm2 >played.txt 2>messages.txt &
player=$!
eventually focused_title_is '.* - Sixty'
# A new window is black too, so the test waits for the game before it looks for the error.
eventually sky_is 005A00

set_sky 49_
eventually sky_is 000000
grep -q '1-1.tmx.*backgroundcolor' messages.txt || fail "the error does not name the file"
eventually recorded $(($(frames_in run.fm2) + 30))

set_sky 4900A6
eventually sky_is 4900A6
[[ ! -e run.cart ]] || fail "a change of art closed the recording"

sed -i 's/^walk_cap = .*/walk_cap = 1/' game/cart.toml
eventually test -e run.cart
closed=$(frames_in run.fm2)
xdotool sleep 0.7 key Escape
wait "$player"
"$sixty" replay run.cart run.fm2 | grep -q "^$closed frames.*in sync" || fail "the recording does not replay on the cartridge beside it"
