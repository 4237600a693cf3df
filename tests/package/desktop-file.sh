#!/bin/sh
# usage: desktop-file.sh FILE
set -eu

command -v desktop-file-validate >/dev/null || exit 77 # skipped
desktop-file-validate "$1"
