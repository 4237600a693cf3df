#!/usr/bin/env bash
# usage: locale.sh SOURCE_ROOT SOLVENT_CLI
# In German, messages are translated, with plurals, while --json and numbers stay as they are.
set -euo pipefail
cli=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8" || exit 77

german() { LOCPATH=$work LANGUAGE='' LC_ALL=de_DE.UTF-8 "$cli" "$@"; }
same() { diff <(LC_ALL=C "$cli" "$@" --json) <(german "$@" --json) && [[ $(german "$@" --json) ]]; }

"$cli" assemble "$1/data/examples/arcade/flask.asm" >"$work/game"
"$cli" generate water --seed 1 >"$work/level"
same crucible "$1/data/examples/crucible/worked-example.txt" --trace --explain 101
same arcade "$work/game"
same water "$work/level" --time-limit 20.5
same level "$work/level"
same generate water --seed 1

message=$(german water <<<'[["x","y","y"],["y","y"],["x","z","z"],["z"]]' 2>&1) || true
[[ $message == *'y hat 4 Schichten'* ]] || {
  echo "not translated: $message" >&2
  exit 1
}
