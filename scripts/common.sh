# shellcheck shell=bash
# What scripts/judge, scripts/test and scripts/lint share: system packages and the build folder.
# Everything here writes to stderr and leaves stdin alone, since both streams belong to the judge.

root=$(readlink -f "${BASH_SOURCE[0]}")
root=${root%/*/*}
build=${GRIDJUDGE_BUILD_DIR:-$root/build}

judge_packages=(g++ binutils cmake ninja-build pkgconf libfmt-dev libcli11-dev libtomlplusplus-dev
    nlohmann-json3-dev libseccomp-dev libxxhash-dev libgumbo-dev libicu-dev libpng-dev libabsl-dev
    libre2-dev)
# cmake/requirements.cmake has the same versions, for what is installed by any means.
oldest_versions=(g++:12 cmake:3.22 libfmt-dev:9 libcli11-dev:2.1 libtomlplusplus-dev:3.3 nlohmann-json3-dev:3.11)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3 python3-sortedcontainers gnugo parallel
    default-jdk-headless dpkg-dev file git)
# LeetCode's compiler. Not every distribution has it, and the judge also works with g++ alone.
clang_packages=(clang-19 libclang-rt-19-dev lld-19)

say() {
    printf '%s: %s\n' "scripts/${0##*/}" "$*" >&2
}

fail() {
    say "$@"
    exit 2
}

[[ $(uname -s) == Linux ]] || fail "the judge runs only on Linux, and this is $(uname -s); see docs/installing.md"

# Runs a command while no other of these scripts installs or builds in this clone.
exclusively() {
    {
        if ! flock --nonblock 9; then
            say "waiting for another build in $root"
            flock 9
        fi
        "$@" 9<&-
    } 9<"$root/scripts" </dev/null >&2
}

not_installed() {
    local installed package
    installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package} ' "$@" 2>/dev/null) || true
    for package; do
        [[ " $installed" == *" installed:$package "* ]] || echo "$package"
    done
}

apt_get() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
}

# The version that apt would install, without its epoch; nothing if the distribution has no such package.
offered_version() {
    LC_ALL=C apt-cache policy "$1" | sed -n -E 's/^ *Candidate: ([0-9]+:)?([0-9][0-9.]*).*/\2/p'
}

# is_older VERSION OLDEST
is_older() {
    ! printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet
}

