"""What runs on a developer's machine: the build, the word data, the bots, the benchmarks."""
