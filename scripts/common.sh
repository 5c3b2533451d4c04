# shellcheck shell=bash
# What scripts/judge, scripts/test and scripts/lint share: system packages and the build folder.
# Everything here writes to stderr and leaves stdin alone, since both streams belong to the judge.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=${GRIDJUDGE_BUILD_DIR:-$root/build}

judge_packages=(g++ binutils cmake ninja-build pkg-config libfmt-dev libcli11-dev libtomlplusplus-dev
    nlohmann-json3-dev libseccomp-dev libxxhash-dev libgumbo-dev libicu-dev libpng-dev libabsl-dev
    libre2-dev)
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

# install_packages NEEDED... -- WANTED...
# A wanted package is installed where the distribution has it, and is looked for once per build folder.
# If packages cannot be installed they are listed and the build goes ahead: they may be there by other means.
install_packages() {
    local needed=() wanted=() package
    while [[ $1 != -- ]]; do
        needed+=("$1")
        shift
    done
    shift
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [[ -e $build/CMakeCache.txt ]] || say "this needs what Debian calls: ${needed[*]}; it can also use: $*"
        return
    fi
    mapfile -t needed < <(not_installed "${needed[@]}")
    for package in $(not_installed "$@"); do
        grep -qsxF "$package" "$build/packages-looked-for" || wanted+=("$package")
    done
    ((${#needed[@]} + ${#wanted[@]} > 0)) || return 0

    say "missing system packages: ${needed[*]} ${wanted[*]}"
    if ((EUID != 0)) && ! { command -v sudo >/dev/null && sudo true; }; then
        say "cannot become root to install them; going on without"
    else
        apt_get update || say "could not refresh the package lists; using those at hand"
        for package in "${wanted[@]}"; do
            if LC_ALL=C apt-cache policy "$package" | grep 'Candidate: [0-9]' >/dev/null; then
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
    mkdir -p "$build" && printf '%s\n' "${wanted[@]}" >>"$build/packages-looked-for"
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
    local generator=()
    if ! is_configured; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" "$build/build.ninja" "$build/Makefile"
        if command -v ninja >/dev/null; then generator=(-G Ninja); fi
    fi
    cmake -S "$root" -B "$build" --log-level=WARNING "${generator[@]}" "$@" ||
        fail "could not configure $build; the judge needs: ${judge_packages[*]}"
}

install_test_packages() {
    install_packages "${judge_packages[@]}" "${test_packages[@]}" -- "${clang_packages[@]}" chromium
}

# configure_with_tests CMAKE_OPTION...
configure_with_tests() {
    configure -DBUILD_TESTING=ON -DGRIDJUDGE_WERROR=ON "$@"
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
