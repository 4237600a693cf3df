#!/usr/bin/env bash
# usage: check.sh SHARED_FOLDER SOLVENT_CLI SET...
# Exactly the cases that known-failures.txt names may fail, and they must.
set -euo pipefail
export LC_ALL=C
known=$(dirname "$0")/known-failures.txt
checker=$1/tools/check_corpus.py
cli=$2
status=0

for set in "${@:3}"; do
  # Its status is 1 for a crash as for a failed case, so the count on its last line decides.
  report=$(python3 "$checker" "$cli" "$set") || true
  failed=$(sed -n "s/ \[[0-9.]* s\]: .*//; T; s/^/$set: /p" <<<"$report" | sort)
  pinned=$(sed -n "/^$set: /p" "$known" | sort)
  count=${report##*$'\n'}
  echo "$set: $count"
  if [[ $failed != "$pinned" || $count != *" passed, $(grep -c . <<<"$pinned") failed" ]]; then
    echo "$report"
    diff -U0 --label "$known" --label "failing now" <(echo "$pinned") <(echo "$failed") || true
    status=1
  fi
done
exit $status
