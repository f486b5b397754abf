# shellcheck shell=bash
# What the scripts inside the chroot share: where things go, and steps that are done only once.

here=/checkout/build-aux/packaging/windows
host=x86_64-w64-mingw32
prefix=/work/prefix
export here host prefix

# step NAME COMMAND…: skips what an earlier run has finished, and shows the log of what fails.
step() {
  local name=$1 log=/work/logs/$1 status
  shift

  [[ ! -e /work/done/$name ]] || return 0
  mkdir -p /work/{done,logs}
  echo "Building $name" >&2
  # As a condition, the command would go on past its errors.
  set +e
  (
    set -e
    "$@"
  ) >"$log" 2>&1
  status=$?
  set -e
  if ((status != 0)); then
    tail --lines 30 "$log" >&2
    echo "$name failed. Its whole log is build-windows/system$log." >&2
    exit 1
  fi
  touch "/work/done/$name"
}

# unpack PACKAGE: enters Debian's source, with Debian's patches and then ours.
unpack() {
  local source=/work/src/$1

  mkdir -p /work/{downloads,src}
  if [[ ! -e $source.ready ]]; then
    cd /work/downloads || return
    rm -rf "$source"
    if ! apt-get source --only-source --download-only "$1"; then
      echo "The source package $1 cannot be had from the mirror." >&2
      return 1
    fi
    dpkg-source --no-check --no-copy --extract "$(printf '%s\n' "$1"_*.dsc | sort -V | tail -1)" "$source"
    [[ ! -e $here/patches/$1.patch ]] || patch --directory "$source" --strip 1 <"$here/patches/$1.patch"
    touch "$source.ready"
  fi
  cd "$source" || return
}
