"""Compares results of xform-bench: prints a table and writes one HTML report with plots."""

import argparse
import signal
import sys
import textwrap
from pathlib import Path

import tables
from comparison import Run, line_up, notes
from result import ResultError, load


def summary(runs: list[Run]) -> str:
    first = runs[0]
    shown = [tables.between_runs(runs), tables.means_between_runs(runs)] if len(runs) > 1 else \
        [tables.against_peers(first, first.cases), tables.means(first)]
    names = "\n".join(f"{run.title} ({run.result.path})" for run in runs)
    parts = [names, textwrap.fill(tables.LEGEND, 100), *(table.as_text() for table in shown), "\n".join(notes(runs))]
    return "\n\n".join(filter(None, parts))


def check_output(path: Path, results: list[Path]) -> None:
    """A slip such as `-o a.json b.json` must not cost a result."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise ResultError(f"{path}: the name of the report must end in .html")
    if path.exists() and any(result.exists() and path.samefile(result) for result in results):
        raise ResultError(f"{path}: the report would replace one of the results")


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev compare", description=__doc__)
    parser.add_argument("results", nargs="+", type=Path, metavar="RESULT.json",
                        help="written by xform-bench --benchmark_out=FILE; the others are compared with the first")
    parser.add_argument("-o", "--output", type=Path, default=Path("xform-report.html"), metavar="FILE.html",
                        help="where to write the report (default: %(default)s)")
    arguments = parser.parse_intermixed_args()
    try:
        check_output(arguments.output, arguments.results)
        runs = line_up([load(path) for path in arguments.results])
        import page  # matplotlib takes a second to load, which a refusal need not wait for

        arguments.output.write_text(page.render(runs), encoding="utf-8")
    except (ResultError, OSError) as error:
        print(f"compare: {error}", file=sys.stderr)
        return 1
    print(f"{summary(runs)}\n\nThe report is in {arguments.output}")
    return 0


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # a reader such as head may stop early
    sys.exit(main())
