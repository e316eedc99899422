"""The rules, played step by step on the table. It shares no logic with the search."""
