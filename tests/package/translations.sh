#!/bin/sh
# usage: translations.sh SOURCE_ROOT
# POTFILES names every file with a translatable string, and each language translates them all.
set -eu
cd "$1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

po/list-sources | diff -u po/POTFILES -

xgettext --from-code=UTF-8 --files-from=po/POTFILES --output="$work/solvent.pot" \
  --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 --keyword=g_dngettext:2,3
for catalogue in po/*.po; do
  msgfmt --check --output-file="$work/checked.mo" "$catalogue"
  msgcmp "$catalogue" "$work/solvent.pot"
done
