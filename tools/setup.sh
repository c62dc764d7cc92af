#!/bin/sh
# Installs the Debian packages that are missing: for building and testing, or with `lint` for
# the linters too.
set -eu

packages="build-essential pkg-config libyaml-dev libsqlite3-dev nettle-dev libcmocka-dev
  libsimde-dev python3 python3-yaml python3-jsonschema depqbf"
if [ "${1:-}" = lint ]; then packages="$packages clang-format clang-tidy flake8 mypy"; fi

if ! command -v dpkg-query >/dev/null; then
  echo "setup: no dpkg here. Make sure that you have nauty and the likes of:" $packages >&2
  exit 0
fi

is_installed() { dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

missing=
for package in $packages; do is_installed "$package" || missing="$missing $package"; done
has_nauty=true
is_installed libnauty2-dev || is_installed libnauty-dev || has_nauty=false
if [ -z "$missing" ] && $has_nauty; then exit 0; fi

as_root=
if [ "$(id -u)" != 0 ]; then as_root=sudo; fi
$as_root apt-get update -qq
if ! $has_nauty; then # its package was renamed after Debian 12
  if apt-cache search --names-only '^libnauty-dev$' | grep -q '^libnauty-dev '; then
    missing="$missing libnauty-dev"
  else
    missing="$missing libnauty2-dev"
  fi
fi
echo "setup: installing$missing" >&2
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
