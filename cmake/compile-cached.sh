#!/usr/bin/env bash
# Compiles through ccache so that all checkouts, wherever they are, share its results.
#
# usage: compile-cached.sh CCACHE CHECKOUT COMPILER ARGUMENT...
set -eu
ccache=$1 checkout=$2
shift 2
CCACHE_BASEDIR=$checkout "$ccache" "$@"

# ccache has made the dependencies' paths relative. Ninja knows generated files by their full paths,
# and would miss a spec edit until the next build.
while (($#)) && [[ $1 != -MF ]]; do shift; done
(($#)) || exit 0
relative=$(realpath --relative-to=. "$checkout")/generated/
full=$checkout/generated/
dependencies=$(<"$2")
printf '%s\n' "${dependencies//" ${relative// /\\ }"/" ${full// /\\ }"}" >"$2"
