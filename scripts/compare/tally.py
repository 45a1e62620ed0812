"""Counts agreement, and groups the disagreements."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from .faults import departs_rightly
from .targets import Target
from .tool import Answer, text_of


class Figure(Enum):
    """A kind of input, with the share of them that must agree."""

    ACCEPTED = "LLVM accepts", 0.99999
    REFUSED = "LLVM refuses", 0.9995
    FLIPPED = "bit-flipped", 0.9999
    SWEPT = "opcode sweep", 1.0


FAMILY = re.compile(
    r"s_(?=load|store|buffer|atomic|scratch|dcache|prefetch|atc)(?P<smem>)|s_(?P<salu>)|v_dual(?P<vopd>)"
    r"|v_(?:mfma|smfmac|wmma|swmmac)(?P<matrix>)|v_interp(?P<interp>)|v_\w+_sdwa(?P<sdwa>)|v_\w+_dpp(?P<dpp>)"
    r"|v_cmp(?P<vopc>)|v_(?:pk|dot|fma_mix|mad_mix)(?P<packed>)|v_(?P<valu>)|(?:global|scratch|cluster)_(?P<flat>)"
)


class Case(NamedTuple):
    target: Target
    text: str
    llvm: Answer
    ours: Answer

    @property
    def mnemonic(self) -> str:
        is_bytes = self.text.startswith(("[", "0x"))
        return ((self.llvm.output or self.ours.output if is_bytes else self.text).split() or ["?"])[0]

    @property
    def family(self) -> str:
        match = FAMILY.match(self.mnemonic)
        return match and match.lastgroup or self.mnemonic.split("_")[0]

    @property
    def kind(self) -> str:
        if self.ours.crash:
            return f"WE CRASH: {self.ours.crash.splitlines()[0]}"
        if self.ours.departure:
            return f"not what {self.ours.departure[1]} promises"
        if self.llvm.crash:
            return "LLVM crashes, and we declare no departure"
        llvm, ours = message_of(self.llvm), message_of(self.ours)
        if llvm != ours:
            return f"LLVM: {llvm or 'accepts'}; we: {ours or 'accept'}"
        if self.llvm.output == self.ours.output:
            return f"other column or detail: {llvm}"
        return "other bytes" if text_of(self.llvm) == text_of(self.ours) else "other text"


def message_of(answer: Answer) -> str:
    return answer.diagnostics.partition("\n")[0].split(": ", 2)[-1].partition(", did you mean")[0]


@dataclass
class Tally:
    totals: Counter[Figure] = field(default_factory=Counter)
    departures: Counter[str] = field(default_factory=Counter)
    differences: list[tuple[Figure, Case]] = field(default_factory=list)

    def add(self, figure: Figure | None, case: Case) -> None:
        """Without a figure, LLVM's answer picks one."""
        figure = figure or (Figure.REFUSED if case.llvm.is_refusal else Figure.ACCEPTED)
        if case.llvm != case.ours or case.ours.crash:
            if case.ours.departure and departs_rightly(case.text, case.llvm, case.ours):
                self.departures[case.ours.departure[1]] += 1
                return
            self.differences.append((figure, case))
        self.totals[figure] += 1

    def merge(self, other: "Tally") -> None:
        self.totals += other.totals
        self.departures += other.departures
        self.differences += other.differences

    def misses(self, figure: Figure) -> int:
        return sum(other is figure for other, _ in self.differences)

    def crashes(self) -> int:
        return sum(bool(case.ours.crash) for _, case in self.differences)

    def meets(self, figure: Figure) -> bool:
        return self.totals[figure] - self.misses(figure) >= self.totals[figure] * figure.value[1]

    def summary(self) -> Iterator[str]:
        for figure in Figure:
            if total := self.totals[figure]:
                (name, goal), misses = figure.value, self.misses(figure)
                verdict = "ok" if self.meets(figure) else f"UNDER {goal:.3%}"
                yield f"{name:<14}{1 - misses / total:>9.4%} agree, {misses:>7,} of {total:>9,} differ  {verdict}"
        yield f"our crashes: {self.crashes()}"
        yield f"counted apart: {self.departures.total():,} inputs that met a departure"
        for name, count in self.departures.most_common():
            yield f"{count:>9,} {name}"

    def listing(self) -> list[str]:
        """Each input that differs, with its target."""
        return [f"{case.target}: {case.text}" for _, case in self.differences]

    def details(self, kinds: str, most_groups: int, most_examples: int) -> Iterator[str]:
        groups: dict[str, list[Case]] = {}
        for figure, case in self.differences:
            groups.setdefault(f"[{figure.value[0]}] {case.family}: {case.kind}", []).append(case)
        titles = [title for title in groups if re.search(kinds, title)]
        titles.sort(key=lambda title: ("WE CRASH" not in title, -len(groups[title])))
        for title in titles[:most_groups]:
            cases = groups[title]
            mnemonics = Counter(case.mnemonic for case in cases)
            common = " ".join(mnemonic for mnemonic, _ in mnemonics.most_common(5))
            yield f"\n{len(cases):,} x {title}\n  in {len(mnemonics)} mnemonics: {common}"
            # The shortest inputs are the easiest to read.
            shortest = {case.mnemonic: case for case in sorted(cases, key=lambda case: -len(case.text))}
            for mnemonic, _ in mnemonics.most_common(most_examples):
                case = shortest[mnemonic]
                yield f"  {case.target}: {case.text}\n    LLVM: {case.llvm!s:.240}\n    ours: {case.ours!s:.240}"
        if rest := titles[most_groups:]:
            yield f"\n{sum(len(groups[title]) for title in rest):,} more in {len(rest)} groups: see --groups and --kind"
