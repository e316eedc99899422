"""From pieces to pages: slots, backs and cut marks."""
