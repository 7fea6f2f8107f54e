"""The report: one HTML page that needs no other file."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape

from matplotlib.figure import Figure

import plots
import tables
from comparison import Run, featured, notes
from drawing import as_svg
from ratios import LEAST_NOISE, LEAST_NOISE_BETWEEN_RUNS, LEAST_ROUNDS
from result import Key
from table import Table

GROUP_TITLES = {"batch": "Batches", "tree": "Trees", "single": "Single calls"}
MOST_ROWS_UNFOLDED = 40

HEAD = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>xform benchmark report</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1c1c1c; background: white; max-width: 70rem; margin: 2rem auto;
       padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc }
h3, p { overflow-wrap: anywhere }
nav a { margin-right: 1rem }
svg { display: block; width: 100%; min-width: 44rem; height: auto }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 2px 10px; text-align: left; vertical-align: top }
th { border-bottom: 1px solid #888 }
tbody tr:nth-child(even) { background: #f5f5f5 }
summary { cursor: pointer; margin: 0.5rem 0 }
.number { text-align: right; white-space: nowrap }
.wide { overflow-x: auto; margin: 0.75rem 0 }
.note { border-left: 4px solid #e69f00; padding-left: 0.6rem }
</style>
</head>
<body>
<h1>xform benchmark report</h1>"""

NOISE = (
    f"The bar through a ratio is the noise of both sides, and at least {LEAST_NOISE:.0%} within a run and "
    f"{LEAST_NOISE_BETWEEN_RUNS:.0%} between runs. A hollow dot is within it, "
    f"or had fewer than {LEAST_ROUNDS} rounds, and is neither a win nor a loss."
)


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(text)}</{name}>"


def _wide(content: str) -> str:
    return f'<div class="wide">{content}</div>'


def _table(table: Table) -> str:
    return _wide(table.as_html()) if table.rows else ""


def _folded(title: str, content: str, is_open: bool) -> str:
    return f"<details{' open' if is_open else ''}>{_tag('summary', title)}{content}</details>"


def _all_cases(table: Table) -> str:
    return _folded(f"All {len(table.rows)} cases", _table(table), len(table.rows) <= MOST_ROWS_UNFOLDED)


def _by_group(run: Run, plot: Callable[[list[Key]], Figure | None], groups: tuple[str, ...]) -> Iterator[str]:
    for group in groups:
        keys = featured([case for case in run.cases if case.group == group])
        if figure := plot(keys):
            yield _folded(GROUP_TITLES[group], _wide(as_svg(figure)), group != "single" or len(keys) == len(run.cases))


def _machines(runs: list[Run]) -> Iterator[str]:
    if len(runs) == 1:
        yield _tag("p", "Give two or more results to compare machines.")
        return
    yield _tag("p", f"xform on the backend that each machine chose. {NOISE}")
    yield _table(tables.means_between_runs(runs))
    yield from _by_group(runs[0], partial(plots.machines, runs), tuple(GROUP_TITLES))
    yield _all_cases(tables.between_runs(runs))


def _peers(runs: list[Run]) -> Iterator[str]:
    yield _tag("p", "A native peer is built for this very CPU, a portable one for any. \"library\" is the best native "
               f"peer but the plain C loop, and the limit is a loop that only moves the same bytes. {NOISE}")
    for run in runs:
        yield _tag("h3", run.title)
        yield _table(tables.means(run))
        yield _table(tables.score(run))
        yield from _by_group(run, partial(plots.peers, run), tuple(GROUP_TITLES))
        yield _all_cases(tables.against_peers(run, run.cases))
        yield _table(tables.slowest_frames(run))


def _backends(runs: list[Run]) -> Iterator[str]:
    yield _tag("p", "Each dot is the best round, and its bar reaches to the median round.")
    for run in runs:
        yield _tag("h3", run.title)
        yield from _by_group(run, partial(plots.backends, run), ("batch", "tree"))


def _sizes(runs: list[Run]) -> Iterator[str]:
    figure = plots.sizes(runs)
    if not figure:
        yield _tag("p", "These results share no batch and no tree.")
        return
    yield _tag("p", "Lower is faster. Vertical lines mark the data caches, and a pale bar reaches from the best "
               "round to the median. xform-bench --all gives every batch its whole curve.")
    yield _wide(as_svg(figure))


def render(runs: list[Run]) -> str:
    sections = {
        "machines": ("Machine against machine", _machines),
        "peers": ("xform against peers", _peers),
        "backends": ("Backend against backend", _backends),
        "sizes": ("Time against working set", _sizes),
    }
    links = "\n".join(_tag("a", title, f' href="#{anchor}"') for anchor, (title, _) in sections.items())
    parts = [HEAD, f"<nav>{links}</nav>", _table(tables.machines(runs)), _tag("p", tables.LEGEND)]
    parts += [_tag("p", note, ' class="note"') for note in notes(runs)]
    for anchor, (title, section) in sections.items():
        parts += [_tag("h2", title, f' id="{anchor}"'), *section(runs)]
    return "\n".join([*parts, "</body>\n</html>\n"])
