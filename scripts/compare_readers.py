#!/usr/bin/env python3
"""Compare our llvm-objdump, llvm-readelf and llvm-readobj with those of an LLVM release.

LLVM makes every object: clang, llc and llvm-mc for each GPU that it can decode, and ld.lld from
those. Output, messages and exit codes must be equal, byte for byte. With --time, measure
`objdump -d` instead, on one small file and on 20 MB of code.
"""

import argparse
import difflib
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from compare.timing import cpu_seconds

SCRIPTS = Path(__file__).resolve().parent
KERNELS = sorted((SCRIPTS / "kernels").glob("*.cl"))
SOURCES = SCRIPTS / "objects"
TRIPLE = "amdgcn-amd-amdhsa"
EI_OSABI = 7
SPEED_FLOOR = 10
LARGE_CODE_BYTES = 20_000_000

CALLS = [
    "objdump -d",
    "objdump -dr --symbolize-operands --no-show-raw-insn --no-leading-addr",
    "objdump -Dz -j .rodata.descriptors -j .bss",
    "objdump --disassemble-symbols=alias,table,main,absent --mattr=+wavefrontsize64",
    "objdump -dr --show-all-symbols --start-address=0x10 --stop-address=0x1a40",
    "objdump -x -s -T",
    "objdump -h -r -s -j .rodata -j .rela.text -j absent",
    "readelf -a --dyn-relocations --addrsig",
    "readelf --dyn-syms -x .rodata -x 1 -x absent -p .comment -p .rodata.strings",
    "readobj -a --dyn-symbols --dyn-relocations",
    "readobj -S --sd --sr --st --expand-relocs -x .data",
]

Command = Sequence[str | Path]


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, input=stdin).stdout


def gpus(llvm_bin: Path) -> list[str]:
    """The GPUs that a release can disassemble, which are those from gfx8 on."""
    command = [str(llvm_bin / "llvm-mc"), "-triple=amdgcn", "-mcpu=help"]
    listing = subprocess.run(command, capture_output=True, text=True, input="", check=False).stderr
    processors = listing.split("Available features")[0]
    return sorted(set(re.findall(r"(?m)^ +(gfx(?:[89]|1\d)[\w-]*)", processors)))


def descriptors(draw: random.Random) -> str:
    """Assembly for kernel descriptors with a few bits set, which may be reserved ones.

    Each has its own section, because LLVM dumps the wrong bytes for an invalid one that is not first.
    """
    text = ""
    for number in range(60):
        value = sum({1 << draw.randrange(352, 480) for _ in range(draw.randint(1, 4))})
        value |= 1 << draw.choice([draw.randrange(96), draw.randrange(512)])
        data = ",".join(map(str, value.to_bytes(64, "little")))
        text += f'.section .rodata.descriptors,"a",@progbits,unique,{number}\n'
        text += f".type k{number}.kd,@object\nk{number}.kd: .byte {data}\n"
    return text + '.section .rodata.descriptors,"a"\n.type long.kd,@object\nlong.kd: .fill 17, 4, -1\n'


