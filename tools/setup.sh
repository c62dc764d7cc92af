#!/bin/sh
# Installs the Debian packages that are missing: for building; with `test` also for the tests, which
# run two browsers, pip, LaTeX and GNU parallel; with `lint` for the linters; with `clang` for fuzzing and
# the other runs under clang; with `coverage` for that report; with `deb` for the Debian package;
# with `proved` for the checker that is proved in Coq.
set -eu

packages="build-essential pkg-config libyaml-dev libsqlite3-dev libmd-dev libcmocka-dev
  libutf8proc-dev zlib1g-dev libsimde-dev python3 python3-yaml python3-jsonschema depqbf"
for purpose in "$@"; do
  case $purpose in
  test) packages="$packages chromium chromium-driver python3-selenium parallel locales
    texlive-latex-base texlive-pictures poppler-utils librsvg2-bin groff-base zsh strace
    busybox sqlite3 rsync firefox-esr python3-websocket python3-pip python3-setuptools python3-wheel
    python3-matplotlib" ;;
  lint) packages="$packages clang clang-format clang-tidy flake8 mypy" ;;
  clang) packages="$packages clang libclang-rt-dev" ;;
  coverage) packages="$packages gcovr" ;;
  proved) packages="$packages coq ocaml-nox ocaml-findlib libzarith-ocaml-dev" ;;
  deb) packages="$packages debhelper" ;;
  *) echo "usage: tools/setup.sh [test] [lint] [clang] [coverage] [deb] [proved]" >&2; exit 2 ;;
  esac
done

if ! command -v dpkg-query >/dev/null; then
  echo "setup: no dpkg here. Make sure that you have nauty, CaDiCaL and the likes of:" $packages >&2
  exit 0
fi

is_installed() { dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }
is_offered() { apt-cache search --names-only "^$1\$" | grep -q "^$1 "; }
has_nauty() { is_installed libnauty2-dev || is_installed libnauty-dev; }
has_cadical() { # perhaps one that was built from its source
  is_installed libcadical-dev ||
    echo '#include <ccadical.h>' | ${CC:-cc} ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1
}

missing=
for package in $packages; do is_installed "$package" || missing="$missing $package"; done
if [ -z "$missing" ] && has_nauty && has_cadical; then exit 0; fi

as_root=
if [ "$(id -u)" != 0 ]; then as_root=sudo; fi
$as_root apt-get update -qq
if ! has_nauty; then # its package was renamed after Debian 12
  if is_offered libnauty-dev; then nauty=libnauty-dev; else nauty=libnauty2-dev; fi
  missing="$missing $nauty"
fi
if ! has_cadical && is_offered libcadical-dev; then missing="$missing libcadical-dev"; fi
if [ -n "$missing" ]; then
  echo "setup: installing$missing" >&2
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
fi

if ! has_cadical; then
  cat >&2 <<'END'
setup: this system offers no libcadical-dev. Everything else is installed.
Get CaDiCaL's source from https://github.com/arminbiere/cadical, and in its folder run:
  ./configure && make
  sudo cp build/libcadical.a /usr/local/lib
  sudo cp src/ccadical.h /usr/local/include
Then run this again.
END
  exit 1
fi
