#!/bin/sh
# Embeds every JavaScript file under $1 in the C file $2, which is touched only if it changes.
set -eu
{
  echo '<gresources><gresource prefix="/app/ciranda/Ciranda/runner">'
  (cd "$1" && find . -name '*.js' | sort | sed 's|^\./\(.*\)|<file>\1</file>|')
  echo '</gresource></gresources>'
} >"$2.xml"
glib-compile-resources --sourcedir="$1" --generate-source --c-name=runner --target="$2.new" "$2.xml"
cmp -s "$2.new" "$2" || mv "$2.new" "$2"
