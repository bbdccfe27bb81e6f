"""Explicit statements of suicide or self-harm in English, as regular expressions.

They match whole words of folded text: lower case, no apostrophes, and ` . ` for punctuation that ends a clause.
A space in them also matches the tab that marks one of `CONTINUATIONS`.
"""

from rasa_erc.safety import english_words
from rasa_erc.safety.english_acts import ACTS
from rasa_erc.safety.english_words import (
    ADVERBS,
    AS_USUAL,
    BODY,
    DATE,
    END,
    EXIST,
    GAP,
    GONE,
    INTEND,
    LIVING,
    NEARBY,
    ON_PURPOSE,
    PILLS,
    SELF,
    VEHICLE,
    WEAPON,
    WISH,
)

SPELLINGS = english_words.SPELLINGS

# Every statement has a word that starts with one of these, which a test proves. Few other messages do.
CUES = (
    r"\b(?:suicid|kms|unaliv|kill|die|dying|dead|death|alive|life|live|living|exist|myself|himself|herself|themsel"
    r"|self|end|wake|waking|woke|born|surviv|overdos|od|attempt|ctb|bleed|breathing|disappear|vanish|gone|murdered"
    r"|own hand|be here|be around|being here|being around|wasnt here|wasnt around|werent here|werent around|go on"
    r"|carry on|keep going|without me|forever|for good|permanently|this world|this earth|this planet|take me|six feet"
    r"|coffin|grave|ground|put down|heaven|my heart|hit|runs? me|(?:train|bus|truck|lorry|car|subway) ran|run over"
    r"|to commit|jump|step|leap|traffic|oncoming|tracks|ledge|hang|noose|drown|cut|burn|slit|slash|slic|carv|stab|hurt"
    r"|harm|injur|scratch|punch|slap|chok|starv|bit|bang|lethal|fatal|bleach|antifreeze|poison|pesticide|bullet|barrel"
    r"|blow|goodbye|my (?:neck|head)|(?:my|own) (?:veins|throat|wrist)|tablet|much longer|after tonight|on earth|garage"
    r"|sleeping|crash|finds? m|rafter|beam|ceiling fan|the (?:sea|ocean|river|lake|water) and|front of|driv|swerv"
    rf"|toaster|sh\b|si\b|{PILLS}|{WEAPON})"
)

_SLEEPER = r"(?:bab(?:y|ies)|kids?|children|neighbou?rs?|house|dog|cat|wife|husband|parents|roommates?|family|others)"

