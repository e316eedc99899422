"""From items, templates and verdicts to drawings."""
