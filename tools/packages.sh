# shellcheck shell=bash
# Sourced by tools/run, tools/test and .ci/run: the Debian packages that each needs, and how to install and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # read by the scripts that source this file
run_packages=(gcc libc6-dev make cmake pkg-config libcjson-dev libcsv-dev libsodium-dev libutf8proc-dev zlib1g-dev
    libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libfontconfig-dev libexpat1-dev libfribidi-dev libharfbuzz-dev
    libsndfile1-dev fonts-inter)
# shellcheck disable=SC2034
test_packages=("${run_packages[@]}" libcmocka-dev python3 python3-jsonschema python3-pil xvfb xdotool xclip x11-xkb-utils libgl1-mesa-dri
    ffmpeg jq parallel locales git file dpkg-dev man-db desktop-file-utils)

# Installs those of the named packages that are missing, saying so first. Off Debian it can only list them.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update --quiet=2 </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --quiet=2 --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Builds a target in build/. Nothing goes to standard output or is read from standard input: those are the program's.
build_target() {
    cmake -S "$root" -B "$root/build" --log-level=WARNING </dev/null >/dev/null
    if [[ -x $root/build/ringside ]]; then
        cmake --build "$root/build" --parallel "$(nproc)" --target "$1" </dev/null >/dev/null
    else
        cmake --build "$root/build" --parallel "$(nproc)" --target "$1" </dev/null >&2
    fi
}
