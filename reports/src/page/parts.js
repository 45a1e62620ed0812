"use strict";
// The parts that all pages are made of. A page draws itself anew from `view` whenever that changes.

const PAGE_SIZE = 50;
const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** Calls `use` with the page's data, which a large page holds as gzip in base64. */
async function withData(use) {
  const { type, textContent } = byId("data");
  if (type === "application/json") return use(JSON.parse(textContent));
  const packed = atob(textContent);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  use(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json());
}

/** Makes an element. Strings among `children` become text nodes, so no text is ever markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const span = (className, ...children) => element("span", { className }, ...children);
const fill = (id, ...children) => byId(id).replaceChildren(...children);

/** `text`, with what stands between each pair of `delimiter`s in a `tag` element. */
const alternating = (text, delimiter, tag) =>
  text.split(delimiter).map((part, index) => (index % 2 ? element(tag, {}, part) : part));

/** A sentence, in which backticks enclose code. */
const prose = (text) => alternating(text, "`", "code");

/** Scrolls `box`, and not the page, until `child` is in sight. */
function revealIn(box, child) {
  if (!child) return;
  const [outer, inner] = [box.getBoundingClientRect(), child.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 3;
}

/** Goes back to the start of a list that is about to be replaced, if the reader is within it. */
function scrollBackTo(section) {
  const { top, bottom } = section.getBoundingClientRect();
  if (top < 0 && bottom > 0 && !document.activeElement.closest("#tests")) section.scrollIntoView();
}

/** How many of `items` have each key. */
function countBy(items, keyOf) {
  const counts = new Map();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** What the reader has chosen. It lives in the URL, so that it survives a reload and can be sent. */
const view = {
  get: (name) => new URLSearchParams(location.hash.slice(1)).get(name) ?? "",

  /** The fragment of the present view with `changes`, in which an empty value removes its name. */
  linkTo(changes) {
    const values = new URLSearchParams(location.hash.slice(1));
    for (const [name, value] of Object.entries(changes)) {
      if (value) values.set(name, value);
      else values.delete(name);
    }
    return `#${values}`;
  },

  /** The changes that remove each choice whose name matches `pattern`. */
  nothing(pattern = /./) {
    const names = [...new URLSearchParams(location.hash.slice(1)).keys()];
    return Object.fromEntries(names.filter((name) => pattern.test(name)).map((name) => [name, ""]));
  },

  /** Goes to another view. Back undoes that, unless it `amends` the last step. */
  set(changes, amends = false) {
    history[amends ? "replaceState" : "pushState"](null, "", this.linkTo(changes));
    this.redraw();
  },

  /** Changes what is shown, so that the lists start again from their first page. */
  narrow(changes, amends = false) {
    this.set({ ...this.nothing(/^at$|page$/), ...changes }, amends);
  },

  /** Calls `draw` now and after each change. The focus stays on the element with the same id. */
  show(draw) {
    this.redraw = () => {
      const focused = document.activeElement.id;
      for (const control of byId("filters").elements) {
        if (control.name && control.value !== this.get(control.name)) control.value = this.get(control.name);
      }
      draw();
      if (focused) byId(focused)?.focus({ preventScroll: true });
    };
    addEventListener("popstate", this.redraw);
    document.body.classList.add("ready");
    this.redraw();
  },
};

/** Fills the form of filters. `choices` has the label and the values of each menu, by its name. */
function drawFilters(choices, hint) {
  const menus = Object.entries(choices).filter(([, [, values]]) => values.length).map(([name, [label, values]]) => {
    const menu = element("select", { name }, new Option("all", ""), ...values.map((value) => new Option(value, value)));
    menu.oninput = () => view.narrow({ [name]: menu.value });
    return element("label", {}, `${label} `, menu);
  });
  const search = element("input", { name: "search", type: "search", placeholder: hint, ariaLabel: "Search" });
  // Typing a phrase is one step for Back.
  search.oninput = () => view.narrow({ search: search.value }, view.get("search") !== "" && search.value !== "");
  const clear = element("button", { type: "button", id: "clear" }, "Clear");
  clear.onclick = () => view.set(view.nothing());
  fill("filters", search, ...menus, clear);
  byId("filters").onsubmit = (event) => event.preventDefault();
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
}

/** The words of the search, in lower case. */
const searchWords = () => view.get("search").toLowerCase().split(/\s+/).filter(Boolean);

/** A button that narrows the view by `choice`, or widens it again if it is narrowed so. */
function toggle(id, choice, properties, ...children) {
  const isChosen = Object.entries(choice).every(([name, value]) => view.get(name) === value);
  const none = Object.fromEntries(Object.keys(choice).map((name) => [name, ""]));
  const onclick = (event) => {
    event.currentTarget.focus();
    view.narrow(isChosen ? none : choice);
  };
  return element("button", { id, className: "choice", ariaPressed: isChosen, onclick, ...properties }, ...children);
}

/** Makes the choices in `rows` one stop for Tab, within which the arrow keys move. */
function makeOneTabStop(container, rows) {
  const cells = rows.map((row) => [...row.children].map((cell) => (cell.matches(".choice") ? cell : cell.querySelector(".choice"))));
  const all = cells.flat().filter(Boolean);
  const makeCurrent = (current) => all.forEach((choice) => (choice.tabIndex = choice === current ? 0 : -1));
  makeCurrent(all.findLast((choice) => choice.ariaPressed === "true") ?? all[0]);
  all.forEach((choice) => (choice.onfocus = () => makeCurrent(choice)));
  container.onkeydown = (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    let row = cells.findIndex((cellsOfRow) => cellsOfRow.includes(event.target));
    if (!step || row < 0 || event.altKey) return;
    let column = cells[row].indexOf(event.target);
    do [row, column] = [row + step[0], column + step[1]];
    while (cells[row]?.[column] === null);
    cells[row]?.[column]?.focus();
    event.preventDefault();
  };
}

/**
 * Draws GPUs against instruction families in a table whose headings stay in sight.
 * Each of `gpus` has its `name` and its `totals`, a cell for each of `headings`.
 * `cellOf(gpu, family)` gives a cell's `text`, `title` and `heat` from 0 to 1, or nothing.
 */
function drawGpuTable(headings, families, gpus, cellOf) {
  const head = element("tr", {}, ...["GPU", ...headings].map((text) => element("th", { scope: "col" }, text)),
    ...families.map((family) => element("th", { scope: "col", className: "family" }, span("", family))));
  const cell = (gpu, family) => {
    const { text, title, heat } = cellOf(gpu, family) ?? {};
    if (!title) return element("td", {});
    const choice = toggle(`cell ${gpu.name} ${family}`, { gpu: gpu.name, family }, { title, ariaLabel: title }, text);
    return element("td", { className: "heat", style: `--heat: ${heat}` }, choice);
  };
  const rows = gpus.map((gpu) => element("tr", {},
    element("th", { scope: "row" }, toggle(`gpu ${gpu.name}`, { gpu: gpu.name, family: "" }, {}, gpu.name)),
    ...gpu.totals, ...families.map((family) => cell(gpu, family))));
  fill("gpu-table", element("thead", {}, head), element("tbody", {}, ...rows));
  makeOneTabStop(byId("gpu-table"), rows);
  drawTableSize(byId("gpu-box"));
  revealIn(byId("gpu-box"), rows[gpus.findIndex(({ name }) => name === view.get("gpu"))]);
}

/** Offers to give the table in `box` the whole screen, if it needs more room. */
function drawTableSize(box) {
  const isWhole = view.get("table") === "whole";
  box.classList.toggle("whole", isWhole);
  const onclick = () => view.set({ table: isWhole ? "" : "whole" });
  const button = element("button", { id: "table-size", onclick }, isWhole ? "Show fewer" : "Show all");
  fill("gpus-toggle", isWhole || box.scrollHeight > box.clientHeight ? span("pager", button) : "");
}

/**
 * The page of `items` that the view names under `name`, or else the one with item `wanted`.
 * Returns those items, and the buttons that lead to the other pages.
 */
function pageOf(name, items, wanted = 0) {
  const last = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const page = Math.max(1, Math.min(parseInt(view.get(name)) || Math.floor(wanted / PAGE_SIZE) + 1, last));
  const start = (page - 1) * PAGE_SIZE;
  const shown = items.slice(start, start + PAGE_SIZE);
  const button = (sign, label, to) => element("button", {
    id: `${name} ${label}`,
    title: label,
    ariaLabel: label,
    ariaDisabled: to === page,
    onclick: () => to !== page && view.set({ [name]: to }),
  }, sign);
  const pager = element("nav", { className: "pager", hidden: last === 1 },
    button("«", "First", 1), button("‹", "Previous", Math.max(1, page - 1)),
    span("aside", `${number(start + 1)}–${number(start + shown.length)}`),
    button("›", "Next", Math.min(last, page + 1)), button("»", "Last", last));
  return [shown, pager];
}

/** A button that copies the text of `node`. Where the browser forbids that, it selects the text. */
function copyButton(node) {
  const button = element("button", { className: "copy" }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(node.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(node);
    }
  };
  return button;
}
