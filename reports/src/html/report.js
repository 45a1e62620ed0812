// The page of a run: its GPUs, causes and mismatches, as far as the view lets them through.

/** Stands for the GPU or family of a mismatch that has none. */
const NONE = "(none)";
/** The kinds that put a cause at the top of the list. */
const URGENT_KINDS = { crash: "crash", encoding: "wrong bytes" };

/** Makes a record of each mismatch from the columns of `table`. */
function readRows(table, hasBaseline) {
  const [texts, numbers] = [Object.entries(table.texts), Object.entries(table.numbers)];
  // Records that start as copies of one have one layout, which keeps them small and quick.
  const blank = Object.fromEntries([...texts, ...numbers, ["standing"], ["text"], ["table"]].map(([name]) => [name, null]));
  return (table.numbers.line ?? []).map((_, index) => {
    const row = { ...blank };
    for (const [name, column] of texts) row[name] = table.strings[column[index]];
    for (const [name, column] of numbers) row[name] = column[index];
    row.table = table;
    row.standing = !hasBaseline ? "" : row.isNew ? "new" : "known";
    return row;
  });
}

const familyOf = (row) => row.family || NONE;

/** The families of `rows`, that with most mismatches first. */
function familiesOf(rows) {
  const counts = [...countBy(rows, familyOf)].sort(([a, inA], [b, inB]) => (a === NONE) - (b === NONE) || inB - inA);
  return counts.map(([family]) => family);
}

/** The GPUs that fail most come first, or those with most mismatches once the view is narrowed. */
function drawGpus(data, families, rows, isNarrowed) {
  const byGpu = Map.groupBy(rows, (row) => row.gpu || NONE);
  const tallies = byGpu.has(NONE) ? [...data.gpus, [NONE, [0, 0, 0]]] : data.gpus;
  const count = (value, className) => element("td", { className: value ? className : "aside" }, number(value));
  const gpus = tallies.map(([name, [passed, failed, other]]) => {
    const own = byGpu.get(name) ?? [];
    const totals = [count(passed, ""), count(failed, "bad"), count(other, ""), count(own.length, "bad")];
    return { name, total: own.length, failed, totals, cells: countBy(own, familyOf) };
  });
  gpus.sort((a, b) => (isNarrowed ? 0 : b.failed - a.failed) || b.total - a.total);
  const most = Math.max(1, ...gpus.flatMap((gpu) => [...gpu.cells.values()]));
  const headings = data.conformance ? ["Right", "Wrong", "Unsupported"] : ["Passed", "Failed", "XFAIL"];
  drawGpuTable([...headings, "Mismatches"], families, gpus, (gpu, family) => {
    const inCell = gpu.cells.get(family);
    const title = inCell && `${counted(inCell, "mismatch")} in ${family} on ${gpu.name}`;
    return inCell && { text: compact(inCell), title, heat: Math.log1p(inCell) / Math.log1p(most) };
  });
  byId("gpus").hidden = !gpus.length;
  const order = isNarrowed ? "most mismatches first" : `most ${data.conformance ? "wrong forms" : "failed tests"} first`;
  fill("gpus-title", `GPUs (${gpus.length})`, rows.length ? span("aside", ` ${order}`) : "");
}

/** The causes of `rows`, ranked for just these rows as the terminal would, but with the new ones first. */
function causesOf(rows) {
  const causes = [...Map.groupBy(rows, (row) => row.cause)].map(([title, own]) => ({
    title,
    rows: own,
    tests: countBy(own, (row) => row.path).size,
    new: own.filter((row) => row.standing === "new").length,
  }));
  const isBySize = view.get("order") === "size";
  const priority = (cause) => (isBySize ? 0 : cause.rows[0].priority);
  return causes.sort((a, b) =>
    !!b.new - !!a.new || priority(a) - priority(b) || b.tests - a.tests || b.rows.length - a.rows.length);
}

function causeExtent({ rows, tests, new: newCount }, data) {
  const gpus = [...countBy(rows, (row) => row.gpu)].filter(([gpu]) => gpu).sort((a, b) => b[1] - a[1]).map(([gpu]) => gpu);
  const urgent = URGENT_KINDS[rows[0]?.kind];
  const words = [counted(rows.length, "mismatch"), !data.conformance && `in ${counted(tests, "test")}`,
    gpus.length && `on ${gpus.length > 2 ? counted(gpus.length, "GPU") : gpus.join(", ")}`];
  return span("extent aside", newCount ? span("tag new", `${number(newCount)} new`) : "", " ",
    urgent ? span("tag bad", urgent) : "", " ", words.filter(Boolean).join(" "));
}

/** The chosen cause stays in the list even if the filters leave nothing of it. */
function drawCauses(data, causes) {
  const chosen = view.get("cause");
  const isChosen = (cause) => cause.title === chosen;
  const listed = !chosen || causes.some(isChosen) ? causes : [{ title: chosen, rows: [], tests: 0 }, ...causes];
  const [shown, pager] = pageOf("cause-page", listed, listed.findIndex(isChosen));
  const items = shown.map((cause) => element("div", {},
    toggle(`cause ${cause.title}`, { cause: cause.title }, { className: "choice cause", title: cause.title },
      span("title", ...prose(cause.title)), causeExtent(cause, data))));
  const order = element("select", { id: "order", ariaLabel: "Order", oninput: () => view.narrow({ order: order.value }) },
    new Option("Gravest first", ""), new Option("Biggest first", "size"));
  order.value = view.get("order");
  fill("causes-heading", element("h2", {}, `Causes (${number(causes.length)})`), order);
  fill("causes-pager", pager);
  fill("causes", ...items);
  makeOneTabStop(byId("causes"), items);
  revealIn(byId("causes"), items[Math.max(0, shown.findIndex(isChosen))]);
}

