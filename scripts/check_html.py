#!/usr/bin/env python3
"""Drive the HTML report in headless Chromium, with 100,000 mismatches and hostile text."""

import argparse
import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

GPUS = ["gfx900", "gfx90a", "gfx1010", "gfx1100", "gfx1200"]
FAMILIES = ["SMEM", "SOP1", "VOP3", "MIMG"]
MISMATCHES_PER_RUN = 100
TESTS = 200
MARKUP = '</script><img src=x onerror="document.title=1"><!--'
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
]

# Runs after the page's own script, and leaves what it saw in the document.
DRIVER = """<script>
const all = (selector) => [...document.querySelectorAll(selector)];
const title = () => document.getElementById("mismatches-title").textContent;
const seen = {};
const milliseconds = { load: Math.round(performance.now()) };
function step(name, action) {
  const start = performance.now();
  action();
  document.body.getBoundingClientRect();
  milliseconds[name] = Math.round(performance.now() - start);
  seen[name] = title();
}
function set(name, value) {
  const control = document.querySelector(`[name=${name}]`);
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
seen.start = title();
seen.cells = all(".heat").length;
seen.small = all("*").length < 3000;
step("cell", () => all(".heat button")[0].click());
seen.field = all(".field.wrong").map((box) => box.textContent);
seen.flipped = all(".flipped").map((bit) => bit.textContent).join("");
seen.marked = all("mark").map((word) => word.textContent);
step("more", () => all("#mismatches .more")[0].click());
seen.rows = all(".mismatch").length;
step("clear", () => all(".heat button")[0].click());
step("cause", () => all(".cause")[0].click());
step("search", () => set("search", "ONERROR"));
seen.markup = [document.title, all("img").length, all(".mismatch summary code")[0].textContent];
step("kind", () => set("kind", "encoding"));
document.body.replaceChildren(JSON.stringify({ seen, milliseconds }));
</script>"""

EXPECTED = {
    "start": "Mismatches (100,001)",
    "cells": len(GPUS) * len(FAMILIES) + 1,
    "small": True,
    "cell": "Mismatches (5,000)",
    "field": ["soffset"],
    "flipped": "0110",
    "marked": ["0x65", "0x66"],
    "more": "Mismatches (5,000)",
    "rows": 100,
    "clear": "Mismatches (100,001)",
    "cause": "Mismatches (25,000)",
    "search": "Mismatches (1)",
    "markup": ["amdlit report", 0, MARKUP],
    "kind": "Mismatches (0)",
}


def mismatch(number: int) -> dict[str, Any]:
    text = f"s_load_dword s1, s[2:3], s101 offset:{number}"
    return {
        "kind": "encoding",
        "check_line": 2 * number + 2,
        "source_line": 2 * number + 1,
        "statement": text,
        "expected": f"{text} ; encoding: [0x41,0x00,0x00,0x65]",
        "actual": f"{text} ; encoding: [0x41,0x00,0x00,0x66]",
        "family": FAMILIES[number % len(FAMILIES)],
        "fields": [
            {"name": "sbase", "high": 23, "low": 0, "expected": "s[2:3]", "actual": "s[2:3]"},
            {"name": "soffset", "high": 31, "low": 24, "expected": "s101", "actual": "s102"},
        ],
    }


def results() -> dict[str, Any]:
    def test(name: str, runs: dict[str, list[dict[str, Any]]]) -> dict[str, Any]:
        lines = [
            {"line": line, "gpu": gpu, "code": "FAIL", "mismatches": mismatches}
            for line, (gpu, mismatches) in enumerate(runs.items(), 1)
        ]
        return {"name": name, "path": name, "code": "FAIL", "elapsed": 0, "runs": lines}

    tests = []
    for index in range(TESTS):
        numbers = range(index * MISMATCHES_PER_RUN, (index + 1) * MISMATCHES_PER_RUN)
        tests.append(test(f"{index}.s", dict.fromkeys(GPUS, [mismatch(n) for n in numbers])))
    hostile = dict.fromkeys(["statement", "expected", "actual"], MARKUP)
    tests.append(test(MARKUP, {GPUS[-1]: [{"kind": "text", "source_line": 1, **hostile}]}))
    return {"format_version": 1, "tests": tests}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", default="target/release/amdlit")
    parser.add_argument("--chromium", default=shutil.which("chromium") or "chromium")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        stored, page = Path(scratch, "results.json"), Path(scratch, "report.html")
        stored.write_text(json.dumps(results()))
        render = [args.amdlit, "report", stored, "--ignore-fail", "--html", page]
        subprocess.run(render, stdout=subprocess.DEVNULL, check=True)
        megabytes = page.stat().st_size / 1e6
        page.write_text(page.read_text().replace("</body>", DRIVER + "</body>"))
        browser = [args.chromium, *CHROMIUM_FLAGS, f"--user-data-dir={scratch}/profile"]
        if os.geteuid() == 0:
            browser.append("--no-sandbox")
        browser += ["--dump-dom", page.as_uri()]
        dom = subprocess.run(browser, capture_output=True, text=True, check=True).stdout
    body = re.search(r"<body>(\{.*\})\s*</body>", dom, re.DOTALL)
    if not body:
        print("the page's script did not run to its end")
        return 1
    found = json.loads(html.unescape(body[1]))
    print(f"{megabytes:.1f} MB; milliseconds: {found['milliseconds']}")
    wrong = {name: found["seen"][name] for name in EXPECTED if found["seen"][name] != EXPECTED[name]}
    for name, value in wrong.items():
        print(f"{name}: expected {EXPECTED[name]!r}, got {value!r}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
