"""The painters of elements, each from a `Part` to nodes."""
