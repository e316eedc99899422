"""Tables of items, however a spreadsheet saved them."""
