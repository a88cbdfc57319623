# shellcheck shell=bash
# What the tests of the command line in a shell share. Their argument is the path of `sixty`.
set -euo pipefail

# shellcheck disable=SC2034 # The tests use it.
sixty=$1
# shellcheck disable=SC2034 # The tests use it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=${sixty%/*}/test-cache

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Waiting on what can be seen lets a slow machine pass too.
eventually() {
    for _ in $(seq 600); do
        if "$@"; then return; fi
        sleep 0.05
    done
    fail "never true: $*"
}

# refuses PATTERN COMMAND...: it must exit with status 2, and say something that matches.
refuses() {
    local status=0
    "${@:2}" 2>refusal.txt || status=$?
    if ((status != 2)) || ! grep -Eq "$1" refusal.txt; then
        fail "${*:2}: status $status, and: $(head -c 500 refusal.txt)"
    fi
}
