"""Install hexmat outside the checkout, from a wheel and from git, and use it from a folder that cannot be written.

It takes minutes and needs uv and the package index, so CI leaves it out. The git install is of the last commit.
Run by root, it plays as `nobody`, who must be able to run the Python that runs this.
"""

import json
import os
import pwd
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
UV = shutil.which("uv") or str(ROOT / ".tools/bin/uv")


def run(*words: object) -> None:
    subprocess.run([str(word) for word in words], check=True)


def install(folder: Path, requirement: object) -> Path:
    """The command, in a new environment that is then made read-only."""
    run(UV, "venv", "--quiet", "--python", sys.executable, folder)
    # Copies, since taking write permission from hard links would take it from uv's cache too.
    run(UV, "pip", "install", "--quiet", "--compile-bytecode", "--link-mode=copy", "--python", folder, requirement)
    run("chmod", "-R", "a+rX,a-w", folder)
    return folder / "bin/hexmat"


def new_user(home: Path) -> dict:
    """Options for a process with an empty home. Root may write anywhere, so it gives way to `nobody`."""
    home.mkdir()
    options = {"cwd": home, "env": {"HOME": str(home), "PATH": os.defpath}, "stdin": subprocess.DEVNULL}
    if os.geteuid() != 0:
        return options
    nobody = pwd.getpwnam("nobody")
    os.chown(home, nobody.pw_uid, nobody.pw_gid)
    return options | {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def need_python(user: dict) -> None:
    python = Path(sys.executable).resolve()
    try:
        subprocess.run([python, "-c", ""], check=True, **user)
    except PermissionError:
        sys.exit(f"`nobody` may not run {python}. Run this with another Python, such as the system's.")


def compiled_kernels(home: Path) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in home.rglob("*.nbc")}


def seconds_for_a_fight(hexmat: Path, user: dict) -> float:
    start = time.monotonic()
    printed = subprocess.check_output([hexmat, "run", "exp-demo", "--bots", "--seed", "1", "--json"], **user)
    assert json.loads(printed)["over"], "the bots did not finish the fight"
    return time.monotonic() - start


def check_table(hexmat: Path, user: dict) -> None:
    words = [hexmat, "play", "exp-demo", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, **user) as server:
        try:
            link, direct = json.loads(server.stdout.readline())["referee"], build_opener(ProxyHandler({}))
            assert b"table/main.js" in direct.open(link).read()
            assert b"import" in direct.open(f"{link.partition('/seat/')[0]}/web/table/main.js").read()
        finally:
            server.terminate()


def check(folder: Path, requirement: object) -> None:
    folder.mkdir()
    user = new_user(home := folder / "home")
    need_python(user)
    hexmat = install(folder / "venv", requirement)
    first, kernels = seconds_for_a_fight(hexmat, user), compiled_kernels(home)
    assert kernels, "no kernel was kept in the user's cache folder"
    second = seconds_for_a_fight(hexmat, user)
    assert compiled_kernels(home) == kernels, "the second fight compiled again"
    check_table(hexmat, user)
    print(f"{folder.name}: the table is served; a first fight took {first:.1f} s, and a second {second:.1f} s")


def main() -> None:
    with TemporaryDirectory(prefix="hexmat-install-") as name:
        scratch = Path(name)
        scratch.chmod(0o755)
        run(UV, "build", "--quiet", "--wheel", "--out-dir", scratch / "dist", ROOT)
        check(scratch / "wheel", next((scratch / "dist").glob("*.whl")))
        check(scratch / "git", f"git+{ROOT.as_uri()}")


if __name__ == "__main__":
    main()
