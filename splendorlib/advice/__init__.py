"""What the coach says of a move. Each reason is read off the table as the rules leave it, so it is true."""
