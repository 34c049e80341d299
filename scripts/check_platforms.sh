#!/usr/bin/env bash
# Checks the syntax of the generated C for Windows and for Arm. Build the package first.
# It needs micromamba, and Debian's gcc-mingw-w64-x86-64-win32 and gcc-aarch64-linux-gnu.
set -euo pipefail
cd "$(dirname "$0")/.."
headers=$(mktemp -d)
trap 'rm -rf "$headers"' EXIT

check() {
  local platform=$1
  shift
  micromamba create --yes --quiet --no-deps --platform "$platform" --channel conda-forge \
    --prefix "$headers/$platform" 'python>=3.14' >/dev/null
  # The headers are this Python's. Only pyconfig.h is the platform's, so it may be a release behind.
  local include=$headers/$platform-include
  cp -r "$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')" "$include"
  cp "$(find "$headers/$platform" -name pyconfig.h -print -quit)" "$include"
  find speller -name '*.pxd' | sed 's|^|build/staged/|; s|pxd$|c|' |
    xargs -P "$(nproc)" -n 8 "$@" -fsyntax-only -w -I "$include"
  echo "The C is valid for $platform."
}

# These are keywords to Microsoft's compiler.
keywords=(-D_try=goto -D_except=goto -D_finally=goto -D_leave=goto -D_asm=goto -D_based=goto)
check win-64 x86_64-w64-mingw32-gcc -DMS_WIN64 "${keywords[@]}"
check linux-aarch64 aarch64-linux-gnu-gcc