@dataclass
class Toolchain:
    clang: str
    lld: str
    llc: Path
    mc: Path

    def clang_flags(self, gpu: str) -> list[str]:
        return [self.clang, "-cl-std=CL2.0", "-target", TRIPLE, "-nogpulib", f"-mcpu={gpu}"]

    def link(self, *objects: Path, flags: Sequence[str] = ()) -> None:
        run(self.lld, "-shared", *flags, *objects, "-o", objects[0].with_suffix(".hsaco"))

    def compile(self, gpu: str, folder: Path, draw: random.Random) -> None:
        flags = draw.sample(["-g", "-ffunction-sections", "-O0", "-O3", "-fvisibility=default"], 2)
        if "generic" not in gpu:
            flags.append(f"-mcode-object-version={draw.randint(4, 6)}")
        if re.match("gfx1[01]", gpu):
            flags.append(draw.choice(["-mwavefrontsize64", "-mcumode"]))
        target = gpu + (draw.choice(["", ":xnack+", ":xnack-"]) if gpu.startswith("gfx9") else "")
        kernel = SOURCES / "pressure.cl" if gpu.startswith("gfx125") else draw.choice(portable_kernels())
        run(*self.clang_flags(target), "-O2", *flags, "-c", kernel, "-o", folder / "clang.o")
        self.link(folder / "clang.o", flags=draw.choice([[], ["-s"], ["--emit-relocs", "--build-id"]]))

    def lower(self, gpu: str, folder: Path, draw: random.Random) -> None:
        module = run(*self.clang_flags("gfx900"), "-O2", "-S", "-emit-llvm", "-o-", draw.choice(portable_kernels()))
        module = re.sub(r' "target-(cpu|features)"="[^"]*"', "", module)
        llc: Command = [self.llc, f"-mcpu={gpu}", "-filetype=obj"]
        run(*llc, "-o", folder / "llc.o", stdin=module)
        self.link(folder / "llc.o", flags=["-soname=kernel", "-znow"])
        system = draw.choice(["amdpal", "mesa3d"])
        run(*llc, f"-mtriple=amdgcn--{system}", SOURCES / "shader.ll", "-o", folder / "shader.o")

    def assemble(self, gpu: str, folder: Path, draw: random.Random) -> None:
        source = (SOURCES / "corners.s").read_text() + descriptors(draw)
        flags = [f"-triple={draw.choice([TRIPLE, 'amdgcn'])}", f"-mcpu={gpu}", "-filetype=obj"]
        run(self.mc, *flags, "-o", folder / "corners.o", stdin=source)


def portable_kernels() -> list[Path]:
    """The kernels without built-in functions that only some GPUs have."""
    return [kernel for kernel in KERNELS if not re.search("mfma|wmma|dpp|dot", kernel.read_text())]


def make_objects(tools: Toolchain, llvm_bin: Path, folder: Path, wanted: str, seed: int) -> Iterator[Path]:
    """Yields a folder of objects for each GPU. One that exists already is kept."""
    for_clang = subprocess.run(
        [tools.clang, "-target", TRIPLE, "-nogpulib", "--print-supported-cpus"], capture_output=True, text=True
    ).stderr.split()
    for_llc = gpus(tools.llc.parent)
    for gpu in filter(re.compile(wanted).fullmatch, gpus(llvm_bin)):
        if not (folder / gpu / "corners.o").exists():
            (folder / gpu).mkdir(parents=True, exist_ok=True)
            draw = random.Random(f"{seed}/{gpu}")
            if gpu in for_clang:
                tools.compile(gpu, folder / gpu, draw)
            if gpu in for_llc:
                tools.lower(gpu, folder / gpu, draw)
            tools.assemble(gpu, folder / gpu, draw)
        yield folder / gpu


def transcript(command: Command, folder: Path) -> list[str]:
    result = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    # LLVM warns of missing symbols in the order of a hash table.
    messages = b"".join(sorted(re.sub(rb"(?m)^\S*/(?=llvm-)", b"", result.stderr).splitlines(True)))
    return [*(result.stdout + messages).decode(errors="replace").split("\n"), f"exit code {result.returncode}"]


def compare(ours: Command, llvm_bin: Path, folder: Path, calls: list[str]) -> int:
    """Runs each call on a GPU's objects, and returns how many calls differ."""
    files = sorted(path.name for path in folder.iterdir())
    symbols = run(llvm_bin / "llvm-nm", "--just-symbol-name", *folder.glob("*.o")).split()
    kernels = ",".join(name for name in symbols if name.endswith(".kd"))
    linked = [name for name in files if name.endswith(".hsaco")]
    # llvm-objdump applies the first file's triple to the others, so each OS gets a call of its own.
    by_system: dict[int, list[str]] = {}
    for name in files:
        by_system.setdefault((folder / name).read_bytes()[EI_OSABI], []).append(name)
    calls = [*calls, f"objdump -D --disassemble-symbols={kernels}"]
    commands = [[*call.split(), *names] for call in calls for names in by_system.values()]
    commands += [["objdump", "-R", *linked]] * bool(linked)
    differences = 0
    for reader, *args in commands:
        expected = transcript([llvm_bin / f"llvm-{reader}", *args], folder)
        actual = transcript([ours[0], reader, *ours[1:], *args], folder)
        if expected != actual:
            differences += 1
            print(f"{folder.name}: {reader} {' '.join(args)[:200]}")
            print(*first_difference(expected, actual), sep="\n", flush=True)
    return differences


