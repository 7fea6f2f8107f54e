"""What nobody times stays slow, so each public call must have a benchmark case."""

import os
import re
import subprocess
import unittest

from samples import ROOT

UNTIMED = {
    "xf_hierarchy_order", "xf_tree_reserve", "xf_tree_layer_count", "xf_mat4_format", "xf_status_string", "xf_version"
}


class Cases(unittest.TestCase):
    def test_the_benchmark_imports_every_public_call(self) -> None:
        headers = "".join(path.read_text() for path in (ROOT / "include/xform").glob("*.h"))
        public = set(re.findall(r"^XF_API [^(]*\b(xf_\w+)\(", headers, re.M))
        imports = subprocess.check_output(["nm", "-D", "--undefined-only", os.environ["XFORM_HARNESS"]], text=True)
        self.assertLessEqual(UNTIMED, public)
        self.assertEqual(sorted(public - UNTIMED - set(re.findall(r"\bxf_\w+", imports))), [])
