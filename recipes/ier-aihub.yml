# The IER paper's recipe: dictionary, Okt, KoBERT, LSTM-128 with attention, balanced classes, early stopping.
# Put AI-Hub's two workbooks (단발성 and 연속적 대화 데이터셋) in one folder, under any names:
#   rasa-erc train recipes/ier-aihub.yml --data FOLDER --out runs/ier-aihub
name: ier-aihub
labels: [anger, disgust, fear, joy, neutral, sadness, surprise]
negative: [anger, disgust, fear, sadness]
neutral: neutral
encoder: {name: skt/kobert-base-v1}
preprocessing: {okt: true}
head_size: 128
metric: micro_f1

sources:
  sentences:
    corpus: aihub-sentences
    folder: .
    credit: 한국어 감정 정보가 포함된 단발성 대화 데이터셋, AI-Hub. Licensed to each user
  dialogues:
    corpus: aihub-dialogues
    folder: .
    credit: 한국어 감정 정보가 포함된 연속적 대화 데이터셋, AI-Hub. Licensed to each user

stages:
  - name: ier
    context: false
    mix: {sentences: all, dialogues: all}
    per_label: 5500
    epochs: 8
    patience: 2
    batch_turns: 32
    encoder_learning_rate: 3.0e-5
