"""The manual's figures come from a result."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

from samples import FORMAT_1, ROOT, Json, WithFiles, document, turns

SWEEP = document(
    turns("walk/fan4/100", "tree 100 headline", {"xform:avx512": 1, "glm:native": 1, "glm:portable": 2}),
    turns("walk/crowd/100", "tree 100 headline", {"xform:avx512": 1, "glm:native": 4, "glm:portable": 8}),
    turns("mul/odd/7", "batch 7", {"xform:avx512": 4, "plain:native": 1, "cglm:portable": 3}),
    turns("mul/odd/99", "batch L1", {"xform:avx512": 4, "eigen:native": 2, "cglm:portable": 3.9}),
    turns("a|b/single/96", "single 96", {"xform:avx512": 2, "cglm:shared": 1}),
    turns("noisy/odd/7", "batch 7", {"xform:avx512": [1.25, 3, 3], "glm:native": 1}),
    selection="all",
)


class Publishing(WithFiles):
    def setUp(self) -> None:
        super().setUp()
        self.page = self.folder / "benchmarks.md"
        shutil.copy(ROOT / "docs/benchmarks.md", self.page)

    def publish(self, content: Json | bytes) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", ROOT / "bench/report/publish.py", self.save(content), "--docs", self.folder]
        return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8")

    def test_the_tables_and_the_chart_are_replaced(self) -> None:
        before = self.page.read_text(encoding="utf-8")
        self.assertEqual(self.publish(SWEEP).stderr, "")
        after = self.page.read_text(encoding="utf-8")
        self.assertEqual(after.partition("<!--")[0], before.partition("<!--")[0])
        self.assertEqual(after.rpartition("-->")[2], before.rpartition("-->")[2])
        self.assertIn("| walk fan4 | 100 | 1.00 | glm 1.00 | ≈1.00x | glm 2.00 | 2.00x | - |\n", after)
        self.assertIn("| a\\|b | cglm | single 0.50x |\n| mul | cglm | odd 7: 0.75x |\n\n", after)
        self.assertIn("| mul | eigen, plain | odd 7: 0.25x, L1: 0.50x |\n| noisy | glm | odd 7: ≈0.80x |\n\n", after)
        chart = ElementTree.parse(self.folder / "headline.svg").getroot()
        self.assertLessEqual({"walk, 100", "2.00x", "4.00x"}, set(chart.itertext()))

    def test_a_part_of_the_sweep_changes_nothing(self) -> None:
        self.assertIn("not a whole sweep", self.publish(FORMAT_1.read_bytes()).stderr)
        self.assertEqual(self.page.read_bytes(), (ROOT / "docs/benchmarks.md").read_bytes())
        self.assertFalse((self.folder / "headline.svg").exists())
