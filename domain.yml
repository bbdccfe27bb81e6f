version: "3.1"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - share  # anything that users tell about themselves; the emotion slots say how it feels
  - ask_advice
  - ask_summary
  - ask_help
  - ask_identity
  - ask_privacy
  - request_grounding
  - request_booking
  - request_counsellor
  - inform  # an answer to a form
  - cancel
  - out_of_scope

# EmotionImporter adds `emotion`, `emotions`, `emotion_distress`, `emotion_trend`, `emotion_has_*` and `crisis`.
slots:
  language:  # set by components/language.py
    type: categorical
    values: [en, ko]
    influence_conversation: false
    mappings:
      - type: custom

  confiding:  # whether the message tells something, rather than asking the bot to do something
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_intent, value: true, intent: share}
      - {type: from_intent, value: false, not_intent: share}

  grounding_sight:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: grounding_form, requested_slot: grounding_sight}]
        not_intent: &not_for_grounding
          [cancel, goodbye, request_counsellor, request_booking, ask_help, ask_identity, ask_privacy]
  grounding_sound:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: grounding_form, requested_slot: grounding_sound}]
        not_intent: *not_for_grounding
  grounding_touch:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: grounding_form, requested_slot: grounding_touch}]
        not_intent: *not_for_grounding

  booking_name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: booking_form, requested_slot: booking_name}]
        not_intent: &not_for_booking
          [cancel, goodbye, request_counsellor, request_grounding, ask_help, ask_identity, ask_privacy]
  booking_time:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: booking_form, requested_slot: booking_time}]
        not_intent: *not_for_booking
  booking_contact:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: booking_form, requested_slot: booking_contact}]
        not_intent: *not_for_booking

forms:
  grounding_form:
    required_slots: [grounding_sight, grounding_sound, grounding_touch]
  booking_form:
    required_slots: [booking_name, booking_time, booking_contact]

actions:
  - action_clear_answers
  - validate_booking_form
  - action_request_booking
  - action_hand_over
  - action_summarise_mood

