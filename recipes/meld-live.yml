# A live DialogueGCN on MELD. docs/results.md has its scores, and the variations that --set makes of it.
#   rasa-erc train recipes/meld-live.yml --data CORPORA --out runs/meld-live
name: meld-live
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder: {name: distilbert/distilroberta-base}
graph: {live: true, hidden_size: 64, dropout: 0.3}
metric: weighted_f1

sources:
  meld:
    corpus: meld
    credit: MELD, Poria et al. 2019. GPL-3.0; the lines are from a television script

stages:
  - name: encoder
    context: false
    mix: {meld: all}
    epochs: 3
    batch_turns: 32
    encoder_learning_rate: 5.0e-5
    class_weights: 0.3
    contrastive: 0.1
  - name: graph
    mix: {meld: all}
    encoder_learning_rate: 0
    epochs: 16
    patience: 16  # the graph starts with no say, so an early stop on noise would keep it that way
    learning_rate: 2.0e-3
    batch_turns: 256
    class_weights: 0.3
