# shellcheck shell=bash
# Bash completion for solvent-cli. Options come from the program's own --help.

_solvent_cli() {
  local program=$1 current=$2 previous=$3 words=
  local command=("${COMP_WORDS[1]}")
  [[ ${COMP_WORDS[1]} == generate || ${COMP_WORDS[1]} == test ]] && command+=("${COMP_WORDS[2]}")
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $current == = ]] && current=

  if ((COMP_CWORD == 1)); then
    words='crucible arcade water level generate intcode assemble disassemble test --help --version'
  elif [[ $previous == generate ]]; then
    words='water crucible'
  elif [[ $previous == test ]]; then
    words='crucible intcode arcade'
  elif [[ $previous == --axes ]]; then
    words='x,y row,column'
  elif [[ $previous == --rule ]]; then
    words='water ball drain'
  elif [[ $previous == --obstacles ]]; then
    words='curtain fixed wrapped box bag ice tag'
  elif [[ $previous == --part ]]; then
    words='1 2'
  elif [[ $previous == --difficulty ]]; then
    words='easy medium hard'
  elif [[ $current == -* ]]; then
    words=$("$program" "${command[@]}" --help 2>/dev/null |
      sed -n 's/^ *\(-., \)\?\(--[a-z-]*\).*/\2/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _solvent_cli solvent-cli
