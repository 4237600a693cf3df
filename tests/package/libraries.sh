#!/bin/sh
# solvent-cli starts without the graphics and network libraries, which would make every command slow.
# usage: libraries.sh SOLVENT_CLI
set -eu

libraries=$(ldd "$1")
echo "$libraries" | grep libglib
! echo "$libraries" | grep -E 'cairo|pango|pixbuf|gtk|soup|qrencode'
