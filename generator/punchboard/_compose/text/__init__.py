"""From marked-up text to placed runs of glyphs."""
