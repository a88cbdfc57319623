#!/usr/bin/env bash
# An exported game starts by itself, takes keys and keeps a save. The lab opens too.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "${BASH_SOURCE[0]}")/wine.sh"

cp -r unzipped/roms/maze source
sed -i 's|^title = "[^"]*"|title = "Perle: 真珠?"|; T; :done; n; b done' source/cart.toml
"$sixty" pack source -o game.cart
PATH=/nowhere "$sixty" export windows game.cart -o linux.zip --runtime unzipped/sixty.exe
sixty_exe export windows game.cart -o windows.zip
# An installed Sixty finds the zip's own folder.
cmake --install "${sixty%/*}" --prefix installed >/dev/null
unzip -q "$cross"/sixty-*-windows.zip -d installed/share/sixty/windows
installed/bin/sixty export windows game.cart -o installed.zip
unzip -q linux.zip -d game
unzip -q windows.zip -d from-windows
diff -r game from-windows
exe='game/Perle 真珠.exe'
x86_64-w64-mingw32-objdump -p "$exe" | grep 'Subsystem.*Windows GUI'
for name in Sixty libsdl2 libpng1.6 libzip imgui mingw-w64; do grep -q "^======== $name " game/LICENSES.txt; done
cmp <("$sixty" info "$exe") <("$sixty" info game.cart)

refuses 'holds no game' "$sixty" info unzipped/sixty.exe
refuses 'is not the sixty.exe' "$sixty" export windows maze -o a.zip --runtime game.cart
refuses 'is not a .zip file' "$sixty" export windows maze -o game.cart
refuses 'End the name in .zip' "$sixty" export windows maze -o a.exe

# It needs nothing beside it, as when it is started from inside the zip.
mkdir alone
mv "$exe" alone/game.exe
saves=$app_data/Roaming/sixty/saves
high_score() { "$sixty" info "$saves"/*.sav 2>/dev/null | grep -Eo 'high_score[^0-9]*[0-9]+' | grep -Eo '[0-9]+$'; }
has_scored() {
    xdotool key Return keydown Left sleep 0.3 keyup Left key Return keydown Left sleep 0.3 keyup Left
    [[ $(high_score) -gt 0 ]]
}
wine alone/game.exe &
player=$!
eventually focused_title_is 'Perle: 真珠?'
xdotool key p
eventually focused_title_is 'Perle: 真珠? (paused)'
xdotool key p
eventually has_scored
xdotool key Escape
wait "$player"
best=$(high_score)

# The next run starts from that save, even from another folder.
mv alone moved
wine moved/game.exe --record run.fm2 &
player=$!
eventually focused_title_is 'Perle: 真珠?'
eventually recorded 30
xdotool key Escape
wait "$player"
[[ $("$sixty" replay moved/game.exe run.fm2 --frames 1 --trace high_score | tail -1) == "1,$best" ]] ||
    fail "the high score of $best was not kept"

# With no console, a failure is shown in a box.
head -c -100 moved/game.exe >cut.exe
wine cut.exe &
player=$!
eventually focused_title_is cut
xdotool key Return
if wait "$player"; then fail "a game that was cut short played"; fi
grep -q 'is cut short' "$saves/cut.log"

sixty_exe lab platformer &
player=$!
eventually focused_title_is '.* - Sixty lab'
xdotool key alt+F4
wait "$player"
