#!/usr/bin/env python3
"""Lets `amdlit conform` test tinygrad's decoder.

amdlit conform --gpu gfx1100 -- python3 examples/tinygrad_decoder.py
"""

import json
import sys
from typing import Any

from tinygrad.renderer.amd import decode_inst, detect_format

ARCHITECTURES = {"gfx110": "rdna3", "gfx115": "rdna3", "gfx120": "rdna4", "gfx942": "cdna", "gfx950": "cdna"}


def answer(request: dict[str, Any]) -> dict[str, Any]:
    architecture = ARCHITECTURES.get(request["gpu"][:6])
    if request["direction"] != "disassemble" or architecture is None:
        return {"unsupported": True}
    # In a program, more code follows. Without it tinygrad could not take too many bytes.
    code = bytes(request["bytes"]) + bytes(16)
    try:
        detect_format(code, architecture)
    except ValueError:
        return {"unsupported": True}  # It has no tables for images, exports and some others.
    try:
        instruction = decode_inst(code, architecture)
        opcodes = [getattr(instruction, name) for name in ("op", "opx", "opy") if hasattr(instruction, name)]
    except ValueError as error:
        return {"error": str(error)}
    return {"size": instruction.size(), "mnemonic": " :: ".join(opcode.name for opcode in opcodes)}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
