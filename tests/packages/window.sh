# shellcheck shell=bash disable=SC2154
# A teacher at a Brazilian keyboard, in each language.

# choose_file NAME: answers the dialog that is opening, with a file in /tmp/Área de trabalho.
choose_file() {
  eventually is_active '^(Save|Salvar|Export)'
  settle
  xdotool key ctrl+a
  write "$(to_own_path /tmp/)"
  xdotool key --delay 40 dead_acute A
  write "rea de trabalho$(to_own_path / | tail --bytes 2)$1"
  screenshot chooser
  press Return
  eventually test -s "/tmp/Área de trabalho/$1"
}

fits_screen() {
  local X Y WIDTH HEIGHT screen_width screen_height

  eval "$(xdotool getactivewindow getwindowgeometry --shell)"
  read -r screen_width screen_height < <(xdotool getdisplaygeometry)
  ((X >= 0 && Y >= 0 && X + WIDTH <= screen_width && Y + HEIGHT <= screen_height)) ||
    fail "the window is $WIDTH×$HEIGHT at $X,$Y"
}

teach() {
  local saved="/tmp/Área de trabalho/$language"

  rm -rf "$work" "$HOME/.config/ciranda"
  open_window
  screenshot first
  fits_screen

  write_snippet

  press F8 F8
  xdotool key F8
  sleep 0.3
  screenshot flying
  press shift+F8
  screenshot stepped

  xdotool key ctrl+s
  choose_file "$language.js"
  [[ $(ciranda run "$saved.js") == ação ]] || fail 'the saved file'

  press ctrl+p
  screenshot export
  xdotool key Return
  choose_file "$language.pdf"
  eventually pdftotext "$saved.pdf" /tmp/slides.txt
  grep --quiet ação /tmp/slides.txt || fail 'the slides'
  grep --quiet --ignore-case "$1" /tmp/slides.txt || fail "the window is not in $language"
  settle

  press ctrl+e ctrl+End Return
  write 'console.log(6 * 7)'
  eventually grep --recursive --fixed-strings '6 * 7)' "$work/drafts"
  kill_window

  open_window
  screenshot recovered
  xdotool key ctrl+shift+s
  choose_file "$language-again.js"
  [[ $(ciranda run "$saved-again.js") == $'42\nação' ]] || fail 'the draft'
  press ctrl+q
  eventually has_ended ciranda-runner
}

mkdir -p '/tmp/Área de trabalho'
language=en_US teach 'call stack'
language=pt_BR teach 'pilha de execução'
# A minimal system has no message bus, Wine lacks a few things that GTK asks for, and GTK's own file
# chooser complains of a box when it is told to change folder.
! grep --extended-regexp 'WARNING|CRITICAL|error' /tmp/window.log |
  grep --invert-match --extended-regexp 'machine-id|session bus|device node property|[Kk]eyboard [Ll]ayout|shell item|gtk_box_remove' ||
  fail 'the window complained'
