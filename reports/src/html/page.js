"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const PAGE_SIZE = 50;
const MARK = "\u0001";
const NONE = "(none)";

const rows = data.rows.map(([texts, [line, sourceLine, expectedColumn, actualColumn], picture]) => {
  const [cause, rerun, path, gpu, mode, family, kind, statement, expected, actual, explanation] =
    texts.map((index) => data.strings[index]);
  return {
    cause, rerun, path, gpu: gpu || NONE, mode, family: family || NONE, kind, statement, expected,
    actual, explanation, line, sourceLine, expectedColumn, actualColumn, picture,
  };
});
const form = document.getElementById("filters");
let chosenCause = "";

/** Makes an element. Strings among `children` become text nodes, so no text is ever markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const span = (className, ...children) => element("span", { className }, ...children);
const fill = (id, ...children) => document.getElementById(id).replaceChildren(...children);
const number = (count) => count.toLocaleString("en");

/** `text`, with what stands between each pair of `delimiter`s in a `tag` element. */
const alternating = (text, delimiter, tag) =>
  text.split(delimiter).map((part, index) => (index % 2 ? element(tag, {}, part) : part));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** Draws the first page of `items` in `list`, with a button for the next. */
function paged(list, items, draw, start = 0) {
  const end = start + PAGE_SIZE;
  list.append(...items.slice(start, end).map(draw));
  if (end < items.length) {
    const more = element("button", { className: "more" }, `Show more (${number(items.length - end)} left)`);
    more.onclick = () => {
      more.remove();
      paged(list, items, draw, end);
    };
    list.append(more);
  }
  return list;
}

function drawHeader() {
  fill("verdict", span(data.passed ? "good" : "bad", data.verdict));
  fill("counts", data.counts.map(([label, count]) => `${number(count)} ${label.toLowerCase()}`).join(" · "));
  fill("toolchain", data.toolchain.map(([label, tool]) => `${label}: ${tool}`).join(" · "));
  const changes = [["Worse than the baseline", data.regressions], ["Fixed since the baseline", data.fixes]];
  fill("baseline", ...changes.filter(([, lines]) => lines.length).map(([title, lines]) =>
    element("details", {}, element("summary", {}, `${title} (${number(lines.length)})`),
      paged(element("div", {}), lines, (line) => element("pre", {}, line)))));
}

const distinct = (key) =>
  [...new Set(rows.map((row) => row[key]))].sort((a, b) => (a === NONE) - (b === NONE) || a.localeCompare(b));
const families = distinct("family");
const failedGpus = distinct("gpu");
const gpus = [...data.gpus, ...failedGpus.filter((gpu) => !data.gpus.some(([name]) => name === gpu)).map((gpu) => [gpu, "", ""])];

function drawFilters() {
  const choices = { gpu: gpus.map(([name]) => name), family: families, kind: distinct("kind") };
  for (const [name, values] of Object.entries(choices)) {
    form.elements[name].append(new Option("all", ""), ...values.map((value) => new Option(value, value)));
  }
}

function drawHeatMap(visible) {
  const cells = groupBy(visible, (row) => `${row.gpu} ${row.family}`);
  const most = Math.max(1, ...[...cells.values()].map((cell) => cell.length));
  const cell = (gpu, family) => {
    const count = cells.get(`${gpu} ${family}`)?.length;
    if (!count) return element("td", {});
    const chosen = form.elements.gpu.value === gpu && form.elements.family.value === family;
    const button = element("button", { ariaPressed: chosen, title: `${family} on ${gpu}` }, number(count));
    button.onclick = () => {
      form.elements.gpu.value = chosen ? "" : gpu;
      form.elements.family.value = chosen ? "" : family;
      refilter();
    };
    const heat = element("td", { className: "heat" }, button);
    heat.style.setProperty("--heat", Math.log1p(count) / Math.log1p(most));
    return heat;
  };
  const headings = ["GPU", "Tests passed", "Tests failed", ...families];
  const row = ([gpu, passed, failed]) => element("tr", {}, element("th", { scope: "row" }, gpu),
    element("td", { className: "aside" }, passed), element("td", { className: failed ? "bad" : "aside" }, failed),
    ...families.map((family) => cell(gpu, family)));
  fill("heat-map", element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text))), ...gpus.map(row));
}

function drawCauses(visible) {
  const causes = [...groupBy(visible, (row) => row.cause)];
  fill("causes-title", `Causes (${number(causes.length)})`);
  fill("causes", paged(element("div", {}), causes, ([title, members]) => {
    const tests = new Set(members.map((row) => row.path)).size;
    const button = element("button", { className: "cause", ariaPressed: title === chosenCause },
      span("", ...alternating(title, "`", "code")), span("aside", `${number(members.length)} in ${tests} ${tests === 1 ? "test" : "tests"}`));
    button.onclick = () => {
      document.querySelector(".cause[aria-pressed=true]")?.setAttribute("aria-pressed", false);
      chosenCause = title === chosenCause ? "" : title;
      button.ariaPressed = title === chosenCause;
      drawMismatches(chosenCause ? members : visible);
    };
    return button;
  }));
}

