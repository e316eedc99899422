"""Punchboard's benchmarks. `python -m benchmarks` runs them, and docs/performance.md shows them."""
