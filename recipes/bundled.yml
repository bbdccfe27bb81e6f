# The model in rasa_erc/bundled. docs/training.md says where to get each corpus.
#   python -m recipes.prepare CORPORA
#   rasa-erc train recipes/bundled.yml --data CORPORA --out runs/bundled
name: bundled
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder:
  name: sentence-transformers/paraphrase-multilingual-mpnet-base-v2
  vocabulary: 42000
preprocessing: {max_characters: 4000, max_windows: 24, lowercase: true, emoji_words: true}
graph: {live: true, hidden_size: 96, past: 8, dropout: 0.1}
notes: |
  ## Use and limits

  Made for counselling and support chat in Korean and English. It reads feeling, not risk, and is no clinical tool.
  `paraphrase-multilingual-mpnet-base-v2` was fine-tuned, distilled into MiniLM's twelve layers, and those into six. Both
  encoders (Reimers and Gurevych 2019) and this model are under Apache-2.0. The test results below are on model-written
  text, which is easier than people's own; docs/benchmarks.md in the repository has results on people's text.

  - **Weak spots:** feeling that is only implied, sarcasm, and a short reply whose meaning lies in the bot's question.
  - **Other languages are not supported.** The vocabulary keeps Korean, English, symbols and emoji. Text in another
    script becomes unknown tokens, and reads as neutral. Other languages in Latin letters are
    spelt out from English pieces, and their readings are unreliable.

sources:
  dialogues:
    files: dialogues/*.jsonl
    credit: Model-written and model-labelled for this project. Apache-2.0
  messages:
    files: messages/*.jsonl
    credit: Model-written and model-labelled for this project. Apache-2.0
  mixed:  # two or three emotions in one message
    files: mixed/*.jsonl
    credit: Model-written and model-labelled for this project. Apache-2.0
  unreadable:  # scripts outside the vocabulary, numbers and noise, all neutral
    files: unreadable.jsonl
    held_out: 0
    credit: Model-written for this project. Apache-2.0
  goemotions:
    corpus: goemotions
    scored: false
    balance: true
    # Thanks, praise and apologies are often routine, so they are left unlabelled. A question is not surprise.
    labels: &goemotions
      anger: [anger, annoyance]
      disgust: [disgust]
      fear: [fear, nervousness]
      joy: [joy, excitement, love, pride, relief]
      neutral: [neutral, curiosity]
      sadness: [sadness, grief, disappointment]
      surprise: [surprise]
    credit: GoEmotions, Demszky et al. 2020. CC BY 4.0
  goemotions-ko:
    files: prepared/goemotions-ko/all.jsonl
    held_out: 0
    scored: false
    balance: true
    labels: *goemotions
    credit: GoEmotions-Korean (monologg), a machine translation of GoEmotions. Apache-2.0
  kote:
    corpus: kote
    train_on: validation
    scored: false
    balance: true
    labels:
      anger: [화남/분노, 짜증]
      disgust: [역겨움/징그러움]
      fear: [공포/무서움, 불안/걱정]
      joy: [기쁨, 행복, 즐거움/신남]
      neutral: [없음]
      sadness: [슬픔, 서러움]
      surprise: [놀람]
    credit: KOTE (its validation split), Jeon, Lee and Kim 2024. MIT
  brighter:
    files: prepared/brighter/all.jsonl
    held_out: 0
    scored: false
    balance: true
    labels: {anger: [anger], fear: [fear], joy: [joy], neutral: [neutral], sadness: [sadness], surprise: [surprise]}
    credit: BRIGHTER, Muhammad et al. 2025. CC BY 4.0
  xed:
    files: prepared/xed/all.jsonl
    held_out: 0
    scored: false
    credit: XED, Öhman et al. 2020; text only. CC BY 4.0
  chatbot-data:
    files: prepared/chatbot-data/all.jsonl
    held_out: 0
    scored: false
    credit: Chatbot data, Song 2018; text only. MIT
  curse-comments:
    files: prepared/curse-comments/all.jsonl
    held_out: 0
    scored: false
    credit: Curse-detection data (2runo); text only. MIT

stages:
  # The noisier public labels come first, and our own have the last word.
  - name: public
    mix: {goemotions: 5600, goemotions-ko: 1400, kote: 2100, brighter: 1800}
    frozen_layers: 4
    encoder_learning_rate: 4.0e-5
    learning_rate: 2.0e-3
    noise: 0.15
  - name: teacher
    mix: {dialogues: all, messages: all, mixed: all, unreadable: 56, goemotions: 2100, kote: 700, brighter: 720}
    epochs: 2
    frozen_layers: 4
    encoder_learning_rate: 6.0e-5
    learning_rate: 1.5e-3
    class_weights: 0.4
    greet: 0.1
    chain: 0.15
    noise: 0.3
  # The teacher is too slow to serve. An encoder half as wide learns from it, on people's own unlabelled text too.
  - name: assistant
    student: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    distil_to: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    mix: &everything
      dialogues: 2000
      messages: 17000
      mixed: all
      unreadable: 56
      goemotions: 8400
      goemotions-ko: 1400
      kote: 1400
      brighter: 2400
      xed: 2000
      chatbot-data: 2000
      curse-comments: 400
    epochs: 3
    frozen_layers: 2
    encoder_learning_rate: 1.5e-4
    learning_rate: 1.0e-3
    encoder_dropout: 0.05
    class_weights: 0.4
    remix: 0.2
    greet: 0.1
    chain: 0.15
    noise: 0.3
  # Six layers answer twice as fast again. Being of one width with the twelve, they can imitate every token's state.
  - name: student
    distil_to: [0, 2, 4, 7, 9, 11]
    mix: *everything
    epochs: 3
    batch_turns: 40
    encoder_learning_rate: 2.0e-4
    learning_rate: 3.0e-4
    encoder_dropout: 0
    class_weights: 0.4
    remix: 0.1
    greet: 0.05
    chain: 0.15
    noise: 0.3
