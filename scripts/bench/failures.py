"""The rows for what it costs to explain failures, and to update tests."""

import re
from collections.abc import Callable

import instructions
import suites
from measure import Bench

SIZES = (5_000, 50_000)


def measure(bench: Bench) -> None:
    valid, _ = instructions.statements(bench, "gfx1100")
    tests = {size: suites.one_test(bench, valid, size, is_wrong=False).read_text() for size in SIZES}
    rows: list[tuple[str, Callable[[str], str], list[str]]] = [
        ("explaining an ELF file on stdout", lambda text: text.replace("-show-encoding", "-filetype=obj"), []),
        ("explaining a listing without encodings", lambda text: text.replace("-show-encoding", ""), []),
        ("explaining checks that resemble no line", lambda text: re.sub(r"\}: .*", "}: no such line", text), []),
        ("explaining -NOT checks, of which one matches", forbidding, []),
        ("explaining one line of bytes", as_one_line_of_bytes, []),
        ("updating checks that are all wrong", with_wrong_bytes, ["update", "--check"]),
    ]
    for name, spoil, args in rows:
        runs = []
        for size, text in tests.items():
            test = bench.folder / f"failing-{size}.s"
            test.write_text(spoil(text))
            runs.append(suites.run(bench, *args, test))
        small, large = runs
        bench.at_most(f"{name}, ten times as long", large.seconds, small.seconds, 12, suites.expect(large, 1))


def with_wrong_bytes(test: str) -> str:
    return re.sub(r"(?m)(encoding: .*)\]$", r"\1,0x00]", test)


def forbidding(test: str) -> str:
    return with_wrong_bytes(test).replace("CHECK{", "CHECK-NOT{") + "// CHECK-NOT: encoding\n"


def as_one_line_of_bytes(test: str) -> str:
    """A test of the disassembler, whose checks all have a wrong mnemonic."""
    run = test.partition("\n")[0].replace("//", "#").replace("llvm-mc", "llvm-mc -disassemble")
    checks = re.findall(r"\}: (.*; encoding: \[(0x[0-9a-fx,]*)\])", test)
    lines = [run, ",".join(encoding for _, encoding in checks), *(f"# CHECK{{LITERAL}}: x{line}" for line, _ in checks)]
    return "\n".join(lines) + "\n"
