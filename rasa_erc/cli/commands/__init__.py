"""One module a command, each with `register(commands)`. Heavy imports wait until the command runs."""

__all__: list[str] = []
