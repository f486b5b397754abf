# shellcheck shell=bash
# Whatever happens to a first start, the next one works.

echo 'console.log(1 + 1)' >/tmp/sum.js
copies=/tmp/unpacking/ciranda

# start FILE ARGUMENT…
start() {
  inside XDG_CACHE_HOME=/tmp/unpacking "$@"
}

answers() {
  [[ $(start "${1:-/tmp/ciranda.run}" run /tmp/sum.js) == 2 ]]
}

has_copies() {
  [[ $(find $copies -maxdepth 1 -name 'bundle-*' | wc --lines) == "$1" ]]
}

is_unpacking() {
  compgen -G "$copies/bundle-partial-*/lib/*"
}

head --bytes 30000000 /tmp/ciranda.run >/tmp/cut.run
[[ $(start sh /tmp/cut.run --version 2>&1) == *incomplete* ]] || fail 'a download that was cut'

# With nothing more to read, the unpacking stands still until it is killed.
printf '#!/bin/sh\n/bin/gzip "$@" | head --bytes 60000000\nsleep 60\n' >/tmp/gzip
chmod +x /tmp/gzip
setsid inside XDG_CACHE_HOME=/tmp/unpacking PATH="/tmp:/bin:$PATH" /tmp/ciranda.run --version &
eventually is_unpacking
kill -KILL -- -$!
wait $! 2>/dev/null || true
if ! answers || ! has_copies 1; then
  fail 'a start after one that was killed'
fi

rm $copies/bundle-*/lib/libgtk-4.so.1
answers || fail 'a start after a file was cleaned away'

rm -r $copies
answers &
answers || fail 'two first starts at once'
wait $! || fail 'two first starts at once'

# A newer version leaves alone a copy that is in use, and removes one that is not.
for version in 98 99; do
  LC_ALL=C sed "1,10s/^copy=.*bundle-/&$version./" /tmp/ciranda.run >/tmp/$version.run
  chmod +x /tmp/$version.run
done
mkfifo /tmp/waiting
start /tmp/ciranda.run run - </tmp/waiting >/tmp/older.log &
exec 3>/tmp/waiting
eventually pgrep --exact ciranda-runner
if ! answers /tmp/98.run || ! has_copies 2; then
  fail 'a newer version beside one in use'
fi
cat /tmp/sum.js >&3
exec 3>&-
wait $!
[[ $(</tmp/older.log) == 2 ]] || fail 'the older version'
if ! answers /tmp/99.run || ! has_copies 1; then
  fail 'older versions are left'
fi