/** The smallest case of the cause that `first` has, which only `amdlit conform` looks for. */
function drawExample(data, examples, first) {
  const index = examples.findIndex((example) => example.cause === first?.cause);
  if (index < 0) return fill("example");
  const example = examples[index];
  const detail = mismatchDetail(example, data.directory);
  detail.firstChild.after(element("div", { className: "aside" }, `Found in ${data.conformance.mnemonics[index]}`));
  fill("example", element("div", { className: "heading" },
    element("h2", {}, "Smallest example", span("aside", ` ${example.gpu} ${example.mode}`))), detail);
}

/** Names a mismatch in a URL. Only those that agree in all else need a number. */
function addressOf(row, rows) {
  const twins = rows.filter((other) => ["line", "path", "gpu", "mode"].every((name) => other[name] === row[name]));
  return [`${row.path}:${row.line}`, row.gpu, row.mode, twins.indexOf(row) || ""].filter(Boolean).join(" ");
}

function findAddress(address, rows) {
  const near = address ? rows.filter((row) => address.startsWith(row.path) && address.startsWith(`${row.path}:${row.line}`)) : [];
  return near.find((row) => addressOf(row, near) === address);
}

function drawMismatches(data, rows, allRows) {
  const chosen = findAddress(view.get("at"), allRows);
  const [shown, pager] = pageOf("page", rows, rows.indexOf(chosen));
  const opened = shown.includes(chosen) ? chosen : !data.conformance && shown[0];
  const items = shown.map((row) => {
    const item = element("details", { className: "mismatch", open: row === opened }, mismatchSummary(row, !data.conformance));
    const expand = () => {
      const at = addressOf(row, allRows);
      const link = element("a", { href: view.linkTo({ at, page: "" }), title: "A link to this mismatch" }, `${row.path}:${row.line}`);
      if (item.children.length === 1) item.append(mismatchDetail(row, data.directory, link));
      return at;
    };
    // Opening one mismatch leaves the others as they are, so only the URL changes.
    item.firstChild.onclick = () => history.replaceState(null, "", view.linkTo({ at: item.open ? "" : expand() }));
    if (item.open) expand();
    return item;
  });
  const cause = view.get("cause");
  const chip = element("button", { className: "chip", title: "Show all causes" }, "✕ ", ...prose(cause));
  chip.onclick = () => {
    view.narrow({ cause: "" });
    byId(`cause ${cause}`)?.focus({ preventScroll: true });
  };
  fill("mismatches-heading", element("h2", {}, `Mismatches (${number(rows.length)})`), cause && chip, pager);
  fill("mismatches", ...items, rows.length ? "" : element("p", { className: "row aside" }, "Nothing matches. Clear shows all again."));
  items[shown.indexOf(chosen)]?.scrollIntoView({ block: "nearest" });
}

function main(data) {
  const rows = data.findings.flatMap((table) => readRows(table, data.baseline));
  const examples = data.conformance ? readRows(data.conformance.examples) : [];
  const families = familiesOf(rows);
  const distinct = (name) => [...countBy(rows, (row) => row[name] || NONE).keys()].sort();
  const vocabulary = {
    suffixes: new Set(data.verdicts.flatMap(({ tests }) => tests.flatMap(({ path }) => suffixOf(path.toLowerCase()) ?? []))),
    gpuNames: new Set(data.gpus.map(([name]) => name)),
  };
  const having = (some, name) => {
    const wanted = view.get(name);
    return wanted ? some.filter((row) => (row[name] || NONE) === wanted) : some;
  };

  drawHeader(data);
  drawFilters({
    gpu: ["GPU", [...vocabulary.gpuNames, ...distinct("gpu").filter((gpu) => gpu === NONE)]],
    family: ["Family", distinct("family")],
    kind: ["Kind", distinct("kind")],
    standing: ["Baseline", data.baseline ? ["new", "known"] : []],
  }, `Search ${data.conformance ? "" : "file, file:line, "}GPU, instruction, message`);
  for (const id of ["filters", "causes-section", "findings"]) byId(id).hidden = !rows.length;
  document.body.classList.toggle("green", !rows.length);

  view.show(() => {
    const found = having(having(rows, "kind"), "standing").filter(searcher(vocabulary, mismatchText));
    const inTable = having(found, "cause");
    const causes = causesOf(having(having(found, "gpu"), "family"));
    const listed = having(causes.flatMap((cause) => cause.rows), "cause");
    const [gpu, isFound] = [view.get("gpu"), searcher(vocabulary, testText)];
    drawBaseline(data);
    drawGpus(data, families, inTable, inTable.length < rows.length);
    drawCauses(data, causes);
    drawExample(data, examples, listed[0]);
    drawTests(data, (test) => isFound(test) && (!gpu || test.gpus.includes(gpu)));
    scrollBackTo(byId("findings"));
    drawMismatches(data, data.baseline ? listed.toSorted((a, b) => b.isNew - a.isNew) : listed, rows);
  });
}
