"""Writes the figures of a result into the manual: the tables of benchmarks.md and the headline chart."""

import argparse
import re
import sys
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.patches import Patch

import tables
from comparison import Run, line_up
from drawing import as_svg, colour, label_log_axis
from ratios import Matchup, mean
from result import Case, ResultError, load
from table import Table

RIVALS = {"portable": "best peer built with -O3", "native": "best peer built with -O3 -march=native"}
CAPTIONS = {
    "mat4_mul": "mat4 multiply",
    "mat4_inverse_affine": "affine inverse",
    "mat4_inverse": "general inverse",
    "points3": "xyz points",
    "propagate": "local to world matrices",
    "propagate_trs": "TRS to world matrices",
    "tree_moved": "tree: root moved",
    "tree_turned": "tree: root turned",
    "tree_animated": "tree: all animated",
    "tree_animated_as_made": "tree: the same in creation order",
    "tree_leaves": "tree: 1% of the leaves moved",
    "tree_edits": "tree: 0.1% added, removed or moved",
    "tree_idle": "tree: nothing changed",
    "tree_hit_test": "tree: hit test",
    "tree_scrolled": "tree: scroll, hit test and cull",
}


def _caption(case: Case) -> str:
    count = int(case.size) if case.group == "tree" and case.size.isdecimal() else case.key.items
    return f"{CAPTIONS.get(case.key.op, case.key.op)}, {count:,}"


def _markdown(table: Table) -> str:
    return table.as_markdown() if table.rows else "None."


def sections(run: Run) -> dict[str, str]:
    """By the names of their markers in the page."""
    facts = [[fact, value] for fact, value in tables.describe(run).items() if value]
    return {
        "machine": _markdown(Table("<<", ["Setup", "Value"], facts)),
        "headline": _markdown(tables.against_peers(run, [case for case in run.cases if case.headline])),
        "slowest frames": _markdown(tables.slowest_frames(run)),
        "means": _markdown(tables.means(run)),
        "score": _markdown(tables.score(run)),
        "lost to portable": _markdown(tables.losses(run, "portable")),
        "lost to native": _markdown(tables.losses(run, "native")),
    }


def refresh(page: str, name: str, content: str) -> str:
    opening, closing = f"<!-- {name} -->", "<!-- end -->"
    page, count = re.subn(f"{opening}.*?{closing}", lambda _: f"{opening}\n\n{content}\n\n{closing}", page, flags=re.S)
    if count != 1:
        raise ResultError(f"benchmarks.md must have {opening} once, followed by {closing}")
    return page


def chart(run: Run) -> Figure:
    """A pair of bars for each headline operation and size. Shapes of tree share a pair, by their geometric mean."""
    rows: dict[str, list[Case]] = {}
    for case in run.cases:
        if case.headline and Matchup(run.backend, "portable").of(case):
            rows.setdefault(_caption(case), []).append(case)
    figure = Figure(figsize=(8, 0.9 + 0.3 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for index, rival in enumerate(RIVALS):
        for row, cases in enumerate(rows.values()):
            if ratios := Matchup(run.backend, rival).over(cases):
                value, y = mean(ratios), row + 0.4 * index - 0.2
                axes.barh(y, value - 1, left=1, height=0.38, color=colour(index))
                axes.annotate(tables.times(value), (max(value, 1), y), xytext=(3, 0), textcoords="offset points",
                              va="center", fontsize=8)
    axes.set(xscale="log", ylim=(len(rows) - 0.5, -0.5),
             xlabel=f"speed of xform over that of the peer\n{run.result.facts['cpu']}, {run.backend}")
    low, high = axes.get_xlim()
    axes.set_xlim(min(low, 0.9), high * (high / low) ** 0.05)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_yticks(range(len(rows)), list(rows))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")
    label_log_axis(axes.xaxis, lambda value: f"{value:g}x")
    axes.legend(handles=[Patch(color=colour(i), label=label) for i, label in enumerate(RIVALS.values())],
                loc="lower center", bbox_to_anchor=(0.5, 1), ncol=2)
    return figure


def check_is_whole(run: Run) -> None:
    """The manual promises every case that we lose, which a part of the sweep cannot give."""
    result = run.result
    if result.failures:
        raise ResultError(f"{result.path}: {result.failures[0]} gave a wrong output")
    if result.facts.get("selection") != "all":
        raise ResultError(f"{result.path}: not a whole sweep; run xform-bench --all with no filter and without --quick")


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev publish", description=__doc__)
    parser.add_argument("result", type=Path, metavar="RESULT.json", help="written by xform-bench --all")
    parser.add_argument("--docs", type=Path, default=Path(__file__).resolve().parents[2] / "docs", metavar="FOLDER",
                        help="the folder that holds benchmarks.md (default: the project's)")
    arguments = parser.parse_args()
    page_path, chart_path = arguments.docs / "benchmarks.md", arguments.docs / "headline.svg"
    try:
        (run,) = line_up([load(arguments.result)])
        check_is_whole(run)
        page = page_path.read_text(encoding="utf-8")
        for name, content in sections(run).items():
            page = refresh(page, name, content)
        chart_path.write_text(as_svg(chart(run)), encoding="utf-8")
        page_path.write_text(page, encoding="utf-8")
    except (ResultError, OSError) as error:
        print(f"publish: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {page_path} and {chart_path}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
