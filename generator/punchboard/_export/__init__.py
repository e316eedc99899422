"""Drawn pieces and sheets as the files that other programs and print shops take."""
