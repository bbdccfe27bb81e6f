# The counselling bot. docs/counselling-bot.md explains it.
recipe: default.v1
assistant_id: counselling-bot
language: en  # only a label here: each component below reads both English and Korean

importers:
  - name: rasa_erc.EmotionImporter  # declares the emotion slots and `crisis`

pipeline:
  - name: rasa_erc.KoreanTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 2
    max_ngram: 4
  - name: LogisticRegressionClassifier  # trains in seconds; swap in DIETClassifier if you need entities
    max_iter: 300
  - name: rasa_erc.EmotionClassifier
  - name: rasa_erc.CrisisDetector
    phrases: data/crisis_phrases.txt
  - name: components.language.LanguageDetector
  - name: components.intents.IntentInContext

policies:
  - name: RulePolicy
  - name: rasa_erc.EmotionMemoizationPolicy
    augmented: true  # a story may start at any point of a conversation
    max_history: 8
  - name: rasa_erc.EscalationPolicy
    triggers:  # the first that holds wins
      - when: {crisis: true}
        action: utter_helpline
      # Without `confiding`, this would also answer "yes" and "help me calm down" with an offer.
      - when: {emotion_distress: high, emotion: [anger, disgust, fear, sadness], confiding: true}
        recent: {emotions: [anger, disgust, fear, sadness], at_least: 2, of_last: 4}
        action: utter_offer_counsellor
        cooldown_turns: 8
