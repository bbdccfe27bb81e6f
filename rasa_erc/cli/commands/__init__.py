"""One module a command, each with `register(commands)`. Heavy imports wait until the command runs."""
