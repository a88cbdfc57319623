#!/usr/bin/env bash
# The console gives the same results on Windows, in sixty.exe and in the libretro DLL.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "${BASH_SOURCE[0]}")/wine.sh"

own_dlls='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|opengl32|setupapi|shell32|user32|version|winmm'
for file in sixty.exe libretro/sixty_libretro.dll; do
    x86_64-w64-mingw32-objdump -p "$unzipped/$file" | sed -n 's/.*DLL Name: //p' >needed.txt
    grep -qi kernel32 needed.txt
    if grep -Eivx "($own_dlls)\.dll" needed.txt; then fail "$file needs a DLL that Windows lacks"; fi
done

cp -r "$root/tests/golden" .
sixty_exe test golden >result.txt || fail "$(cat result.txt)"

# The golden cases look at some frames. This compares the RAM, pixels and samples of them all.
for cart in unzipped/roms/*.cart; do
    movies=("golden/$(basename "$cart" .cart)"/*/movie.fm2)
    "${sixty%/*}/tests/sixty_digest" built-in "$cart" "${movies[@]}" >expected.txt &
    wine "$cross/tests/windows/sixty_digest.exe" built-in "$cart" "${movies[@]}" | tr -d '\r' >actual.txt
    wait $!
    cmp expected.txt actual.txt
    (($(wc -l <actual.txt) == $(cat "${movies[@]}" | grep -c '^|')))
    for cpu in interpreter recompiler; do
        [[ $(sixty_exe replay "$cart" "${movies[0]}" --cpu $cpu) == *'in sync'* ]]
    done

    # The packer's floating point must round as it does on Linux.
    sixty_exe pack "${cart%.cart}" -o packed.cart >/dev/null 2>&1 || [[ $cart == */adventure.cart ]]
    [[ $cart == */adventure.cart ]] || cmp "$cart" packed.cart
done

{
    echo 'version 3'
    for _ in $(seq 600); do echo '|0|........|........||'; done
} >idle.fm2
read -r pictures samples hash < <(wine "$cross/tests/windows/front_end.exe" \
    'unzipped\libretro\sixty_libretro.dll' unzipped/roms/maze.cart 600 | tr -d '\r')
((pictures == 600 && samples == 600 * 800)) || fail "the DLL gave $pictures pictures and $samples samples"
"$sixty" replay maze idle.fm2 --json | grep -q "$hash" || fail "the DLL ended on other RAM"
