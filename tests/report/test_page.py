"""The command, and the page that it writes."""

import subprocess
import sys
from html.parser import HTMLParser

import page
from samples import FORMAT_1, ROOT, WithFiles, document, turns


class Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.attributes: list[tuple[str, str | None]] = []
        self.texts: list[str] = []
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data: str) -> None:
        self.texts.append(data.strip())


class Report(WithFiles):
    def compare(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", ROOT / "bench/report/compare.py", *arguments]
        return subprocess.run(list(map(str, command)), cwd=self.folder, capture_output=True, encoding="utf-8")

    def test_two_results_give_a_table_and_a_page_that_stands_alone(self) -> None:
        done = self.compare(FORMAT_1, FORMAT_1)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"mat4_mul perspective +128 +1\.08 .* 1\.08 .*≈1\.00x +within noise")
        source = (self.folder / "xform-report.html").read_text(encoding="utf-8")
        for section in source.split("<h2")[1:]:
            self.assertIn("<svg", section)
        report = Page(source)
        self.assertEqual(report.tags.count("h2"), 4)
        self.assertLessEqual({"L1", "L2", "L3"}, set(report.texts))
        links = [value or "" for name, value in report.attributes if name.endswith(("href", "src"))]
        self.assertEqual([link for link in links if not link.startswith("#")], [])

    def test_a_refusal_is_one_line_and_writes_nothing(self) -> None:
        done = self.compare(FORMAT_1, self.save(b"", "empty.json").name)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertEqual(done.stderr, "compare: empty.json: the file is empty\n")
        self.assertFalse((self.folder / "xform-report.html").exists())

    def test_the_report_never_replaces_a_result(self) -> None:
        kept = self.save(FORMAT_1.read_bytes())
        self.assertEqual(self.compare("-o", kept, FORMAT_1).returncode, 1)
        (self.folder / "link.html").symlink_to(kept)
        self.assertIn("would replace", self.compare("-o", "link.html", kept).stderr)
        self.assertEqual(kept.read_bytes(), FORMAT_1.read_bytes())

    def test_names_stay_text(self) -> None:
        name = '_<q a="1">$\\x{$ --> &lt; 字'
        content = document(turns(f"{name}/{name}/9", f"batch {name}", {f"xform:{name}": 1, f"{name}:native": 2}),
                           cpu=name, backend=name, compiler="\x1b[2J\ud800", **{f"skipped {name}": name})
        source = page.render(self.runs(content, content))
        report = Page(source)
        self.assertNotIn("q", report.tags)
        self.assertIn("\ufffd[2J\ufffd", report.texts)
        self.assertIn(f"{name} {name}", report.texts)
        for svg in source.split("<svg")[1:]:
            self.assertTrue(any(name in text for text in Page(svg.partition("</svg>")[0]).texts))

    def test_one_result_with_no_peers_and_no_caches_has_a_page(self) -> None:
        report = Page(page.render(self.runs(document(turns("a/x/1", "batch 1", {"xform:scalar": [3]}), caches=[]))))
        self.assertEqual(report.tags.count("svg"), 2)
        self.assertIn("3.00", report.texts)