def first_difference(expected: list[str], actual: list[str]) -> list[str]:
    first = next((n for n, pair in enumerate(zip(expected, actual, strict=False)) if pair[0] != pair[1]), 0)
    near = slice(max(first - 1, 0), first + 40)
    return list(difflib.unified_diff(expected[near], actual[near], "LLVM", "ours", n=1, lineterm=""))[3:13]


def measure(tools: Toolchain, ours: Command, llvm_bin: Path, folder: Path) -> bool:
    """Prints the CPU times of `objdump -d`, and returns whether both ratios reach the floor."""
    objects = [folder / f"{kernel.stem}.o" for kernel in portable_kernels()]
    for kernel, path in zip(portable_kernels(), objects, strict=True):
        run(*tools.clang_flags("gfx1100"), "-O2", "-c", kernel, "-o", path)
        run(llvm_bin / "llvm-objcopy", "--dump-section", f".text={path}.text", path)
    tools.link(objects[0])
    code = [Path(f"{path}.text") for path in objects]
    copies = LARGE_CODE_BYTES // sum(path.stat().st_size for path in code) + 1
    functions = (f'.type f{n},@function\nf{n}: .incbin "{path}"\n' for n, path in enumerate(code * copies))
    flags = [f"-triple={TRIPLE}", "-mcpu=gfx1100", "-filetype=obj"]
    run(tools.mc, *flags, "-o", folder / "large.o", stdin="".join(functions))
    ratios = []
    for path, repeats in [(objects[0].with_suffix(".hsaco"), 30), (folder / "large.o", 2)]:
        real = cpu_seconds([llvm_bin / "llvm-objdump", "-d", path], repeats)
        own = cpu_seconds([ours[0], "objdump", *ours[1:], "-d", path], repeats)
        ratios.append(real / own)
        print(f"{path.stat().st_size:,} bytes: LLVM {real * 1e3:.1f} ms, ours {own * 1e3:.1f} ms, {real / own:.1f}x")
    return min(ratios) >= SPEED_FLOOR


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", type=Path, default=SCRIPTS.parent / "target/release/amdlit")
    parser.add_argument("--llvm", default="22", help="the release to compare with")
    parser.add_argument("--llvm-bin", type=Path, required=True, help="the folder of that release's tools")
    parser.add_argument("--llc", type=Path, help="an llc with llvm-mc beside it (default: in --llvm-bin)")
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("--lld", default="ld.lld-22")
    parser.add_argument("--objects", type=Path, help="a folder that keeps the objects between runs")
    parser.add_argument("--gpu", default=".*", help="a regex for the GPUs to compare")
    parser.add_argument("--call", action="append", help="a reader and its options, instead of the usual ones")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 32))
    parser.add_argument("--time", action="store_true", help="measure the speed instead")
    options = parser.parse_args()
    llvm_bin = options.llvm_bin.absolute()
    tools = Toolchain(options.clang, options.lld, options.llc or llvm_bin / "llc", llvm_bin / "llvm-mc")
    ours = [options.amdlit.resolve(), f"--llvm={options.llvm}"]

    with tempfile.TemporaryDirectory() as scratch:
        if options.time:
            return 0 if measure(tools, ours, llvm_bin, Path(scratch)) else 1
        objects = differences = 0
        for folder in make_objects(tools, llvm_bin, options.objects or Path(scratch), options.gpu, options.seed):
            objects += len(list(folder.iterdir()))
            differences += compare(ours, llvm_bin, folder, options.call or CALLS)
    print(f"seed {options.seed}: {differences} calls differ, on {objects} objects")
    return 1 if differences or not objects else 0


if __name__ == "__main__":
    sys.exit(main())
