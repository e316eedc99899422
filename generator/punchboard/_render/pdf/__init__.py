"""Drawings as a vector PDF with embedded fonts. The same drawings give the same bytes."""
