#!/usr/bin/env bash
# Runs every linter and type check. It needs the build that ./test makes.
set -euo pipefail
cd "$(dirname "$0")/.."
tools/packages.sh lint

files() { git ls-files -z --cached --others --exclude-standard "$@"; }

echo "clang-format"
files '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
files '*.sh' | xargs -0 shellcheck play test .ci/run

echo "flake8"
/usr/bin/python3 -m flake8

echo "mypy"
for folder in art/*/; do
  /usr/bin/python3 -m mypy --no-error-summary "$folder"
done

echo "clang-tidy"
# Clang cannot read GCC's precompiled headers, so it gets compile commands without them.
cmake --preset test -B build/tidy -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
files '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy -p build/tidy --quiet 2>/dev/null
