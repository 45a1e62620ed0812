"""Statements from folders of tests, by generation, mnemonic and form."""

import pickle
import random
import re
from collections.abc import Iterator
from pathlib import Path

from .targets import generation_of

Forms = list[list[str]]
Index = dict[float, dict[str, Forms]]

MNEMONIC = r"(?:(?:s|v|ds|t?buffer|flat|global|scratch|image|lds|tensor|cluster)_\w+|exp|export)"
WRITTEN = re.compile(rf"^[ \t]*({MNEMONIC}(?:[ \t][^\n;]*)?)$", re.MULTILINE)
CHECKED = re.compile(rf": +({MNEMONIC} [^\n;]*); encoding")
UNFIT = re.compile(r'/\*|\{\{|[\\"]|^\S+\s*=')
DIGITS = str.maketrans("", "", "0123456789")
SAMPLES_PER_FORM = 3


def statements_of(path: Path, text: str) -> Iterator[str]:
    found = CHECKED.findall(text) if path.suffix == ".txt" else WRITTEN.findall(re.sub(r"(//|;).*", "", text))
    return (statement.rstrip() for statement in found if not UNFIT.search(statement))


def build_index(paths: list[Path]) -> Index:
    found: dict[float, set[str]] = {}
    for path in paths:
        text = path.read_text(errors="replace")
        statements = set(statements_of(path, text))
        for generation in {generation_of(gpu) for gpu in re.findall(r"-mcpu[= ]([\w-]+)", text)}:
            if generation:
                found.setdefault(generation, set()).update(statements)
    rng = random.Random(0)
    index: Index = {}
    for generation, statements in sorted(found.items()):
        mnemonics: dict[str, dict[str, list[str]]] = {}
        for statement in sorted(statements):
            forms = mnemonics.setdefault(statement.split(None, 1)[0], {})
            forms.setdefault(statement.translate(DIGITS), []).append(statement)
        index[generation] = {
            mnemonic: [rng.sample(form, min(len(form), SAMPLES_PER_FORM)) for form in forms.values()]
            for mnemonic, forms in mnemonics.items()
        }
    return index


def load_index(folders: list[Path], cache: Path) -> Index:
    """Indexing takes seconds, so the result is kept until a test or this file changes."""
    paths = sorted(path for folder in folders for path in folder.rglob("*") if path.suffix in (".s", ".txt"))
    stamp = [(str(path), path.stat().st_mtime_ns) for path in [*paths, Path(__file__)]]
    if cache.exists():
        cached: tuple[object, Index] = pickle.loads(cache.read_bytes())
        if cached[0] == stamp:
            return cached[1]
    index = build_index(paths)
    cache.parent.mkdir(parents=True, exist_ok=True)
    draft = cache.with_suffix(".new")
    draft.write_bytes(pickle.dumps((stamp, index)))
    draft.replace(cache)
    return index
