"""The front of a component that has none, made of ordinary elements."""
