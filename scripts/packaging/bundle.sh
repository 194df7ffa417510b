# shellcheck shell=bash
# Shared by the packages that carry their libraries with them.

# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# By Debian source package, for NOTICE.
declare -A versions=() homepages=() files=()

# Arguments: the build folder and the platform. Makes the folder $bundle, with the manual in it.
start_bundle() {
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")
    bundle=$root/build/packages/ninefold-$version-$2
    rm -rf "$bundle" "$bundle".{zip,tar.gz}
    mkdir -p "$bundle/licences"
    cp -r "$root/README.md" "$root/docs" "$bundle"
    cp "$root/resources/digits.model.notice" "$bundle/licences/digits-model.txt"
    # Debian's notices refer to these.
    cp -rL /usr/share/common-licenses "$bundle/licences/common"
}

# Arguments: a source package, its version, homepage and copyright file, and where it is bundled.
add_notice() {
    versions[$1]=$2
    homepages[$1]=$3
    files[$1]+="${files[$1]:+, }$5"
    cp "$4" "$bundle/licences/$1.txt"
}

# Arguments: a file of this system, and where it is bundled.
add_notice_of() {
    local package source source_version homepage
    # With a merged /usr, a package may know its file by either path.
    package=$({ dpkg-query --search "$1" || dpkg-query --search "${1#/usr}"; } 2>/dev/null)
    package=${package%%: *}
    read -r source source_version homepage < <(dpkg-query --show \
        --showformat='${source:Package} ${source:Version} ${Homepage}\n' "$package")
    add_notice "$source" "$source_version" "$homepage" "/usr/share/doc/${package%:*}/copyright" "$2"
}

# Fails at a library whose licence has not been looked at, or is the GPL with no exception.
write_notice() {
    local source licence
    sed "s/@VERSION@/$version/" "$root/scripts/packaging/notice.txt" >"$bundle/NOTICE"
    for source in $(printf '%s\n' "${!versions[@]}" | sort); do
        licence=$(awk -F '\t' -v name="$source" '$1 == name { print $2 }' \
            "$root/scripts/packaging/licences.tsv")
        if [[ -z $licence || ${licence/GPL-3.0-or-later WITH GCC-exception/} =~ (^|[^L])GPL ]]; then
            echo "$source (${files[$source]}) may not be bundled: see licences.tsv." >&2
            exit 1
        fi
        printf '\n%s %s\n  Licence: %s; see licences/%s.txt\n' "$source" "${versions[$source]}" \
            "$licence" "$source"
        printf '  Source:  apt-get source %s=%s\n' "$source" "${versions[$source]}"
        [[ -z ${homepages[$source]} ]] || printf '           %s\n' "${homepages[$source]}"
        fmt --width=85 <<<"${files[$source]}" | sed '1s/^/  In:      /; 2,$s/^/           /'
    done >>"$bundle/NOTICE"
}
