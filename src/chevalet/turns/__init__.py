"""What the games played in turns share: the referee, dealing, views and saves."""
