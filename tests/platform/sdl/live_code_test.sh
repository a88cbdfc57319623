#!/usr/bin/env bash
# Edits a game's C++ while it plays in a real window.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

"$sixty" new game >/dev/null
echo 'constexpr int version = 1;' >game/version.hpp
sed -i -e '2a #include "version.hpp"' \
    -e 's/^    memory.hero.y += .*/&\n    if (memory.system.frame % 8 == 0) log("version", version, "x", memory.hero.x);/' game/game.cpp
{ echo 'version 3' && printf '|0|R.......|||\n%.0s' {1..20}; } >right.fm2
"$sixty" play game --watch --movie right.fm2 2>messages.txt &
player=$!
eventually focused_title_is 'game - Sixty'
says() { tail -1 messages.txt | grep -q "version $1\$"; }
has_banner() { grab now.xwd && convert now.xwd -crop 1x1+6+100 -depth 8 txt: | grep -qi '#000000'; }
eventually says '1 x 158'
xdotool key F5
state_is_saved() { compgen -G 'sixty/*-1.state' >/dev/null; }
eventually state_is_saved

# A new field at the front and a doubled speed, but an error in the header. The old game goes on.
echo 'constexpr int version = two;' >game/version.hpp
sed -i -e 's/^    System system;/&\n    u32 SIXTY_FIELD(coins);/' -e 's/<Tuning>().speed/& * 2/' game/game.cpp
eventually grep -q "version.hpp:1:25: error: use of undeclared identifier 'two'" messages.txt
eventually has_banner
eventually says '1 x 158'

echo 'constexpr int version = 2;' >game/version.hpp
eventually says '2 x 158'
xdotool key r
eventually says '2 x 188'

xdotool keydown Left
eventually eval "! says '2 x 188'"
xdotool keyup Left key F7
eventually says '2 x 188'
xdotool key Escape
wait "$player"
