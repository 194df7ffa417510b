# shellcheck shell=bash
# Shared by the packages that carry their libraries with them.

# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# Arguments: the build folder and the platform. Makes the folder $bundle, with the manual in it.
start_bundle() {
    local version
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")
    bundle=$root/build/packages/ninefold-$version-$2
    rm -rf "$bundle" "$bundle".{zip,tar.gz}
    mkdir -p "$bundle/licences"
    cp -r "$root/README.md" "$root/docs" "$bundle"
    cp "$root/resources/digits.model.notice" "$bundle/licences/digits-model.txt"
    # Debian's notices refer to these.
    cp -rL /usr/share/common-licenses "$bundle/licences/common"
}

# Arguments: files of this system. Adds the notices of the Debian packages that they are from.
add_notices_of() {
    local file package
    for file in "$@"; do
        # With a merged /usr, a package may know its file by either path.
        package=$({ dpkg-query --search "$file" || dpkg-query --search "${file#/usr}"; } 2>/dev/null)
        package=${package%%:*}
        cp "/usr/share/doc/$package/copyright" "$bundle/licences/$package.txt"
    done
}
