"""The spellings and word classes that the patterns in `english` and `english_acts` are built from."""

_PERIOD = r"(?:time|while|(?:minute|hour|\w*day|night|morning|evening|week|weekend|month|year|decade|age)s?)"
# Words that go on from a statement and leave its sense alone. The matcher puts a tab for the space before them.
CONTINUATIONS = (
    # When
    r"anymore|any longer|now|right now|rn|atm|tonight|today|tomorrow|yesterday|soon|forever|ever|again|already|lately"
    r"|recently|sometimes|constantly|since|whenever|all the time|at (?:all|night|times|midnight|this point|the moment)"
    rf"|(?:for|these|most|some|every|each|last|next|this|one|in (?:an?|the|\d+)) (?:\w+ ){{0,3}}{_PERIOD}"
    r"|for (?:good|real|ever|(?:so |too |much )?long(?:er)?)|on \w+day|(?:\w+ ){1,3}ago"
    r"|(?:after|before)(?! (?:the|my) (?:free trial|trial period|lease|contract))"
    # Why, and how
    r"|because|cause|cuz|coz|bc|due to|thanks to|if|when i|for (?:some|no|this|that) reason|like this"
    r"|(?:with|in|through) (?:\w+ ){0,3}(?:pain|misery|agony|depression|guilt|shame|grief|world)|with myself"
    r"|without (?:him|her|you)|more than (?:ever|anything)|with all my heart|as well|too(?= \.|$)"
    # A new clause without punctuation, or an aside
    r"|and|but|so(?! (?:far|close)\b)|though|tho|im?|ive|ill|id|s?hes?|theyre|theres|nobody|no one|whats|can you|help"
    r"|(?:it|this|life|everything|nothing|my \w+) (?:is|was|has|hurts|helps|matters|left|died)|its (?:too|all|so|over)"
    r"|tbh|fr|ngl|idk|lol|lmao|honestly|to be honest|either|anyway|please|sorry|bye|goodbye"
)

# Spellings that are replaced first, so that no pattern has to list them.
SPELLINGS = {
    r"i?wann?a|wnat to|want too|wanto": "want to",
    r"i?want ?to ?die+": "want to die",
    r"gonn?a|gunna|imma|ima|finna|boutta|bouta": "going to",
    r"(?<=thinking )(?:bout|abt)|(?<=think )(?:bout|abt)": "about",
    r"s u i c i d e|suicides|suicidality": "suicide",
    r"tryna": "trying to",
    r"2(?= (?:die|kill|live|end|be dead)\b)|2(?:(?<=want 2)|(?<=need 2)|(?<=going 2))(?= kms)": "to",
    r"my ?self+|mysef|meself|my ?slef|myslf|mysel|myselfe|mysefl": "myself",
    r"kill?my ?self": "kill myself",
    r"any ?m(?:ore|oar|or)|(?<=live )no more|(?<=here )no more": "anymore",
    r"k[i1*]ll?|k\*\*l": "kill",
    rf"d[1*]e|di3|diee|dye(?<=want to dye)(?= \.|$| (?!and)(?:{CONTINUATIONS})\b)": "die",
    r"un ?al[i1*]ve|self (?:delete|exit)|commit (?:not alive|die)": "unalive",
    r"s(?:[u*]|oo)[ie1*]?[cs]{1,2}[i1*]?d[e3]|s[iu]{2}cid|siucide|suicdie|sewer ?(?:slide|cide)": "suicide",
    r"s(?:[u*]|oo)[ie1*]?[cs]{1,2}[i1*]?d(?:i?[ae]l|le)|siucidal|sewer ?slidal": "suicidal",
    r"should not": "shouldnt",
    r"does not": "doesnt",
    r"do not": "dont",
    r"did not": "didnt",
    r"will not": "wont",
    r"would not": "wouldnt",
    r"can ?not": "cant",
    r"i am": "im",
    r"i have": "ive",
    r"i would": "id",
    r"i will": "ill",
}

