"""The rasa-erc command."""