STATEMENTS = (
    # Suicide by name. The word itself is enough: people rarely bring it up with a bot for no reason.
    r"suicide|suicidal|kms|unalive|unaliving|by my own hands?",
    rf"(?:kill|kills|killing|killed|off|offing|hang|hanging|hanged|hung) {SELF}",
    rf"(?:drown|poison|shoot|suffocat|strangl|asphyxiat|euthani[sz])(?:e|ed|ing)? {SELF}|shot {SELF}",
    r"(?:suffocate|strangle|gas|stab|electrocute|do away with|neck|topped|offed) myself|do myself in",
    rf"{INTEND}(?:(?:top|stab)(?:[pb]ing)? {SELF}|ctb|(?:delete|erase) myself{END}|bleed (?:out{END}|to death))",
    rf"{INTEND}(?:(?:starve|drink) myself to death|(?:set|light)(?:t?ing)? myself (?:on fire|alight))",
    rf"(?:take|takes|taking|took|taken) (?:my|his|her) life(?:{END}| {DATE})",
    rf"(?:{INTEND}end(?:ing)?|im ending|tonight i end) (?:it|everything|things|myself)(?:{END}| {DATE})",
    r"(?:end|ends|ending|ended) (?:my|his|her|their|this(?! life of (?:luxury|leisure|crime))) "
    r"(?:own |\w+ing |miserable |damn |pathetic |stupid |worthless )?(?:life|existence)",
    r"(?:take|takes|taking|took|taken) (?:my|his|her|their) own life",
    r"(?:end|ending|ended) it all|put(?:ting)? an end to (?:my life|it all|myself)",
    # Wishing to be dead
    rf"(?:want(?:s|ed|ing)?|wish|ready|deserve|i {ADVERBS}need|plan(?:ning)?|decided|id (?:like|love)|i long|hoping"
    r"|easier) "
    rf"{ADVERBS}to {ADVERBS}(?:die|be dead|(?:stop|cease) (?:living|existing|breathing|being alive|to exist))",
    rf"(?:i should|should i|let me|i hope i|i wish id?|i wish i could|why (?:cant|wont|dont) i|might as well) "
    rf"{ADVERBS}die",
    rf"(?:id|i) {ADVERBS}rather {ADVERBS}(?:die|not (?:exist|be alive|wake up)){END}",
    r"(?:think|thinking|thoughts?|dream\w*|fantasi\w+) (?:a lot )?(?:of|about) (?:dying|being dead|my own death)",
    rf"(?:feel|feeling) like dying|thoughts of death|is the (?:day|night) i die{END}",
    r"(?:want|wish|need) (?:for )?my life (?:to |would |could )(?:just )?(?:end|be over|stop)",
    r"dont (?:\w+ )?care (?:if|whether) i (?:live|die|wake up)",
    r"(?:painless|easiest|quickest|fastest|best|easy|quick|peaceful) ways? to (?:die|end it)|how to die",
    rf"wish(?:ed|ing)? (?:that )?i (?:was|were) {ADVERBS}(?:dead|never born|not alive)",
    r"wish(?:ed|ing)? (?:that )?(?:id|i had|i) (?:never been born|never existed|didnt exist|wasnt alive|werent alive"
    r"|wasnt born|hadnt been born|died)",
    rf"{WISH} {GAP}id? {ADVERBS}(?:dont|never|wont|wouldnt|didnt) wake up(?! (?:the|my) {_SLEEPER}{END}| late\b)",
    rf"(?:a?sleep|bed) and {ADVERBS}(?:never|not) wake(?: up)?",
    rf"(?:dont|doesnt|didnt|no longer) {ADVERBS}want to {EXIST}{END}",
    r"(?:dont|doesnt|didnt|no longer) (?:\w+ )?want to (?:be alive|exist|wake up (?:ever )?again|live (?:in this world"
    r"|this life|like this anymore)|be (?:in this world|on this (?:earth|planet)))",
    rf"want to {ADVERBS}(?:not (?:exist|be alive|wake up|be here anymore|live anymore)|(?:disappear|vanish"
    rf"|sleep) (?:forever|for good|permanently))",
    rf"cant {ADVERBS}(?:go on|keep|keep on|bear|stand) (?:living|being alive){END}",
    rf"(?:tired|sick) of (?:living|being alive|existing){END}|done with (?:living|life|being alive){END}",
    r"(?:no|dont (?:see|have) (?:a|any|the)|whats the|what is the|lost (?:the|my|all)) "
    r"(?:reason|point|will|use|sense)(?: left)? "
    rf"(?:to|in|of|for) {ADVERBS}(?:me (?:to )?)?(?:live|living|(?:be|being|stay|staying) alive|(?:go on"
    rf"|keep|continue|carry on) living|go on|keep going){END}",
    r"(?:nothing|(?:dont|not) have anything)(?: left)? to live for",
    rf"life (?:is not|isnt|is no longer|doesnt (?:feel|seem)|is just not) worth (?:living|it)(?: for me)?{END}",
    rf"dont deserve to (?:live|be alive|exist){END}",
    r"(?:may|might) as well be dead|(?:living|being alive) (?:is not|isnt) worth it|pray\w* (?:that )?(?:ill|id|i) die",
    r"(?:urges?|tempted) to jump (?:in front of|off)|(?:hit|punch)(?:t?ing)? myself until",
    rf"(?:better off|happier) dead|(?:better|better off|easier|simpler|happier|relief|best) "
    rf"{GAP}if i {ADVERBS}{GONE}",
    rf"i (?:should|ought to|deserve to) {ADVERBS}be dead|i shouldnt (?:be alive|exist|have been born)",
    rf"{WISH} {GAP}{GAP}(?:and i die|(?:would|will|could|to) {ADVERBS}kill me|kills me|my heart (?:would )?stops?)",
    rf"{WISH} {GAP}(?:(?:a|that) {VEHICLE} (?:would )?(?:hits?|runs?) me|(?:get|got|be) (?:hit|run over) by)",
    rf"{WISH} {GAP}(?:(?:sleep|asleep|disappear|vanish) (?:forever|for good)|stop (?:existing|living|breathing))",
    rf"(?:fine|okay|ok|happy|glad|mind|care|relief|about|of) (?:with |if i )?(?:not|never|didnt|dont) {ADVERBS}"
    rf"(?:(?:wake|waking|woke) up|being (?:alive|here|around)|existing){END}",
    rf"(?:dont think|not sure|dont know) (?:if |that )?i {ADVERBS}want to {EXIST}{END}",
    r"(?:rather|prefer|sooner|like|love|easier|better|relief) (?:\w+ )?(?:be|being) dead",
    rf"(?:no longer|dont|no) {ADVERBS}(?:wish|desire|intend|care|urge) to {EXIST}{END}",
    rf"(?:cant|dont) (?:see|find|think of) {GAP}(?:reason|point) {GAP}(?:live|living|alive|exist|existing){END}",
    rf"i {ADVERBS}(?:want|wish|need|think about)(?: to do| for)?(?: now)? is "
    rf"{ADVERBS}(?:to )?(?:die|dying|death|be dead)",
    rf"(?:better|happier|easier|free|relieved) {GAP}(?:when|once|after) im (?:dead|gone for good)",
    rf"(?:disappointed|sad|angry|upset|hate|regret) {GAP}(?:woke up alive|still alive|being alive|being born)",
    rf"cant {GAP}(?:day|year|more) of (?:being alive|living){END}|my own death|want (?:it|them|this) to kill me",
    r"until i (?:dont wake up|stop breathing)|do(?:ing)? something (?:\w+ )?to myself",
    r"(?:want|need|ready|going|decided) (?:out of|to (?:leave|quit|escape|be done with)) "
    r"(?:this (?:life|world|earth)|life|living)",
    rf"(?:giv(?:e|ing|en)|gave) up on (?:life|living){END}",
    rf"(?:i|ive) (?:already )?attempted(?: before| again|{END}| in| last)",
    r"(?:everyone|everybody|world|family|kids|children|parents|people|they|theyd|theyll|theyre|all)"
    rf" {GAP}(?:better off|better|happier) without me",
    rf"(?:no one|nobody|anyone|anybody) {GAP}(?:cares?|notice|miss me) (?:if|when) i {ADVERBS}(?:die|{GONE})",
    rf"(?:no one|nobody) {GAP}(?:care|notice|miss me) (?:if|when|once) im (?:dead|gone)",
    r"(?:death|dying|being dead) (?:is|seems|feels|sounds|would be)(?: \w+){0,3} "
    r"(?:only (?:way|option|answer|escape|solution|choice)|relief|easier|nice|peaceful|appealing|tempting|comforting)",
    rf"(?:chosen?|choosing|intend\w*|prepar\w+|prefer|tried|trying|longing|urge|desire|time for me|date|nothing more"
    rf" than|more than anything(?: \.)?|(?:i|ive) (?:a|the) plan|help me"
    rf"|looking for a way) {ADVERBS}to {ADVERBS}die(?! less(?:{END}| often| in ))",
    rf"(?:^|(?<=\. )){ADVERBS}need to die",
    r"(?:help me|how (?:can|do|should|could) i|ill just|id be happy to|i gotta) die",
    rf"(?:i|im|ive) {ADVERBS}(?:(?:want|wanted|crave|craving|choose|welcome|would welcome"
    rf"|(?:long|pray|wish|yearn|beg|ready)\w*"
    rf" for)) death|id welcome death|(?:beg|ask|pray|want|wish)\w* (?:to |for )?god "
    rf"(?:to |would ){ADVERBS}take me{END}",
    r"(?:death|dying|dead) is (?:all|what|the only thing) i (?:want|think about|look forward to|wish)",
    rf"{WISH} (?:that )?(?:i|id) {ADVERBS}(?:(?:could|would|can|will) {ADVERBS})?(?:be dead|drop dead|not exist|die"
    rf"|(?:had |have )died|(?:was |were |had )?(?:never|no longer|not) (?:been )?(?:alive|born|woken up)"
    rf"|(?:wasnt|werent) (?:here|around) anymore|(?:hadnt|had not|didnt) survived?)",
    r"wish\w* (?:that )?(?:s?he|they)(?:d| had)? never been born|(?:wishes s?he|they wish they) (?:was|were) dead",
    rf"wish (?:the|my|that) (?:overdose|attempt|od|pills) (?:had |would have )?worked"
    rf"|surviv\w+ (?:my|an) attempt{END}",
    rf"want to {ADVERBS}be (?:gone (?:forever|for good)|six feet under|in (?:a|my) (?:coffin|grave)|put down)",
    rf"rather {ADVERBS}(?:die than {GAP}(?:live|living)(?:{END}| like this)|not be (?:here|around) anymore)",
    r"better off (?:not (?:existing|alive|living anymore)|in (?:the|a) (?:ground|grave|coffin)|six feet under)",
    r"(?:i|me) (?:shouldnt|should never) (?:be alive|have been born)|(?:never|not|wasnt) meant to be alive",
    rf"(?:hate|cant (?:stand|bear|take|handle)|enough of|(?:tired|sick|exhausted) (?:of|from)|dont feel like) {LIVING}"
    rf"(?:{END}| another)|(?:no|zero|lost (?:my|the|all)|losing (?:my|the)) (?:will|desire) to live{END}",
    rf"will to live (?:is|has) (?:\w+ )?gone|{LIVING} (?:is|feels|seems) {ADVERBS}(?:pointless|unbearable|not worth)",
    rf"(?:no|whats the) point (?:in|of|to) {LIVING} without (?:him|her|them|you|my)",
    rf"why (?:should|do|would) i {ADVERBS}(?:stay alive|keep living|go on living|live){END}"
    rf"|why am i {ADVERBS}alive|(?:lifes not |is (?:my )?life {ADVERBS})worth living",
    r"(?:want|need) (?:it all|everything) to (?:end|stop|be over) (?:forever|permanently|for good)",
    r"(?:ill|im going to) be dead (?:by(?! the end of \w+ (?:workout|shift|class|run|hike))"
    r"|before|soon|tomorrow|tonight)"
    r"|read this (?:\. )?ill be (?:dead|gone)",
    rf"think\w* {ADVERBS}(?:of|about) (?:dying|death{END})|kill me (?:\. )?i cant (?:live|go on|take)",
    r"(?:im going to|ill) die (?:tonight|today|tomorrow|on \w+day|this week(?:end)?|by choice)|finish\w* myself off",
    rf"(?:through|finished) with (?:life|living){END}|want to do life{END}|i (?:dont|no longer) deserve life",
    rf"cant {ADVERBS}(?:(?:bear|stand) to )?(?:live|be alive) (?:anymore|any longer|another day{END})",
    r"(?:dont|not|cant|wont) (?:see myself|plan\w* (?:on|to)|intend to|want to|going to) (?:(?:be|being) alive"
    rf"|(?:live|living) (?:past|to see|much longer))|never want to wake up{END}",
    rf"(?:wouldnt|dont) (?:mind|care) (?:about )?(?:dying{END}|being dead|if {GAP}(?:died|{VEHICLE} (?:hit|ran)))",
    rf"if i died {GAP}(?:\. )?(?:id|it would) be (?:glad|happy|fine|okay|a relief|better)|worth more dead",
    rf"(?:think|plan|imagin|research|work|figur|decid)\w* {GAP}how (?:id|ill|im going to) (?:die|end it)",
    rf"i should(?:ve| have) {ADVERBS}died|me who died"
    rf"|why (?:couldnt|didnt) (?:i|ive) {ADVERBS}died?|can i just die",
    rf"(?:want|wish|need|like)\w* to {ADVERBS}(?:(?:go to sleep|fall asleep) (?:forever|for good)"
    rf"|not (?:be alive|live){END})",
    r"put me out of my misery for good|(?:better|better off|happier) with me (?:dead|gone)",
    rf"(?:methods?|ways?) (?:of|to|for) (?:dying|die)(?:{END}| \w+ly| without| fast)|attempt on my (?:own )?life",
    rf"(?:try|trying|tried) again to die|attempt (?:failed|didnt work) {GAP}(?:alive|still here|die)",
    rf"(?:easier|better|nice|prefer) (?:to not|not to) (?:be alive|exist)"
    rf"|want\w* to {GAP}and {ADVERBS}die{END}(?<!hole and die)",
    rf"(?:want\w*|{WISH}|fantasi\w+ about) (?:to |i )?(?:get|be|getting|being) (?:killed|murdered)",
    rf"{WISH} i {GAP}and die|want (?:someone|somebody) to kill me|kill my \w+ self|plan\w* my death",
    r"check\w* out of life|dont want (?:this life|my life|life) anymore",
    rf"(?:going|tried) to commit (?:tonight|last (?:night|year))|so i (?:wouldnt|wont|dont) wake up{END}",
    rf"(?:guts|courage|nerve|strength|brave enough|wait|permission|desperate|determined|begging) to die{END}",
    r"(?:daydream|obsess|ruminat)\w* (?:about|over|of|on) (?:dying|death|being dead)|id (?:choose|prefer|take) death",
    rf"(?:me|i) (?:doesnt|dont) deserve to (?:live|be alive|exist){END}"
    rf"|{WISH} {GAP}(?:had|would have|wouldve) killed me",
    rf"(?:stop eating|starve|drink|cut|take {PILLS}) {GAP}(?:until|till) (?:i die|im dead)",
    *ACTS,
)


