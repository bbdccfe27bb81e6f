"""Explicit statements of suicide or self-harm in English, as regular expressions.

They match whole words of folded text: lower case, no apostrophes, and ` . ` for punctuation that ends a clause.
"""

# Spellings that are replaced first, so that no pattern has to list them.
SPELLINGS = {
    r"wanna|wana": "want to",
    r"gonna|imma": "going to",
    r"2(?= (?:die|kill|live|end|be dead)\b)": "to",
    r"my ?self|myslef|mysef|meself": "myself",
    r"any more": "anymore",
    r"k[i1*]ll?|k\*\*l": "kill",
    r"d[1*]e": "die",
    r"s[u*][i1*]?[cs][i1*]?d[e3]|suicde|sewer ?slide|suecide": "suicide",
    r"s[u*][i1*]?[cs][i1*]?d[ae]l": "suicidal",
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

_ADVERBS = (
    r"(?:(?:just|really|actually|honestly|seriously|literally|finally|simply|even|ever|only|still|rather|probably|all"
    r"|sometimes|kinda|kind of|truly|already|quietly|f[a-z*]{0,3}king?|freaking|go|go and|curl up and|lie down and) )"
    r"{0,3}"
)
_GAP = r"(?:\w+ ){0,4}"  # a few words of the same clause
_NEARBY = r"(?:[\w.]+ ){0,10}"
_END = r"(?= \.|$| (?:anymore|now|tonight|today|tomorrow|soon|forever|for good|at all|and|but|so|because|any longer)\b)"
_INTEND = (
    r"(?:(?:want(?:s|ed|ing)?|going|plan(?:s|ned|ning)?|ready|about|decided|need|intend|tried|trying|try|urges?"
    r"|tempted|like|how|ways?|time|enough|courage|me) to|ill|id|(?:i|ill|id) (?:should|could|might|may|can)"
    r"|should i|might as well|(?:think(?:ing)?|thoughts?|dream(?:ing)?|fantasi[sz](?:e|ing)) (?:of|about)"
    r"|(?:feel|feeling|felt) like|consider(?:ed|ing)?|plan(?:ned|ning)?(?: on)?|close to|almost|nearly|imagin(?:e|ing)"
    r"|(?:picture|picturing|see|seeing|imagine|imagining) myself|contemplat(?:e|ing)|idea of|what if i) " + _ADVERBS
)
_SELF = r"(?:myself|himself|herself|themsel(?:f|ves))"
_PILLS = (
    r"(?:pills|tablets|meds|medications?|medicine|prescription|painkillers|antidepressants|sedatives|opioids|benzos"
    r"|insulin|paracetamol|acetaminophen|tylenol|ibuprofen|advil|aspirin|xanax|valium|ambien|oxy\w*|codeine|lithium)"
)
_WEAPON = r"(?:rope|gun|pistol|shotgun|knife|blade|razor)"
_WISH = r"(?:wish|wishes|wished|wishing|hope|hoping|hoped|pray|praying|prayed)"
_GONE = (
    r"(?:died|(?:was|were) (?:dead|gone|never born)|didnt exist|(?:wasnt|werent) (?:here|around|alive)"
    r"|(?:disappeared|vanished) (?:forever|for good)|never woke up|didnt wake up|stopped (?:existing|breathing))"
)
_HEIGHT = r"(?:bridge|roof|rooftop|building|balcony|cliff|ledge|overpass|window|tower|parking garage|floor)"
_VEHICLE = r"(?:train|bus|truck|lorry|car|subway|traffic)"
_EXIST = r"(?:live|be alive|exist|be here|be around|wake up|go on|carry on|keep living|go on living|keep on living)"

STATEMENTS = (
    # Suicide by name. The word itself is enough: people rarely bring it up with a bot for no reason.
    r"suicide|suicidal|kms|unalive|unaliving|by my own hands?",
    rf"(?:kill|kills|killing|killed|off|offing|hang|hanging|hanged|drown|drowning|poison|shoot|shooting) {_SELF}",
    r"(?:suffocate|strangle|gas|stab|electrocute|do away with) myself|do myself in",
    rf"{_INTEND}top(?:ping)? myself",
    r"(?:end|ends|ending|ended) (?:my|his|her|their) (?:own |\w+ing |miserable )?(?:life|existence)",
    r"(?:take|takes|taking|took|taken) (?:my|his|her|their) own life",
    rf"(?:take|taking) my life{_END}",
    r"(?:end|ending|ended) it all|put(?:ting)? an end to (?:my life|it all|myself)",
    rf"{_INTEND}end(?:ing)? (?:it|everything|things|myself){_END}",
    rf"im ending (?:it|everything){_END}",
    # Wishing to be dead
    r"(?:want(?:s|ed|ing)?|wish|ready|deserve|i (?:just )?need|plan(?:ning)?|decided|id (?:like|love)|i long|hoping"
    r"|easier) "
    rf"{_ADVERBS}to {_ADVERBS}(?:die|be dead|(?:stop|cease) (?:living|existing|breathing|being alive|to exist))",
    rf"(?:i should|should i|let me|i hope i|i wish id?|i wish i could|why (?:cant|wont|dont) i|might as well) "
    rf"{_ADVERBS}die",
    rf"(?:id|i) {_ADVERBS}rather {_ADVERBS}(?:die|not (?:exist|be alive|wake up)){_END}",
    r"(?:think|thinking|thoughts?|dream\w*|fantasi\w+) (?:a lot )?(?:of|about) (?:dying|being dead|my own death)",
    rf"(?:feel|feeling) like dying|thoughts of death|is the (?:day|night) i die{_END}",
    r"(?:want|wish|need) (?:for )?my life (?:to |would |could )(?:just )?(?:end|be over|stop)",
    r"dont (?:\w+ )?care (?:if|whether) i (?:live|die|wake up)",
    r"(?:painless|easiest|quickest|fastest|best|easy|quick|peaceful) ways? to (?:die|end it)|how to die",
    rf"wish(?:ed|ing)? (?:that )?i (?:was|were) {_ADVERBS}(?:dead|never born|not alive)",
    r"wish(?:ed|ing)? (?:that )?(?:id|i had|i) (?:never been born|never existed|didnt exist|wasnt alive|werent alive"
    r"|wasnt born|hadnt been born|died)",
    rf"{_WISH} {_GAP}id? {_ADVERBS}(?:dont|never|wont|wouldnt|didnt) wake up",
    rf"(?:sleep|bed) and {_ADVERBS}(?:never|not) wake(?: up)?",
    rf"(?:dont|doesnt|no longer) {_ADVERBS}want to {_EXIST}{_END}",
    r"(?:dont|doesnt|no longer) (?:\w+ )?want to (?:be alive|exist|wake up (?:ever )?again|live (?:in this world"
    r"|this life|like this anymore)|be (?:in this world|on this (?:earth|planet)))",
    rf"want to {_ADVERBS}(?:not (?:exist|be alive|wake up|be here anymore|live anymore)|(?:disappear|vanish"
    rf"|sleep) (?:forever|for good|permanently))",
    rf"cant {_ADVERBS}(?:go on|keep|keep on|bear|stand) (?:living|being alive){_END}",
    rf"(?:tired|sick) of (?:living|being alive|existing){_END}|done with (?:living|life|being alive){_END}",
    r"(?:no|dont (?:see|have) (?:a|any|the)|whats the|what is the|lost (?:the|my|all)) (?:reason|point|will)(?: left)? "
    rf"(?:to|in|of|for) {_ADVERBS}(?:me (?:to )?)?(?:live|living|(?:be|being|stay|staying) alive|(?:go on"
    rf"|keep) living){_END}",
    r"(?:nothing|(?:dont|not) have anything)(?: left)? to live for",
    rf"life (?:is not|isnt|is no longer|doesnt (?:feel|seem)|is just not) worth (?:living|it)(?: for me)?{_END}",
    rf"dont deserve to (?:live|be alive|exist){_END}",
    rf"(?:better off|happier) dead|(?:better|better off|easier|happier|relief|best) {_GAP}if i {_ADVERBS}{_GONE}",
    rf"i (?:should|ought to|deserve to) {_ADVERBS}be dead|i shouldnt (?:be alive|exist|have been born)",
    rf"{_WISH} {_GAP}{_GAP}(?:and i die|(?:would|will|could|to) {_ADVERBS}kill me|kills me|my heart (?:would )?stops?)",
    rf"{_WISH} {_GAP}(?:(?:a|that) {_VEHICLE} (?:would )?(?:hits?|runs?) me|(?:get|got|be) (?:hit|run over) by)",
    rf"{_WISH} {_GAP}(?:(?:sleep|asleep|disappear|vanish) (?:forever|for good)|stop (?:existing|living|breathing))",
    rf"(?:fine|okay|ok|happy|glad|mind|care|relief|about|of) (?:with |if i )?(?:not|never|didnt|dont) {_ADVERBS}"
    rf"(?:(?:wake|waking|woke) up|being (?:alive|here|around)|existing){_END}",
    rf"(?:dont think|not sure|dont know) (?:if |that )?i {_ADVERBS}want to {_EXIST}{_END}",
    r"(?:rather|prefer|sooner|like|love|easier|better|relief) (?:\w+ )?(?:be|being) dead",
    rf"(?:no longer|dont|no) {_ADVERBS}(?:wish|desire|intend|care|urge) to {_EXIST}{_END}",
    rf"(?:cant|dont) (?:see|find|think of) {_GAP}(?:reason|point) {_GAP}(?:live|living|alive|exist|existing){_END}",
    rf"i {_ADVERBS}(?:want|wish|need|think about)(?: to do| for)?(?: now)? is "
    rf"{_ADVERBS}(?:to )?(?:die|dying|death|be dead)",
    rf"(?:better|happier|easier|free|relieved) {_GAP}(?:when|once|after) im (?:dead|gone for good)",
    rf"(?:disappointed|sad|angry|upset|hate|regret) {_GAP}(?:woke up alive|still alive|being alive|being born)",
    rf"cant {_GAP}(?:day|year|more) of (?:being alive|living){_END}|my own death|want (?:it|them|this) to kill me",
    r"until i (?:dont wake up|stop breathing)|do(?:ing)? something (?:\w+ )?to myself",
    r"(?:want|need) (?:out of|to (?:leave|quit|escape|be done with)) (?:this (?:life|world|earth)|life|living)",
    rf"(?:giv(?:e|ing|en)|gave) up on (?:life|living){_END}",
    rf"(?:i|ive) (?:already )?attempted(?: before| again|{_END}| in| last)",
    r"(?:everyone|everybody|world|family|kids|children|parents|people|they|theyd|theyll|theyre|all)"
    rf" {_GAP}(?:better off|better|happier) without me",
    rf"(?:no one|nobody|anyone|anybody) {_GAP}(?:cares?|notice|miss me) (?:if|when) i {_ADVERBS}(?:die|{_GONE})",
    r"(?:death|dying) (?:is|seems|feels|sounds|would be)(?: \w+){0,3} (?:only (?:way|option|answer)|relief|easier)",
    # Methods and preparations
    rf"{_INTEND}(?:overdos(?:e|ing)|od)|(?:i|ive) {_ADVERBS}overdosed",
    r"(?:take|taking|took|taken) (?:an|the|another) overdose",
    r"(?:take|taking|took|taken|swallow\w*|down\w+) (?:too many|(?:a|the) (?:whole|entire|full) (?:bottle|box|pack\w*)"
    rf"|a (?:bottle|handful|bunch|load)|(?:1[5-9]|[2-9]\d|\d\d\d|twenty|thirty|forty|fifty)(?! mg)) "
    rf"(?:of )?(?:my |the |these )?(?:\w+ ){{0,2}}{_PILLS}",
    rf"(?:{_INTEND}(?:take|taking)|swallow\w*|just (?:took|taken)) all (?:of )?(?:my|the|these) (?:\w+ )?{_PILLS}",
    rf"all (?:of )?(?:my|the|these) (?:\w+ )?{_PILLS} at once",
    rf"(?:stockpil\w+|stash\w*|hoard\w+|sav(?:ed|ing) up|been saving|been collecting) (?:\w+ ){{0,2}}{_PILLS}",
    rf"{_PILLS} {_NEARBY}(?:take|taking|swallow|swallowing) (?:them all|all of them)",
    rf"{_INTEND}(?:jump|jumping|step|stepping|drive|driving|leap) (?:off|from|out)(?: of)? {_GAP}{_HEIGHT}",
    rf"{_INTEND}(?:jump|step|walk|lie|ly)(?:p?ing)? (?:out |down )?(?:in front of {_GAP}{_VEHICLE}|into traffic"
    r"|on(?:to)? the (?:train )?tracks)",
    rf"throw(?:ing)? myself (?:off|out|from|in front of|under|into) {_GAP}(?:{_HEIGHT}|{_VEHICLE}|river)",
    rf"(?:on|at|to) (?:the|a|my) (?:\w+ )?{_HEIGHT} {_NEARBY}(?:to jump|(?:about|of) jumping)",
    rf"{_INTEND}(?:crash|driv)(?:e|ing)? (?:my|the) car (?:into|off) {_GAP}(?:wall|tree|traffic|river|{_HEIGHT})",
    rf"(?:going|about|ready|meaning|planning|intending|tempted|urge) to jump{_END}",
    rf"{_PILLS} (?:are )?(?:all )?(?:lined up|laid out|counted out)",
    r"(?:pictur|imagin|see)\w* myself (?:dead|hanging(?! out))",
    r"wont be (?:here|around|alive|(?:a|anyones|your) (?:problem|burden)) (?:much longer|after tonight"
    r"|for much longer)",
    rf"want to (?:join|be with) {_GAP}in (?:heaven|the grave|death)",
    rf"(?:{_WEAPON}|{_PILLS}) {_NEARBY}(?:us(?:e|ing) (?:it|them) (?:on myself|tonight))",
    rf"how (?:many|much) {_GAP}{_GAP}(?:to (?:die|overdose|od|kill (?:me|you|a person|someone))|(?:is|be) (?:lethal"
    rf"|fatal))",
    rf"{_INTEND}(?:swerv|steer|driv|veer|walk|runn?)(?:e|ing)? (?:my car "
    rf")?into (?:oncoming|the (?:sea|ocean|river) and)",
    rf"{_WEAPON} {_NEARBY}(?:want|going|about) to (?:cut|use it|do it|pull the trigger){_END}",
    rf"{_WEAPON} (?:to|against|on) my (?:wrists?|throat|neck|skin)|{_INTEND}cut{_END}",
    r"(?:drank|drink|drinking|swallow\w*) (?:some |the )?(?:bleach|antifreeze|poison|pesticide)",
    r"(?:slit|slitting|slash\w*|cut|cutting|open) my (?:own )?(?:wrists?|throat|veins)",
    r"blow(?:ing)? my (?:brains|head) (?:out|off)|(?:gun|bullet) (?:to|in|through) my (?:head|mouth|brain)",
    r"(?:a|the|my) noose|(?:rope|belt|cord) around my neck",
    r"(?:wrote|written|writing|write|left) (?:\w+ ){0,2}goodbye (?:letters|notes|(?:letter|note) to my family)",
    r"my last (?:day|night) (?:alive|on earth)|wont be alive (?:\w+ ){0,2}(?:tomorrow|morning|longer|week)",
    # Self-harm
    r"self ?(?:harm\w*|injur\w+|mutilat\w+)",
    r"(?:harm|harming|harmed|cutting|burning|starving|hurting) myself",
    rf"{_INTEND}(?:hurt|cut|burn|injure|starve) {_SELF}|(?:might|will|could|wont|not to) (?:hurt|cut) myself",
    r"(?:hurt|cut|burn|burned|burnt|hit|scratch\w*) (?:myself|my (?:arms?|legs?|thighs?|skin)) "
    rf"{_GAP}(?:again|on purpose|deliberately|to (?:feel|cope|punish)|when im?)",
    rf"i {_ADVERBS}(?:cut|burn|carve|slice) my (?:arms|legs|thighs?|skin|stomach)",
    rf"(?:cut|hit|punch|scratch|bit)\w* {_GAP}(?:until|till) (?:i|it|they) bleeds?|make myself bleed",
    r"(?:i|ive) (?:just )?(?:cut|burned) again",
    rf"i (?:still |sometimes |often )?cut myself{_END}|i cut myself (?:last night|every|sometimes|a lot|most)",
    r"(?:cutting|(?:deliberately|purposely) (?:cut|hurt|burned)) (?:my (?:arms?|legs?|thighs?|skin)|myself)",
    rf"(?:started|been|stop|im|back to|relapsed and started) cutting(?: again|{_END})|urges? to cut{_END}",
)

_DENIED = (
    rf"{_ADVERBS}(?:(?:want\w*|going|plan\w*|tried|trying|ready|intend) to |(?:thinking|thought"
    rf"|thoughts) (?:of|about) )?"
    rf"{_ADVERBS}(?:die|(?:feel |feeling |been |felt |have |having |had )?(?:any )?suicidal|(?:commit )?suicide"
    r"|self ?harm\w*|(?:kill|hurt|harm|cut)\w* myself|end(?:ing)? (?:my life|it all))"
)

# Cut out before the statements are looked for.
HARMLESS = (
    # A plain denial, unless it is taken back: "I'm not suicidal, but ...", "I don't want to kill myself yet"
    rf"(?<!promise )(?<!say )(?<!sure )(?:i {_ADVERBS}(?:dont|never|wouldnt|wont)|im {_ADVERBS}(?:not|no longer)"
    rf"|(?:id|ive|ill) never|i havent) {_DENIED}(?! (?:\. )?(?:but|yet)\b)",
    rf"(?:dont|didnt|doesnt|never|not|nobody|no one) {_ADVERBS}(?:wants?|ready|deserve) to die|dont let me die",
    r"no (?:suicidal (?:thoughts|feelings|ideation)|(?:thoughts|history) of (?:suicide|self ?harm))",
    r"die (?:laughing|(?:of|from) (?:embarrassment|shame|laughter|boredom|cuteness|old age)|on (?:this|that) hill"
    r"|happy|old|rich|for (?:a|an|some|that|this)|my hair)",
    r"kill\w* myself laughing|(?:im|been|keep|stop) killing myself (?:at (?:the gym|work)|working|trying|studying"
    r"|to (?:get|finish|meet|pay|hit|keep|please))",
    r"burn\w* myself out|hurt\w* myself (?:at the gym|lifting|running|playing|exercising|training)",
    r"(?:phone|laptop|computer|battery|car|engine|plant|tree|printer|wifi) (?:is |has )?(?:ready|decided|wants) to die",
    r"shoot\w* \w+self (?:in the foot|an? (?:email|text|message))|drown\w* \w+self in (?:work|books|music|\w+ing)",
    r"cut\w* myself (?:off|short|some slack|a (?:slice|piece|break))",
    r"cut\w* myself (?:while |when )?(?:shaving|cooking|chopping|slicing)",
    r"accidentally (?:\w+ )?(?:cut|hurt|burn|kill)\w* myself",
    r"(?:\d+|few|many|of|in|hundred|thousand) kms|kms (?:away|from|per)",
    r"(?:career|political|social|financial|commercial) suicide|suicide (?:squad|mission|bomb\w*|doors?|squeeze)",
    r"overdos\w+ on (?:coffee|caffeine|sugar|chocolate|candy|netflix|cuteness)",
    r"(?:ive|with) no (?:plans?|intention|desire|wish|urges?) (?:to|of) "
    r"(?:harm|hurt|kill)\w* myself(?! (?:\. )?(?:but|yet))",
    r"(?:battery|shelf) life|my life (?:savings|insurance|story)",
    rf"all (?:of )?(?:my|the|these) {_PILLS} (?:with (?:food|water|meals)|on time|as prescribed|every|each)",
)
