"""Design questions that take several runs on the same deals."""
