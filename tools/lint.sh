#!/usr/bin/env bash
# Runs every linter and type check.
set -euo pipefail
cd "$(dirname "$0")/.."
tools/packages.sh lint

files() { git ls-files -z --cached --others --exclude-standard "$@"; }

echo "clang-format"
files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror

echo "shellcheck"
files '*.sh' | xargs -0 shellcheck play test .ci/run

echo "flake8"
/usr/bin/python3 -m flake8

echo "mypy"
for folder in art/*/; do
  /usr/bin/python3 -m mypy --no-error-summary "$folder"
done

echo "clang-tidy"
# Most of its time goes on library headers, so it reads each target as one file. The price is that
# two files of one target cannot use the same private name.
env -u CREAK_STRICT cmake --preset test -B build/tidy -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
  -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
find build/tidy -name 'unity_*.cxx' -print0 |
  xargs -0 -n 1 -P "$(nproc)" clang-tidy-19 -p build/tidy --quiet --config-file=.clang-tidy
