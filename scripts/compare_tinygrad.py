#!/usr/bin/env python3
"""Hold amdlit's opcodes against tinygrad's tables, which are made from AMD's machine-readable description.

Prints each difference, and exits with 1 unless they are exactly those that docs/amd-opcodes.md explains.
It needs a Python that has tinygrad 0.14.
"""

import argparse
import importlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
ARCHITECTURES = {"gfx1150": "rdna3", "gfx1200": "rdna4", "gfx950": "cdna"}

FORMATS = {
    **dict.fromkeys(["GLOBAL", "SCRATCH", "VFLAT", "VGLOBAL", "VSCRATCH"], "FLAT"),
    **dict.fromkeys(["VIMAGE", "VSAMPLE"], "MIMG"),
    **dict.fromkeys(["MUBUF", "MTBUF", "VBUFFER"], "BUFFER"),
    **dict.fromkeys(["VOP3PX2", "MFMA", "WMMA"], "VOP3P"),
    "VOP3SD": "VOP3",
    "VDSDIR": "LDSDIR",
    "VEXPORT": "EXP",
}
"""The names that either side has for a format, where they are not the common one."""
VARIANTS = {"DPP16", "DPP8", "SDWA"}
"""Families whose opcodes are those of the format that they extend, and which AMD does not list apart."""


class Opcode(NamedTuple):
    format: str
    number: int
    mnemonic: str


def amd_opcodes(architecture: str) -> Iterator[Opcode]:
    tables = importlib.import_module(f"tinygrad.runtime.autogen.amd.{architecture}.enum")
    for title, table in vars(tables).items():
        if title.endswith("Op"):
            for entry in table:
                name = title.removesuffix("Op")
                yield Opcode(FORMATS.get(name, name), entry.value, re.sub("_e(32|64)$", "", entry.name.lower()))


def our_opcodes(amdlit: Path, gpu: str) -> Iterator[Opcode]:
    with tempfile.TemporaryDirectory() as folder:
        command: list[str | Path] = [amdlit, "generate", "--vectors", "--direction=disassemble", f"--gpu={gpu}"]
        subprocess.run([*command, "-o", folder], stdout=subprocess.DEVNULL, check=True)
        with Path(folder, f"{gpu}.jsonl").open() as lines:
            for line in lines:
                yield from opcodes_in(json.loads(line))


def opcodes_in(vector: dict[str, Any]) -> Iterator[Opcode]:
    family, fields = vector["family"].upper(), vector["fields"]
    if family == "VOPD":
        yield Opcode(family, fields["opx"], vector["mnemonic"])
        yield Opcode(family, fields["opy"], vector["text"].split(":: ")[1].split()[0])
    elif family not in VARIANTS:
        # From gfx12 on, AMD counts the bits that mark a typed buffer access as part of the opcode.
        number = fields.get("typed", 0) << 4 | fields.get("op", 0)
        yield Opcode(FORMATS.get(family, family), number, vector["mnemonic"])


def is_alias(amdlit: Path, gpu: str, spelling: str, opcode: Opcode) -> bool:
    """Whether the assembler takes AMD's name for the instruction that it lists under another."""
    command: list[str | Path] = [amdlit, "explain", "--json", spelling]
    answer = subprocess.run(command, capture_output=True, check=False).stdout
    groups = json.loads(answer)["groups"] if answer else []
    forms = (form for group in groups if gpu in group["gpus"] for form in group.get("forms", []))
    return any(form["mnemonic"] == opcode.mnemonic for form in forms)


def differences(amdlit: Path, gpu: str) -> Iterator[tuple[str, Opcode]]:
    amd, ours = set(amd_opcodes(ARCHITECTURES[gpu])), set(our_opcodes(amdlit, gpu))
    only_amd, only_ours = amd - ours, ours - amd
    renamed = [
        (theirs, own)
        for theirs in only_amd
        for own in only_ours
        if theirs[:2] == own[:2] and is_alias(amdlit, gpu, theirs.mnemonic, own)
    ]
    print(f"{gpu}: of AMD's {len(amd)} opcodes, {len(amd & ours)} agree, and {len(renamed)} more under an alias")
    yield from (("AMD", opcode) for opcode in sorted(only_amd - {theirs for theirs, _ in renamed}))
    yield from (("amdlit", opcode) for opcode in sorted(only_ours - {own for _, own in renamed}))


def explained() -> Iterator[tuple[str, str, str]]:
    """The GPU, side and mnemonic of each instruction in the page's table."""
    page = (ROOT / "docs/amd-opcodes.md").read_text()
    for gpus, side, names in re.findall(r"(?m)^\| (gfx[^|]*) \| (AMD|amdlit) \| ([^|]*) \|", page):
        yield from ((gpu, side, name) for gpu in gpus.split(", ") for name in re.findall("`(.*?)`", names))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", type=Path, default=ROOT / "target/release/amdlit")
    amdlit = parser.parse_args().amdlit
    known, found = set(explained()), set()
    for gpu in ARCHITECTURES:
        for side, opcode in differences(amdlit, gpu):
            found.add(key := (gpu, side, opcode.mnemonic))
            note = "" if key in known else "  UNEXPLAINED"
            print(f"  only {side} has {opcode.format} {opcode.number:#x} {opcode.mnemonic}{note}")
    for gpu, side, mnemonic in sorted(known - found):
        print(f"the page says that only {side} has {mnemonic} on {gpu}, which is no longer so")
    return int(known != found)


if __name__ == "__main__":
    sys.exit(main())
