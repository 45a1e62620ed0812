// The coverage page: how much of each GPU is checked, and which forms are not.

const DIRECTIONS = { assembled: "never_assembled", disassembled: "never_disassembled" };
/** How many GPUs a line names. */
const MAX_NAMED = 6;

/** The share of forms that are checked, in both directions. It is rounded down, so that 100 means all. */
function percentOf({ assembled, disassembled }) {
  const total = assembled.total + disassembled.total;
  return total ? Math.floor((1000 * (assembled.checked + disassembled.checked)) / total) / 10 : 100;
}

function drawGpus(census) {
  const ratio = ({ checked, total }) => element("td", { className: "aside" }, total ? `${checked}/${total}` : "-");
  const gpus = census.gpus.map((gpu) => {
    const percent = percentOf(gpu.total);
    const totals = [element("td", { className: percent < 100 ? "bad" : "good" }, `${percent}%`),
      ratio(gpu.total.assembled), ratio(gpu.total.disassembled)];
    return { ...gpu, percent, totals };
  });
  // A suite seldom means to cover the GPUs that it never checks, so those come last.
  const isUnchecked = (gpu) => gpu.total.instructions.checked === 0;
  gpus.sort((a, b) => isUnchecked(a) - isUnchecked(b) || a.percent - b.percent);
  drawGpuTable(["Covered", "Assembled", "Disassembled"], Object.keys(census.families), gpus, (gpu, family) => {
    const counts = gpu.families[family];
    const percent = counts && percentOf(counts);
    return counts && { text: Math.floor(percent), title: `${percent}% of ${family} on ${gpu.name}`, heat: 1 - percent / 100 };
  });
  fill("gpus-title", `GPUs (${gpus.length})`, span("aside", " least covered first, in percent; those without any check last"));
}

/** Says where `form` is not checked: on `gpu`, or on any GPU if that is empty. */
function gapsOf(form, gpu) {
  const where = (gpus) => {
    if (gpu) return "";
    if (gpus.length === form.gpus.length) return " on any GPU";
    return ` on ${gpus.slice(0, MAX_NAMED).join(", ")}${gpus.length > MAX_NAMED ? ` and ${gpus.length - MAX_NAMED} more` : ""}`;
  };
  const gaps = Object.entries(DIRECTIONS).map(([direction, list]) => [direction, form[list].filter((name) => !gpu || name === gpu)]);
  return gaps.filter(([, gpus]) => gpus.length).map(([direction, gpus]) => `not ${direction}${where(gpus)}`);
}

/** Lists the forms that lack a check. A search also finds those that do not, to say so. */
function drawForms(census) {
  const isGpu = (word) => census.gpus.some(({ name }) => name === word);
  const [gpu, family, missing] = [searchWords().find(isGpu) ?? view.get("gpu"), view.get("family"), view.get("not")];
  const words = searchWords().filter((word) => !isGpu(word));
  const lacks = (form, list) => (gpu ? form[list].includes(gpu) : form[list].length > 0);
  const lists = DIRECTIONS[missing] ? [DIRECTIONS[missing]] : Object.values(DIRECTIONS);
  const found = census.forms.filter((form) => (!gpu || form.gpus.includes(gpu)) && (!family || form.family === family)
    && words.every((word) => `${form.family} ${form.form}`.toLowerCase().includes(word)));
  const isLacking = (form) => lists.some((list) => lacks(form, list));
  const lacking = found.filter(isLacking);
  const checked = words.length && !missing ? found.filter((form) => !isLacking(form)) : [];
  const [shown, pager] = pageOf("page", [...lacking, ...checked]);
  const title = `${gpu || "The suite"} lacks checks of ${counted(lacking.length, "form")}`;
  fill("forms-heading", element("h2", {}, lacking.length ? title : `${counted(found.length, "form")}, none without a check`), pager);
  fill("forms", ...shown.map((form) => element("div", { className: "row" }, element("code", {}, form.form),
    span("place", isLacking(form) ? span("bad", gapsOf(form, gpu).join("; ")) : span("good", "checked"), " ", span("aside", form.family)))));
}

function main({ census, rule }) {
  const percent = percentOf(census.total);
  fill("total", span(percent < 100 ? "" : "good", `${percent}% of forms`));
  fill("counts", ...["instructions", ...Object.keys(DIRECTIONS)].map((name) =>
    span("", `${number(census.total[name].checked)} of ${number(census.total[name].total)} ${name}`)));
  fill("bar", element("span", { className: "good", style: `width: ${percent}%` }));
  fill("rule", rule);
  drawFilters({
    gpu: ["GPU", census.gpus.map(({ name }) => name)],
    family: ["Family", Object.keys(census.families)],
    not: ["Not", Object.keys(DIRECTIONS)],
  }, "Search instruction, operand, GPU");
  view.show(() => {
    drawGpus(census);
    scrollBackTo(byId("forms-section"));
    drawForms(census);
  });
}
