"""Whole campaigns on real servers and processes, under seeded faults. See docs/reliability.md."""
