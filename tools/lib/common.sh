# shellcheck shell=bash
# What every dev command starts from: packages, Python environments and build folders.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath -m "${TONGS_BUILD:-$root/build}")
jobs=${TONGS_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export PYTHONDONTWRITEBYTECODE=1

say() { echo "dev: $*" >&2; }

die() {
    say "$@"
    exit 2
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    echo "$output" >&2
    return 1
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]; }

# need PACKAGE...: installs those of these Debian packages that are missing. Where it cannot, it names them and goes on,
# since the same programs may have come another way.
need() {
    if ! command -v apt-get >/dev/null; then
        say "this needs what Debian calls: $*"
        return
    fi
    # apt waits for another installation but not for another update, so two dev commands take turns.
    local package missing=()
    local apt=(flock "$root/dev" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
    for package; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    if ((EUID != 0)); then
        apt=(sudo "${apt[@]}")
        if ! sudo -n true 2>/dev/null && ! { [ -t 0 ] && command -v sudo >/dev/null && sudo -v; }; then
            say "that takes root. Run: apt-get install ${missing[*]}"
            return
        fi
    fi
    quietly "${apt[@]}" update || true # one dead source must not stop the others
    quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null ||
        say "could not install ${missing[*]}"
}

# python_environment NAME PACKAGE...: prints the bin folder of an environment with those packages, which it makes on
# first use, from conda-forge if micromamba is there and else with pip. Write CONDA/PIP where their names differ.
python_environment() {
    local folder=$build/environments/$1
    shift
    if [ "$(cat "$folder/packages" 2>/dev/null)" != "$*" ]; then
        rm -rf "$folder"
        if command -v micromamba >/dev/null; then
            say "installing ${*%/*} from conda-forge in $folder"
            quietly micromamba create -y -p "$folder" -c conda-forge python=3.12 pip "${@%/*}" || return
        else
            need python3 python3-venv
            say "installing ${*#*/} with pip in $folder"
            quietly python3 -m venv "$folder" && quietly "$folder/bin/pip" install "${@#*/}" || return
        fi
        echo "$*" >"$folder/packages"
    fi
    echo "$folder/bin"
}

# Prints the path of a Python that has the reference software.
torch_python() {
    local bin
    if [ -n "${TONGS_TORCH_PYTHON:-}" ]; then
        echo "$TONGS_TORCH_PYTHON"
    else
        bin=$(python_environment torch pytorch-cpu/torch numpy safetensors joblib lz4 \
            scikit-learn pandas dill cloudpickle \
            dask distributed fsspec aiohttp requests scikit-build-core python-build/build) && echo "$bin/python"
    fi
}

need_libraries() {
    need gcc libc6-dev binutils cmake ninja-build zlib1g-dev \
        libisal-dev libdeflate-dev liblzma-dev libbz2-dev liblz4-dev libzstd-dev libseccomp-dev
}

# configure FOLDER CMAKE_ARGUMENT...
configure() {
    need_libraries
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    quietly cmake -S "$root" -B "$@"
}

# compile FOLDER [TARGET...]
compile() {
    local keep_going=(-k)
    [ ! -f "$1/build.ninja" ] || keep_going=(-k 0)
    quietly cmake --build "$1" --parallel "$jobs" --target "${2:-all}" "${@:3}" -- "${keep_going[@]}" 2>&1 |
        sed '/^\[.*\] \(Building\|Linking\|Built\)/d' >&2
}

# build_variant NAME CMAKE_ARGUMENT...: builds everything, tests included unless told otherwise, in $build/NAME.
build_variant() {
    need libcmocka-dev
    say "building $build/$1"
    configure "$build/$1" -DTONGS_INSTALL=OFF "${@:2}" && compile "$build/$1"
}

# Leaves the optimised command and library at $build/tongs and $build/libtongs.a.
build_release() {
    [ -x "$build/tongs" ] || say "building $build/tongs"
    configure "$build" -DBUILD_TESTING=OFF && compile "$build"
}

# Prints the path of the Python that Debian's packages serve, or elsewhere of the usual one.
system_python() { if is_installed python3; then echo /usr/bin/python3; else command -v python3; fi; }

# Leaves the optimised Python package in $build/python. It works in any later Python too.
build_python() {
    need python3 python3-dev python3-numpy
    configure "$build" -DBUILD_TESTING=OFF -DTONGS_PYTHON=ON -DPython_EXECUTABLE="$(system_python)" &&
        compile "$build" tongs_python
}
