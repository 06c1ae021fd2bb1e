"""What words mean: folding, the plain-text lexicon, its checker, its compiler and lookups."""