# English is the default. `*korean` marks the variations for Korean.
# A typed "yes" presses the first button of an offer (components/intents.py), so ask no other yes-or-no questions.
responses:
  utter_check_in:
    - text: Hello, I'm glad you're here. How have you been feeling lately?
    - text: 안녕하세요, 와 주셔서 반가워요. 요즘 마음은 좀 어떠세요?
      condition: &korean
        - &is_korean {type: slot, name: language, value: ko}

  # --- Safety ---

  utter_helpline:
    - text: >-
        Thank you for telling me. This matters, and you deserve more help than a bot can give.
        Please talk to someone now: call or text 988 in the US, or call 109 in Korea. Both are free and answer day and
        night, also if you are worried about someone else. If anyone is hurt or in immediate danger, call 911 (119 in
        Korea) or your local emergency number.
      buttons:
        - {title: Also ask for a counsellor here, payload: /request_counsellor}
    - text: >-
        말해 주셔서 고마워요. 혼자 감당하지 않으셨으면 해요. 저는 챗봇이라 한계가 있으니, 지금 자살예방상담전화 109(미국에서는
        988)로 전화해 주세요. 24시간 언제든 받고, 주변 사람이 걱정될 때도 상담할 수 있어요. 이미 다쳤거나 당장 위험하다면 바로
        119에 연락해 주세요.
      condition: *korean
      buttons:
        - {title: 여기서 상담사 연결도 요청하기, payload: /request_counsellor}

  utter_helpline_reminder:
    - text: I haven't forgotten what you told me earlier. Please call 988 (US) or 109 (Korea); someone is there at any hour.
    - text: 아까 해 주신 이야기가 마음에 걸려요. 109(미국에서는 988)에는 언제나 들어 줄 사람이 있으니 꼭 전화해 보세요.
      condition: *korean

  utter_offer_counsellor:
    - text: That's a lot to carry, and you don't have to carry it alone. Would you like to talk to a human counsellor?
      buttons:
        - {title: "Yes, please", payload: /request_counsellor}
        - &not_now {title: Not now, payload: /deny}
    - text: 혼자 견디기에는 많이 버거우실 것 같아요. 전문 상담사와 이야기해 보시겠어요?
      condition: *korean
      buttons:
        - {title: "네, 연결해 주세요", payload: /request_counsellor}
        - &not_now_korean {title: 지금은 괜찮아요, payload: /deny}

  utter_handed_over:
    - text: >-
        I've asked for a counsellor and passed on how you've been feeling. I can't tell how soon one will be free, so if
        it can't wait, call 988 (US) or 109 (Korea). I'm still here in the meantime.
    - text: >-
        상담사 연결을 요청하고, 지금 마음 상태도 함께 전했어요. 얼마나 걸릴지는 알 수 없으니 기다리기 힘들면 109(미국에서는 988)로
        전화해 주세요. 그동안 저와 계속 이야기하셔도 돼요.
      condition: *korean

  utter_request_failed:
    - text: I'm sorry, I couldn't pass your request on. Please try again later, or call 988 (US) or 109 (Korea) to talk now.
    - text: 죄송해요, 요청을 전달하지 못했어요. 잠시 뒤 다시 시도해 주세요. 지금 상담이 필요하면 109(미국에서는 988)로 전화해 주세요.
      condition: *korean

  # --- Sadness: comfort first, and no fixing ---

  utter_sadness_comfort:
    - text: I'm sorry, that sounds painful. Take your time. What has been the hardest part?
    - text: That sounds really hard, and it makes sense that you feel low. What weighs on you most?
    - text: 마음이 많이 무거우셨겠어요. 천천히 말씀하셔도 돼요. 어떤 점이 가장 힘드세요?
      condition: *korean
    - text: 많이 힘드셨겠어요. 그런 마음이 드는 게 당연해요. 무엇이 가장 마음에 남으세요?
      condition: *korean

  utter_sadness_connect:
    - text: Thank you for trusting me with that. Sadness is heavier alone. Who in your life feels safe to talk to?
    - text: 이야기해 주셔서 고마워요. 슬픔은 혼자 안고 있으면 더 무거워져요. 이럴 때 떠오르는 사람은 누구인가요?
      condition: *korean

  utter_sadness_small_step:
    - text: You don't have to solve it all today. One small kindness to yourself is enough, like a warm meal or a short walk.
    - text: 오늘 다 해결하지 않아도 괜찮아요. 따뜻한 밥 한 끼나 짧은 산책처럼, 나를 돌보는 작은 일 하나면 충분해요.
      condition: *korean

  # --- Fear: settle the body, then sort the worry ---

  utter_fear_steady:
    - text: That sounds frightening. Let's slow down for a moment; you don't have to face it all at once.
    - text: Living with that worry must be exhausting. We can take it one step at a time.
    - text: 많이 불안하셨겠어요. 한꺼번에 감당하지 않아도 되니, 잠깐 숨을 고르고 가요.
      condition: *korean
    - text: 그런 걱정을 안고 지내느라 많이 지치셨겠어요. 하나씩 천천히 살펴봐요.
      condition: *korean

  utter_fear_sort:
    - text: Worry tends to run ahead of us. Which part of this is in your hands right now, and which part isn't?
    - text: 걱정은 늘 우리보다 앞서 달려가요. 이 가운데 지금 내가 할 수 있는 일과 어쩔 수 없는 일을 나눠 보면 어떤가요?
      condition: *korean

  # --- Anger: take it seriously, and make room before acting ---

  utter_anger_validate:
    - text: No wonder you're upset. Anger often means that something you care about was crossed. What got to you most?
    - text: That sounds infuriating, and you can say it here as it is. What felt most unfair?
    - text: 화가 날 만해요. 화는 소중한 무언가가 침해됐다는 신호이기도 해요. 어떤 부분이 가장 화가 나셨어요?
      condition: *korean
    - text: 정말 속이 끓으셨겠어요. 여기서는 참지 않고 말씀하셔도 돼요. 무엇이 가장 부당하게 느껴졌나요?
      condition: *korean

  utter_anger_pause:
    - text: I hear how much this has got to you. Before you act on it, take one slow breath. What would you want to change?
    - text: 얼마나 화가 나셨는지 느껴져요. 바로 행동하기 전에 숨을 한 번 길게 내쉬어 보세요. 무엇이 달라지면 좋을까요?
      condition: *korean

  # --- Two feelings at once ---

  utter_anger_with_hurt:
    - text: I hear the anger, and it sounds as if there is hurt underneath it too. What did you need that you didn't get?
    - text: 화도 나지만, 그 밑에 서운하고 아픈 마음도 있는 것 같아요. 그때 정말 바랐던 건 무엇이었나요?
      condition: *korean

  utter_sadness_with_fear:
    - text: You sound sad, and worried about what comes next as well. That's a lot at once. Which feels bigger right now?
    - text: 슬픈 마음에 앞날 걱정까지 겹친 것 같아요. 지금은 어느 쪽이 더 크게 느껴지세요?
      condition: *korean

  # --- Other feelings ---

  utter_joy:
    - text: That's good to hear. Tell me more about it, if you like.
    - text: I'm glad to hear that. What has felt best about it?
    - text: 듣던 중 반가운 이야기예요. 조금 더 들려주세요.
      condition: *korean
    - text: 그런 마음이 드셨다니 저도 반가워요. 어떤 점이 가장 좋으셨어요?
      condition: *korean

  utter_improving:
    - text: You sound a little lighter than before, and I'm glad. What do you think helped?
    - text: 아까보다 마음이 조금 가벼워지신 것 같아 다행이에요. 무엇이 도움이 된 것 같으세요?
      condition: *korean

  utter_surprise:
    - text: It sounds as if you didn't see that coming. How is it sitting with you now?
    - text: 예상하지 못한 일이라 놀라셨겠어요. 지금은 마음이 어떠세요?
      condition: *korean

  utter_listen:
    - text: I'm listening. How has that been for you?
    - text: I see. What's on your mind most right now?
    - text: Tell me more, at your own pace.
    - text: 듣고 있어요. 그 일은 어떻게 느껴지셨어요?
      condition: *korean
    - text: 그러셨군요. 요즘 가장 마음이 쓰이는 건 무엇인가요?
      condition: *korean
    - text: 편한 속도로 조금 더 들려주세요.
      condition: *korean

  utter_advice:
    - text: >-
        I can't know what's right for you, but it often helps to pick the smallest next step and do only that.
        What would you tell a friend in your place?
    - text: >-
        제가 정답을 드릴 수는 없지만, 가장 작은 한 걸음만 정해서 해 보는 게 도움이 될 때가 많아요.
        친한 친구가 같은 상황이라면 뭐라고 말해 주고 싶으세요?
      condition: *korean

  # --- The grounding exercise ---

  utter_offer_grounding:
    - text: Would you like to try a one-minute grounding exercise?
      buttons:
        - {title: Let's try it, payload: /request_grounding}
        - *not_now
    - text: 마음을 가라앉히는 1분 연습을 같이 해 볼까요?
      condition: *korean
      buttons:
        - {title: 해 볼게요, payload: /request_grounding}
        - *not_now_korean

  utter_grounding_start:
    - text: Put your feet on the floor. Breathe in for four, and out for six. You can say "stop" at any time.
    - text: 두 발을 바닥에 붙이고, 넷을 세며 들이쉬고 여섯을 세며 내쉬어 보세요. 멈추고 싶으면 언제든 "그만"이라고 해 주세요.
      condition: *korean

  utter_ask_grounding_sight:
    - text: Look around slowly. What are three things you can see?
    - text: 주변을 천천히 둘러보세요. 눈에 보이는 것 세 가지는 무엇인가요?
      condition: *korean

  utter_ask_grounding_sound:
    - text: Now listen. What are two things you can hear?
    - text: 이번에는 귀를 기울여 보세요. 들리는 소리 두 가지는 무엇인가요?
      condition: *korean

  utter_ask_grounding_touch:
    - text: And one thing you can touch. How does it feel?
    - text: 마지막으로 손에 닿는 것 하나를 만져 보세요. 어떤 느낌인가요?
      condition: *korean

  utter_grounding_done:
    - text: Well done. Take one more slow breath. How do you feel now?
    - text: 잘하셨어요. 한 번 더 천천히 숨을 쉬어 보세요. 지금은 기분이 어떠세요?
      condition: *korean

  # --- Booking ---

  utter_offer_booking:
    - text: If this has been going on for a while, a session with a counsellor may help. Shall I request one?
      buttons:
        - {title: Request a session, payload: /request_booking}
        - *not_now
    - text: 이런 마음이 오래 이어졌다면 상담을 받아 보는 것도 도움이 돼요. 상담을 신청해 드릴까요?
      condition: *korean
      buttons:
        - {title: 상담 신청하기, payload: /request_booking}
        - *not_now_korean

  utter_booking_start:
    - text: Of course. I have three short questions, and you can say "cancel" at any time.
    - text: 네, 세 가지만 여쭤볼게요. 그만두고 싶으면 언제든 "취소"라고 해 주세요.
      condition: *korean

  utter_ask_booking_name:
    - text: What name should the counsellor use? A nickname is fine.
    - text: 상담사가 어떻게 불러 드리면 될까요? 별명도 괜찮아요.
      condition: *korean

  utter_ask_booking_time:
    - text: Which day and time would suit you?
    - text: 어느 요일, 몇 시쯤이 편하세요?
      condition: *korean

  utter_ask_booking_contact:
    - text: What phone number or email address can the counsellor reach you at?
    - text: 연락받으실 전화번호나 이메일 주소를 알려 주세요.
      condition: *korean

  utter_booking_not_understood:
    - text: Sorry, I couldn't use that as an answer. You can say "cancel" if you'd rather stop.
    - text: 죄송해요, 답을 알아듣지 못했어요. 그만두고 싶으시면 "취소"라고 해 주세요.
      condition: *korean

  utter_booking_can_wait:
    - text: I hear you. If you'd rather talk about that first, say "cancel"; the booking can wait.
    - text: 그런 마음이시군요. 그 이야기를 먼저 하고 싶으시면 "취소"라고 해 주세요. 신청은 나중에 해도 돼요.
      condition: *korean

  utter_booking_requested:
    - text: >-
        Thank you, {booking_name}. I've sent your request for "{booking_time}". It is booked once a counsellor confirms
        it at {booking_contact}.
    - text: >-
        {booking_name} 님, 상담을 신청했어요. 희망 시간은 "{booking_time}", 연락처는 {booking_contact}입니다.
        상담사가 연락드리면 예약이 확정돼요.
      condition: *korean

  # --- The summary (actions/summary.py) ---

  utter_summary_lighter:
    - text: Earlier you sounded {first}, and towards the end more {last}.
    - text: 앞서는 {first} 마음이 느껴졌는데, 뒤로 갈수록 {last} 모습이었어요.
      condition: *korean

  utter_summary_heavier:
    - text: You sounded {first} at first, and more {last} as we talked. Looking at hard things takes courage.
    - text: 처음에는 {first} 모습이었는데, 이야기할수록 {last} 마음이 느껴졌어요. 힘든 이야기를 꺼내는 데는 용기가 필요해요.
      condition: *korean

  utter_summary_shifted:
    - text: You sounded {first} at first, and later more {last}.
    - text: 처음에는 {first} 마음이, 나중에는 {last} 마음이 더 느껴졌어요.
      condition: *korean

  utter_summary_steady:
    - text: Today you sounded mostly {last}.
    - text: 오늘은 주로 {last} 마음이 느껴졌어요.
      condition: *korean

  utter_summary_too_short:
    - text: We haven't talked enough today for me to say how your mood has moved.
    - text: 오늘은 나눈 이야기가 적어서 마음의 흐름을 말씀드리기 어려워요.
      condition: *korean

  utter_summary_last_time:
    - text: The last time we talked, you sounded {earlier} at times.
    - text: 지난번 대화에서는 {earlier} 마음이 느껴질 때가 있었어요.
      condition: *korean

  utter_summary_recurring:
    - text: Our last {sessions} talks had hard moments too. When that keeps happening, a counsellor can really help.
    - text: 지난 {sessions}번의 대화에서도 힘든 순간이 있었어요. 이런 날이 이어질 때는 상담이 큰 도움이 돼요.
      condition: *korean

  # A response that varies with an emotion slot. Rasa picks at random among the variations whose conditions hold, so
  # the Korean ones name every level: a plain `*korean` would compete with them.
  utter_goodbye:
    - text: Thank you for talking with me. Take care, and come back any time.
    - text: Be gentle with yourself today. If it gets heavier, come back or reach out to someone you trust.
      condition: [{type: slot, name: language, value: en}, &elevated {type: slot, name: emotion_distress, value: elevated}]
    - text: Today was heavy, so please don't stay alone with it. 988 (US) and 109 (Korea) answer at any hour.
      condition: [{type: slot, name: language, value: en}, &high {type: slot, name: emotion_distress, value: high}]
    - text: &goodbye_korean 이야기 나눠 주셔서 고마워요. 잘 지내시고, 언제든 다시 찾아 주세요.
      condition: [*is_korean, {type: slot, name: emotion_distress, value: low}]
    - text: *goodbye_korean
      condition: [*is_korean, {type: slot, name: emotion_distress, value: null}]
    - text: 오늘은 스스로에게 조금 너그러워지셨으면 해요. 더 힘들어지면 다시 오시거나 믿을 만한 사람에게 이야기해 보세요.
      condition: [*is_korean, *elevated]
    - text: 오늘 많이 힘드셨던 만큼 혼자 견디지는 마세요. 109(미국에서는 988)는 언제든 전화를 받아요.
      condition: [*is_korean, *high]

  # --- Small talk ---

  utter_welcome:
    - text: You're welcome. I'm here if there is more you'd like to say.
    - text: 별말씀을요. 더 하고 싶은 이야기가 있으면 언제든 들려주세요.
      condition: *korean

  utter_go_on:
    - text: Go on, I'm listening.
    - text: 네, 듣고 있어요. 편하게 이어서 말씀해 주세요.
      condition: *korean

  utter_no_pressure:
    - text: That's all right. We can just talk, about whatever you like.
    - text: 알겠어요. 하고 싶은 이야기가 있으면 편하게 들려주세요.
      condition: *korean

  utter_cancelled:
    - text: All right, we'll leave that. I'm here if you want to talk.
    - text: 알겠어요, 여기서 멈출게요. 이야기하고 싶으면 언제든 말씀해 주세요.
      condition: *korean

  utter_help:
    - text: >-
        I can listen, guide a short grounding exercise, request a counselling session, ask for a human counsellor, or
        sum up how your mood has moved. You can write in English or Korean.
    - text: >-
        이야기를 들어 드리고, 마음을 가라앉히는 연습을 안내하고, 상담 예약이나 상담사 연결을 도와드려요. 오늘 마음의 흐름도 정리해
        드릴 수 있어요. 한국어와 영어 모두 괜찮아요.
      condition: *korean

  utter_identity:
    - text: I'm a bot, not a person or a therapist, and I can misread you. Say "counsellor" whenever you'd like a human.
    - text: 저는 사람이나 치료사가 아닌 챗봇이라, 마음을 잘못 읽을 때도 있어요. 사람과 이야기하고 싶으면 "상담사 연결"이라고 해 주세요.
      condition: *korean

  utter_privacy:
    - text: This chat is stored, with my estimate of how you feel, and the team that runs this service can read it.
    - text: 이 대화는 제가 추정한 감정과 함께 저장되고, 서비스를 운영하는 팀이 볼 수 있어요.
      condition: *korean

  utter_out_of_scope:
    - text: I can't help with that, I'm afraid. I'm here for how you're doing, whenever you'd like to talk about it.
    - text: 그 부분은 도와드리기 어려워요. 대신 마음에 관한 이야기라면 언제든 들을게요.
      condition: *korean

  utter_default:
    - text: I'm not sure I followed. Tell me a little more, or say "help" to see what I can do.
    - text: 제가 잘 이해했는지 모르겠어요. 조금 더 들려주시거나, "도움말"이라고 하시면 할 수 있는 일을 알려 드릴게요.
      condition: *korean
