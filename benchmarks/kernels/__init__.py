"""Right and wrong kernels, and how many of each `assert_matches` and two common rules reject."""
