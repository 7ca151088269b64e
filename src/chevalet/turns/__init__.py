"""What needs no board: turn order, clocks, challenges, rulings, endings and the final count."""
