# The REST channel has no login: whoever knows a sender id can ask for that person's mood summary.
rest:
