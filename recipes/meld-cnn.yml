# DialogueGCN as published: a text CNN learns first, then a bidirectional graph reads its vectors.
#   rasa-erc train recipes/meld-cnn.yml --data CORPORA --seeds 3 --set encoder.word_vectors=$PWD/glove.840B.300d.txt
# Without that file the word vectors are learnt from MELD alone.
name: meld-cnn
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder: {network: cnn}
head_size: 100
graph: {live: false, hidden_size: 100, relations: pairs, speakers: 9, shortcut: false, dropout: 0.4}
metric: weighted_f1

sources:
  meld:
    corpus: meld
    credit: MELD, Poria et al. 2019. GPL-3.0; the lines are from a television script

stages:
  - name: encoder
    context: false
    mix: {meld: all}
    epochs: 4
    batch_turns: 64
    encoder_learning_rate: 2.0e-3
    learning_rate: 2.0e-3
    encoder_dropout: 0.4
    class_weights: 0.2
  - name: graph
    mix: {meld: all}
    encoder_learning_rate: 0
    epochs: 15
    batch_turns: 300  # about 32 dialogues
    class_weights: 0.2
