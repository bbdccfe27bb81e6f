# A model with signal heads, taught on people's own text. It takes about four hours of one core.
#   python -m recipes.prepare CORPORA
#   rasa-erc train recipes/people.yml --out runs/people
name: people
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
signals: [self_harm, crisis, abuse, threat, frustration]
encoder:
  name: sentence-transformers/paraphrase-multilingual-mpnet-base-v2
  vocabulary: 42000
preprocessing: {max_characters: 4000, max_windows: 24, lowercase: true, emoji_words: true}
graph: {live: true, hidden_size: 96, past: 8, dropout: 0.1}
metric: acceptable

sources:
  # People's own text, with model-made labels.
  3i4k:
    files: prepared/3i4k/labelled-*.jsonl
    held_out: 0.03
    credit: &3i4k 3i4K, Cho et al. 2018. CC BY-SA 4.0
  brighter:
    files: prepared/brighter/labelled-*.jsonl
    held_out: 0.03
    credit: &brighter BRIGHTER, Muhammad et al. 2025. CC BY 4.0
  chatbot-data:
    files: prepared/chatbot-data/labelled-*.jsonl
    held_out: 0.03
    credit: &chatbot-data Chatbot data, Song 2018. MIT
  clinc:
    files: prepared/clinc/labelled-*.jsonl
    held_out: 0.03
    credit: &clinc CLINC150, Larson et al. 2019. CC BY 3.0
  convabuse:
    files: prepared/convabuse/labelled-*.jsonl
    held_out: 0.03
    credit: &convabuse ConvAbuse, Cercas Curry et al. 2021. CC BY 4.0
  goemotions:
    files: prepared/goemotions/labelled-*.jsonl
    held_out: 0.03
    credit: &goemotions GoEmotions, Demszky et al. 2020. CC BY 4.0
  kote:
    files: prepared/kote/labelled-*.jsonl
    held_out: 0.03
    credit: &kote KOTE (its validation split), Jeon, Lee and Kim 2024. MIT
  star:
    files: prepared/star/labelled-*.jsonl
    held_out: 0.03
    credit: &star STAR, Mosig, Mehri and Kober 2020. MIT
  # Whole corpora that training never sees. The first two choose and calibrate the model; the others only measure it.
  dbdc3:
    files: prepared/dbdc3/labelled-random.jsonl
    only: validation
    credit: DBDC3, its organisers 2017. MIT
  curse-comments:
    files: prepared/curse-comments/labelled-random.jsonl
    only: validation
    credit: Curse-detection data (2runo). MIT
  hint3:
    files: prepared/hint3/labelled-random.jsonl
    only: test
    credit: HINT3, Arora et al. 2020. ODbL 1.0
  nsmc:
    files: prepared/nsmc/labelled-random.jsonl
    only: test
    credit: NSMC, Park 2015. CC0
  # More of people's own text, which only the teacher labels.
  3i4k-text: {files: prepared/3i4k/text.jsonl, held_out: 0, credit: *3i4k}
  brighter-text: {files: prepared/brighter/text.jsonl, held_out: 0, credit: *brighter}
  chatbot-data-text: {files: prepared/chatbot-data/text.jsonl, held_out: 0, credit: *chatbot-data}
  clinc-text: {files: prepared/clinc/text.jsonl, held_out: 0, credit: *clinc}
  convabuse-text: {files: prepared/convabuse/text.jsonl, held_out: 0, credit: *convabuse}
  goemotions-text: {files: prepared/goemotions/text.jsonl, held_out: 0, credit: *goemotions}
  kote-text: {files: prepared/kote/text.jsonl, held_out: 0, credit: *kote}
  # Our own writing.
  cases:  # danger, frustration, sarcasm, denial and short answers, each with near misses
    files: cases/*.jsonl
    held_out: 0.08
    test: unseen/*.jsonl
    credit: &ours Model-written and model-labelled for this project. Apache-2.0
  posts: {files: posts/*.jsonl, held_out: 0.06, credit: *ours}  # danger again, in the voice of forums
  thresholds: {files: validation/*.jsonl, only: validation, credit: *ours}
  dialogues: {files: dialogues/*.jsonl, credit: *ours}
  messages: {files: messages/*.jsonl, scored: false, credit: *ours}
  mixed: {files: mixed/*.jsonl, scored: false, credit: *ours}  # two or three emotions in one message
  unreadable: {files: unreadable.jsonl, held_out: 0, credit: *ours}  # other scripts, numbers and noise, all neutral

stages:
  - name: people
    mix:
      3i4k: 2500
      brighter: all
      chatbot-data: 4000
      clinc: 700
      convabuse: 800
      goemotions: all
      kote: 1500
      star: 120
      messages: 6000
    frozen_layers: 6
    encoder_learning_rate: 6.0e-5
    learning_rate: 2.0e-3
    class_weights: 0.25
    greet: 0.03
    chain: 0.1
    noise: 0.15
  - name: teacher
    mix:
      cases: all
      dialogues: 500
      messages: 2000
      mixed: 400
      3i4k: 900
      chatbot-data: 800
      clinc: 500
      convabuse: 300
      goemotions: 300
      kote: 300
      star: 60
    frozen_layers: 6
    encoder_learning_rate: 8.0e-5
    learning_rate: 1.5e-3
    class_weights: 0.25
    batch_turns: 40
    greet: 0.03
    chain: 0.05
    noise: 0.15
  # The teacher's graph and signal heads learn from context for longer, on vectors that the next stage needs anyway.
  - name: context
    mix:
      cases: all
      posts: all
      dialogues: 1000
      messages: 1500
      3i4k: 1500
      chatbot-data: 1500
      clinc: 500
      convabuse: all
      goemotions: 700
      star: 150
    epochs: 4
    encoder_learning_rate: 0
    learning_rate: 7.0e-4
    int8: true
    batch_turns: 96
    class_weights: 0.25
    greet: 0.05
    chain: 0.15
  # The teacher is too slow to serve. Six layers of an encoder half as wide learn from it.
  - name: student
    student: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    distil_to: [0, 1, 2, 3, 4, 5]
    int8: true
    mix:
      cases: all
      posts: all
      dialogues: 1000
      messages: 8000
      mixed: all
      unreadable: 56
      3i4k: all
      brighter: all
      chatbot-data: all
      clinc: all
      convabuse: 1000
      goemotions: all
      kote: 1000
      star: 150
      3i4k-text: 1000
      brighter-text: 700
      chatbot-data-text: 1200
      clinc-text: 800
      convabuse-text: 200
      goemotions-text: 2000
      kote-text: 300
    epochs: 3
    batch_turns: 64
    encoder_learning_rate: 2.0e-4
    learning_rate: 1.0e-3
    encoder_dropout: 0.05
    class_weights: 0.25
    greet: 0.03
    chain: 0.1
    noise: 0.3
    bury: 0.03
