# A live DialogueGCN on EmoryNLP, with its own seven labels. docs/results.md has its scores.
#   rasa-erc train recipes/emorynlp.yml --data CORPORA --out runs/emorynlp
name: emorynlp
labels: [joyful, mad, neutral, peaceful, powerful, sad, scared]
negative: [mad, sad, scared]
positive: [joyful]
neutral: neutral
encoder: {name: FacebookAI/roberta-base}
graph: {live: true, hidden_size: 64, dropout: 0.3}
metric: weighted_f1

sources:
  emorynlp:
    corpus: emorynlp
    credit: EmoryNLP, Zahiri and Choi 2018. Apache-2.0; the lines are from a television script

stages:
  - name: encoder
    context: false
    mix: {emorynlp: all}
    epochs: 3
    batch_turns: 32
    encoder_learning_rate: 2.5e-5
    class_weights: 0.4
    contrastive: 0.1
  - name: graph
    mix: {emorynlp: all}
    encoder_learning_rate: 0
    epochs: 16
    patience: 16  # the graph starts with no say, so an early stop on noise would keep it that way
    learning_rate: 2.0e-3
    batch_turns: 256
    class_weights: 0.4
