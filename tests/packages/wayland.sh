# shellcheck shell=bash disable=SC2154
# Weston shows its screen as a window, and passes the keys on.

export XDG_RUNTIME_DIR=/tmp/runtime
mkdir --mode 700 $XDG_RUNTIME_DIR
weston --backend=x11-backend.so --use-pixman --width=1000 --height=720 --no-config --socket=wayland-1 2>/tmp/weston.log &
weston=$!
eventually test -S $XDG_RUNTIME_DIR/wayland-1

rm -rf "$work"
DISPLAY='' WAYLAND_DISPLAY=wayland-1 start_window pt_BR.UTF-8 2>/tmp/wayland.log
eventually test -d "$work/drafts"
sleep 2
settle
# Weston learns where the pointer is only as it enters.
xdotool mousemove 2000 2000 sleep 0.5 mousemove 300 540 sleep 0.5 click 1
write_snippet
press shift+F8
import -window root /tmp/wayland.png
press ctrl+q
eventually has_ended ciranda-runner
kill $weston
