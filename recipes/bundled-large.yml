# The model in rasa_erc/bundled. docs/training.md says where to get each corpus.
#   rasa-erc train recipes/bundled.yml --data CORPORA --out runs/bundled
name: bundled
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder:
  name: FacebookAI/xlm-roberta-large
  vocabulary: 42000
graph: {live: true, hidden_size: 96, past: 8, dropout: 0.1}
bf16: true
notes: |
  ## Use and limits

  Made for counselling and support chat in Korean and English. It reads feeling, not risk, and is no clinical tool.
  Twelve encoder layers were fine-tuned and then distilled to six. The encoder (Reimers and Gurevych 2019) and this model
  are under Apache-2.0. The test results below are on model-written text, which is easier than people's own;
  docs/benchmarks.md in the repository has results on people's text.

  - **Weak spots:** feeling that is only implied, sarcasm, and a short reply whose meaning lies in the bot's question.
  - **Other languages are not supported.** The vocabulary keeps Korean, English, symbols and emoji. Text in another
    script becomes unknown tokens, which the model is trained to read as neutral. Other languages in Latin letters are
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
    corpus: goemotions-ko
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
    corpus: brighter
    scored: false
    balance: true
    labels: &brighter {anger: [anger], fear: [fear], joy: [joy], neutral: [neutral], sadness: [sadness], surprise: [surprise]}
    credit: BRIGHTER, Muhammad et al. 2025. CC BY 4.0
  brighter-test:  # this model is never scored on it
    corpus: brighter
    train_on: test
    scored: false
    balance: true
    labels: *brighter
    credit: BRIGHTER (its test split), Muhammad et al. 2025. CC BY 4.0
  xed:
    corpus: xed
    scored: false
    credit: XED, Öhman et al. 2020; text only. CC BY 4.0
  chatbot-data:
    corpus: chatbot-data
    scored: false
    credit: Chatbot data, Song 2018; text only. MIT
  curse-comments:
    corpus: curse-comments
    scored: false
    credit: Curse-detection data (2runo); text only. MIT

stages:
  # The noisier public labels come first, and our own have the last word.
  - name: public
    mix: {goemotions: 14000, goemotions-ko: 4200, kote: 4200, brighter: 1800, brighter-test: 1800}
    batch_turns: 64
    encoder_learning_rate: 2.0e-5
    noise: 0.15
  - name: teacher
    mix: {dialogues: all, messages: all, mixed: 2000, unreadable: 84, goemotions: 2800, kote: 1400, brighter: 480, brighter-test: 480}
    epochs: 3
    batch_turns: 96
    encoder_learning_rate: 2.0e-5
    class_weights: 0.4
    greet: 0.2
    chain: 0.15
    noise: 0.35
  # The teacher is far too slow to serve. A small encoder learns its answers, on unlabelled and remixed text too.
  - name: student
    student: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    distil_to: [0, 2, 4, 7, 9, 11]
    mix:
      dialogues: 5000
      messages: 48000
      mixed: 2000
      unreadable: 140
      goemotions: 20000
      goemotions-ko: 7000
      kote: 4200
      brighter: 3000
      brighter-test: 3000
      xed: 7000
      chatbot-data: 6000
      curse-comments: 2500
    epochs: 6
    batch_turns: 320
    encoder_learning_rate: 3.0e-4
    encoder_dropout: 0.05
    label_weight: 0
    remix: 0.35
    greet: 0.1
    chain: 0.15
    noise: 0.3