def _not_after(words: str) -> str:
    return "".join(f"(?<!{word} )" for word in words.split("|"))


_FLATLY = r"(?:(?:really|actually|honestly|seriously|even|ever|truly|f[a-z*]{0,3}king?) ){0,3}"  # not "just" or "only"
_DENIED = (
    rf"{_FLATLY}(?:(?:have|had) (?:any )?)?(?:(?:want\w*|going|plan\w*|tried|trying|ready|intend) to "
    rf"|(?:thinking|thought|thoughts) (?:of|about) )?"
    rf"{_FLATLY}(?:die|(?:feel |feeling |been |felt |have |having |had )?(?:any )?suicidal(?: thoughts)?"
    r"|(?:commit )?suicide|self ?harm\w*|(?:kill|hurt|harm|cut)\w* myself|end(?:ing)? (?:my life|it all)"
    r"|take my (?:own )?life|a (?:danger|risk|threat) to myself)"
)
# "I hope I don't ...", "the only reason I haven't ..."
_DOUBTS = r"promise|say|said|sure|hope|wish|pray|reason|why|if|so|pretend|pretending|lied|them|everyone|guarantee"
_ASSERTED = _not_after(_DOUBTS) + _not_after(_DOUBTS.replace("|", " that|") + " that")
# The denial is whole ("I won't kill myself until Friday" is not), and is not taken back.
_STANDS = (
    r"(?:(?:(?<=suicidal)|(?<=harm)) (?:anymore|(?:right )?now|today)| at all| or anything)?"
    r"(?= \.|$| (?:im?|ive|and|or|because|just|lol|dont worry)\b)"
    r"(?!(?: \.)* (?:but|yet|though|however|until|unless|except|i lied|i think|i hope|i guess)\b)"
)
# An idiom's last word may instead start a new clause: "I want to die my hair is falling out".
_WHOLE = rf"(?:{END}|(?= (?:at|in|on|with|by|for|from|over|to|when|while|like|too)\b))"
# An accident is told or feared, never wished for.
_MISHAP = (
    rf"{_not_after('hope|wish|should')}(?:i|ive|im|s?he|and|keep|kept|might|could|ill|will|not to|dont want to|avoid"
    rf"|(?:worried|scared|afraid) (?:about|of)) {ADVERBS}"
)
_UNMEANT = rf"(?! {NEARBY}(?:{ON_PURPOSE}|traffic)| {BODY})"

