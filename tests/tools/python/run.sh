#!/usr/bin/env bash
# Tests the package in a build folder. The other arguments are Pythons, and the first that can load
# the package and has the tests' libraries is used. Without Gymnasium, its tests are skipped.
set -euo pipefail

export SIXTY=$1/sixty PYTHONPATH=$1/python PYTHONDONTWRITEBYTECODE=1 XDG_CACHE_HOME=$1/test-cache
tests=$(dirname "${BASH_SOURCE[0]}")

for python in "${@:2}"; do
    suffix=$("$python" -c 'import numpy, PIL, pytest, sysconfig
print(sysconfig.get_config_var("EXT_SUFFIX"))' 2>/dev/null) || continue
    [[ -f $PYTHONPATH/sixty/_native$suffix ]] && exec "$python" -m pytest -q -rs "$tests"
done
echo "No Python of the package's version has NumPy, Pillow and pytest. Tried: ${*:2}"
exit 77
