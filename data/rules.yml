version: "3.1"

# Replies that are the same whatever the user feels. Stories do not see these turns, so they go on after one.
rules:
  - rule: check in
    steps:
      - intent: greet
      - action: utter_check_in

  - rule: sum up and say goodbye
    steps:
      - intent: goodbye
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_summarise_mood
      - action: utter_goodbye

  - rule: sum up on request
    steps:
      - intent: ask_summary
      - action: action_summarise_mood

  - rule: hand over to a counsellor
    steps:
      - intent: request_counsellor
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_hand_over

  - rule: leave a form
    steps:
      - intent: cancel
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_cancelled

  - rule: start the grounding exercise
    steps:
      - intent: request_grounding
      - action: action_clear_answers
      - action: utter_grounding_start
      - action: grounding_form
      - active_loop: grounding_form

  - rule: finish the grounding exercise
    condition:
      - active_loop: grounding_form
    steps:
      - action: grounding_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_grounding_done

  - rule: start a booking
    steps:
      - intent: request_booking
      - action: action_clear_answers
      - action: utter_booking_start
      - action: booking_form
      - active_loop: booking_form

  - rule: finish a booking
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_request_booking

  - rule: give advice
    steps:
      - intent: ask_advice
      - action: utter_advice

  - rule: answer thanks
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: take an answer that no offer or form was waiting for
    steps:
      - or:
          - intent: affirm
          - intent: inform
      - action: utter_go_on

  - rule: accept a no
    steps:
      - intent: deny
      - action: utter_no_pressure

  - rule: say what the bot can do
    steps:
      - intent: ask_help
      - action: utter_help

  - rule: say what the bot is
    steps:
      - intent: ask_identity
      - action: utter_identity

  - rule: say what is stored
    steps:
      - intent: ask_privacy
      - action: utter_privacy

  - rule: decline other topics
    steps:
      - intent: out_of_scope
      - action: utter_out_of_scope