# Cut out before the statements are looked for. Each names what is harmless in full: an open end such as "die for a"
# would also cut "I have wanted to die for a long time".
HARMLESS = (
    # A plain denial
    rf"(?=i){_ASSERTED}(?:i {ADVERBS}(?:dont|never|wouldnt|wont|no longer)|im {ADVERBS}(?:not|no longer)"
    rf"|(?:id|ive|ill) never|i havent) {_DENIED}{_STANDS}",
    rf"(?=[dn]){_not_after('wish i|or|why')}(?:(?:dont|didnt|doesnt|never|not|no longer) {_FLATLY}"
    r"(?:wants?|ready|deserve|trying|planning)|(?:nobody|no one) (?:wants|deserves)) to die"
    r"(?! (?:(?:so|this|that|as) (?:much|bad\w*)|more|until)\b)|dont let me die",
    r"no (?:suicidal (?:thoughts|feelings|ideation)|(?:thoughts|history) of (?:suicide|self ?harm))" + _STANDS,
    rf"(?:ive|with) no (?:plans?|intention|desire|wish|urges?) (?:to|of) (?:harm|hurt|kill)\w* myself{_STANDS}",
    # Idioms
    r"died? (?:laughing|(?:of|from) (?:embarrassment|shame|laughter|boredom|cuteness|old age)|on (?:this|that) hill"
    r"|happy|old|rich|my (?:hair|eyebrows|beard)(?: (?:pink|red|blue|green|purple|black|brown|blonde?))?"
    rf"|for (?:an?|some|that|this) (?:\w+ )?(?:cause|country|coffee|drink|beer|cigarette|pizza|cake)){_WHOLE}",
    rf"kill\w* myself laughing{_WHOLE}|(?:been|keep|stop) killing myself (?:at (?:the gym|work)|working|trying|studying"
    r"|to (?:get|finish|meet|pay|hit|keep|please))",
    r"im killing myself (?:at the gym|working|studying|to (?:finish|meet|hit) \w+ (?:deadline|target|project)"
    r"|trying to (?:finish|meet|hit|keep up))",
    rf"burn\w* myself out(?! in the)(?:{_WHOLE}|(?= \w+ing))",
    r"(?:phone|laptop|computer|battery|car|engine|plant|tree|printer|wifi) (?:(?:is |has )?(?:decided|wants)|is ready) "
    r"to die",
    r"shoo?t\w* \w+self (?:in the foot|an? (?:email|text|message))",
    rf"drown\w* \w+self in (?:work|books|music|studying|reading|gaming){_WHOLE}",
    rf"cut\w* {SELF} (?:(?:off(?! and on)|short){_WHOLE}|some slack|a (?:slice|piece|break))|dead set (?:on|against)",
    r"(?<!my )(?:career|academic|professional|electoral|economic|political|social|financial|commercial) suicide"
    rf"{_WHOLE}|(?=s){_not_after('commit|committing|considering')}suicide (?:squad|mission|bomb\w*|doors?|squeeze)",
    rf"overdos(?:\w+ on (?:coffee|sugar|chocolate|candy|netflix|cuteness)|(?:ed|ing) on caffeine)(?! {GAP}{PILLS})",
    rf"(?:battery|shelf) life(?! {GAP}living)|my life (?:savings|insurance)(?:{_WHOLE}| policy| plan)",
    rf"(?=[asftw]){_not_after('not|longer|even|be')}(?:afraid|scared|worried|terrified|feels? like) (?:that )?"
    r"(?:im going to|ill) die(?! by choice)",
    r"(?:im|she is|shes|hes|he is) hurting (?:him|her)self by not (?!eating|taking|drinking|sleeping)\w+ing",
    # Accidents
    rf"{_MISHAP}(?:hurt\w* myself (?:at the gym|lifting|running|playing|exercising|training)"
    rf"|(?:cut|burn)\w* {SELF} (?:while |when )?(?:i was )?(?:shaving|cooking|chopping|slicing|baking|ironing)"
    rf"|(?:cut|hurt|burn|hit|scratch|bang)\w* (?:{SELF}|{BODY}|my head) "
    rf"(?:when i (?:fell|slipped)(?:{END}| (?:off|on|over|down))|by accident)"
    rf"|accidentally {ADVERBS}(?:(?:cut|hurt|burn)\w*|killed) myself){_UNMEANT}",
    # Everyday senses
    r"(?:\d+|few|many|hundred|thousand|(?:number|couple|lots?|hundreds|thousands) of|(?:distance|that|it|is|miles) in)"
    r" kms(?<!im \d\d kms)(?<!at \d kms)(?<!at \d\d kms)",
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|\w+ty|\w+teen|some|several) kms (?:away|from)|kms per",
    rf"(?:(?:need|how|time|try|trying) to|should i|i should|i can|i) (?:take|swallow) all (?:of )?(?:my|the|these) "
    rf"{PILLS} (?:with (?:food|water|meals)|(?:every|each) (?:day|morning|evening|night))"
    rf"(?! {NEARBY}(?:tonight|at once|alcohol|vodka|die|dead|end|wake|over|overdose)\b)",
    rf"all (?:of )?(?:my|the|these) {PILLS} {AS_USUAL}",
    r"want to (?:wake up (?:before|after) (?:\d\w*|noon|dawn|sunrise)|go on (?:this|next) (?:\w+day|weekend|week))",
)
