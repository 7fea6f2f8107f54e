"""The plots of the report."""

import math
import re
from collections.abc import Callable

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FixedLocator, FuncFormatter, NullLocator

from comparison import Run
from drawing import WIDTH, Dot, add_legend, colour, dot_rows, label_log_axis, shorten
from ratios import Matchup, Ratio, best_peer, limit, xform
from result import BACKENDS, Case, Key, Timing
from tables import byte_size

PANELS_ACROSS = 3
MOST_PANELS_WITH_LONE_POINTS = 18


def _row_names(run: Run, keys: list[Key]) -> list[str]:
    return [key.title if run.result.cases[key].group == "single" else f"{key.title} {key.items:,}" for key in keys]


def _time_dot(timing: Timing | None) -> Dot | None:
    return Dot(timing.ns, timing.ns, timing.ns * (1 + timing.noise)) if timing else None


def _ratio_dot(ratio: Ratio | None) -> Dot | None:
    return Dot(ratio.value, ratio.value / ratio.margin, ratio.value * ratio.margin, ratio.is_clear) if ratio else None


def backends(run: Run, keys: list[Key]) -> Figure | None:
    # A backend that did not run has no dots, and the others keep their colours.
    series = {f"xform {backend}": [_time_dot(xform(run.result.cases[key], backend)) for key in keys]
              for backend in dict.fromkeys([*BACKENDS, *run.result.backends])}
    if not any(map(any, series.values())):
        return None
    return dot_rows(_row_names(run, keys), series, "ns per item (left is faster)", is_ratio=False)


def peers(run: Run, keys: list[Key]) -> Figure | None:
    cases = [run.result.cases[key] for key in keys]
    matchups = [Matchup(run.backend, build) for build in ("portable", "native")]
    raced = [case for case in cases if any(matchup.of(case) for matchup in matchups)]
    if not raced:
        return None
    series = {f"best {m.rival} peer": [_ratio_dot(m.of(case)) for case in raced] for m in matchups}
    title = f"speed of xform {shorten(run.backend)} over that of the peer (right is faster)"
    return dot_rows(_row_names(run, [case.key for case in raced]), series, title, is_ratio=True)


def machines(runs: list[Run], keys: list[Key]) -> Figure | None:
    first = runs[0]
    # The first run has a series with no dots, so that each run keeps its colour from the plots of size.
    series: dict[str, list[Dot | None]] = {first.title: []}
    series |= {run.title: [_ratio_dot(run.against(first, key)) for key in keys] for run in runs[1:]}
    if not any(map(any, series.values())):
        return None
    return dot_rows(_row_names(first, keys), series, f"speed over that of {shorten(first.title)}", is_ratio=True)


def _curves(cases: list[Case]) -> dict[str, list[Key]]:
    """For each operation, the cases of the variant that has the most sizes, by title."""
    ops: dict[str, dict[str, list[Key]]] = {}
    for case in sorted(cases, key=lambda case: case.working_set):
        if case.group != "single" and case.working_set > 0:
            # A tree's variant ends in its size where the items are calls.
            title = re.sub(r"-[0-9]+$", "", case.key.title)
            ops.setdefault(case.key.op, {}).setdefault(title, []).append(case.key)
    in_order = (ops[op] for op in dict.fromkeys(case.key.op for case in cases) if op in ops)
    curves = dict(max(variants.items(), key=lambda variant: len(variant[1])) for variants in in_order)
    lines = {title: keys for title, keys in curves.items() if len(keys) > 1}
    return lines if lines and len(curves) > MOST_PANELS_WITH_LONE_POINTS else curves


def _lines_of(run: Run) -> dict[str, Callable[[Case], Timing | None]]:
    """By their style."""
    return {
        "o-": lambda case: xform(case, run.backend),
        "s--": lambda case: best_peer(case, "native") or best_peer(case, "portable"),
        ".:": limit,
    }


def _mark_caches(axes: Axes, runs: list[Run]) -> None:
    """A cache that all machines have is grey; any other has the colour of the first that has it."""
    marked: set[tuple[int, float]] = set()
    for index, run in enumerate(runs):
        for level, size in sorted(run.result.caches.items() - marked):
            ink = "#777777" if all(other.result.caches.get(level) == size for other in runs) else colour(index)
            axes.axvline(size, color=ink, linewidth=0.7, alpha=0.6)
            axes.text(size, 0.99 - 0.08 * (index % 4), f" L{level}", color=ink, fontsize=7.5, va="top",
                      transform=axes.get_xaxis_transform())
        marked |= run.result.caches.items()


def _draw_panel(axes: Axes, runs: list[Run], keys: list[Key]) -> None:
    for index, run in enumerate(runs):
        ink = colour(index)
        for style, pick in _lines_of(run).items():
            points = [(case.working_set, t) for case in (run.result.cases[key] for key in keys) if (t := pick(case))]
            xs, ys = [x for x, _ in points], [t.ns for _, t in points]
            is_ours = style == "o-"
            axes.plot(xs, ys, style, color=ink, linewidth=1.6 if is_ours else 0.9, markersize=3.5,
                      markerfacecolor=ink if is_ours else "white")
            axes.vlines(xs, ys, [t.ns * (1 + t.noise) for _, t in points], color=ink, linewidth=3, alpha=0.35)
    _mark_caches(axes, runs)
    axes.set(xscale="log", yscale="log")
    axes.xaxis.set_major_locator(FixedLocator([32**power for power in range(1, 8)]))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: byte_size(value)))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.margins(0.1)
    axes.grid(axis="y")
    label_log_axis(axes.yaxis, lambda value: f"{value:g}")


def sizes(runs: list[Run]) -> Figure | None:
    curves = _curves(runs[0].cases)
    if not curves:
        return None
    rows, columns = math.ceil(len(curves) / PANELS_ACROSS), min(len(curves), PANELS_ACROSS)
    figure = Figure(figsize=(WIDTH, 2.5 * rows + 0.3), layout="tight")
    for index, (title, keys) in enumerate(curves.items()):
        axes = figure.add_subplot(rows, columns, index + 1)
        _draw_panel(axes, runs, keys)
        axes.set(title=shorten(title, 44), ylabel="" if index % columns else "ns per item",
                 xlabel="working set" if index + columns >= len(curves) else "")
    handles = [Line2D([], [], color=colour(i), linewidth=4, label=shorten(run.title, 70)) for i, run in enumerate(runs)]
    handles += [Line2D([], [], color="black", linestyle=style, linewidth=1, label=name)
                for name, style in (("xform", "-"), ("best peer (native, if it ran)", "--"), ("limit", ":"))]
    add_legend(figure, handles, 2)
    return figure
