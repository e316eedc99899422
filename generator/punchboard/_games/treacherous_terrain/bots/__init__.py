"""Ways to play both seats. They see the table and the dice on it, and no roll to come."""
