"""Fuji's rules. Proofs and simulated games are both played on one `Board`."""
