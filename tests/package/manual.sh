#!/usr/bin/env bash
# usage: manual.sh SOURCE_ROOT SOLVENT_CLI
# Completion offers every subcommand and its options, and the man page names them all.
set -euo pipefail
export LC_ALL=C
# shellcheck source=data/solvent-cli.bash
source "$1/data/solvent-cli.bash"
cli=$2
manual=$(sed 's/\\-/-/g' "$1/data/solvent-cli.1")

complete_after() {
  COMP_WORDS=("$cli" "$@")
  COMP_CWORD=$#
  _solvent_cli "$cli" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
}

fail() {
  echo "$1" >&2
  exit 1
}

mapfile -t commands < <("$cli" --help | sed -n 's/^  \([a-z][a-z ]*[a-z]\)   *[A-Z].*/\1/p')
((${#commands[@]} > 0)) || fail "--help lists no subcommand"
for command in "${commands[@]}"; do
  read -ra words <<<"$command"
  complete_after "${words[@]}"
  [[ ${COMPREPLY[*]} == "${words[-1]}" ]] || fail "completion lacks $command"
  complete_after "${words[@]}" --
  [[ ${COMPREPLY[*]} == *--help* ]] || fail "completion has no options for $command"
  for word in "$command" "${COMPREPLY[@]}"; do
    [[ $manual == *"$word"* ]] || fail "the man page lacks $word"
  done
done
