# shellcheck shell=bash
# Shared by the project's scripts, which set $root first. The functions are quiet when all is well.

# A script's help is its opening comment. That of tools/run is the game's.
# shellcheck disable=SC2154
if [[ ${1:-} == --help && ! $0 -ef $root/tools/run ]]; then
    sed -n '1d; /^# shellcheck\|^[^#]\|^$/q; s/^# \?//p' "$0"
    exit
fi

# Installs those of the given Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's counterparts of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2 && return 1; }
}

# build PRESET [TARGET]: builds into build/PRESET.
build() {
    need_packages gcc libc6-dev binutils cmake ninja-build pkgconf libsdl2-dev libxxhash-dev \
        zlib1g-dev libminizip-dev libpng-dev libjansson-dev libcmocka-dev retroarch-dev \
        libdw-dev libseccomp-dev
    # shellcheck disable=SC2154
    local folder=$root/build/$1
    if [[ ! -f $folder/build.ninja ]]; then
        echo "Building in $folder" >&2
        quietly cmake -S "$root" --preset "$1" || return
    fi
    quietly cmake --build "$folder" --target "${2:-all}"
}

# Libraries for other targets are built once, outside the tree, for every checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/reprise

# fetch_sources PACKAGE...: unpacks Debian's source of each into $cache/sources/PACKAGE, unless it is
# there. apt gets package lists of its own, since few machines list sources.
fetch_sources() (
    local package missing=() draft options
    for package in "$@"; do
        [[ -d $cache/sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    need_packages dpkg-dev
    mkdir -p "$cache/sources"
    draft=$(mktemp -d "$cache/sources/.draft-XXXXXX")
    trap 'rm -rf "$draft"' EXIT
    cd "$draft" || return
    mkdir -p lists/partial
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Origin: $(dpkg-vendor --query Vendor)" | sort -u >sources.list
    options=(-qq -o "Dir::Etc::SourceList=$draft/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$draft/lists" -o "Dir::Cache=$draft" -o Acquire::Retries=3
        -o "APT::Sandbox::User=$(id -un)")
    quietly apt-get "${options[@]}" update || return
    for package in "${missing[@]}"; do
        quietly apt-get "${options[@]}" source --download-only --only-source "$package" || return
        quietly dpkg-source --no-copy -x "$package"_*.dsc "$package" || return
        mv -T "$package" "$cache/sources/$package" || [[ -d $cache/sources/$package ]] || return
    done
)

# build_libraries NAME COMPILER CMAKE_OPTION...: builds tools/cmake/libraries, unless that was done
# with the same recipe, sources and compiler, and prints the folder that they are in.
build_libraries() (
    local sources=(zlib jansson libpng1.6 xxhash cmocka libsdl2) recipe=$root/tools/cmake/libraries
    local folder draft
    fetch_sources "${sources[@]}" || return
    cd "$cache/sources" || return
    folder=$cache/$1-$({ cat "$recipe"/* "${sources[@]/%//debian/changelog}" && "$2" --version; } |
        sha256sum | cut -c-12)
    if [[ ! -d $folder ]]; then
        echo "Building the libraries in $folder" >&2
        draft=$(mktemp -d "$cache/.draft-XXXXXX")
        trap 'rm -rf "$draft"' EXIT
        quietly cmake -S "$recipe" -B "$draft" -G Ninja -DSOURCES="$PWD" \
            -DCMAKE_INSTALL_PREFIX="$draft/installed" "${@:3}" || return
        quietly cmake --build "$draft" --target install --parallel "$(nproc)" || return
        mv -T "$draft/installed" "$folder" || [[ -d $folder ]] || return
    fi
    echo "$folder"
)

# build_web PRESET TARGET...: builds WebAssembly modules, which the presets leave out of `all`.
build_web() {
    need_packages clang-19 lld-19 libclang-rt-19-dev-wasm32 wasi-libc
    fetch_sources zlib jansson xxhash || return
    build "$1" reprise-packer || return
    local folder=$root/build/$1
    # It may have been configured before the toolchain was there.
    grep -q reprise-web-runtime "$folder/build.ninja" || quietly cmake -S "$root" --preset "$1" || return
    quietly cmake --build "$folder" --target "${@:2}"
}
