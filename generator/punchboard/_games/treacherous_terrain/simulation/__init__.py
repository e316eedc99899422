"""Whole expeditions, played by bots on the rules engine."""
