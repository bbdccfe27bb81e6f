# Regression: valence, arousal and dominance from 1 to 5, scored by mean absolute error.
#   rasa-erc train recipes/emobank.yml --data CORPORA --out runs/emobank
name: emobank
task: regression
labels: [V, A, D]
encoder: {name: sentence-transformers/all-MiniLM-L6-v2}
graph: {live: true, hidden_size: 64, dropout: 0.1}
metric: mae

sources:
  emobank:
    corpus: emobank
    credit: EmoBank, Buechel and Hahn 2017. CC BY-SA 4.0

stages:
  - name: encoder
    context: false
    mix: {emobank: all}
    batch_turns: 32
    frozen_layers: 2
    encoder_learning_rate: 1.0e-4
  - name: graph
    mix: {emobank: all}
    encoder_learning_rate: 0
    epochs: 4
    batch_turns: 128
    learning_rate: 5.0e-4