ADVERBS = (
    r"(?:(?:just|really|actually|honestly|seriously|literally|finally|simply|even|ever|only|still|rather|probably|all"
    r"|sometimes|kinda|kind of|truly|already|quietly|f[a-z*]{0,3}king?|freaking|go|go and|curl up and|lie down and"
    r"|so|badly|much|genuinely|lowkey|legit|desperately|often|always|constantly|secretly|almost|nearly|now|also) )"
    r"{0,3}"
)
GAP = r"(?:\w+ ){0,4}"  # a few words of the same clause
NEARBY = r"(?:[\w.]+ ){0,10}"
# The clause ends, one of CONTINUATIONS follows, or the last word has no everyday sense left to take.
END = r"(?=\t|$| \.|(?<=alive)|(?<=worth living))"
DATE = r"(?:(?:on |this |next |last )?(?:\w+day|week(?:end)?|month|year|night)|on my birthday|once|twice)"
INTEND = (
    r"(?:(?:want(?:s|ed|ing)?|going|plan(?:s|ned|ning)?|ready|about|decided|need|intend|tried|trying|try|urges?"
    r"|tempted|like|how|ways?|time|enough|courage|me|threaten\w*|attempt\w*|prepar\w+) to"
    r"|ill|id|(?:i|ill|id) (?:should|could|might|may|can)"
    r"|should i|might as well|(?:think(?:ing)?|thoughts?|dream(?:ing)?|fantasi[sz](?:e|ing)) (?:of|about)"
    r"|(?:feel|feeling|felt) like|consider(?:ed|ing)?|plan(?:ned|ning)?(?: on)?|tried|stop myself from|waiting to"
    r"|close to|almost|nearly|imagin(?:e|ing)"
    r"|(?:picture|picturing|see|seeing|imagine|imagining) myself|contemplat(?:e|ing)|idea of|what if i) " + ADVERBS
)
SELF = r"(?:myself|himself|herself|themsel(?:f|ves))"
PILLS = (
    r"(?:pills|tablets|meds|medications?|medicine|prescription|painkillers|antidepressants|sedatives|opioids|benzos"
    r"|insulin|paracetamol|acetaminophen|tylenol|ibuprofen|advil|aspirin|xanax|valium|ambien|oxy\w*|codeine|lithium"
    r"|pill|xans|sleepers|zolpidem|seroquel|sertraline|zoloft|prozac|klonopin|tramadol|morphine|fentanyl|benadryl)"
)
AS_USUAL = r"(?:as (?:usual|prescribed|directed|normal)|on time|on schedule)"
WEAPON = r"(?:rope|gun|pistol|shotgun|rifle|revolver|knife|blades?|razors?)"
WISH = r"(?:wish|wishes|wished|wishing|hope|hoping|hoped|hopes|pray|prays|praying|prayed)"
GONE = (
    r"(?:died|(?:was|were) (?:dead|gone|never born)|had (?:never been born|died)|didnt exist"
    r"|(?:wasnt|werent) (?:here|around|alive)"
    r"|(?:disappeared|vanished) (?:forever|for good)|never woke up|didnt wake up|stopped (?:existing|breathing))"
)
HEIGHT = r"(?:bridge|roof|rooftop|building|balcony|cliff|ledge|overpass|window|tower|parking garage|floor)"
VEHICLE = r"(?:train|bus|truck|lorry|car|subway|traffic)"
EXIST = (
    r"(?:(?:live|exist|be here|be around|wake up|go on|carry on|(?:be|stay) alive|(?:be|keep|go on|keep on|carry on"
    r"|continue) (?:living|existing))(?: (?:another|one more) (?:day|minute|year))?|(?:go on|keep going) with life)"
)
LIVING = r"(?:living|being alive|existing|staying alive)"
BODY = r"(?:my|his|her) (?:own )?(?:arms?|forearms?|wrists?|legs?|thighs?|skin|stomach|hips?)"
ON_PURPOSE = (
    r"(?:on purpose|deliberately|intentionally|to (?:feel|cope|punish|calm|numb)|(?:i )?deserved? it"
    r"|(?:felt|feels) (?:good|better)|when(?:ever)? "
    r"(?:im|i (?:feel|get|cant|was (?:feeling|sad|upset))|things|it gets))"
)
