# Compiled as it is: every event of every game goes through it.
