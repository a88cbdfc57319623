#!/usr/bin/env bash
# Runs one fuzz target from the project's own files as seeds.
#     tests/fuzz/run.sh build/sanitize TARGET [libFuzzer's options, such as -max_total_time=300]
# An input that fails is saved in that build folder. Give its path as the option to run it again.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
export SIXTY_FUZZ=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir seeds

# The small game that sources are tried in: silent, and with one object from a template.
cp -r "$root/roms/sumo" game
sed -i '/^song\|^\[effects\]\|music\//d' game/cart.toml
echo '<template><object type="start" width="16" height="16"><properties/></object></template>' >game/levels/start.tx
sed -i '0,/<object /s//<object template="start.tx" /' game/levels/pond.tmx

short_movie() {
    head -n 90 "$root/tests/golden/sumo/bout/movie.fm2"
    printf 'comment sixty-%s\n' 'battery AAEC' 'jump j' 'marker 3 m' 'branch 1 b' 'branch-jump j' 'branch-input 3*81 2*0'
    echo 'subtitle 4 s'
}

longest=8192
case $SIXTY_FUZZ in
cartridge) cp "$build/roms/sumo.cart" seeds; longest=65536 ;;
state) cp --backup=numbered "$root"/tests/released/*/*/*.state seeds; longest=32768 ;;
battery) cp --backup=numbered "$root"/tests/released/*/*/*.sav seeds; longest=128 ;;
fm2)
    short_movie >seeds/text
    printf 'version 3\nbinary 1\nlength 9\nport0 1\nport1 2\nfourscore 0\n|\0\1\2\3\4\5\6\7\10\11\12\13\14\15' >seeds/binary
    ;;
bk2)
    short_movie >short.fm2
    "$build/sixty" convert short.fm2 seeds/zipped.bk2
    printf 'Platform NES\nCore QuickNes\nAuthor a\0LogKey:#Reset|Power|#P1 Up|P1 A|X|\n|r.|UA  5,|\n|..|........|\0sixty-sync 1 00000001\0subtitle 1 0 0 1 F t' >seeds/members
    ;;
tiled)
    echo '{"objectTypesFile":"a.json","propertyTypes":[{"name":"start","useAs":["object"],"members":[{"name":"a","value":1}]}]}' >game/game.tiled-project
    echo '<objecttypes><objecttype name="start"><property name="a" default="2"/></objecttype></objecttypes>' >game/objecttypes.xml
    echo '{"maps":[{"fileName":"a.tmx","x":1}],"patterns":[{"regexp":"a"}]}' >seeds/world
    cp game/levels/* game/art/*.tsx game/game.tiled-project game/objecttypes.xml seeds
    map='"orientation":"orthogonal","width":2,"height":1,"tilewidth":16,"tileheight":16,"tilesets":[{"firstgid":1,"source":"../art/pond.tsx"}]'
    objects='{"type":"objectgroup","objects":[{"gid":2147483650,"x":9,"y":9,"width":32,"rotation":90},{"template":"start.tx","x":1},{"type":"start","gid":2,"rotation":0,"polygon":[{"x":1,"y":2}]}]}'
    layer='"type":"tilelayer","width":2,"height":1'
    far='{"type":"imagelayer","image":"../art/font.png","repeaty":true,"parallaxx":0.5,"offsetx":3,"offsety":-4}'
    echo "{$map,\"layers\":[{\"type\":\"group\",\"layers\":[{$layer,\"data\":[1,2147483650]},$objects]},$far]}" >seeds/array
    zipped=$(printf '\1\0\0\0\2\0\0\0' | gzip -n | base64)
    echo "{$map,\"infinite\":true,\"layers\":[{$layer,\"encoding\":\"base64\",\"compression\":\"gzip\",\"chunks\":[{\"x\":-1,\"y\":0,\"width\":2,\"height\":1,\"data\":\"$zipped\"}]},$objects]}" >seeds/chunks
    ;;
famitracker) cp "$root"/roms/{maze/music/effects,platformer/music/jingles,sumo/music/sumo}.txt "$root"/tests/fuzz/seeds/famitracker/* seeds; longest=16384 ;;
module) cp "$root"/tests/fuzz/seeds/module/* seeds; longest=8192 ;;
toml)
    cp --backup=numbered game/cart.toml "$root"/roms/platformer/jumps/*.toml "$root"/tests/released/*/settings.toml seeds
    printf 'cart = "sumo"\nlevel = 1\nframes = [1]\nsound = [[1, 2]]\noutcome = "won"\n[[expect]]\nframe = 1\na.b = 2\n' >seeds/case
    ;;
picture) cp "$root"/tests/fuzz/seeds/picture/* seeds; longest=2048 ;;
palette)
    printf 'GIMP Palette\nName: p\n# c\n1 2 3 %s\n200 100 0\n' "\$21" >seeds/gimp
    printf 'JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n9 9 9\r\n' >seeds/jasc
    printf 'RIFF\30\0\0\0PAL data\14\0\0\0\0\3\2\0\1\2\3\0\4\5\6\0' >seeds/riff
    head -c 192 game/cart.toml >seeds/raw
    longest=2048
    ;;
ram) longest=2400 ;;
mutant | program) longest=128 ;;
recompiler) head -c 400 "$build/roms/sumo.cart" | gzip -n >seeds/noise; longest=400 ;;
scene) longest=600 ;;
tables)
    # A group with one labelled field in it, a tuning value, a tile kind and an object class.
    words=(1 97 1 0 0 0 1 1 103 0 0 2 4 0 0 0 0 1 1 120 0 0 1 4 4 1 8 1 1 108 0 16 0 0
        1 1 115 0 0 1 0 0 9 0 1 3 0 1 1 107 0 0 1 1 111 0 0 1 1 110 0 0 0 1 1 0)
    printf '%b' "$(printf '\\x%02x\\0\\0\\0' "${words[@]}")" >seeds/small
    ;;
esac

[[ -f ${3:-} ]] && inputs=() || inputs=(seeds)
"$build/tests/sixty_fuzz" -max_len=$longest -len_control=0 -timeout=60 -artifact_prefix="$build/fuzz-$SIXTY_FUZZ-" "${@:3}" "${inputs[@]}"
