"""The counselling bot's own graph components, and the program behind `make chat`."""
