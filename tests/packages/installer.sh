# shellcheck shell=bash disable=SC2154
# Installs, opens a lesson as Explorer would, installs again, and uninstalls.

user=/tmp/wine/drive_c/users/nobody
installed=$user/AppData/Local/Programs/Ciranda
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ciranda.lnk"

has_key() {
  wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1
}

LANG=pt_BR.UTF-8 wine /tmp/setup.exe &
eventually is_active Ciranda
settle
language=pt_BR screenshot installer
press Return
eventually test -e "$shortcut"
settle
language=pt_BR screenshot installed
# Finishing opens Ciranda.
press Return
eventually pgrep --full ciranda-runner
eventually is_active Ciranda
settle
kill_window
diff --recursive --exclude uninstall.exe "$folder" "$installed"
has_key 'Microsoft\Windows\CurrentVersion\Uninstall\Ciranda'

lesson='/tmp/Área de trabalho/minha lição.lesson'
mkdir -p "${lesson%/*}"
cp /tmp/own.lesson "$lesson"
# Wine's own shell ignores the file types of a single user, so they are copied to those of all.
for class in .lesson Ciranda.Lesson; do
  wine reg copy "HKCU\\Software\\Classes\\$class" "HKLM\\Software\\Classes\\$class" /s /f >/dev/null
done
wine start "$(to_own_path "$lesson")"
eventually is_active Ciranda
settle
screenshot lesson
eventually grep --fixed-strings 'minha lição.lesson' "$work"/{progress.json,settings.ini}
kill_window

echo mine >"$installed/mine.js"
wine /tmp/setup.exe /S
diff --recursive --exclude uninstall.exe --exclude mine.js "$folder" "$installed"

cp --recursive "$work" /tmp/kept
wine "$installed/uninstall.exe" /S
eventually test ! -e "$shortcut"
eventually has_ended 'Un(_A)?\.exe'
[[ $(ls "$installed") == mine.js ]] || fail "the uninstaller left $(ls "$installed")"
diff --recursive /tmp/kept "$work"
if has_key 'Classes\.lesson' || has_key 'Microsoft\Windows\CurrentVersion\Uninstall\Ciranda'; then
  fail 'the uninstaller left keys in the registry'
fi
