#!/usr/bin/env bash
# Input just past a limit in docs/limits.md is refused, by name, within 512 MiB of memory.
# With TIMEFORMAT set, as to %R, it also prints how long each refusal took.
# shellcheck source=tests/tools/cli/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

# A sanitizer reserves terabytes of addresses.
if ldd "$sixty" | grep -q libasan || grep -q __asan_init "$sixty"; then cap=unlimited; else cap=524288; fi
capped() { (ulimit -v "$cap" && exec "$sixty" "$@" >/dev/null); }
past() {
    if [[ -n ${TIMEFORMAT:-} ]]; then
        echo -n "$1: " >&2
        time refuses "$1" capped "${@:2}"
    else
        refuses "$1" capped "${@:2}"
    fi
}
times() { head -n "$1" < <(yes "$2"); }
joined() { times "$@" | tr -d '\n'; }
fresh_game() { rm -rf game && cp -r "$root/roms/sumo" game; }

# Movies and states.
truncate -s 257M huge.fm2 huge.state huge.cart huge.txt huge.tmx
past 'limit of 256 MiB' info huge.fm2
past 'limit of 256 MiB' info huge.state
{ echo 'version 3' && times 5184001 '|0|||'; } >long.fm2
past 'limit of 5184000 frames' info long.fm2
{ printf 'version 3\nbinary 1\n|' && head -c 16M /dev/zero; } >binary.fm2
past 'limit of 5184000 frames' info binary.fm2
{ echo 'version 3' && times 100001 'comment c'; } >chatty.fm2
past 'limit of 100000 comments' info chatty.fm2
{ printf 'version 3\nromFilename ' && joined 1048577 x; } >wide.fm2
past 'limit of 1 MiB' info wide.fm2
truncate -s 255M wide.fm2
past 'limit of 1 MiB' info wide.fm2
printf 'SIXTYSTA\1' >damaged.state && truncate -s 255M damaged.state
past 'is damaged' info damaged.state
echo 'Platform NES' >Header.txt
truncate -s 257M 'Input Log.txt'
cmake -E tar cf bomb.bk2 --format=zip Header.txt 'Input Log.txt'
past 'unzips to more than the limit' info bomb.bk2

# Cartridges, songs and pictures.
past 'limit of 16 MiB' info huge.cart
past 'limit of 8 MiB' info huge.txt
printf 'TRACK 256 255 1 "slow"\nORDER 00 : 00\n' >slow.txt
past 'limit of 30 minutes' info slow.txt --wav slow.wav
printf 'SPLIT 32\nTRACK 256 1 255 "then slow"\nORDER 00 : 00\nPATTERN 00\nROW FF : ... .. . F1F F20\n' >again.txt
for order in {1..15}; do printf 'ORDER %02X : %02X\n' "$order" $((order == 15 ? 0 : 1)); done >>again.txt
sed -i 's/^ORDER 00 : 00/ORDER 00 : 01/' again.txt
past 'limit of 30 minutes' info again.txt --wav again.wav
fresh_game
convert -size 4097x4096 xc:black -depth 1 game/art/font.png
past 'limit of 4096x4096' info game

# Maps.
map() { echo "<map orientation=\"orthogonal\" width=\"16\" height=\"15\" tilewidth=\"16\" tileheight=\"16\">$(cat)</map>"; }
past 'limit of 4 MiB' info huge.tmx
echo '<layer width="1025" height="1024"><data/></layer>' | map >large.tmx
past 'from 1 to 1048576' info large.tmx
for size in 'width="1" height="4097"' 'width="33" height="4096"'; do
    echo "<map orientation=\"orthogonal\" $size tilewidth=\"16\" tileheight=\"16\"/>" >game/levels/pond.tmx
    past '4096 each way and 131072 in all' info game
done
fresh_game
empty=$(head -c 4M /dev/zero | gzip | base64 -w 0)
times 17 "<layer width=\"1024\" height=\"1024\"><data encoding=\"base64\" compression=\"gzip\">$empty</data></layer>" | map >hollow.tmx
past 'limit of 16777216 cells' info hollow.tmx
joined 500000 '<group/>' | map >layers.tmx
past 'limit of 256 layers' info layers.tmx
echo "<objectgroup>$(joined 450000 '<object/>')</objectgroup>" | map >objects.tmx
past 'limit of 4096 objects' info objects.tmx
echo "{\"orientation\": \"\", \"layers\": [$(joined 1300000 '{},'){}]}" >list.tmj
past 'limit of 256 layers' info list.tmj
{ joined 200000 '<group>' && joined 200000 '</group>'; } | map >deep.tmx
past 'more than 64 levels' info deep.tmx
echo "{\"layers\": $(joined 1000000 '[')$(joined 1000000 ']')}" >deep.tmj
past 'more than 64 levels' info deep.tmj
echo '<template><object template="loop.tx"/></template>' >loop.tx
echo '<objectgroup><object template="loop.tx"/></objectgroup>' | map >loop.tmx
past 'could loop' info loop.tmx
fresh_game
cells=$(joined 239 1,)1
{ echo '<tileset firstgid="1" source="../art/pond.tsx"/>' && times 17 "<layer width=\"16\" height=\"15\"><data encoding=\"csv\">$cells</data></layer>"; } |
    map >game/levels/pond.tmx
past 'limit of 16 tiles' info game

# A golden case can check thousands of frames, whose pictures would not all fit in memory.
mkdir case
{ echo 'version 3' && times 3000 '|0|||'; } >case/movie.fm2
printf 'cart = "sumo"\nframes = [%s]\n' "$(seq -s , 3000)" >case/case.toml
past 'frame-000001.png: is missing' test case --threads 1

# TOML.
fresh_game
times 600000 '#' >>game/cart.toml
past 'limit of 1 MiB' info game
echo "$(joined 400000 a.)a = 1" >game/cart.toml
past 'nest keys too deeply' info game
echo "a = $(joined 400000 '[')" >game/cart.toml
past 'nested value depth' info game

# Sources stay in their folder, however they point out of it, unless the user allows it.
cp "$root/roms/sumo/art/font.png" outside.png
for way in ../outside.png '..\\\\outside.png' "$scratch/outside.png" art/link.png; do
    fresh_game
    ln -s ../../outside.png game/art/link.png
    sed -i "s#art/font.png#$way#" game/cart.toml
    past 'outside.*--allow-outside' pack game -o game.cart
    "$sixty" pack game -o game.cart --allow-outside
done
fresh_game
sed -i 's#<image source="[^"]*"#<image source="../../outside.png"#' game/art/pond.tsx
past 'outside the cartridge' pack game -o game.cart
fresh_game
rm game/art/font.png && mkfifo game/art/font.png
past 'not a plain file' pack game -o game.cart
