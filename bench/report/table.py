"""A table of text, written out for a terminal, as Markdown or as HTML."""

import html
import re
from dataclasses import dataclass

MARKUP = re.compile(r"[\\|*`<\[&]")


@dataclass(frozen=True)
class Table:
    alignment: str  # "<" or ">" for each column
    header: list[str]
    rows: list[list[str]]

    def as_text(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines)]
        return "\n".join(
            "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(line, self.alignment, widths)).rstrip()
            for line in lines
        )

    def as_markdown(self) -> str:
        rule = ["---" if side == "<" else "--:" for side in self.alignment]
        header, *rows = ([MARKUP.sub(r"\\\g<0>", cell) for cell in line] for line in [self.header, *self.rows])
        return "\n".join(f"| {' | '.join(line)} |" for line in [header, rule, *rows])

    def as_html(self) -> str:
        def line(tag: str, cells: list[str]) -> str:
            openings = (f"<{tag}>" if side == "<" else f'<{tag} class="number">' for side in self.alignment)
            return f"<tr>{''.join(f'{a}{html.escape(cell)}</{tag}>' for a, cell in zip(openings, cells))}</tr>\n"

        body = "".join(line("td", row) for row in self.rows)
        return f"<table>\n<thead>{line('th', self.header)}</thead>\n<tbody>\n{body}</tbody>\n</table>"
