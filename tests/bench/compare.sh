#!/usr/bin/env bash
# Runs two builds of solvent-bench in turn, and prints their times side by side.
# usage: compare.sh THEN NOW [FILE...]
set -euo pipefail

rounds=5
declare -A programs=([then]=$1 [now]=$2)
shift 2

# Prints the benchmark's lines, each after the name of its side.
take_turns() {
  local round side
  for ((round = 0; round < rounds; round++)); do
    for side in 'then' now; do
      "${programs[$side]}" "$@" | sed "s/^/$side /"
    done
  done
}

# Each file gets processes of its own, so that none profits from the memory that another left.
measure() {
  local file
  (($#)) || take_turns
  for file; do
    take_turns "$file"
  done
}

# Other work on the machine only ever adds time, so each side's least counts.
measure "$@" | LC_ALL=C awk '
  function show(side, name) { return (side, name) in least ? sprintf("%.1f", least[side, name]) : "-" }
  {
    name = $0
    sub(/^[a-z]+ /, "", name)
    sub(/ +[^ ]+$/, "", name)
    if (!seen[name]++) names[++count] = name
    if (!(($1, name) in least) || $NF + 0 < least[$1, name]) least[$1, name] = $NF + 0
  }
  END {
    if (count > 0) printf "%-44s %12s %12s %9s\n", "microseconds", "then", "now", "now/then"
    for (i = 1; i <= count; i++) {
      name = names[i]
      both = ("then", name) in least && ("now", name) in least
      ratio = both ? sprintf("%.2f", least["now", name] / least["then", name]) : "-"
      printf "%-44s %12s %12s %9s\n", name, show("then", name), show("now", name), ratio
    }
  }'
