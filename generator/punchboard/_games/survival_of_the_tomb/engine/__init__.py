"""All the rules of play, for proofs and simulated games. They share no logic with the search."""
