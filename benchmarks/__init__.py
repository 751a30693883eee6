"""Speed, memory and balance, each as a ratio measured side by side in one run.

Every module here that has ``measure() -> Iterator[Result]`` is a benchmark.
"""
