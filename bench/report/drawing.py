"""What all plots share: the style, logarithmic axes, rows of dots, and SVG."""

import io
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

WIDTH = 11.0  # inches
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")  # Okabe and Ito's
MARKERS = "osD^vPX"

matplotlib.rcParams.update({
    "text.parse_math": False,  # a dollar sign in a name is a dollar sign
    "svg.fonttype": "none",
    "svg.hashsalt": "xform",  # the same result gives the same file
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 9,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
})


@dataclass(frozen=True)
class Dot:
    value: float
    low: float
    high: float
    filled: bool = True


def colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


def shorten(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[:most - 1] + "…"


def label_log_axis(axis: Axis, label: Callable[[float], str]) -> None:
    low, high = axis.get_view_interval()
    steps = (1,) if high > 300 * low else (1, 2, 5) if high > 6 * low else (1, 1.25, 1.5, 2, 3, 4, 5, 6, 8)
    axis.set_major_locator(LogLocator(subs=steps, numticks=20))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: label(value)))


def add_legend(figure: Figure, handles: Sequence[Line2D], columns: int) -> None:
    """Puts it above the plots."""
    figure.legend(handles=handles, loc="lower center", bbox_to_anchor=(0.5, 1), ncol=columns)


def dot_rows(names: list[str], series: dict[str, list[Dot | None]], title: str, is_ratio: bool) -> Figure:
    """A row for each name, with a dot and its noise for each series."""
    drawn = [name for name, dots in series.items() if any(dots)]
    row_height = 0.15 + 0.035 * len(drawn)
    figure = Figure(figsize=(WIDTH, 0.8 + row_height * len(names)), layout="constrained")
    axes: Axes = figure.subplots()
    handles = []
    for index, (name, dots) in enumerate(series.items()):
        if name not in drawn:
            continue
        shift = 0.6 * ((drawn.index(name) + 0.5) / len(drawn) - 0.5)
        placed = [(row + shift, dot) for row, dot in enumerate(dots) if dot]
        ys, marker, ink = [y for y, _ in placed], MARKERS[index % len(MARKERS)], colour(index)
        axes.hlines(ys, [dot.low for _, dot in placed], [dot.high for _, dot in placed], color=ink, linewidth=1)
        axes.scatter([dot.value for _, dot in placed], ys, s=20, marker=marker, edgecolors=ink, zorder=3,
                     facecolors=[ink if dot.filled else "white" for _, dot in placed])
        handles.append(Line2D([], [], color=ink, marker=marker, linestyle="", label=shorten(name, 70)))
    for row in range(0, len(names), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f5f5f5", linewidth=0, zorder=0)
    axes.set(xscale="log", xlabel=title, ylim=(len(names) - 0.5, -0.5))
    if is_ratio:
        axes.axvline(1, color="black", linewidth=0.8)
        low, high = axes.get_xlim()
        axes.set_xlim(min(low, 0.75), max(high, 1.3))
    axes.set_yticks(range(len(names)), [shorten(name) for name in names])
    axes.tick_params(axis="y", length=0)
    axes.tick_params(axis="x", labeltop=len(names) > 25)
    axes.grid(axis="x")
    label_log_axis(axes.xaxis, lambda value: f"{value:g}x" if is_ratio else f"{value:g}")
    add_legend(figure, handles, 2 if any(len(name) > 25 for name in series) else 6)
    return figure


def as_svg(figure: Figure) -> str:
    """Returns the svg element alone, which serves both as a file and within a page."""
    text = io.StringIO()
    no_metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the text, in fonts of its own
        figure.savefig(text, format="svg", bbox_inches="tight", metadata=no_metadata)
    svg = text.getvalue()
    return svg[svg.index("<svg"):]
