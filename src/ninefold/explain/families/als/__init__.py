"""Words and drawings for the techniques built from almost locked sets."""
