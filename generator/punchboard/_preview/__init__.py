"""The local web page that shows a game as it is edited."""
