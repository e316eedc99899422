"""Reports of simulated play: text for a terminal, and charts for a page."""
