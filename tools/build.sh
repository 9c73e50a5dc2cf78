#!/usr/bin/env bash
# Configures and builds one of the presets in CMakePresets.json.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ -e build/creak ]] || echo "Building Creak. The first time takes a few minutes."
cmake --preset "$1" --log-level=WARNING >/dev/null
cmake --build --preset "$1" --parallel "$(nproc)"
