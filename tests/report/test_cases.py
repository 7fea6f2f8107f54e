"""What nobody times stays slow, so each public call must have a benchmark case."""

import re
import unittest

from samples import ROOT

NOT_IN_A_FRAME_LOOP = {"xf_hierarchy_order", "xf_mat4_format", "xf_status_string", "xf_version"}


class Cases(unittest.TestCase):
    def test_every_public_call_is_in_the_benchmark(self) -> None:
        headers = [path for path in (ROOT / "include/xform").glob("*.h") if path.name != "backend.h"]
        public = {name for path in headers for name in re.findall(r"^XF_API [^(]*\b(xf_\w+)\(", path.read_text(), re.M)}
        public = {name for name in public if not name.startswith(("xf_tree_", "xf_layer_"))}
        sources = [*(ROOT / "bench/cases").glob("*.inl"), *(ROOT / "bench/tree").glob("*.*")]
        called = {name for path in sources for name in re.findall(r"\bxf_\w+", path.read_text())}
        self.assertLessEqual(NOT_IN_A_FRAME_LOOP, public)
        self.assertEqual(sorted(public - called - NOT_IN_A_FRAME_LOOP), [])
