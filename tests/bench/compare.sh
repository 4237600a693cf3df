#!/usr/bin/env bash
# Runs two builds of solvent-bench in turn, and prints their times side by side.
# usage: compare.sh THEN NOW [FILE...]
set -euo pipefail

declare -A programs=([then]=$1 [now]=$2)
shift 2

# take_turns ROUNDS [FILE]: prints the benchmark's lines, each after the name of its side.
take_turns() {
  local rounds=$1 round side
  shift
  for ((round = 0; round < rounds; round++)); do
    for side in 'then' now; do
      "${programs[$side]}" "$@" | sed "s/^/$side /"
    done
  done
}

# Each file gets processes of its own, so that none profits from the memory that another left.
measure() {
  local file
  (($#)) || take_turns 3
  for file; do
    take_turns 21 "$file"
  done
}

# A machine's speed wanders, so each ratio is of two runs next to each other.
measure "$@" | LC_ALL=C awk '
  function add(column, name, value,    i) {
    for (i = ++counts[column, name]; i > 1 && sorted[column, name, i - 1] > value; i--)
      sorted[column, name, i] = sorted[column, name, i - 1]
    sorted[column, name, i] = value
  }
  function median(format, column, name,    count) {
    count = counts[column, name]
    return count > 0 ? sprintf(format, sorted[column, name, int((count + 1) / 2)]) : "-"
  }
  {
    name = $0
    sub(/^[a-z]+ /, "", name)
    sub(/ +[^ ]+$/, "", name)
    if (!seen[name]++) names[++n_names] = name
    add($1, name, $NF + 0)
    if ($1 == "then") before[name] = $NF
    else if (name in before) add("ratio", name, $NF / before[name])
  }
  END {
    row = "%-44s %12s %12s %9s\n"
    if (n_names > 0) printf row, "microseconds", "then", "now", "now/then"
    for (n = 1; n <= n_names; n++)
      printf row, names[n], median("%.1f", "then", names[n]), median("%.1f", "now", names[n]),
        median("%.2f", "ratio", names[n])
  }'
