"""New Fuji maps: a trail and its side cards first, and then the markers that suit them."""
