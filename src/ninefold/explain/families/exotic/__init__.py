"""Words and drawings for the rare patterns, a module for each module of `techniques/exotic`."""
