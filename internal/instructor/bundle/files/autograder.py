#!/usr/bin/env python3
"""Classroom 50 runs this in the student's checkout.

The checks and the course are the bundle's own, in kit/. From the checkout it takes
the exercises' code and nothing else. It exits 0 whatever the score; any other exit
is a fault of the grader's, which Classroom 50 does not count as a zero.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

kit = Path(os.environ.get("CLASSROOM50_BUNDLE_DIR") or Path(__file__).parent).resolve() / "kit"
checkout = Path.cwd()
result, feedback = checkout / "result.json", checkout / "release-body.md"


def forget_reports():
    """Remove whatever stands in the reports' places: it is the student's."""
    result.unlink(missing_ok=True)
    feedback.unlink(missing_ok=True)


forget_reports()
with tempfile.TemporaryDirectory() as scratch:
    lab, summary = Path(scratch) / "lab.exe", Path(scratch) / "summary.md"
    try:
        subprocess.run(["go", "build", "-buildvcs=false", "-o", lab, "./cmd/lab"], cwd=kit, env={**os.environ, "GOWORK": "off"}, check=True)
        report = subprocess.run([lab, "--dir", checkout, "--format", "classroom50", "--summary", summary], cwd=kit, stdout=subprocess.PIPE, check=True)
    except FileNotFoundError:
        sys.exit('go is not on PATH: give the assignment the runtime {"go": "1.26"}')
    except subprocess.CalledProcessError as failure:
        sys.exit(f"the grader failed: {failure}")
    forget_reports()
    result.write_bytes(report.stdout)
    feedback.write_bytes(summary.read_bytes())
