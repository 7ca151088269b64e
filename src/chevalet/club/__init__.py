"""What a club does, as values."""
