"""Units, geometry, grids and diagnostics: what every other package builds on."""
