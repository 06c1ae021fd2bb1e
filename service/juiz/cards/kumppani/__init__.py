"""A Kumppani card: what it holds, its figure, and the answers that fit it."""
