// What a page says of the run as a whole: its head, the changes since the baseline, and its tests.

const keyOf = (name) => name.toLowerCase().replaceAll(" ", "-");
const testsTitle = ({ label }) => `${label} Tests`;

/** The cases of `amdlit conform`, in the shape of a run's verdicts. */
function caseCounts({ right, wrong, unsupported, departures, skipped }) {
  return [
    { label: "cases right", count: right, isPass: true },
    { label: "unsupported", count: unsupported },
    { label: "not judged", count: departures + skipped },
    { label: "wrong", count: wrong, isFailure: true },
  ].filter(({ count }) => count);
}

function drawHeader(data) {
  if (data.conformance) fill("command", "amdlit conform");
  fill("verdict", span(data.passed ? "good" : "bad", data.verdict));
  const toneOf = ({ isFailure, isPass }) => (isFailure ? "bad" : isPass ? "good" : "aside");
  const count = (verdict) => {
    const [text, key] = [`${number(verdict.count)} ${verdict.label.toLowerCase()}`, keyOf(testsTitle(verdict))];
    const onclick = () => {
      view.set({ ...view.nothing(), [key]: "open" });
      byId(`group ${key}`).focus();
      byId(`group ${key}`).scrollIntoView();
    };
    const className = toneOf(verdict);
    return verdict.tests?.length ? element("button", { className: `link ${className}`, onclick }, text) : span(className, text);
  };
  const shares = data.conformance ? caseCounts(data.conformance.cases) : data.verdicts;
  fill("counts", ...shares.map(count));
  fill("bar", ...shares.map((share) => element("span", { className: toneOf(share), style: `flex: ${share.count}` })));

  const facts = [...data.toolchain, ...data.conditions.map((text) => ["Gate", text])];
  const labelled = (...labels) => facts.filter(([label]) => labels.includes(label));
  fill("setup",
    element("summary", {}, labelled("Gate", "Assembler", "Release").map((fact) => fact.join(": ")).join(" · ")),
    element("dl", {}, ...facts.flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)])));
  fill("notes", labelled("Note").map(([, text]) => text).join(" · "));
}

/** A list that opens and closes, and is left out if it is empty. */
function group(name, items, draw, opensAtFirst) {
  if (!items.length) return "";
  const key = keyOf(name);
  const open = view.get(key) ? view.get(key) === "open" : opensAtFirst;
  const summary = element("summary", { id: `group ${key}` }, `${name} (${number(items.length)})`);
  summary.onclick = (event) => {
    event.preventDefault();
    view.set({ [key]: open ? "closed" : "open" }, true);
  };
  const [shown, pager] = pageOf(`${key}-page`, items);
  const body = [pager, element("div", { className: "list" }, ...shown.map(draw))];
  return element("details", { className: "group", open }, summary, ...(open ? body : []));
}

function drawBaseline(data) {
  const line = (text) => element("div", { className: "row" }, element("code", {}, text));
  fill("baseline", ...(data.baseline ?? []).map(([name, lines]) => group(name, lines, line, name === "New")));
}

/** Names the tests that did not simply pass, as far as they are `wanted`, with their reasons. */
function drawTests(data, wanted) {
  const line = ({ path, reason }) => element("div", { className: "row" }, element("code", {}, path), span("aside", ...prose(reason)));
  // The mismatches above already tell of the failed tests, so those come last and closed.
  const isFailed = ({ code }) => code === "FAIL";
  fill("tests", ...data.verdicts.toReversed().sort((a, b) => isFailed(a) - isFailed(b)).map((verdict) =>
    group(testsTitle(verdict), verdict.tests.filter(wanted), line, !isFailed(verdict))));
}
