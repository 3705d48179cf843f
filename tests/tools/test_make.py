"""How the Makefile sets up a checkout, with stand-ins for the programs that it calls."""

import shutil
import subprocess
import sys

import pytest

from support.device import ROOT

# Answers `-c` as that version would, makes a venv that holds itself, and installs nothing.
PYTHON = """#!/bin/sh
case "$1 $2" in
  -c*) exec '{real}' -Sc "import sys; sys.version_info = {version}; sys.modules['pip'] = sys; $2";;
  '-m venv') mkdir -p "$3/bin" && cp "$0" "$3/bin/python"; exit {venv_status};;
esac
"""


def write_program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script)
    path.chmod(0o755)


def write_python(path, version, venv_status=0):
    script = PYTHON.format(real=sys.executable, version=version, venv_status=venv_status)
    write_program(path, script)


@pytest.fixture
def make(tmp_path):
    for name in ("Makefile", "pyproject.toml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "bin").mkdir()
    for name in ("cp", "make", "mkdir", "rm", "touch"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))

    def run(target):
        path = {"PATH": str(tmp_path / "bin")}
        return subprocess.run(
            ["make", target], cwd=tmp_path, env=path, capture_output=True, text=True, check=False
        )

    return run


@pytest.mark.parametrize("target", ["play", "test", "wheel"])
@pytest.mark.parametrize("version", [(3, 9), (3, 10), None])
def test_an_old_or_missing_python_is_explained(make, tmp_path, target, version):
    if version:
        write_python(tmp_path / "bin/python3", version)
    done = make(target)
    assert done.returncode
    assert "Cluegiver needs Python 3.11 or later" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_half_a_venv_is_explained_and_removed(make, tmp_path):
    write_python(tmp_path / "bin/python3", (3, 11), venv_status=1)
    assert "python3-venv" in make("play").stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("left", ["old", "gone"])
def test_a_broken_venv_is_made_again(make, tmp_path, left):
    write_python(tmp_path / "bin/python3", (3, 11))
    python = tmp_path / ".venv/bin/python"
    write_python(python, (3, 9))
    (tmp_path / ".venv/.installed").touch()
    if left == "gone":
        python.unlink()
        python.symlink_to(tmp_path / "uninstalled")
    done = make(".venv/.installed")
    assert done.returncode == 0
    assert "pip install" in done.stdout
    assert python.read_text() == (tmp_path / "bin/python3").read_text()


def test_a_sound_venv_is_kept_whichever_python_is_on_path(make, tmp_path):
    write_python(tmp_path / "bin/python3", (3, 9))
    write_python(tmp_path / ".venv/bin/python", (3, 12))
    assert "pip install" in make(".venv/.installed").stdout
    assert "up to date" in make(".venv/.installed").stdout


@pytest.mark.parametrize("version", ["18.19.0", None])
def test_an_old_or_missing_node_is_explained(make, tmp_path, version):
    write_program(tmp_path / "bin/npm", "#!/bin/sh\nmkdir node_modules")
    if version:
        fake = f"Object.defineProperty(process.versions, 'node', {{value: '{version}'}})"
        script = f"#!/bin/sh\nexec '{shutil.which('node')}' -e \"{fake}; $2\""
        write_program(tmp_path / "bin/node", script)
    assert "Cluegiver needs Node 20 or later" in make("node_modules/.installed").stderr
    assert not (tmp_path / "node_modules").exists()
