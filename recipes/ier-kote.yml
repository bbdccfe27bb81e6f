# The IER paper's recipe on KOTE, with an encoder that anyone can download. docs/results.md has its scores.
#   rasa-erc train recipes/ier-kote.yml --data CORPORA --out runs/ier-kote
# Multi-label: --set task=multi-label sources.kote.single_label=false
name: ier-kote
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder: {name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
preprocessing: {okt: true}
head_size: 128

sources:
  kote:
    corpus: kote
    train_on: validation  # 5,000 comments, of which a tenth is held out; `train` has 40,000
    single_label: true
    labels:  # the rarest first and neutral last, because a single label is the first that applies
      disgust: [역겨움/징그러움]
      sadness: [슬픔, 서러움]
      surprise: [놀람]
      fear: [공포/무서움, 불안/걱정]
      joy: [기쁨, 행복, 즐거움/신남]
      anger: [화남/분노, 짜증]
      neutral: [없음]
    credit: KOTE, Jeon, Lee and Kim 2024. MIT

stages:
  - name: ier
    context: false
    mix: {kote: all}
    per_label: 300
    epochs: 3
    patience: 2
    batch_turns: 24
    frozen_layers: 4
    encoder_learning_rate: 8.0e-5
    learning_rate: 1.5e-3
