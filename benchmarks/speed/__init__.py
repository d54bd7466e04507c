"""The product's speed and memory, each beside its floor. See docs/performance.md."""
