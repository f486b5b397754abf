# shellcheck shell=bash disable=SC2034
# How the checks reach the unpacked zip.

checks=(cases limits starts terminal confinement window installer)
work=/tmp/wine/drive_c/users/nobody/AppData/Roaming/Ciranda
# These look at Linux's own processes and limits. confinement.sh takes their place.
skipped_limits=(recursion-at-any-depth huge-stack-limit runner-is-confined runner-killed parent-killed)

unzip -q /tmp/ciranda.zip -d /tmp
folder='/tmp/Pen drive da professora Inês'
mv /tmp/Ciranda-* "$folder"

make_command wine "exec inside DISPLAY=$DISPLAY WINEPREFIX=/tmp/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= /usr/bin/wine"
make_command ciranda "exec wine '$folder/ciranda.com'"

# Wine's own processes must start first and stay, or they would hold a check's pipes open.
wine wineboot >/tmp/wine.log 2>&1
sleep infinity | wine cmd >>/tmp/wine.log 2>&1 &

# Windows itself has no LANG.
start_window() {
  (cd "$folder" && LANG=$1 wine cmd /c 'set LANG=&' ciranda.exe) &
}

to_own_path() {
  echo "Z:${1//\//\\}"
}
