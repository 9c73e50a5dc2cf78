#!/usr/bin/env bash
# Makes every asset in kit/ and games/ again. Each of these scripts also takes the names to make.
set -euo pipefail
cd "$(dirname "$0")"
../tools/packages.sh art

for folder in materials sounds drawings voices; do
  /usr/bin/python3 -B "$folder/build.py"
done
for script in models/build.py models/characters/build.py; do
  blender --background --factory-startup --python-exit-code 1 --python "$script"
done
