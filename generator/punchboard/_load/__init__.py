"""From files to the model, with every fault reported at its line."""
