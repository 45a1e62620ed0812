"""The GPUs that llvm-mc knows, and their modes."""

import re
import subprocess
from dataclasses import dataclass

GFX1170, GFX1250 = 11.7, 12.5
"""These GPUs differ from their neighbours enough to count as generations of their own."""


def generation_of(gpu: str) -> float | None:
    if gpu.startswith(("gfx117", "gfx11-7")):
        return GFX1170
    if gpu.startswith(("gfx125", "gfx12-5")):
        return GFX1250
    if match := re.match(r"gfx(1\d|[6-9])", gpu):
        return int(match[1])
    code_names = {"tahiti": 6, "verde": 6, "bonaire": 7, "hawaii": 7, "kaveri": 7, "tonga": 8, "fiji": 8}
    return code_names.get(gpu)


@dataclass(frozen=True)
class Target:
    gpu: str
    generation: float
    attributes: str = ""

    def __str__(self) -> str:
        return f"-mcpu={self.gpu} -mattr={self.attributes}" if self.attributes else f"-mcpu={self.gpu}"

    @property
    def can_disassemble(self) -> bool:
        return self.generation >= 8

    def modes(self) -> list["Target"]:
        if self.generation < 8:
            modes = [""]
        elif self.generation < 10:
            modes = ["", "", "+xnack", "-xnack"]
        elif self.generation == 10:
            modes = ["", "+wavefrontsize64"]
        else:
            waves = [""] if self.generation == GFX1250 else ["", ",+wavefrontsize64"]
            modes = ["", *(f"{sign}real-true16{wave}" for sign in "+-" for wave in waves)]
        return [Target(self.gpu, self.generation, mode) for mode in modes]


def list_gpus(llvm: str, pattern: str) -> list[Target]:
    command = [llvm, "-triple=amdgcn", "-mcpu=help"]
    listing = subprocess.run(command, input="", capture_output=True, text=True, check=False).stderr
    names = re.findall(r"(?m)^  (gfx\S+) +- Select", listing)
    return [Target(name, generation_of(name) or 0) for name in names if re.fullmatch(pattern, name)]
