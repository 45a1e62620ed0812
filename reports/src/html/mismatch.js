// One mismatch: its line in the list, and the details that it opens to.

/** Stands before and after each word of `expected` and `actual` that differs. */
const MARK = "\u0001";

function mismatchSummary(row, hasFile) {
  const file = row.path.slice(row.path.lastIndexOf("/") + 1);
  const facts = [
    ["tag new", row.standing === "new" && "new"],
    ["tag bad", row.kind],
    ["", `${row.gpu} ${row.mode}`.trim()],
    ["aside", hasFile && `${file}:${row.line}`],
  ];
  return element("summary", { className: "row" },
    element("code", {}, row.instruction || row.statement.trim() || row.cause),
    span("place", ...facts.filter(([, text]) => text).flatMap(([className, text]) => [span(className, text), " "])));
}

/** The statement, with a caret where each diagnostic points. */
function statementOf({ sourceLine, statement, expectedColumn, actualColumn }) {
  const gutter = sourceLine ? `${sourceLine} | ` : "";
  const caret = (column, className, label) =>
    column ? span(className, `${" ".repeat(gutter.length + Math.min(column, statement.length + 1) - 1)}^ ${label}\n`) : "";
  const carets = expectedColumn === actualColumn
    ? [caret(actualColumn, "aside", "")]
    : [caret(expectedColumn, "good", "expected"), caret(actualColumn, "bad", "actual")];
  return element("pre", {}, span("aside", gutter), `${statement}\n`, ...carets);
}

/** `directory` is where the row's command runs. */
function mismatchDetail(row, directory, link = "") {
  const side = (label, tone, text) => [span(tone, label), span(`${tone} ${label}`, ...alternating(text, MARK, "mark"))];
  const parts = [element("div", {}, link, " ", element("b", {}, ...prose(row.cause)))];
  if (row.statement) parts.push(statementOf(row));
  if (row.expected || row.actual) {
    parts.push(element("div", { className: "sides" },
      ...side("expected", "good", row.expected || "(no error)"),
      ...side("actual", "bad", row.actual || (row.kind === "missing-error" ? "(no error)" : "(nothing)"))));
  }
  if (row.explanation) parts.push(element("pre", { className: "said" }, row.explanation));
  if (row.bytes) {
    const [expected, actual] = row.bytes.split(" ").map((digits) => (digits.match(/../g) ?? []).map((byte) => parseInt(byte, 16)));
    parts.push(...bitFields(expected, actual, row.fields.split(" ").filter(Boolean).map((index) => row.table.fields[index])));
  }
  const command = element("code", {}, directory ? `cd ${directory} && ${row.rerun}` : row.rerun);
  return element("div", { className: "detail" }, ...parts,
    element("div", { className: "rerun" }, span("aside", "rerun"), command, copyButton(command)));
}

/** Draws two encodings a 32-bit word at a time, highest bit first, under their fields' names. */
function bitFields(expected, actual, fields) {
  const bitOf = (bytes, bit) => (bit >> 3 < bytes.length ? (bytes[bit >> 3] >> (bit & 7)) & 1 : "");
  const isWrong = (field) => field.expected !== field.actual;
  const bitsOf = ({ high, low }) => (high === low ? `bit ${low}` : `bits ${high}:${low}`);
  const words = [];
  for (let base = 0; base < 8 * Math.max(expected.length, actual.length); base += 32) {
    const word = element("div", { className: "word" }, span("label", `${base + 31}:${base}`));
    for (const field of fields.filter(({ high, low }) => high >= base && low < base + 32)) {
      const box = span(isWrong(field) ? "field wrong" : "field", field.name);
      box.classList.toggle("narrow", field.name.length > (innerWidth > 900 ? 3 : 1) * (field.high - field.low + 1));
      box.title = `${field.name}, ${bitsOf(field)}: ${field.actual}`;
      box.style.gridArea = `1 / ${33 - Math.min(field.high - base, 31)} / 2 / ${34 - Math.max(field.low - base, 0)}`;
      word.append(box);
    }
    for (const [label, bytes, className] of [["expected", expected, "good"], ["actual", actual, "bad"]]) {
      word.append(span("label", label));
      for (let bit = base + 31; bit >= base; bit--) {
        const isFlipped = bitOf(bytes, bit) !== "" && bitOf(expected, bit) !== bitOf(actual, bit);
        word.append(span(isFlipped ? `flipped ${className}` : "", bitOf(bytes, bit)));
      }
    }
    words.push(word);
  }
  return [...words, ...fields.filter(isWrong).map((field) => element("code", {},
    `${field.name}: expected `, span("good", field.expected), ", got ", span("bad", field.actual), ` (${bitsOf(field)})`))];
}
