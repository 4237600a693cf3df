#!/bin/sh
# usage: metainfo.sh FILE
# Solvent has no home page. AppStream 1.0 must be told to allow that, and 0.16 refuses to be told.
set -eu

command -v appstreamcli >/dev/null || exit 77 # skipped

case $(appstreamcli --version) in
  *' 0.'*) exec appstreamcli validate --no-net --explain "$1" ;;
  *) exec appstreamcli validate --no-net --explain --override url-homepage-missing=info "$1" ;;
esac
