"""What people have made on this computer, and whose it is: games, answers, bots and drafts."""
