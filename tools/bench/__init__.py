"""Measures the built site in Chromium, beside baselines measured in the same run."""
