"""What each rule set offers to be printed: its pieces, and a summary of its rules in our own words."""
