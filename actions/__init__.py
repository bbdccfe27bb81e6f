"""The counselling bot's custom actions. Their wording is in domain.yml."""