function drawMismatches(visible) {
  fill("mismatches-title", `Mismatches (${number(visible.length)})`);
  fill("mismatches", paged(element("div", {}), visible, (row) => {
    const file = row.path.slice(row.path.lastIndexOf("/") + 1);
    const summary = element("summary", {}, span("bad", row.kind), span("", row.gpu === NONE ? "" : row.gpu),
      span("aside", `${file}:${row.line}`), element("code", {}, row.statement || row.cause));
    const item = element("details", { className: "mismatch", open: row === visible[0] }, summary);
    const expand = () => item.open && item.children.length === 1 && item.append(detail(row));
    item.ontoggle = expand;
    expand();
    return item;
  }));
}

function detail(row) {
  const marked = (text) => alternating(text, MARK, "mark");
  const gutter = `${row.sourceLine} | `;
  const caret = (column, className, label) =>
    column ? [span(className, `${" ".repeat(gutter.length + Math.min(column, row.statement.length + 1) - 1)}^ ${label}\n`)] : [];
  const lines = [];
  if (row.sourceLine) {
    lines.push(span("aside", gutter), `${row.statement}\n`,
      ...caret(row.expectedColumn, "bad", "expected"), ...caret(row.actualColumn, "good", "actual"));
  }
  if (row.expected || row.actual) {
    lines.push(span("bad", "expected  ", ...marked(row.expected || "(no error)"), "\n"),
      span("good", "actual    ", ...marked(row.actual || "(nothing)"), "\n"));
  }
  return element("div", { className: "detail" },
    element("code", { className: "aside" }, `${row.path}:${row.line} ${row.mode}`),
    element("pre", {}, ...lines, row.explanation),
    ...(row.picture ? bitFields(...row.picture) : []),
    element("pre", { className: "aside" }, `rerun: ${row.rerun}`));
}

/** Draws two encodings a 32-bit word at a time, highest bit first, under their fields' names. */
function bitFields(expected, actual, fields) {
  const bitOf = (bytes, bit) => (bit >> 3 < bytes.length ? (bytes[bit >> 3] >> (bit & 7)) & 1 : "");
  const parts = [];
  for (let base = 0; base < 8 * Math.max(expected.length, actual.length); base += 32) {
    const word = element("div", { className: "word" }, span("label", `${base + 31}:${base}`));
    for (const [name, high, low, want, got] of fields.filter(([, high, low]) => high >= base && low < base + 32)) {
      const box = span(want === got ? "field" : "field wrong", name);
      box.classList.toggle("narrow", name.length > 3 * (high - low + 1));
      box.title = `${name}, bits ${high}:${low}: ${want === got ? got : `expected ${want}, got ${got}`}`;
      box.style.gridArea = `1 / ${33 - Math.min(high - base, 31)} / 2 / ${34 - Math.max(low - base, 0)}`;
      word.append(box);
    }
    for (const [label, bytes, className] of [["expected", expected, "bad"], ["actual", actual, "good"]]) {
      word.append(span("label", label));
      for (let bit = base + 31; bit >= base; bit--) {
        const flipped = bitOf(expected, bit) !== bitOf(actual, bit);
        word.append(span(flipped ? `flipped ${className}` : "", bitOf(bytes, bit)));
      }
    }
    parts.push(word);
  }
  const wrong = fields.filter(([, , , want, got]) => want !== got);
  return [...parts, ...wrong.map(([name, high, low, want, got]) =>
    element("code", {}, `${name}: expected ${want}, got ${got} (${high === low ? `bit ${low}` : `bits ${high}:${low}`})`))];
}

function refilter() {
  const { gpu, family, kind, search } = Object.fromEntries(new FormData(form));
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const searchText = (row) =>
    (row.text ??= [row.path, row.cause, row.statement, row.expected, row.actual].join("\n").replaceAll(MARK, "").toLowerCase());
  const found = rows.filter((row) => (!kind || row.kind === kind) && words.every((word) => searchText(row).includes(word)));
  const visible = found.filter((row) => (!gpu || row.gpu === gpu) && (!family || row.family === family));
  chosenCause = "";
  drawHeatMap(found);
  drawCauses(visible);
  drawMismatches(visible);
}

form.oninput = refilter;
form.onreset = () => setTimeout(refilter);
form.onsubmit = (event) => event.preventDefault();
drawHeader();
drawFilters();
refilter();
