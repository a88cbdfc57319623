# shellcheck shell=bash
# What the window tests share. Run each under xvfb-run, with a 1280x800 screen and the path of
# `sixty` as its argument.
# shellcheck source=tests/tools/cli/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/cli/shell.sh"

export SDL_AUDIODRIVER=dummy
# Software OpenGL is slow, and SDL's X11 and D-Bus libraries never free their caches.
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 ASAN_OPTIONS=detect_leaks=0
unset WAYLAND_DISPLAY

focused_title_is() { xdotool getactivewindow getwindowname 2>/dev/null | grep -qx "$1"; }
frames_in() { grep -c '^|' "$1" || true; }
recorded() { (($(frames_in run.fm2) >= $1)); }
manager_is_up() { xdotool get_num_desktops &>/dev/null; }
grab() { xwd -silent -nobdrs -id "$(xdotool getactivewindow)" >"$1"; }
same_picture() { compare -metric AE "$1" "$2" null: 2>/dev/null; }

# The server needs -noreset. Otherwise it restarts after each of these probes, and may drop openbox.
openbox &>/dev/null &
eventually manager_is_up
