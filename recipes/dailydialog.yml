# A live DialogueGCN on DailyDialog, with a small encoder. docs/results.md has its scores.
#   rasa-erc train recipes/dailydialog.yml --data CORPORA --out runs/dailydialog
name: dailydialog
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder: {name: sentence-transformers/all-MiniLM-L6-v2}
graph: {live: true, hidden_size: 64, dropout: 0.3}
metric: micro_f1_without_neutral

sources:
  dailydialog:
    corpus: dailydialog
    credit: DailyDialog, Li et al. 2017. CC BY-NC-SA 4.0

stages:
  - name: encoder
    context: false
    mix: {dailydialog: 3000}  # of 11,118 dialogues, for speed
    batch_turns: 64
    encoder_learning_rate: 1.0e-4
    class_weights: 0.2
  - name: graph
    mix: {dailydialog: all}
    encoder_learning_rate: 0
    epochs: 3
    batch_turns: 256
    class_weights: 0.2
