#!/usr/bin/env python3
"""Drive the HTML pages in Chromium, from file://, at the widths of a desktop and of a phone."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from html_samples import FAMILIES, GPUS, MARKUP, write_pages
from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

SCREENS: dict[str, ViewportSize] = {
    "desktop": {"width": 1366, "height": 768},
    "phone": {"width": 390, "height": 844},
}
Check = Callable[[Page], None]
CHECKS: list[tuple[str, Check]] = []


def on(page_name: str) -> Callable[[Check], None]:
    """Register a check of one of the sample pages."""
    return lambda check: CHECKS.append((page_name, check))


def shows(page: Page, count: str) -> None:
    expect(page.locator("#mismatches-heading h2")).to_have_text(f"Mismatches ({count})")


def search(page: Page, words: str) -> None:
    page.get_by_role("searchbox").fill(words)


def hue(locator: Locator) -> str:
    red, green = locator.first.evaluate("node => getComputedStyle(node).color.match(/\\d+/g).map(Number)")[:2]
    return "red" if red > green else "green"


def run_copied(page: Page, holder: Locator) -> subprocess.CompletedProcess[str]:
    """Copy the rerun command in `holder`, and run it in another folder."""
    holder.get_by_role("button", name="Copy").click()
    expect(holder.get_by_role("button")).to_have_text("Copied")
    command = page.evaluate("navigator.clipboard.readText()")
    return subprocess.run(["sh", "-c", command], cwd="/", capture_output=True, text=True, check=False)


@on("large")
def first_screen_has_worst_gpus_and_top_causes(page: Page) -> None:
    worst = page.locator("#gpu-table tbody tr").first
    expect(worst.locator("th")).to_have_text(GPUS[-1])
    expect(page.locator("#gpu-table thead th").nth(4)).to_have_text("Mismatches")
    expect(worst.locator("td").nth(3)).to_have_text("4,992")
    for locator in [worst.locator("td").nth(3), page.locator(".cause").nth(0), page.locator(".cause").nth(2)]:
        expect(locator).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".cause").first).to_contain_text("FAMILY0: wrong soffset")
    if page.viewport_size == SCREENS["desktop"]:
        expect(page.locator("th.family").nth(len(FAMILIES))).to_be_in_viewport(ratio=0.99)
    assert page.locator("*").count() < 5000


@on("large")
def headings_stay_in_sight(page: Page) -> None:
    page.locator("#gpu-box").evaluate("box => box.scrollTo(9999, 9999)")
    expect(page.locator("th.family").last).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#gpu-table tbody th").last).to_be_in_viewport(ratio=0.9)


@on("large")
def the_url_holds_the_view(page: Page) -> None:
    page.get_by_title(f"in FAMILY1 on {GPUS[2]}").click()
    shows(page, "107")
    page.locator("#mismatches-heading").get_by_label("Next").click()
    row = page.locator(".mismatch").nth(40)
    row.locator("summary").click()
    chosen, link = row.locator("summary").inner_text(), row.locator("a").get_attribute("href")
    page.reload()
    shows(page, "107")
    expect(page.locator(".mismatch[open] summary")).to_have_text(chosen, use_inner_text=True)
    page.go_back()
    page.go_back()
    shows(page, "100,000")
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0] + str(link))
    expect(other.locator(".mismatch[open] summary")).to_have_text(chosen, use_inner_text=True)
    expect(other.locator(".mismatch[open] summary")).to_be_in_viewport()


@on("large")
def every_mismatch_can_be_reached_and_text_stays_text(page: Page) -> None:
    page.locator("#mismatches-heading").get_by_label("Last").click()
    expect(page.locator("#mismatches-heading nav")).to_contain_text("100,000")
    search(page, "ONERROR")
    expect(page.locator(".mismatch summary code")).to_have_text(MARKUP)
    assert page.title() == "amdlit report" and page.locator("img").count() == 0


@on("large")
def causes_follow_the_filters_and_stay_chosen(page: Page) -> None:
    page.locator("[name=gpu]").select_option(GPUS[0])
    expect(page.locator(".cause")).to_contain_text([FAMILIES[-1], FAMILIES[-2]])
    expect(page.locator(".mismatch[open] b")).to_contain_text(FAMILIES[-1])
    page.locator(".cause").first.click()
    shows(page, "85")
    page.locator("[name=gpu]").select_option(GPUS[1])
    expect(page.locator(".cause[aria-pressed=true]")).to_contain_text(FAMILIES[-1])
    shows(page, "0")
    page.get_by_title("Show all causes").click()
    shows(page, "416")


@on("baseline")
def causes_can_be_ranked_by_size_alone(page: Page) -> None:
    page.locator("[name=standing]").select_option("known")
    expect(page.locator(".cause").first).to_contain_text("wrong bytes")
    page.get_by_label("Order").select_option("size")
    expect(page.locator(".cause").first).to_contain_text("2 mismatches")


@on("large")
def search_knows_files_lines_and_gpus(page: Page) -> None:
    places = [("vop3.s", "159"), ("t/vop3.s:4", "1"), ("vop3.s:3:14:", "1")]
    for words, count in [*places, (GPUS[0], "128"), (f"{GPUS[2]} 0_vop3.s:3", "1")]:
        search(page, words)
        shows(page, count)


@on("large")
def the_keyboard_is_enough(page: Page) -> None:
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(page.get_by_role("searchbox")).to_be_focused()
    cell = page.get_by_title(f"in FAMILY0 on {GPUS[-2]}")
    page.locator("#gpu-table tbody button").first.focus()
    for key in ["ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(cell).to_have_attribute("aria-pressed", "true")
    expect(cell).to_be_focused()
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(page.locator(".cause").first).to_be_focused()
    cell.click()
    expect(cell).to_be_focused()
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()


@on("large")
def rows_can_be_told_apart(page: Page) -> None:
    rows = page.locator(".mismatch summary")
    assert len(set(rows.all_inner_texts())) == rows.count()
    rows.nth(1).scroll_into_view_if_needed()
    for part in rows.nth(1).locator("code, .place > *").all():
        expect(part).to_be_in_viewport(ratio=0.99)


@on("large")
def right_is_green_and_wrong_is_red(page: Page) -> None:
    expect(page.locator("mark")).to_have_text(["0x65", "0x66"])
    assert [hue(page.locator(side)) for side in [".expected mark", ".actual mark"]] == ["green", "red"]
    expect(page.locator(".field.wrong")).to_have_text("soffset")
    expect(page.locator(".flipped")).to_have_text(["0", "1", "1", "0"])
    assert [hue(page.locator(".flipped").nth(index)) for index in [0, 2]] == ["green", "red"]


@on("baseline")
def new_known_and_fixed_come_first(page: Page) -> None:
    groups = page.locator("#baseline summary")
    expect(groups).to_have_text(["New (1)", "Known (2)", "Fixed (1)"])
    expect(groups.last).to_be_in_viewport()
    expect(page.locator("#baseline .row")).to_contain_text("new one.txt:3: new failure")
    expect(page.locator(".cause").first).to_contain_text("1 new")
    page.locator("[name=standing]").select_option("known")
    shows(page, "4")


@on("baseline")
def unusual_verdicts_are_named_with_reasons(page: Page) -> None:
    reasons = [
        "t/stale.spasses in spite of XFAIL: *",
        "t/expected.sXFAIL: system-linux, true; 1 mismatch: SOP1: wrong src0",
        "t/unsupported.srequires a-tool",
    ]
    expect(page.locator("#tests .row")).to_have_text(reasons)
    expect(page.locator("#gpu-table thead th").nth(3)).to_have_text("XFAIL")
    expect(page.locator("#gpu-table tbody tr").first.locator("td").nth(2)).to_have_text("1")
    page.get_by_role("button", name="2 failed").click()
    expect(page.locator("#tests .row", has_text="t/known.s")).to_be_in_viewport()


@on("baseline")
def a_row_has_its_instruction_mode_and_rerun_command(page: Page) -> None:
    row = page.locator(".mismatch").first
    expect(row.locator("summary code")).to_have_text("s_nop 2")
    expect(row.locator("summary")).to_contain_text("gfx1010 +wavefrontsize64")
    rerun = run_copied(page, row)
    assert rerun.returncode == 1 and "new one.txt:3: text on gfx1010" in rerun.stdout, rerun


@on("green")
def a_green_page_has_no_empty_list(page: Page) -> None:
    expect(page.locator("h1")).to_contain_text("Gate passed")
    expect(page.locator("h2:visible")).to_have_text(["GPUs (1)"])
    expect(page.locator("main summary:visible, select:visible")).to_have_count(0)


@on("conform")
def conform_shows_forms_and_the_smallest_example(page: Page) -> None:
    expect(page.locator("#gpu-table thead th")).to_contain_text(["Right", "Wrong", "Unsupported", "SOP2"])
    expect(page.locator(".cause").first).to_be_in_viewport()
    page.locator(".cause", has_text="encodes the wrong sdst").click()
    page.reload()
    expect(page.locator("#example .field.wrong")).to_have_text("sdst")
    expect(page.locator("#example")).to_contain_text("Found in s_add_u32")
    rerun = run_copied(page, page.locator("#example"))
    assert rerun.returncode == 1 and "encodes the wrong sdst" in rerun.stdout, rerun
    search(page, "s_sub_u32")
    shows(page, "0")


@on("coverage")
def coverage_says_what_one_gpu_lacks(page: Page) -> None:
    search(page, "sopp s_nop")
    page.get_by_role("button", name="gfx900", exact=True).click()
    page.reload()
    expect(page.locator("#forms-heading h2")).to_have_text("gfx900 lacks checks of 1 form")
    expect(page.locator("#forms .bad")).to_have_text("not assembled; not disassembled")
    page.locator("[name=gpu]").select_option("gfx1010")
    expect(page.locator("#forms")).not_to_contain_text("not assembled")
    page.get_by_role("button", name="Clear").click()
    page.get_by_title("of sopp on gfx1010").click()
    assert set(page.locator("#forms .place .aside").all_inner_texts()) == {"sopp"}


def run_check(browser: Browser, screen: ViewportSize, path: Path, check: Check, picture: Path | None) -> bool:
    with browser.new_context(viewport=screen, permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        errors: list[object] = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path.as_uri())
        try:
            page.wait_for_selector("body.ready")
            check(page)
            assert not errors, errors
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"
        except Exception:
            traceback.print_exc()
            return False
        finally:
            if picture:
                page.screenshot(path=picture)
        return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--amdlit", type=Path, default=Path("target/release/amdlit"))
    parser.add_argument("--chromium", default=shutil.which("chromium") or "chromium")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="keep a picture of each check's end")
    parser.add_argument("--match", default="", help="run only the checks with this in their names")
    args = parser.parse_args()
    amdlit = args.amdlit.resolve()
    os.environ["PATH"] = f"{amdlit.parent}{os.pathsep}{os.environ['PATH']}"
    expect.set_options(timeout=30_000)

    failures = 0
    with tempfile.TemporaryDirectory(suffix=" pages") as scratch, sync_playwright() as playwright:
        write_pages(amdlit, Path(scratch))
        browser = playwright.chromium.launch(executable_path=args.chromium)
        for screen_name, screen in SCREENS.items():
            for page_name, check in CHECKS:
                name = f"{screen_name}-{check.__name__}"
                if args.match in name:
                    picture = args.screenshots and args.screenshots / f"{name}.png"
                    passed = run_check(browser, screen, Path(scratch, f"{page_name}.html"), check, picture)
                    print("ok  " if passed else "FAIL", name, flush=True)
                    failures += not passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
