# Compiled as it is: every line of every record goes through it.
