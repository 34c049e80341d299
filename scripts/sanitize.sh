#!/usr/bin/env bash
# Runs tests on a copy of the tree whose compiled modules are built with AddressSanitizer and UBSan.
# It needs GCC on Linux, and the extras test and lint. Arguments go to pytest. By default it
# runs the tests that give the compiled modules random text, random markup and damaged files.
set -euo pipefail
cd "$(dirname "$0")/.."

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git ls-files -z | xargs -0 cp --parents --target-directory="$copy"
cd "$copy"
[ $# -gt 0 ] || set -- tests/test_{properties,model_files,search,correct,suggest,markup,priors,queries,languages,source_code}.py

# -fno-wrapv undoes one of Python's own flags, which would hide signed overflow.
checks="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
CFLAGS="$checks -fno-wrapv" LDFLAGS="$checks" python setup.py --quiet build_ext

# Python's own allocator would hide overruns, and Python does not free everything at exit.
export PYTHONPATH=$copy PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0
LD_PRELOAD="$(gcc -print-file-name=libasan.so) $(gcc -print-file-name=libstdc++.so)" \
  python -m pytest --capture=sys "$@"
