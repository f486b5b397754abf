# shellcheck shell=bash disable=SC2034
# How the checks reach the bundle.

checks=(cases limits window wayland unpacking links)
work=$HOME/.local/share/ciranda
skipped_limits=()

[[ -z $(find /mnt/usr/lib -name 'libgtk*' -o -name 'libglib-*') ]] || fail 'the system has GTK'
make_command ciranda 'exec inside XDG_CACHE_HOME="/tmp/cache é" /tmp/ciranda.run'

start_window() {
  LANG=$1 ciranda &
}

to_own_path() {
  echo "$1"
}