# require_offered PACKAGE...: fails unless apt has each of these, and new enough versions of the judge's own.
require_offered() {
    local lacking=() entry package oldest version
    for package; do
        [[ $(offered_version "$package") ]] || lacking+=("$package: there is no such package")
    done
    for entry in "${oldest_versions[@]}"; do
        package=${entry%:*} oldest=${entry#*:}
        # What came by other means is CMake's to check.
        if [[ $package == g++ && ${CXX:-} ]] || grep -qsxF "$package" "$build/packages-looked-for"; then continue; fi
        version=$(offered_version "$package")
        if [[ $version ]] && is_older "$version" "$oldest"; then
            lacking+=("$package $oldest or newer: it has $version")
        fi
    done
    ((${#lacking[@]} == 0)) ||
        fail "nothing was installed, since this distribution lacks:$(printf '\n  %s' "${lacking[@]}")
docs/installing.md lists the supported systems, and says how to build on another."
}

# Fails if $CXX is a compiler that is too old. One that is not there may yet be installed.
require_named_compiler() {
    local macros oldest=12 version
    # shellcheck disable=SC2086 # CMake lets it hold arguments
    macros=$([[ ${CXX:-} ]] && $CXX -dM -E -x c++ /dev/null 2>/dev/null) || return 0
    version=$(sed -n 's/^#define __GNUC__ //p' <<<"$macros")
    if [[ $macros == *__clang_major__* ]]; then
        oldest=19 version=$(sed -n 's/^#define __clang_major__ //p' <<<"$macros")
    fi
    ((version >= oldest)) || fail "the judge needs g++ 12 or clang 19, or newer, and CXX names version $version: $CXX"
}

generator() {
    if command -v ninja >/dev/null; then echo Ninja; else echo Unix Makefiles; fi
}

# Whether CMake finds all that the judge needs as things are, such as in a conda environment.
has_requirements() {
    local scratch status=0
    scratch=$(mktemp -d)
    CMAKE_GENERATOR=$(generator) cmake -S "$root" -B "$scratch" -DBUILD_TESTING=OFF >/dev/null 2>&1 || status=$?
    rm -rf "$scratch"
    return $status
}

# Of these packages, those that are neither installed nor settled otherwise for this build folder.
to_look_for() {
    not_installed "$@" | grep -vxFf <(cat "$build/packages-looked-for" 2>/dev/null) || true
}

stop_looking_for() {
    mkdir -p "$build" && printf '%s\n' "$@" >>"$build/packages-looked-for"
}

# install_packages NEEDED... -- WANTED...
# A wanted package is installed where the distribution has it, and is looked for once per build folder. If the judge's
# requirements are met by other means, neither their packages nor clang's are installed. Without apt or without
# root it goes on, and configuring says what is missing.
install_packages() {
    local needed=() wanted=() package
    while [[ $1 != -- ]]; do
        needed+=("$1")
        shift
    done
    shift
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        is_configured ||
            say "there is no apt-get to install what Debian calls: ${needed[*]}; and, if it is to be had: $*"
        return
    fi
    if [[ $(to_look_for "${judge_packages[@]}") ]] && has_requirements; then
        stop_looking_for "${judge_packages[@]}" "${clang_packages[@]}"
    fi
    mapfile -t needed < <(to_look_for "${needed[@]}")
    mapfile -t wanted < <(to_look_for "$@")
    ((${#needed[@]} + ${#wanted[@]} > 0)) || return 0

    require_named_compiler
    say "missing system packages: ${needed[*]} ${wanted[*]}"
    if ((EUID != 0)) && ! { command -v sudo >/dev/null && sudo true; }; then
        say "cannot become root to install them; going on without"
    else
        apt_get update || say "could not refresh the package lists; using those at hand"
        ((${#needed[@]} == 0)) || require_offered "${needed[@]}"
        for package in "${wanted[@]}"; do
            if [[ $(offered_version "$package") ]]; then
                needed+=("$package")
            else
                say "this distribution has no $package; going on without"
            fi
        done
        if ((${#needed[@]} > 0)); then
            say "installing ${needed[*]}"
            apt_get install --yes --no-install-recommends "${needed[@]}" || fail "could not install ${needed[*]}"
        fi
    fi
    stop_looking_for "${wanted[@]}"
}

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"
}

# Whether the build folder is ready for this clone, where it lies now, and for $CXX.
is_configured() {
    [[ -e $build/CMakeCache.txt && (-e $build/build.ninja || -e $build/Makefile) ]] || return 1
    [[ $(cached CMAKE_HOME_DIRECTORY) -ef $root ]] || return 1
    local compiler
    compiler=$(command -v "${CXX:-}") || return 0
    [[ $compiler -ef $(command -v "$(cached CMAKE_CXX_COMPILER)") ]]
}

# configure CMAKE_OPTION...
configure() {
    command -v cmake >/dev/null || fail "there is no cmake; the judge needs 3.22 or newer. See docs/installing.md"
    if ! is_configured; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" "$build/build.ninja" "$build/Makefile"
    fi
    CMAKE_GENERATOR=$(generator) cmake -S "$root" -B "$build" --log-level=WARNING "$@" ||
        fail "could not configure $build; docs/installing.md says what the judge needs"
}

install_test_packages() {
    install_packages "${judge_packages[@]}" "${test_packages[@]}" -- "${clang_packages[@]}" chromium
}

# configure_with_tests CMAKE_OPTION...
configure_with_tests() {
    configure -DBUILD_TESTING=ON "$@"
}

# build_target TARGET. Silent when there is nothing to do.
build_target() {
    local cores gibibytes
    cores=$(nproc)
    gibibytes=$(awk '/^MemTotal:/ { print int($2 / 1048576) + 1 }' /proc/meminfo)
    cmake --build "$build" --target "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$((cores < gibibytes ? cores : gibibytes))}" |
        sed -u -E '/Re-checking globbed directories|^ninja: no work to do|\] Built target /d' ||
        fail "the build failed"
}
