#!/bin/sh
# Ciranda @VERSION@ for any x86-64 Linux. An archive follows this script, which unpacks it into the
# user's cache the first time, and starts it from there.
set -eu

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ciranda
copy=$cache/bundle-@VERSION@-@CHECKSUM@

# Before the archive is unpacked there are no translations to look up.
fail() {
  case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
    pt*) printf 'ciranda: %s\n' "$2" >&2 ;;
    *) printf 'ciranda: %s\n' "$1" >&2 ;;
  esac
  exit 2
}

fail_to_unpack() {
  fail "It could not be unpacked into $cache. It needs @MEGABYTES@ MB there; XDG_CACHE_HOME can name another folder." \
    "Não foi possível descompactar em $cache. São necessários @MEGABYTES@ MB; XDG_CACHE_HOME pode indicar outra pasta."
}

# A cleaner of caches may have taken any of the files.
is_whole() {
  [ -s "$copy/contents" ] || return
  while read -r file; do
    [ -s "$copy/$file" ] || return
  done <"$copy/contents"
}

# hold FILE: tells others that it is in use, until this process and the program end.
hold() {
  command exec 9<"$1" && flock --shared 9
} 2>/dev/null

# Other versions, and what an interrupted start left.
remove_unused() {
  for other in "$cache"/bundle-*; do
    [ "$other" = "$copy" ] || flock --nonblock "$other" rm -rf "$other" 2>/dev/null || true
  done
}

read_archive() {
  tail -n +@FIRST_LINE@ "$0"
}

# The copy gets its name only when all of it is on the disk.
unpack() {
  [ "$(uname -m)" = x86_64 ] ||
    fail 'This file is for 64-bit Intel and AMD computers.' 'Este arquivo é para computadores Intel e AMD de 64 bits.'
  [ "$(read_archive | cksum | tr ' ' -)" = @CHECKSUM@ ] ||
    fail 'This file is damaged or incomplete. Get it again.' 'Este arquivo está danificado ou incompleto. Baixe-o de novo.'
  mkdir -p "$cache" || fail_to_unpack

  # One start unpacks, and any other waits for it.
  { command exec 8<"$cache" && flock 8; } 2>/dev/null || true
  if ! is_whole; then
    remove_unused
    partial=$(mktemp -d "$cache/bundle-partial-XXXXXX") || fail_to_unpack
    trap 'rm -rf "$partial"' EXIT
    trap 'exit 1' HUP INT TERM
    read_archive | tar -xzof - -C "$partial" || fail_to_unpack
    sync -f "$partial" 2>/dev/null || sync
    is_whole || { rm -rf "$copy" && mv -T "$partial" "$copy"; } || is_whole || fail_to_unpack
    rm -rf "$partial"
  fi
  hold "$copy" || true
  exec 8<&-
}

hold "$copy" || true
is_whole || unpack
[ -x "$copy/bin/ciranda" ] ||
  fail "Programs may not run from $cache. XDG_CACHE_HOME can name another folder." \
    "Não é permitido executar programas em $cache. XDG_CACHE_HOME pode indicar outra pasta."
exec "$copy/bin/ciranda" "$@"
