"""Checks that each pin in constraints.txt has a wheel on each system, so that nobody has to compile one."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

CONSTRAINTS = Path(__file__).resolve().parents[1] / "constraints.txt"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "macosx_13_0_arm64": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "macosx_13_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "win_amd64": {"sys_platform": "win32", "platform_machine": "AMD64"},
}
"""The oldest release of each that we support, by its wheels' tags, and how it describes itself."""


def compiled_pins(system: dict[str, str]) -> list[Requirement]:
    """pip would test the pins' conditions against this machine, whatever --platform says."""
    lines = (line.partition("#")[0].strip() for line in CONSTRAINTS.read_text().splitlines())
    pins = map(Requirement, filter(None, lines))
    return [pin for pin in pins if _is_compiled(pin) and (not pin.marker or pin.marker.evaluate(system))]


def _is_compiled(pin: Requirement) -> bool:
    """The wheel that is installed here shows whether one wheel serves every system."""
    return "-none-any" not in distribution(pin.name).read_text("WHEEL")


def faults(platform: str) -> list[str]:
    found, pins = [], compiled_pins(SYSTEMS[platform])
    for python in PYTHONS:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
            command += [f"--platform={platform}", f"--python-version={python}", f"--dest={folder}"]
            ran = subprocess.run(
                command + [pin.name + str(pin.specifier) for pin in pins], capture_output=True, text=True
            )
            if ran.returncode:
                errors = [line for line in ran.stderr.splitlines() if line.startswith("ERROR")]
                found.append(f"{platform}, Python {python}: {errors[-1] if errors else 'pip failed'}")
            # The largest wheels serve every later Python too, and need not be fetched again.
            wheels = (parse_wheel_filename(wheel.name) for wheel in Path(folder).iterdir())
            done = {name for name, *_, tags in wheels if any(tag.abi in ("abi3", "none") for tag in tags)}
            pins = [pin for pin in pins if canonicalize_name(pin.name) not in done]
    return found


def main() -> None:
    with ThreadPoolExecutor() as threads:
        found = [fault for each in threads.map(faults, SYSTEMS) for fault in each]
    if found:
        sys.exit("\n".join(found))
    print(f"ok: every pin has a wheel for macOS and Windows, on Python {PYTHONS[0]} to {PYTHONS[-1]}")


if __name__ == "__main__":
    main()
