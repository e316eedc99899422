"""Fonts, icons and pictures, which both composing and painting need."""
