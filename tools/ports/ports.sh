# shellcheck shell=bash
# Sourced by the scripts that cross-compile. A port is a CMake toolchain file here, NAME.cmake. All that is made for it
# is kept in build/ports/NAME: libraries/, their prefix/, and ringside/.
# shellcheck source=tools/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/../packages.sh"

ports=$root/build/ports
# shellcheck disable=SC2034 # read by the scripts that source this file
port_packages=(cmake ninja-build pkg-config dpkg-dev xz-utils bzip2 patch)

# cross_build NAME SOURCE FOLDER TARGET CMAKE_OPTION...: shows only faults, and those on standard error.
cross_build() {
    local name=$1 source=$2 folder=$ports/$1/$3 target=$4 ccache
    shift 4
    ccache=$(command -v ccache || true)
    mkdir -p "$folder"
    # pkg-config and CMake must find the port's libraries, never this machine's.
    PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$ports/$name/prefix/lib/pkgconfig \
        cmake -S "$source" -B "$folder" -G Ninja --log-level=WARNING --toolchain "$root/tools/ports/$name.cmake" \
        --no-warn-unused-cli -DCMAKE_{C,CXX}_COMPILER_LAUNCHER="$ccache" "$@" </dev/null >/dev/null
    PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$ports/$name/prefix/lib/pkgconfig CCACHE_BASEDIR=$root \
        nice cmake --build "$folder" --parallel "$(nproc)" --target "$target" </dev/null >"$folder/build.log" ||
        { grep -v '^\[' "$folder/build.log" >&2; return 1; }
}

# build_libraries NAME: fetches and builds the static libraries, and gathers their licences in prefix/notices.txt.
build_libraries() {
    [[ -f $ports/$1/prefix/notices.txt ]] || echo "Building the libraries for $1, which takes a few minutes, once" >&2
    cross_build "$1" "$root/tools/ports/libraries" libraries install \
        -DCMAKE_INSTALL_PREFIX="$ports/$1/prefix" -DSOURCES="$ports/sources"
}

# build_port NAME TARGET CMAKE_OPTION...: builds a target of Ringside's against those libraries.
build_port() {
    cross_build "$1" "$root" ringside "$2" -DCMAKE_PREFIX_PATH="$ports/$1/prefix" -DRINGSIDE_TESTS=OFF "${@:3}"
}
