"""Each subcommand, as a module with `configure` and `run`."""
