// What the words of a search mean. A record has a `path`, and a mismatch also a `gpu` and lines.

const suffixOf = (path) => path.match(/\.[^./]*$/)?.[0];

/** Turns a word into a test of a record. A word that is no file or GPU must be in its `textOf`. */
function searchTerm(word, { suffixes, gpuNames }, textOf) {
  const [, file, line] = word.match(/^(.*?)(?::(\d+)(?::\d*)*)?$/);
  if (suffixes.has(suffixOf(file))) {
    // A file's name must be whole, or `vop3.s` would find `gfx11_vop3.s`.
    const ending = suffixes.has(file) ? file : `/${file.replace(/^\.?\//, "")}`;
    const hasLine = (record) => !line || record.line === +line || record.sourceLine === +line;
    return (record) => hasLine(record) && `/${record.path.toLowerCase()}`.endsWith(ending);
  }
  if (gpuNames.has(word)) return (record) => record.gpu === word || record.gpus?.includes(word);
  return (record) => textOf(record).includes(word);
}

/** A test of whether a record matches every word of the view's search. */
function searcher(vocabulary, textOf) {
  const terms = searchWords().map((word) => searchTerm(word, vocabulary, textOf));
  return (record) => terms.every((term) => term(record));
}

function mismatchText(row) {
  const { path, line, gpu, mode, family, kind, cause, statement, expected, actual, explanation } = row;
  const parts = [`${path}:${line}`, gpu, mode, family, kind, cause, statement, expected, actual, explanation];
  return (row.text ??= parts.join("\n").replaceAll(MARK, "").toLowerCase());
}

const testText = ({ path, reason }) => `${path}\n${reason}`.toLowerCase();
