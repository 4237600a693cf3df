#!/usr/bin/env bash
# A release tarball holds the same files as a fresh clone. They build, install to another prefix,
# and solve a puzzle with the source gone. That is a whole build, so it is not part of meson test.
set -euo pipefail

top=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
source=$work/tarball
prefix=$work/prefix

git clone -q "$top" "$work/clone"
meson setup "$work/dist" "$work/clone" -Dtests=false >/dev/null
meson dist -C "$work/dist" --no-tests >/dev/null
mkdir "$source"
tar -xf "$work"/dist/meson-dist/solvent-*.tar.xz -C "$source" --strip-components=1
rm -rf "$work/clone/.git"
git diff --no-index --exit-code "$work/clone" "$source" # It compares modes too.
rm -rf "$work/clone" "$work/dist"

meson setup "$source/build" "$source" --prefix="$prefix" -Dtests=false -Doptimization=0 -Dpch=true >/dev/null
meson install -C "$source/build" --quiet >/dev/null
rm -rf "$source"
for file in applications/app.solvent.Solvent.desktop metainfo/app.solvent.Solvent.metainfo.xml \
  glib-2.0/schemas/gschemas.compiled icons/hicolor/scalable/apps/app.solvent.Solvent.svg \
  icons/hicolor/symbolic/apps/app.solvent.Solvent-symbolic.svg man/man1/solvent-cli.1 \
  mime/packages/app.solvent.Solvent.xml locale/de/LC_MESSAGES/solvent.mo \
  bash-completion/completions/solvent-cli; do
  ls "$prefix/share/$file" >/dev/null
done

cd /
printf '19\n11\n' | "$prefix/bin/solvent-cli" crucible --part 1 --json | grep '"heat_loss":2,'
printf '19\n11\n' | "$prefix/bin/solvent-cli" crucible --part 1 --image "$work/route.png"
SOLVENT_PROGRAMS=$prefix/bin PYTHONPATH=$top/tests/e2e "$top/tests/e2e/headless" \
  /usr/bin/python3 -m unittest test_window.Opening.test_file_on_the_command_line
