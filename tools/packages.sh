#!/usr/bin/env bash
# Installs whichever Debian packages are missing from the named sets: play, test, lint, art.
set -euo pipefail

declare -A sets=(
  [play]="g++ cmake ninja-build mold pkg-config
    libsdl2-dev libepoxy-dev libglm-dev libembree-dev librecast-dev libopenal-dev libsndfile1-dev
    libmeshoptimizer-dev
    libyaml-dev libtinygltf-dev libstb-dev libfreetype-dev libharfbuzz-dev libcli11-dev libfmt-dev
    nlohmann-json3-dev libgl1 libegl1 libgl1-mesa-dri libegl-mesa0 libglx-mesa0
    fonts-ebgaramond fonts-3270 fonts-dejavu-core"
  [test]="libgtest-dev libgmock-dev libbenchmark-dev python3 python3-pil xvfb xdotool"
  [lint]="git clang-format-19 clang-tidy-19 flake8 mypy python3-numpy shellcheck"
  [art]="blender python3-numpy python3-scipy python3-pil python3-yaml sox flite"
)

if ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian, so nothing is installed. $0 lists what Creak needs." >&2
  exit 0
fi

missing=()
for set in "$@"; do
  for package in ${sets[$set]}; do
    status=$(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null || true)
    [[ " $status" == *" installed "* ]] || missing+=("$package")
  done
done
((${#missing[@]} > 0)) || exit 0

echo "Installing these Debian packages: ${missing[*]}"
as_root=()
if ((EUID != 0)); then
  echo "That needs root, so sudo may ask for your password."
  as_root=(sudo)
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq --yes --no-install-recommends "${missing[@]}"
