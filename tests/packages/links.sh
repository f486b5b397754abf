# shellcheck shell=bash
# The browser that a link opens has the user's environment, and none of the bundle's.

mkdir -p "$HOME"/{.config,.local/share/applications}
printf '#!/bin/sh\nenv >/tmp/opened.part && mv /tmp/opened.part /tmp/opened\n' >/tmp/browser
chmod +x /tmp/browser
printf '[Desktop Entry]\nType=Application\nName=Browser\nExec=/tmp/browser %%u\n' \
  >"$HOME/.local/share/applications/browser.desktop"
printf '[Default Applications]\nx-scheme-handler/%s=browser.desktop\n' http https >"$HOME/.config/mimeapps.list"

GTK_IM_MODULE=ibus XDG_DATA_DIRS='/opt/a b' open_window
# The last item of the menu, then Legal, and the link to the licence.
press F10
press Up Return
press Tab Tab Return
xdotool getactivewindow mousemove --window %1 125 92 click 1
eventually test -e /tmp/opened
kill_window

grep --quiet --line-regexp 'GTK_IM_MODULE=ibus' /tmp/opened || fail 'a variable was not put back'
grep --quiet --line-regexp 'XDG_DATA_DIRS=/opt/a b' /tmp/opened || fail 'a variable was not put back'
! grep --extended-regexp 'bundle-|^(CIRANDA|GSK|GDK|LD|LANGUAGE)' /tmp/opened || fail 'the browser has those'
