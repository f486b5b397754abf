# shellcheck shell=bash
# What both packages carry beside the programs. Each function is given the package's folder first.

packaging=/checkout/build-aux/packaging

# add_fonts FOLDER ELEMENTS: those tell Fontconfig where the system has its own fonts and a cache.
add_fonts() {
  install -D --mode 644 --target-directory "$1/fonts" \
    /usr/share/fonts/{opentype/cantarell/*.otf,truetype/dejavu/DejaVuSans{,-Bold,Mono,Mono-Bold}.ttf}
  sed "s|@FOLDERS@|$2|" "$packaging/fonts.conf" >"$1/fonts/fonts.conf"
}

# add_library_data FOLDER SHARE: from the share/ of where the libraries are installed.
add_library_data() {
  install -D --mode 644 --target-directory "$1/share/locale/pt_BR/LC_MESSAGES" \
    "$2"/locale/pt_BR/LC_MESSAGES/{glib20,gtk40,gtksourceview-5,libadwaita}.mo
  install -D --mode 644 --target-directory "$1/share/gtksourceview-5/language-specs" \
    "$2/gtksourceview-5/language-specs/language2.rng"

  mkdir -p "$1/share/glib-2.0/schemas"
  glib-compile-schemas --targetdir "$1/share/glib-2.0/schemas" "$2/glib-2.0/schemas"
}

# add_licence FOLDER NAME VERSION FILE: Debian's copyright file, and the texts that it points to.
add_licence() {
  local text

  install -D --mode 644 "$4" "$1/licences/$2.txt"
  echo "$2 $3" >>"$1/licences/VERSIONS.txt"
  for text in /usr/share/common-licenses/*; do
    if grep --quiet --fixed-strings "$text" "$4"; then
      install -D --mode 644 "$text" "$1/licences/common-licenses/${text##*/}.txt"
    fi
  done
}

# add_package_licences FOLDER PACKAGE…: Ciranda's, the fonts', and those of installed packages.
add_package_licences() {
  local package name version

  install -D --mode 644 /checkout/LICENSE "$1/licences/Ciranda.txt"
  install --mode 644 "$packaging/licences.txt" "$1/licences/README.txt"
  while read -r name version package; do
    add_licence "$1" "$name" "$version" "/usr/share/doc/$package/copyright"
  done < <(dpkg-query --show --showformat '${source:Package} ${source:Version} ${Package}\n' "${@:2}" \
    fonts-cantarell fonts-dejavu-core |
    sort --unique --key 1,1)
}
