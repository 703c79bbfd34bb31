"""Drawing and finding pairs at a cost that does not grow with their number."""
