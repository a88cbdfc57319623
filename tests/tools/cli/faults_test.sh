#!/usr/bin/env bash
# When the world goes wrong, Sixty says so or carries on, and harms no file that was there.
# shellcheck source=tests/tools/cli/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ASAN_OPTIONS=detect_leaks=0
cp "$root/tests/golden/sumo/bout/movie.fm2" movie.fm2
mkdir out
kept() { [[ $(cat "out/$1") == old && $(ls out) == "$1" ]] || fail "$2 harmed out/$1, or left a file: $(ls out)"; }
prepare() { rm -f out/* && echo old >"out/$1"; }
has_file() { compgen -G "$1" >/dev/null; }
frames_in() { grep -c '^|' "$1" || true; }

# A full disk. A limit on file size fails a write in the same way.
cramped() { (ulimit -f 1 && exec "$sixty" "$@" >/dev/null); }
for job in 'cart pack sumo-source -o' 'wav replay sumo movie.fm2 --wav' 'png replay sumo movie.fm2 --screenshot' 'fm2 convert movie.fm2 --force'; do
    read -r -a words <<<"$job"
    ln -sfn "$root/roms/sumo" sumo-source
    prepare "f.${words[0]}"
    refuses "out/f.${words[0]}: cannot be written" cramped "${words[@]:1}" "out/f.${words[0]}"
    kept "f.${words[0]}" "a full disk"
done
refuses 'cannot be written' cramped new half --from sumo
[[ ! -e half ]] || fail "half a game was left"
to_full_disk() { "$sixty" ram sumo >/dev/full; }
refuses 'standard output: cannot be written: No space' to_full_disk

# The same while recording: the game goes on, and what was written still plays.
(ulimit -S -f 2 && exec "$sixty" play sumo --record run.fm2 >/dev/null 2>messages.txt) &
eventually grep -q 'The game goes on' messages.txt
"$sixty" replay sumo run.fm2 >/dev/null
prlimit --pid $! --fsize=unlimited:
has_caught_up() { (($(frames_in run.fm2) > 100)); }
eventually has_caught_up
kill -TERM $!
wait $!
"$sixty" replay sumo run.fm2 | grep -q 'in sync' || fail "the recording did not catch up"

# A read-only folder, and a read-only file. Root gives up its right to ignore both.
humbly() { if ((EUID == 0)); then setpriv --bounding-set -dac_override "$sixty" "$@"; else "$sixty" "$@"; fi; }
for locked in out out/f.cart; do
    prepare f.cart
    chmod a-w "$locked"
    refuses 'cannot be written: Permission denied' humbly pack sumo-source -o out/f.cart
    kept f.cart "being read-only"
    chmod u+w "$locked"
done

# An output option that is given another kind of file, as by a slip of the hand.
for job in 'pack sumo-source -o' 'replay sumo movie.fm2 --screenshot' 'replay sumo movie.fm2 --wav' 'solve maze --level 1 --map' 'export web sumo -o' 'test . --report'; do
    read -r -a words <<<"$job"
    prepare f.fm2
    refuses 'already exists, and is not' "$sixty" "${words[@]}" out/f.fm2
    kept f.fm2 "$job"
done

# A closed pipe.
prepare f.wav
into_closed_pipe() { "$sixty" replay sumo movie.fm2 --frames 200000 --trace frame --wav out/f.wav | head -1 >/dev/null; }
refuses 'standard output: cannot be written: Broken pipe' into_closed_pipe
kept f.wav "a closed pipe"

# Ctrl-C, and a kill, in mid-write. The trace fills a pipe that nobody reads, which holds it there.
mkfifo stall
for signal in INT KILL; do
    prepare f.wav
    env --default-signal=INT "$sixty" replay sumo movie.fm2 --frames 200000 --trace frame --wav out/f.wav 1<>stall 2>messages.txt &
    eventually has_file 'out/*.tmp'
    kill "-$signal" $!
    wait $! 2>/dev/null && fail "$signal did not stop it"
    if [[ $signal == KILL ]]; then rm out/*.tmp; else grep -q 'sixty: stopped' messages.txt; fi
    kept f.wav "$signal"
done

# A sound device that goes away, and comes back. SDL's file driver stands in for it.
mkfifo speaker
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=speaker "$sixty" play sumo --record heard.fm2 >/dev/null 2>&1 &
is_heard() { (($(timeout 30 head -c 20000 speaker | wc -c) == 20000)); }
is_heard || fail "there was no sound"
has_let_go() { ! find "/proc/$!/fd" -lname '*/speaker' 2>/dev/null | grep -q .; }
eventually has_let_go
is_heard || fail "the sound did not come back"
rm speaker
kill -TERM $!
wait $! || fail "losing the sound device ended the game"
