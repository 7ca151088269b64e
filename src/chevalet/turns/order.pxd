# Compiled as it is: every turn goes through it.
