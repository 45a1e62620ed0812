"""The rows of `amdlit conform`: its own CPU time beside that of the llvm-mc that it tests."""

from measure import Bench, cpu_times


def measure(bench: Bench, gpus: list[str]) -> None:
    for gpu in gpus:
        tool = f"--tool=llvm-mc={bench.llvm / 'llvm-mc'}"
        runs = [cpu_times([bench.amdlit, "conform", "--llvm=22", f"--gpu={gpu}", tool]) for _ in range(bench.repeats)]
        own, llvm, codes = zip(*runs, strict=True)
        name = f"CPU time of llvm-mc against that of conform, {gpu}"
        bench.at_least(name, min(llvm), min(own), 2, "has findings" if any(codes) else "")
