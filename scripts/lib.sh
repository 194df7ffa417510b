# shellcheck shell=bash
# Shared by the scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # The scripts use it.
jobs=$(getconf _NPROCESSORS_ONLN)

# Debian package names. A bare system has no font, and the platform plugins are only recommended.
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins libcups2-dev fontconfig
    libopencv-imgproc-dev qt6-pdf-dev qt6-image-formats-plugins qt6-l10n-tools
    libqrcodegencpp-dev libminizip-dev libxml2-dev)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

install_packages() {
    local missing=() as_root=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    # One broken source fails the update, though the others may well have what is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

name_missing_tools() {
    local missing=()
    command -v "${CXX:-c++}" >/dev/null || missing+=("a C++20 compiler (g++ 12 or clang 16, or later)")
    command -v cmake >/dev/null || missing+=("CMake 3.25 or later")
    command -v make >/dev/null || command -v ninja >/dev/null || missing+=("make or ninja")
    command -v qmake6 >/dev/null || command -v qtpaths6 >/dev/null ||
        [[ -n ${CMAKE_PREFIX_PATH:-}${Qt6_DIR:-} ]] ||
        missing+=("Qt 6.4 or later with Widgets and Test (or set CMAKE_PREFIX_PATH to it)")
    ((${#missing[@]} > 0)) || return 0
    echo "This system has no apt, so please install:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    exit 1
}

# Arguments: packages that are needed besides those for the build.
prepare() {
    if has_apt; then
        install_packages "${build_packages[@]}" "$@"
    else
        name_missing_tools
    fi
    # Ninja keeps all cores busy, where make builds one layer at a time. A preset cannot choose its
    # generator by what is installed, and a folder that is configured already keeps its own.
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
}

# Arguments: a preset, then options for CMake.
configure() {
    cmake -S "$root" --preset "$@" --log-level=WARNING >/dev/null
}

build_programs() {
    configure release
    cmake --build "$root/build/release" --parallel "$jobs" --target ninefold-programs
}

# Arguments: a preset. One test more than there are cores, since many spend their time waiting.
run_tests() {
    ctest --preset "$1" --parallel "$((jobs + 1))"
}
