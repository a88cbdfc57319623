#!/usr/bin/env bash
# Installs the Python package with pip, from a git URL and from a checkout, and tests it once the
# source is gone. The arguments are the source and build folders, and a Python that has pip,
# scikit-build-core and all the tests' libraries.
set -euo pipefail

source=$1
build=$2
python=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The repository holds the source as it is now.
mkdir repository clones
tar -C "$source" -c .gitignore CMakeLists.txt LICENSE pyproject.toml core docs platform roms tools tests/released |
    tar -C repository -x
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm Source

# The ordinary build tests the optimised module, so this one saves time with -O0.
install() {
    "$python" -m pip install --quiet --no-build-isolation --no-index --no-deps --root-user-action=ignore \
        "-Cbuild-dir=$scratch/build" -Ccmake.define.CMAKE_CXX_FLAGS_RELEASE=-O0 "$@"
}
# pip's own clone then serves as the checkout, so that nothing is compiled twice.
TMPDIR=$scratch/clones install --no-clean --target from-url "git+file://$scratch/repository"
(cd clones/pip-req-build-* && install --target "$scratch/from-checkout" .)
if grep -qi '^SDL2_DIR' build/CMakeCache.txt; then exit 1; fi
rm -rf repository clones build
diff -r --exclude=__pycache__ from-url/sixty from-checkout/sixty
ls from-url/sixty/{py.typed,_native.pyi}
ls -d "from-url/$("$build/sixty" --version | tr ' ' -).dist-info"

# Each library that is needed is either carried, or is the C or C++ runtime.
readelf --dynamic from-url/sixty/_native.*.so from-url/sixty/libraries/* | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' |
    while read -r library; do
        [[ $library =~ ^(ld-linux|lib(c|m|gcc_s|stdc\+\+)\.so) ]] || ls "from-url/sixty/libraries/$library" >/dev/null
    done

# A library that this machine lacks is made by renaming one.
mv from-checkout/sixty/libraries/lib{pugixml,missing}.so.1
sed -i 's/libpugixml\.so/libmissing.so/' from-checkout/sixty/{_native.*.so,libraries/libmissing.so.1}
PYTHONPATH=from-checkout "$python" -c 'import sixty; sixty.Console("maze").step()'

mv from-url moved
SIXTY=$build/sixty XDG_CACHE_HOME=$build/test-cache PYTHONPATH=$scratch/moved PYTHONDONTWRITEBYTECODE=1 \
    "$python" -m pytest -q "$source/tests/tools/python" -k 'bundled_game or earlier_release or versions'
