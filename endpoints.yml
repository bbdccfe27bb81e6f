# For `rasa run` and `rasa shell`. `make chat` and `rasa-erc test` start an action server of their own.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
