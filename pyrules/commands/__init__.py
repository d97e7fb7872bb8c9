"""One module per subcommand: its docstring is its help, beside `add_arguments` and `run`."""
