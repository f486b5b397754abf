# shellcheck shell=bash disable=SC2154
# Wine gives a program in a terminal a console, whose code page is not UTF-8.

echo 'console.log("não, 日本 ✓")' >/tmp/accents.js
for program in ciranda.com ciranda.exe; do
  shown=$(cd "$folder" && script --quiet --command "wine cmd /c $program run 'Z:\\tmp\\accents.js'" /dev/null </dev/null)
  [[ $shown == *não,*日本*✓* ]] || fail "$program shows $shown"
done
