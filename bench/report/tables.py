"""The tables of a comparison and of the manual."""

from collections import Counter
from statistics import geometric_mean

from comparison import Run
from ratios import Matchup, Ratio, Verdict, by_class, matchups, mean, xform
from result import Case, Timing
from table import Table

MISSING = "-"
LEGEND = (
    "Times are ns per item in the best round; ± is how far the median round lay above it. A ratio above 1 means "
    "faster. ≈ marks one that noise could account for, which is neither a win nor a loss."
)


def figure(value: float) -> str:
    """Three significant digits, and never an exponent."""
    return f"{value:,.{sum(value < bound for bound in (99.95, 9.995, 0.9995, 0.09995))}f}"


def times(value: float) -> str:
    return f"{value:.2f}x" if 0.1 <= value < 1 else f"{figure(value)}x"


def byte_size(count: float) -> str:
    for unit, size in (("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10)):
        if count >= size:
            return f"{count / size:.4g} {unit}"
    return f"{count:g} B"


def _time(timing: Timing | None) -> str:
    return figure(timing.ns) if timing else MISSING


def _noise(timing: Timing | None) -> str:
    return f"±{timing.noise:.0%}" if timing and len(timing.rounds) > 1 else ""


def _ratio(ratio: Ratio | None) -> str:
    return ("" if ratio.is_clear else "≈") + times(ratio.value) if ratio else MISSING


def _tally(ratios: list[Ratio]) -> list[str]:
    counts = Counter(r.verdict for r in ratios)
    unclear = counts[Verdict.LEVEL] + counts[Verdict.UNKNOWN]
    return [str(counts[Verdict.FASTER]), str(unclear), str(counts[Verdict.SLOWER])]


def _name(case: Case) -> list[str]:
    return [case.key.title, f"{case.key.items:,}"]


def describe(run: Run) -> dict[str, str]:
    result, facts = run.result, run.result.facts
    return {
        "CPU": facts["cpu"],
        "Caches": ", ".join(f"L{level} {byte_size(size)}" for level, size in sorted(result.caches.items())),
        "xform": facts["xform_version"],
        "Backends": ", ".join(result.backends),
        "Compiler": facts["compiler"],
        "Flags": facts["flags"],
        "Peers": ", ".join(f"{name} {version}" for name, version in result.facts_under("peer").items()),
        "Peer flags": facts.get("peer_flags", ""),
        "Skipped": ", ".join(f"{name} ({reason})" for name, reason in result.facts_under("skipped").items()),
        "Seed": facts.get("seed", ""),
    }


def machines(runs: list[Run]) -> Table:
    columns = [{"File": run.result.path, "Date": run.result.facts.get("date", ""), **describe(run)} for run in runs]
    rows = [[fact, *(column[fact] for column in columns)] for fact in columns[0] if any(c[fact] for c in columns)]
    return Table("<" * (len(runs) + 1), ["", *(run.letter for run in runs)], rows)


def against_peers(run: Run, cases: list[Case]) -> Table:
    backends = run.result.backends
    flat = Matchup(run.backend, "flat")
    extras = [flat] if flat.over(cases) else []
    rows = []
    for case in cases:
        row = _name(case) + [_time(xform(case, backend)) for backend in backends]
        for build in ("native", "portable"):
            ratio = Matchup(run.backend, build).of(case)
            row += [f"{ratio.theirs.library} {_time(ratio.theirs)}" if ratio else MISSING, _ratio(ratio)]
        share = Matchup(run.backend, "limit").of(case)
        rows.append([*row, f"{share.value:.0%}" if share else MISSING, *(_ratio(m.of(case)) for m in extras)])
    header = ["Case", "Items", *backends, "Best native", "Ratio", "Best portable", "Ratio", "Limit"]
    return Table("<>" + ">" * len(backends) + "<><>>" + ">" * len(extras), header + ["Flat loop"] * len(extras), rows)


def slowest_frames(run: Run) -> Table:
    timed = [(case, timing) for case in run.cases if (timing := run.time(case.key)) and timing.worst_ns]
    rows = [[*_name(case), figure(t.ns * case.key.items / 1000), figure(t.worst_ns / 1000)] for case, t in timed]
    return Table("<>>>", ["Case", "Items", "Mean frame, µs", "Slowest frame, µs"], rows)


def means(run: Run) -> Table:
    def cell(matchup: Matchup, cases: list[Case]) -> str:
        ratios = matchup.over(cases)
        if not ratios:
            return MISSING
        return f"{mean(ratios):.0%}" if matchup.rival == "limit" else times(mean(ratios))

    columns = matchups(run.result)
    classes = by_class(run.cases)
    rows = [[title, str(len(cases)), *(cell(m, cases) for m in columns)] for title, cases in classes.items()]
    return Table("<>" + ">" * len(columns), ["Geometric mean", "Cases", *(m.title for m in columns)], rows)


def score(run: Run) -> Table:
    rows = [[m.title, *_tally(m.over(run.cases))] for m in matchups(run.result) if m.rival != "limit"]
    return Table("<>>>", ["Backend / peers", "Won", "Not clear", "Lost"], rows)


def losses(run: Run, build: str) -> Table:
    """Every case that is slower than the best peer of a build: a row for each operation, the worst first."""
    matchup = Matchup(run.backend, build)
    lost: dict[str, list[tuple[Case, Ratio]]] = {}
    for case in run.cases:
        ratio = matchup.of(case)
        if ratio and ratio.value < 1 / (1 + ratio.least_noise):  # a noisy run must not shorten the list
            lost.setdefault(case.key.op, []).append((case, ratio))
    rows = []
    for op, members in sorted(lost.items(), key=lambda entry: min(ratio.value for _, ratio in entry[1])):
        variants: dict[str, list[str]] = {}
        for case, ratio in members:
            size = "" if case.group == "single" else f"{case.size}: "
            variants.setdefault(case.key.variant, []).append(size + _ratio(ratio))
        winners = ", ".join(sorted({ratio.theirs.library for _, ratio in members}))
        rows.append([op, winners, "; ".join(f"{name} {', '.join(sizes)}" for name, sizes in variants.items())])
    return Table("<<<", ["Operation", "Lost to", "Variant, size: ratio"], rows)


def between_runs(runs: list[Run]) -> Table:
    first = runs[0]
    rows = []
    for case in first.cases:
        row = _name(case)
        for run in runs:
            row += [_time(run.time(case.key)), _noise(run.time(case.key))]
        for run in runs[1:]:
            ratio = run.against(first, case.key)
            row += [_ratio(ratio), ratio.verdict.value if ratio else ""]
        rows.append(row)
    header = ["Case", "Items"]
    header += [cell for run in runs for cell in (f"{run.letter} ns", "")]
    header += [cell for run in runs[1:] for cell in (f"{run.letter} vs {first.letter}", "")]
    return Table("<>" + "><" * (2 * len(runs) - 1), header, rows)


def means_between_runs(runs: list[Run]) -> Table:
    first = runs[0]
    rows = []
    for run in runs[1:]:
        for title, cases in {**by_class(first.cases), "all cases": first.cases}.items():
            ratios = [r for r in (run.against(first, case.key) for case in cases) if r]
            if ratios:
                rows.append([f"{run.letter} vs {first.letter}", title, _mean_ratio(ratios), *_tally(ratios)])
    return Table("<<>>>>", ["Runs", "Cases", "Geometric mean", "Faster", "Not clear", "Slower"], rows)


def _mean_ratio(ratios: list[Ratio]) -> str:
    """Drift of the clock moves all the cases of a run together, so their mean is no surer than they are."""
    value, margin = mean(ratios), geometric_mean(r.margin for r in ratios)
    is_clear = any(r.is_clear for r in ratios) and not 1 / margin <= value <= margin
    return ("" if is_clear else "≈") + times(value)
