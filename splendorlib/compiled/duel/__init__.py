"""The twin of Duel and The Counterfeiters."""
