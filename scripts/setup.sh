# shellcheck shell=bash
# Sourced by the other scripts. `set_up [OPTIONS FOR UV SYNC]` brings .venv in line with uv.lock and puts it on PATH.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
    echo "hexmat: $*" >&2
    exit 1
}

find_python() {
    local name
    for name in python3 python python3.{14,13,12,11}; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$name" -c 'import sys; print(sys.executable)'
            return
        fi
    done
    fail "Python 3.11 or newer is needed, but PATH has $(python3 --version 2>/dev/null || echo "no python3")." \
        "Install a newer one and run this again."
}

find_uv() {
    local python=$1 tools=$root/.tools
    command -v uv && return
    if [[ ! -x $tools/bin/uv ]]; then
        echo "hexmat: installing uv into $tools" >&2
        "$python" -m venv --clear "$tools" >&2 ||
            fail "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
        "$tools/bin/python" -m pip install --quiet --disable-pip-version-check uv >&2 ||
            fail "pip could not install uv. Check the network, or install uv yourself."
    fi
    echo "$tools/bin/uv"
}

set_up() {
    local python uv
    python=$(find_python) || exit
    uv=$(find_uv "$python") || exit
    # Naming an interpreter would make uv rebuild a sound environment that was made with another.
    [[ -x $root/.venv/bin/python ]] && python=$root/.venv/bin/python
    unset VIRTUAL_ENV
    UV_PROJECT_ENVIRONMENT=$root/.venv "$uv" sync --quiet --locked --compile-bytecode --project "$root" --python "$python" "$@" ||
        fail "the dependencies could not be installed; uv gives the reason above."
    export PATH=$root/.venv/bin:$PATH
}

# Installs Debian packages where that needs no password, as in a container.
install_as_root() {
    ((EUID == 0)) && command -v apt-get >/dev/null || return
    echo "hexmat: installing $*" >&2
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"; } >/dev/null
}

# Never fails, so that the other tests can run: without a browser, those that need one fail and say why.
set_up_browser() {
    local finder=$root/tests/browser/chromium.py
    if [[ -n ${HEXMAT_BROWSER:-} ]] || python "$finder"; then
        return
    fi
    # Debian has this package, and Ubuntu does not.
    install_as_root chromium-headless-shell fonts-dejavu-core ||
        playwright install --no-shell chromium >&2 ||
        echo "hexmat: no browser could be installed." >&2
}

set_up_node() {
    command -v npm >/dev/null || install_as_root nodejs npm ||
        fail "Node.js and npm are needed to check the front end. Install them and run this again."
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --prefix "$root" --no-audit --no-fund --loglevel=error
}
