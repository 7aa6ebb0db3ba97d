"""Compile the C kernel with zig: `python -m tools.build_kernel [--wasm]`."""

import argparse
import platform
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "src" / "ninefold" / "kernel"
ZIG = [sys.executable, "-m", "ziglang"]
FLAGS = ["-O3", "-std=c2x", "-Wall", "-Werror", "-ffreestanding", "-fPIC", "-fvisibility=hidden"]
FLAGS += ["-fno-stack-protector", "-g0"]
OLDEST_MACOS = 11
"""The first with Apple's processors. The wheel's tag promises it; zig would choose a recent one."""


sys.path.insert(0, str(ROOT / "src"))  # the wheel's build runs this before anything is installed
from ninefold.grid.rules import CLASSIC  # noqa: E402
from ninefold.grid.sets import set_of  # noqa: E402
from ninefold.kernel.builds import CLASSIC_BUILD, GENERAL_BUILD, SCANNER_BUILD, Build  # noqa: E402

BUILDS = (CLASSIC_BUILD, GENERAL_BUILD, SCANNER_BUILD)


def tables_header() -> str:
    """The classic rules as C tables, so that they are defined in one place."""

    def cells(value: int) -> str:
        words = [(value >> shift & (1 << 64) - 1, shift) for shift in range(0, 256, 64)]
        return " | ".join(f"(Cells){word:#x}ull << {shift}" for word, shift in words if word)

    def listed(items: Iterable[object]) -> str:
        return "{" + ", ".join(map(str, items)) + "}"

    fields = {
        "size": CLASSIC.size,
        "cells": len(CLASSIC.cells),
        "houses": len(CLASSIC.houses),
        "regions": len(CLASSIC.regions),
        "all_digits": CLASSIC.all_digits,
        "all_cells": cells(CLASSIC.all_cells),
        "house": listed(map(cells, CLASSIC.house)),
        "peers": listed(map(cells, CLASSIC.peers)),
        "houses_at": listed(map(set_of, CLASSIC.houses_of)),
        "cells_in": listed(map(listed, CLASSIC.cells_along)),
        "houses_of": listed(map(listed, CLASSIC.houses_of)),
    }
    rules = listed(f".{name} = {value}" for name, value in fields.items())
    classic, general = (listed(cells(1 << cell) for cell in range(n)) for n in (81, 256))
    return (
        f"#ifdef CLASSIC\nstatic const Cells CELL[] = {classic};\n"
        f"static const Rules CLASSIC_RULES = {rules};\n"
        f"#else\nstatic const Cells CELL[] = {general};\n#endif\n"
    )


def sources_of(build: Build) -> list[str]:
    shared = [] if build == SCANNER_BUILD else [KERNEL / "c"]
    folders = (*shared, KERNEL / "c" / build.name)
    return sorted(str(path) for folder in folders for path in folder.glob("*.c"))


def flags_of(build: Build, include: str) -> list[str]:
    """`include` is a folder that holds `tables_header` as tables.h."""
    room = {"DIGITS": build.most_digits, "HOUSES": build.most_houses, "SETS": build.most_sets}
    wide_sets = ["-Xclang", "-fexperimental-max-bitint-width=256"]
    defined = [f"-DMOST_{name}={most}" for name, most in room.items()]
    return ["-I", include, f"-D{build.name.upper()}", *defined, *wide_sets]


def native_target() -> str:
    """Always named: left to itself, zig uses instructions that only the build machine has."""
    machine = platform.machine().lower()
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    systems = {"darwin": f"macos.{OLDEST_MACOS}.0", "win32": "windows-gnu"}
    return f"{machine}-{systems.get(sys.platform, 'linux-gnu')}"


def platform_tag() -> str:
    """Where a wheel that holds the build for `native_target` may be installed."""
    if sys.platform == "darwin":  # Python may be a universal build, but the kernel is not
        return f"macosx_{OLDEST_MACOS}_0_{platform.machine()}"
    if sys.platform == "linux":  # the kernel uses no C library, so any of them will do
        return f"manylinux_2_17_{platform.machine()}.musllinux_1_1_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")


def build_native(build: Build, include: str, target: str) -> None:
    suffix = ".dll" if "windows" in target else ".dylib" if "macos" in target else ".so"
    runtime = ["-nostdlib"] if "linux" in target else []
    processors = {"baseline": "baseline"}
    if target.startswith("x86_64"):
        processors["avx2"] = "x86_64_v3"
    for processor, cpu in processors.items():
        output = KERNEL / "lib" / f"kernel-{build.name}-{processor}{suffix}"
        options = [*FLAGS, *flags_of(build, include), "-target", target, f"-mcpu={cpu}", *runtime]
        command = [*ZIG, "cc", *options, "-shared", *sources_of(build), "-o", str(output)]
        subprocess.run(command, check=True)


def build_wasm(build: Build, include: str) -> None:
    target = ["-target", "wasm32-emscripten", "-msimd128", "-mbulk-memory"]
    options, sources = [*FLAGS, *flags_of(build, include), *target], sources_of(build)
    objects = [str(Path(include, f"{build.name}-{Path(source).stem}.o")) for source in sources]
    for source, compiled in zip(sources, objects, strict=True):
        subprocess.run([*ZIG, "cc", *options, "-c", source, "-o", compiled], check=True)
    link = ["wasm-ld", "--experimental-pic", "-shared", "--no-entry", "--export-dynamic"]
    output = KERNEL / "lib" / f"kernel-{build.name}-baseline.wasm"
    subprocess.run([*ZIG, *link, *objects, "-o", str(output)], check=True)


def build(wasm: bool = False) -> None:
    (KERNEL / "lib").mkdir(exist_ok=True)
    include = str(ROOT / "build" / "kernel")  # always the same, so that zig's cache is of use
    Path(include).mkdir(parents=True, exist_ok=True)
    Path(include, "tables.h").write_text(tables_header())
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(build_native, kind, include, native_target()) for kind in BUILDS]
        jobs += [pool.submit(build_wasm, kind, include) for kind in BUILDS if wasm]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wasm", action="store_true", help="also build for the browser")
    build(parser.parse_args().wasm)
