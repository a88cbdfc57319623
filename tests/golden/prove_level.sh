#!/usr/bin/env bash
# Has the solver check one platformer level's design, and prints a line for each check.
#     tests/golden/prove_level.sh build/sixty roms/platformer LEVEL OUTPUT_FOLDER [CHECK...]
# win     It is won with the buttons changing only every 8 frames.
# restart It is won from each checkpoint, with every lamp cold.
# locked  The search runs out of states if she cannot light or shut any lamp.
# embers  Each ember can be reached.
# secret  Its secret exit, if it has one, can be reached.
# traps   The search for traps runs to its end, and finds none.
# Each line says "ok", "FAILED", or "UNPROVEN" if the search stopped at a limit. The exit status is 0
# only if all are ok. SECONDS_EACH (600) and MEMORY_MIB (4000) limit each search, and THREADS is every
# core by default. The movies are left in the output folder.
set -euo pipefail

sixty=$(realpath "$1")
source=$(realpath "$2")
level=$3
mkdir -p "$4"
cd "$4"
checks=("${@:5}")
((${#checks[@]})) || checks=(win restart locked embers secret traps)
map=$(awk -F'"' -v level="$level" '/^\[\[levels\]\]/ { ++n } n == level && /^map = / { print $2 }' "$source/cart.toml")
status=0

# solve CART NAME [OPTIONS...]: succeeds if the level is won, and leaves the report in `found`.
solve() {
    local won=0
    "$sixty" solve "$1" --level "$level" --hold 8 --seconds "${SECONDS_EACH:-600}" \
        --memory "${MEMORY_MIB:-4000}" ${THREADS:+--threads "$THREADS"} --json --force \
        -o "$level-$2.fm2" --map "$level-$2.png" "${@:3}" >report.json || won=$?
    ((won < 2)) || exit 2
    found=$(tr -d ' \n"' <report.json | sed 's/.*levels:\[{//; s/}\]*}*$//; s/,/ /g')
    return "$won"
}

# say NAME PASSED: a search that stopped at a limit shows nothing, unless it had found a trap.
say() {
    local verdict=FAILED
    (($2)) && verdict=ok
    [[ $found =~ ending:out_of_(time|memory)|traps:\[\]\ traps_complete:false ]] && verdict=UNPROVEN
    [[ $verdict == ok ]] || status=1
    echo "$level $1: $verdict ($found)"
}

fresh_copy() { rm -rf copy && cp -r "$source" copy && sed -i '/^demo = /d' copy/cart.toml; }

# Each object of the map goes on one line, so that it can be edited with sed.
edit_objects() {
    fresh_copy
    sed -E ':more; /<object [^>]*[^/]>/ { /<\/object>/! { N; s/\n *//; b more } }' "$source/$map" |
        sed -E "$1" >"copy/$map"
}
no_boss='/type="(toad|moth|heron|mantis|mole|walrus|raven|eclipse)"/d'

# Prints the x and the id of each object of a class, from the left.
objects_of() { sed -nE 's/.*<object id="([0-9]+)".*type="'"$1"'".* x="([0-9]+)".*/\2 \1/p' "$source/$map" | sort -n; }

# The solver is guided only to a goal, so a copy of the level has its goal at the place to reach.
# The input is then replayed on the real level, where the battery must record it.
reach() { # NAME FIELD
    local value=0
    if solve copy "$1"; then
        "$sixty" convert "$level-$1.fm2" real.fm2 --force --resync "$source" --level "$level" >/dev/null
        value=$("$sixty" replay "$source" real.fm2 --trace "progress[$((level - 1))].$2" 2>/dev/null |
            tail -n 1 | cut -d, -f2)
    fi
    recorded=$((recorded | value))
}

# These levels have too many states before their first gate to search them all. This prints the x of
# a place that she must pass on the way there, the y of its floor, and a pattern for the ids of any
# objects beyond it that can only hurt her.
choke_point() {
    case $map in
    levels/6-1.tmx) echo 416 128 ;;
    levels/6-2.tmx) echo 272 176 ;;
    levels/7-3.tmx) echo 528 176 2 ;;     # The gloom, over which she may have any lead.
    levels/8-1.tmx) echo 272 208 '7|8' ;; # Two gargoyles that no light reaches.
    esac
}

# start_at X Y IDS: makes a copy without those objects, in which she starts there. It has a wall behind
# her with honey beside it, so that she is tried both small and big.
start_at() {
    local columns
    columns=$(sed -nE 's/^<map .* width="([0-9]+)".*/\1/p' "$source/$map")
    object() { echo "<object id=\"$1\" type=\"$2\" x=\"$3\" y=\"$4\" width=\"$5\" height=\"$6\"/>"; }
    edit_objects "/<object id=\"($3)\"/d; /type=\"start\"/c $(object 9001 room "$1" 0 $((16 * columns - $1)) 240)$(
        object 9002 honey "$1" $(($2 - 16)) 16 16)$(object 9003 start $(($1 + 32)) $(($2 - 16)) 16 16)"
}

for check in "${checks[@]}"; do
    case $check in
    win) if solve "$source" win; then say win 1; else say win 0; fi ;;
    traps) if solve "$source" traps --traps; then say traps 1; else say traps 0; fi ;;
    restart)
        while read -r _ id; do
            edit_objects "/type=\"start\"/d; /<object id=\"$id\"/s/type=\"checkpoint\"/type=\"start\"/"
            if solve copy "restart-$id"; then say "restart $id" 1; else say "restart $id" 0; fi
        done < <(objects_of checkpoint)
        ;;
    locked)
        read -r x y ids <<<"$(choke_point)"
        if [[ $x ]]; then start_at "$x" "$y" "${ids:-none}"; else fresh_copy; fi
        sed -i "\\|^map = \"$map\"|a lamps_locked = true" copy/cart.toml
        if solve copy locked; then say "locked${x:+ from x = $x}" 0; else say "locked${x:+ from x = $x}" 1; fi
        ;;
    embers)
        bit=1
        while read -r _ id; do
            recorded=0
            edit_objects "$no_boss; /type=\"goal\"/d; /<object id=\"$id\"/s/type=\"ember\"/type=\"goal\"/"
            reach "ember-$bit" embers
            say "ember at $(grep -o "<object id=\"$id\".*" "$source/$map" | grep -o 'x=.* y="[^"]*"')" $((recorded & bit))
            bit=$((bit * 2))
        done < <(objects_of ember)
        ;;
    secret)
        grep -q leads_to "$source/$map" || continue
        recorded=0
        edit_objects "$no_boss"'; /type="goal"/ { /leads_to/!d; s/<property name="leads_to"[^>]*>//; }'
        reach secret exits
        say secret $((recorded & 2))
        ;;
    esac
done
rm -rf copy real.fm2 report.json
exit "$status"
