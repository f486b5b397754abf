# shellcheck shell=bash
# What the scripts beside this file share. Sourcing it defines functions and changes nothing.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The newest SpiderMonkey that the distribution has stands in for "mozjs".
build_packages=(
  g++ gettext libadwaita-1-dev libgif-dev libglib2.0-dev libgtk-4-dev libgtksourceview-5-dev
  libgumbo-dev libjson-glib-dev libmd4c-dev libseccomp-dev libxml2-dev libxml2-utils meson mozjs
  nettle-dev ninja-build pkgconf
)
desktop_packages=(adwaita-icon-theme fonts-cantarell fonts-dejavu-core librsvg2-common)
test_packages=(
  appstream chromium dbus-daemon desktop-file-utils libxtst-dev man-db poppler-utils procps
  x11-xkb-utils xauth xdotool xvfb
)

is_installed() {
  if [[ $1 == mozjs ]]; then
    is_installed libmozjs-128-dev || is_installed libmozjs-115-dev || is_installed libmozjs-102-dev
  else
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
  fi
}

find_mozjs() {
  local version
  for version in 128 115 102; do
    if [[ $(apt-cache madison "libmozjs-$version-dev") ]]; then
      break
    fi
  done
  echo "libmozjs-$version-dev"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif [[ $(command -v sudo) && " $(id --groups --name) " =~ \ (sudo|admin|wheel)\  ]] ||
    sudo -n true 2>/dev/null; then
    sudo "$@"
  else
    # Debian leaves the first user out of sudo when root is given a password.
    echo "Installing packages needs root's password." >&2
    su --login root --command "$(printf '%q ' "$@")"
  fi
}

install_packages() {
  local package missing=()

  if [[ ! $(command -v apt-get) ]]; then
    echo "There is no apt here. If what follows fails, install your system's equivalents of:" >&2
    echo "  ${*/#mozjs/libmozjs-128-dev (or 115 or 102)}" >&2
    return
  fi

  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  # One unreachable source should not stop an installation that the others can serve.
  as_root apt-get --quiet update >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes --no-install-recommends \
    -o DPkg::Lock::Timeout=300 install "${missing[@]/#mozjs/$(find_mozjs)}" >&2
}

# configure DIRECTORY [MESON OPTION…]
configure() {
  local directory=$1
  shift

  if [[ ! -f $directory/build.ninja ]]; then
    meson setup "$directory" "$root" "$@" >&2
  elif (($# > 0)); then
    meson configure "$directory" "$@" >&2
  fi
}

build() {
  configure "$@"
  ninja -C "$1" >&2
}

# Leaves out the tests, which a user need not wait for.
build_program() {
  configure "$@"
  ninja -C "$1" src/ciranda po/pt_BR/LC_MESSAGES/ciranda.mo >&2
}

install_for_building() {
  install_packages "${build_packages[@]}" "${desktop_packages[@]}"
}

install_for_testing() {
  install_packages "${build_packages[@]}" "${desktop_packages[@]}" "${test_packages[@]}"
}

# meson_test DIRECTORY [MESON OPTION…]
# A display each, or tests would take the focus and the clipboard from one another.
meson_test() {
  env --unset WAYLAND_DISPLAY GDK_BACKEND=x11 meson test -C "$@" \
    --wrapper "xvfb-run --auto-servernum --server-args '-screen 0 1920x1080x24 -noreset'"
}

find_mirror() {
  # shellcheck disable=SC2016 # The field's name is for apt.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed --quiet 1p
}

# make_system DIRECTORY SUITE [MIRROR]: a minimal Debian, unless a whole one is there already.
make_system() {
  [[ ! -e $1/etc/debian_version || -d $1/debootstrap ]] || return 0

  install_packages debootstrap
  as_root rm -rf "$1"
  as_root mkdir -p "$1"
  as_root debootstrap --variant=minbase "$2" "$1" "${3:-$(find_mirror)}" >&2
  # The chroot reaches the mirror as this machine does.
  as_root sh -c "apt-config dump Acquire::http Acquire::https >'$1/etc/apt/apt.conf.d/host'"
}

# in_system DIRECTORY COMMAND…: the checkout is at /checkout, read-only.
# In namespaces of its own, the mounts and whatever was left running go away with the command.
in_system() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  as_root unshare --mount --pid --fork --kill-child sh -ec '
    checkout=$1
    shift
    mkdir -p "$0/checkout"
    mount --bind -o ro "$checkout" "$0/checkout"
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    exec chroot "$0" env --ignore-environment HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@"
  ' "$1" "$root" "${@:2}"
}

read_version() {
  sed --quiet "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build"
}

# publish FILE…: copies each to dist/, where none is ever half written, and prints its path.
publish() {
  local file

  mkdir -p "$root/dist"
  for file; do
    cp "$file" "$root/dist/.partial"
    mv "$root/dist/.partial" "$root/dist/${file##*/}"
    echo "$root/dist/${file##*/}"
  done
}
