"""Small random changes to statements and encodings."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass

from . import vocabulary as words

GROUP = r"[\[(](?:[^][()]|[\[(][^][()]*[\])])*[\])]"
WORD = re.compile(rf"(?:{GROUP}|[^\s,])+\s*,?")
REGISTER = re.compile(r"\b(v|s|a|ttmp)(?:(\d+)\b|\[(\d+):(\d+)\])(\.[lh])?")
NUMBER = re.compile(r"(?<![\w.])(?:0x[\da-fA-F]+|\d+)(?![\w.])")
SUFFIX = re.compile(r"(_e32|_e64)?(_dpp|_sdwa)?$")


@dataclass
class Statement:
    mnemonic: str
    operands: list[str]
    modifiers: list[str]

    @staticmethod
    def parse(text: str) -> "Statement":
        mnemonic, *rest = WORD.findall(text)
        count = next((index + 1 for index, word in enumerate(rest) if not word.endswith(",")), len(rest))
        return Statement(
            mnemonic.strip(), [word.rstrip(", ") for word in rest[:count]], [word.strip() for word in rest[count:]]
        )

    def __str__(self) -> str:
        return " ".join([self.mnemonic, ", ".join(self.operands), *self.modifiers]).rstrip()


class Mutator:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.pick = rng.choice
        weighted: list[tuple[Callable[[Statement], None], int]] = [
            (self.renumber_register, 6),
            (self.change_register_file, 4),
            (self.put_constant, 7),
            (self.put_any_operand, 5),
            (self.add_source_modifier, 4),
            (self.change_number, 3),
            (self.repeat_operand, 1),
            (self.drop_operand, 1),
            (self.add_operand, 1),
            (self.swap_operands, 1),
            (self.add_modifier, 5),
            (self.drop_modifier, 2),
            (self.shuffle_modifiers, 1),
            (self.change_suffix, 3),
        ]
        self.mutations = [mutation for mutation, weight in weighted for _ in range(weight)]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def statement(self, text: str) -> str:
        if self.chance(0.02):
            return self.mistype(text)
        first, pair, second = text.partition(" :: ")
        if pair:
            return (
                f"{self.statement(first)} :: {second}" if self.chance(0.5) else f"{first} :: {self.statement(second)}"
            )
        statement = Statement.parse(text)
        for _ in range(self.pick([1, 1, 1, 2, 2, 3])):
            (self.pick(self.mutations) if statement.operands else self.add_operand)(statement)
        return str(statement)

    def encoding(self, original: bytes) -> bytes:
        value = int.from_bytes(original, "little")
        for _ in range(self.pick([1, 1, 1, 2, 2, 3, 5])):
            value ^= 1 << self.rng.randrange(len(original) * 8)
        return value.to_bytes(len(original), "little")

    def mistype(self, text: str) -> str:
        at = self.rng.randrange(1, len(text))
        return text[:at] + self.pick(["", "", " ", ",", ":", "x"]) + text[at + self.pick([0, 1, 1]) :]

    def register(self, file: str, size: int, half: str = "") -> str:
        first = self.pick(words.REGISTER_INDICES[file])
        if self.chance(0.7):
            first -= first % min(size, 4 if file in ("s", "ttmp") else 2)
        if size == 1:
            return f"{file}{first}{half}"
        if size < 5 and self.chance(0.03):
            return f"[{','.join(f'{file}{first + index}' for index in range(size))}]"
        return f"{file}[{first}:{first + size - 1}]"

    def constant(self) -> str:
        constant = self.pick(
            self.pick([words.INTEGERS, words.INTEGERS, words.FLOAT_BITS, words.FLOATS, words.EXPRESSIONS])
        )
        return f"{self.pick(['lit', 'lit', 'lit64'])}({constant})" if self.chance(0.12) else constant

    def number(self) -> str:
        if self.chance(0.7):
            return str(self.rng.randrange(self.pick([2, 4, 8, 17, 70])))
        return self.pick(words.INTEGERS if self.chance(0.9) else words.EXPRESSIONS)

    def operand(self) -> str:
        roll = self.rng.random()
        if roll < 0.45:
            return self.pick(words.SPECIAL_REGISTERS)
        if roll < 0.85:
            half = self.pick([".l", ".h"]) if self.chance(0.1) else ""
            return self.register(self.pick(["v", "v", "s", "s", "a", "ttmp"]), self.pick(words.TUPLE_SIZES), half)
        return self.constant() if roll < 0.95 else self.pick(words.MALFORMED)

    def modifier(self, mnemonic: str) -> str:
        usual = next(modifiers for prefixes, modifiers in words.MODIFIERS_BY_PREFIX if mnemonic.startswith(prefixes))
        template = self.pick(usual if self.chance(0.93) else words.ALL_MODIFIERS)
        if "{" not in template:
            return template
        bits = ",".join(self.rng.choices("01", k=self.pick([1, 2, 2, 3, 3, 3, 4, 4, 5])))
        return template.format(n=self.number(), bits=f"[{bits}]", select=self.pick(words.SELECTS))

    def position(self, statement: Statement) -> int:
        """Favours sources, which take the most kinds of operand."""
        count = len(statement.operands)
        return self.rng.randrange(1 if count > 1 and self.chance(0.6) else 0, count)

    def replace_register(self, statement: Statement, file: str | None) -> None:
        def replacement(match: re.Match[str]) -> str:
            size = max(int(match[4]) - int(match[3]) + 1, 1) if match[3] else 1
            half = self.pick([".l", ".h"]) if match[5] and file in (None, "v") else ""
            return self.register(file or match[1], size, half)

        at = self.rng.randrange(len(statement.operands))
        statement.operands[at] = REGISTER.sub(replacement, statement.operands[at])

    def renumber_register(self, statement: Statement) -> None:
        self.replace_register(statement, None)

    def change_register_file(self, statement: Statement) -> None:
        self.replace_register(statement, self.pick(["v", "v", "s", "s", "a", "ttmp"]))

    def put_constant(self, statement: Statement) -> None:
        statement.operands[self.position(statement)] = self.constant()

    def put_any_operand(self, statement: Statement) -> None:
        statement.operands[self.position(statement)] = self.operand()

    def add_source_modifier(self, statement: Statement) -> None:
        at = self.position(statement)
        statement.operands[at] = self.pick(words.SOURCE_MODIFIERS).format(statement.operands[at])

    def change_number(self, statement: Statement) -> None:
        parts = statement.modifiers or statement.operands
        at = self.rng.randrange(len(parts))
        if numbers := list(NUMBER.finditer(parts[at])):
            number = self.pick(numbers)
            parts[at] = parts[at][: number.start()] + self.number() + parts[at][number.end() :]

    def repeat_operand(self, statement: Statement) -> None:
        statement.operands[self.position(statement)] = self.pick(statement.operands)

    def drop_operand(self, statement: Statement) -> None:
        del statement.operands[self.rng.randrange(len(statement.operands))]

    def add_operand(self, statement: Statement) -> None:
        statement.operands.insert(self.rng.randint(0, len(statement.operands)), self.operand())

    def swap_operands(self, statement: Statement) -> None:
        operands, a, b = statement.operands, self.position(statement), self.position(statement)
        operands[a], operands[b] = operands[b], operands[a]

    def add_modifier(self, statement: Statement) -> None:
        statement.modifiers.insert(self.rng.randint(0, len(statement.modifiers)), self.modifier(statement.mnemonic))

    def drop_modifier(self, statement: Statement) -> None:
        if statement.modifiers:
            del statement.modifiers[self.rng.randrange(len(statement.modifiers))]

    def shuffle_modifiers(self, statement: Statement) -> None:
        self.rng.shuffle(statement.modifiers)

    def change_suffix(self, statement: Statement) -> None:
        if statement.mnemonic.startswith("v_") or self.chance(0.1):
            statement.mnemonic = SUFFIX.sub("", statement.mnemonic) + self.pick(words.SUFFIXES)
