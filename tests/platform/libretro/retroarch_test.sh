#!/usr/bin/env bash
# Runs the core in RetroArch itself, which takes commands on its standard input.
# shellcheck source=tests/platform/sdl/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/../sdl/window.sh"
build=$(dirname "$sixty")
export HOME=$scratch

# start NAME GAME [OPTION...]: a RetroArch with its own folder. It is told things by `tell NAME`.
start() {
    mkdir "$1"
    mkfifo "$1/commands"
    sed -E 's/^([^ ]+) ?(.*)/\1 = "\2"/' >"$1/retroarch.cfg" <<END
video_driver sdl2
input_driver sdl2
audio_enable false
midi_driver null
vrr_runloop_enable true
video_scale 2
video_gpu_screenshot false
pause_nonactive false
stdin_cmd_enable true
gamemode_enable false
suspend_screensaver_enable false
config_save_on_exit false
quit_press_twice false
savestate_file_compression false
savestate_directory $scratch/$1
savefile_directory $scratch/$1
screenshot_directory $scratch/$1
libretro_directory $build
libretro_info_path $build
core_info_cache_enable false
core_updater_buildbot_cores_url
core_updater_buildbot_url
netplay_check_frames 0
netplay_public_announce false
netplay_nat_traversal false
netplay_use_mitm_server false
rewind_enable ${rewind:-false}
run_ahead_enabled ${rewind:-false}
END
    stdbuf -oL retroarch --verbose --config "$1/retroarch.cfg" -L "$build/sixty_libretro.so" "$build/roms/$2.cart" "${@:3}" \
        <>"$1/commands" >"$1/answers" 2>"$1/log" &
}
tell() { echo "${*:2}" >"$1/commands"; }
has_answered() { (($(grep -c READ_CORE_RAM "$1/answers") > $2)); }
# peek NAME OFFSET SIZE: RAM, as hex bytes.
peek() {
    local answers
    answers=$(grep -c READ_CORE_RAM "$1/answers" || true)
    tell "$1" READ_CORE_RAM "$2" "$3"
    eventually has_answered "$1" "$answers"
    grep READ_CORE_RAM "$1/answers" | tail -1 | cut -d ' ' -f 3-
}
frame_of() { peek "$1" 0 2 | { read -r low high && echo $((16#$high$low)); }; }
has_reached() { (($(frame_of "$1") >= $2)); }
is_before() { (($(frame_of "$1") < $2)); }
has_file() { compgen -G "$1" >/dev/null; }

for game in platformer maze; do
    rewind=true start "$game" "$game"
    eventually has_reached "$game" 30
    xdotool keydown Return sleep 0.2 keyup Return
    eventually has_reached "$game" 200
    tell "$game" SAVE_STATE
    eventually test -s "$game/$game.state"
    later=$(($(frame_of "$game") + 90))
    eventually has_reached "$game" "$later"
    tell "$game" LOAD_STATE
    eventually is_before "$game" "$later"
    tell "$game" SCREENSHOT
    eventually has_file "$game/*.png"
    tell "$game" QUIT
    wait $!
    [[ $(identify -format '%wx%h' "$game"/*.png) == 256x240 ]] || fail "$game: the screenshot is not of the game"
    ! grep 'unavailable' "$game/log" || fail "$game: rewind or run-ahead was refused"
    [[ -s $game/$game.srm ]] || fail "$game: the battery was not saved"
    [[ -z ${KEEP_SCREENSHOTS:-} ]] || cp "$game"/*.png "$KEEP_SCREENSHOTS"
done

# Checksums are off, since with them netplay would mend a desync and hide it.
port=$((40000 + RANDOM % 20000))
start host sumo --host --port "$port"
eventually has_reached host 10
host_window=$(xdotool getactivewindow)
start guest sumo --connect 127.0.0.1 --port "$port"
eventually grep -q 'joined as player 2' guest/log
guest_window=$(xdotool getactivewindow)
beetles() { peek "$1" 18 32; }
at_first=$(beetles host)
for key in Right Up x Left Down Up; do
    for window in "$host_window" "$guest_window"; do
        xdotool windowactivate --sync "$window" keydown "$key" sleep 0.25 keyup "$key"
    done
done
# Once the beetles are at rest, both instances have them in the same places, to the subpixel.
agree() { [[ $(beetles host) == "$(beetles guest)" ]]; }
eventually agree
at_last=$(beetles guest)
[[ ${at_first:0:24} != "${at_last:0:24}" && ${at_first:48:24} != "${at_last:48:24}" ]] || fail "a beetle never moved"
