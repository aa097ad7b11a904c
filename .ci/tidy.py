#!/usr/bin/env python3
"""Runs clang-tidy on every source file, given a unity build's folder.

Most of clang-tidy's time goes on the headers of Qt and the standard library, so each target's files
are checked as one translation unit. A unit that has passed is skipped until something that it reads changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "chaselab-tidy"


@dataclass
class Unit:
    flags: list[str]
    sources: list[str] = field(default_factory=list)


def clang_flags(command: str) -> list[str]:
    """Keeps what decides the meaning of the code. GCC's other flags mean nothing to Clang."""
    words = shlex.split(command)
    return [
        word
        for before, word in zip(words, words[1:])
        if word.startswith(("-D", "-I", "-std=", "-isystem", "-fPIC")) or before == "-isystem"
    ]


def units_of(build: Path) -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.parent.name == "Unity" or not source.is_relative_to(build):
            target = Path(entry["command"].split(".dir/")[0].split()[-1]).name
            units.setdefault(target, Unit(clang_flags(entry["command"]))).sources.append(str(source))
    # These are built by other presets and projects. Each has its own entry point.
    plain = ["-std=c++20", f"-I{ROOT}", *(f"-I{ROOT}/core/{part}" for part in ("include", "engine", "tools"))]
    for source in [*ROOT.glob("tests/fuzz/*.cpp"), *ROOT.glob("examples/*/*.cpp")]:
        units[f"{source.parent.name}-{source.stem}"] = Unit(plain, [str(source)])
    return units


def fingerprint(whole: Path, unit: Unit) -> str | None:
    """Of all that decides the outcome. None if the unit's headers cannot be listed."""
    listing = subprocess.run(["g++", "-M", *unit.flags, str(whole)], capture_output=True, text=True, check=False)
    if listing.returncode != 0:
        return None
    # A rule for make, in which a backslash comes before a line's end or a space in a name.
    words = re.findall(r"(?:\\ |[^\s\\])+", listing.stdout)[1:]
    digest = hashlib.sha256(subprocess.check_output(["clang-tidy", "--version"]).split(b"Host CPU")[0])
    digest.update(shlex.join(unit.flags).encode())
    for file in [ROOT / ".clang-tidy", Path(__file__), *(Path(word.replace("\\ ", " ")) for word in words)]:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def check(build: Path, name: str, unit: Unit) -> bool:
    whole = build / f"tidy-{name}.cpp"
    includes = (f'#include "{source}"\n#undef HWY_TARGET_INCLUDE\n' for source in unit.sources)
    whole.write_text("#define HWY_COMPILE_ONLY_STATIC\n" + "".join(includes))
    key = fingerprint(whole, unit)
    if key is not None and (PASSES / key).exists():
        print(f"{name}: unchanged", flush=True)
        return True
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(whole), "--", *unit.flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"{name}: ok" if result.returncode == 0 else result.stdout + result.stderr, flush=True)
    if key is not None and result.returncode == 0:
        PASSES.mkdir(parents=True, exist_ok=True)
        (PASSES / key).touch()
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = sys.argv[2:]
    units = [(name, unit) for name, unit in units_of(build).items() if not wanted or name in wanted]
    units.sort(key=lambda item: -len(item[1].sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda item: check(build, *item), units))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
