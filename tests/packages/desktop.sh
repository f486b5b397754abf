# shellcheck shell=bash
# The keyboard and the screen, for the checks that drive a window.

language=en_US

# Returns when the screen has been still for a moment, but for the blinking cursor.
settle() {
  local try changed

  for ((try = 0; try < 40; try++)); do
    import -window root /tmp/before.ppm
    sleep 0.7
    import -window root /tmp/after.ppm
    changed=$(compare -metric AE /tmp/{before,after}.ppm null: 2>&1) || true
    ((${changed%%[.e]*} > 200)) || return 0
  done
}

press() {
  xdotool key --delay 60 "$@"
  settle
}

write() {
  xdotool type --delay 40 "$1"
}

screenshot() {
  import -window root "/tmp/$language-$1.png"
}

is_active() {
  [[ $(xdotool getactivewindow getwindowname) =~ $1 ]]
}

open_window() {
  start_window "$language.UTF-8" 2>>/tmp/window.log
  disown
  eventually is_active Ciranda
  settle
}

kill_window() {
  pkill -KILL --full 'ciranda(\.exe|/ciranda)( |$)'
  eventually has_ended ciranda-runner
}

# Writes a snippet that prints "ação", with a Brazilian keyboard's keys for the accents.
write_snippet() {
  press ctrl+n
  write "setTimeout(() => console.log('a"
  xdotool key --delay 40 ccedilla dead_tilde a o
  write "'))"
  # shellcheck disable=SC2154 # Each system's file sets it.
  eventually grep --recursive "log('ação'))" "$work/drafts"
  settle
}
