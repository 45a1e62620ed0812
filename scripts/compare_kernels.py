#!/usr/bin/env python3
"""Assemble the kernels in scripts/kernels/ with our llvm-mc and with LLVM's.

The two objects must be equal byte for byte, as must the two listings of a compiled kernel, and
lld must link our object. The first line of each kernel holds its options.

clang-22 compiles the OpenCL kernels. With --llc it only makes their IR, and that llc compiles it,
for the kernel's own GPU and for those of --gpus.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from compare.timing import cpu_seconds

ROOT = Path(__file__).resolve().parents[1]
KERNELS = ROOT / "scripts" / "kernels"
TRIPLE = "amdgcn-amd-amdhsa"
SPEED_FLOOR = 3

Command = Sequence[str | Path]


def run(command: Command) -> bytes:
    return subprocess.run(command, check=True, capture_output=True).stdout


def assembler_arguments(kernel: Path, folder: Path, llc: str | None, other_gpu: str | None) -> list[str]:
    """Compiles the kernel if it is OpenCL, and gives llvm-mc's arguments for it."""
    options = kernel.read_text().splitlines()[0].split()[1:]
    gpu, *modes = options[0].split(":")
    features = [mode[-1] + mode[:-1] for mode in modes]
    features += ["+wavefrontsize64"] * ("-mwavefrontsize64" in options)
    if other_gpu:
        gpu, features = f"-mcpu={other_gpu}", []
    target = [gpu, f"-mattr={','.join(features)}"]
    source = kernel
    if kernel.suffix == ".cl":
        source = folder / f"{kernel.stem}.s"
        flags = ["-cl-std=CL2.0", "-target", TRIPLE, "-nogpulib", "-O2", "-S", *options]
        if llc:
            code = folder / f"{kernel.stem}.ll"
            if not code.exists():
                # Without these attributes, llc's own options choose the GPU.
                text = run(["clang-22", *flags, "-emit-llvm", kernel, "-o", "-"])
                code.write_bytes(re.sub(rb'"target-(cpu|features)"="[^"]*"', b"", text))
            run([llc, f"-mtriple={TRIPLE}", *target, code, "-o", source])
            if gpu.startswith("-mcpu=gfx13"):
                # llc starts a function with this wait, which llvm-mc does not have on these GPUs.
                source.write_text(source.read_text().replace("\ts_wait_bvhcnt 0x0\n", ""))
        else:
            run(["clang-22", *flags, kernel, "-o", source])
    return [f"-triple={TRIPLE}", *target, f"-I{KERNELS}", str(source)]


def fault(kernel: Path, arguments: list[str], ours: Command, llvm_mc: str, folder: Path) -> str | None:
    # A listing knows no distances between labels, which the macro kernels may use.
    for output in ["-filetype=obj"] + ["-show-encoding"] * (kernel.suffix == ".cl"):
        if run([*ours, *arguments, output]) != run([llvm_mc, *arguments, output]):
            return f"the outputs of {output} differ"
    run([*ours, *arguments, "-filetype=obj", "-o", folder / "kernel.o"])
    run(["ld.lld-22", "-shared", folder / "kernel.o", "-o", folder / "kernel.so"])
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", type=Path, default=ROOT / "target/release/amdlit")
    parser.add_argument("--llvm", default="22", metavar="RELEASE")
    parser.add_argument("--llvm-mc", metavar="PATH", help="default: llvm-mc-RELEASE")
    parser.add_argument("--llc", metavar="PATH")
    parser.add_argument("--gpus", nargs="+", default=[], help="with --llc, more GPUs for each kernel of --portable")
    parser.add_argument("--portable", default="", help="a regular expression for the kernels that suit any GPU")
    parser.add_argument("--time", action="store_true", help=f"also require {SPEED_FLOOR} times LLVM's speed")
    parser.add_argument("--filter", default="", help="a regular expression for the kernels' names")
    args = parser.parse_args()
    ours: Command = [args.amdlit, "mc", f"--llvm={args.llvm}"]
    llvm_mc = args.llvm_mc or f"llvm-mc-{args.llvm}"
    kernels = sorted(path for path in KERNELS.iterdir() if path.suffix in (".cl", ".s"))
    kernels = [kernel for kernel in kernels if re.search(args.filter, kernel.name)]
    portable = [it for it in kernels if args.llc and it.suffix == ".cl" and re.search(args.portable, it.name)]
    failures = 0
    with tempfile.TemporaryDirectory() as name:
        for kernel, gpu in [*product(kernels, [None]), *product(portable, args.gpus)]:
            figure = ""
            try:
                arguments = assembler_arguments(kernel, Path(name), args.llc, gpu)
                problem = fault(kernel, arguments, ours, llvm_mc, Path(name))
            except subprocess.CalledProcessError as error:
                problem = f"{error.cmd[0]} failed:\n{error.stderr.decode()[:600]}"
            if args.time and not problem:
                arguments.append("-filetype=obj")
                slow, fast = (cpu_seconds([*tool, *arguments], 10) for tool in ([llvm_mc], ours))
                figure = f"{slow * 1000:.1f} ms / {fast * 1000:.1f} ms = {slow / fast:.1f}x"
                problem = "too slow" if slow < SPEED_FLOOR * fast else None
            failures += problem is not None
            print(f"{kernel.name:14} {gpu or '':16} {problem or 'ok'} {figure}", flush=True)
    return 1 if failures or not kernels else 0


if __name__ == "__main__":
    sys.exit(main())
