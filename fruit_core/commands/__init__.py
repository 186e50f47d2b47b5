"""The subcommands of `fruit`."""
