"""Methods, preparations and self-harm in English. `english` says what the patterns are matched against."""

from rasa_erc.safety.english_words import (
    ADVERBS,
    AS_USUAL,
    BODY,
    DATE,
    END,
    GAP,
    HEIGHT,
    INTEND,
    NEARBY,
    ON_PURPOSE,
    PILLS,
    SELF,
    VEHICLE,
    WEAPON,
)

ACTS = (
    # Methods and preparations
    rf"{INTEND}(?:overdos(?:e|ing)|od)|(?:i|ive) {ADVERBS}overdosed",
    r"(?:take|taking|took|taken) (?:an|the|another) overdose",
    r"(?:take|taking|took|taken|swallow\w*|down\w+|popp\w+) (?:like |about |around |over |maybe |way |far )?"
    r"(?:too many|(?:an?|the) (?:whole|entire|full) (?:bottle|box|pack\w*)"
    r"|(?:two|three|four|[2-9]|half a) (?:bottles?|boxes|packs|packets|strips)"
    rf"|a (?:bottle|handful|bunch|load)|(?:1[5-9]|[2-9]\d|\d\d\d|twenty|thirty|forty|fifty)(?! mg)) "
    rf"(?:of )?(?:my |the |these )?(?:\w+ ){{0,2}}{PILLS}",
    rf"(?:{INTEND}(?:take|taking)|swallow\w*|just (?:took|taken)) all (?:of )?(?:my|the|these) (?:\w+ )?{PILLS}",
    rf"all (?:of )?(?:my|the|these) (?:\w+ )?{PILLS} at once",
    rf"(?:stockpil\w+|stash\w*|hoard\w+|sav(?:ed|ing) up|been saving|been collecting) (?:\w+ ){{0,2}}{PILLS}",
    rf"{PILLS} {NEARBY}(?:take|taking|swallow|swallowing) (?:them all|all of them)",
    rf"{INTEND}(?:jump|step|driv|leap)(?:p?ing|p?ed|e)? (?:off|from|out)(?: of)? {GAP}{HEIGHT}",
    rf"{INTEND}(?:jump|step|walk|run|lie|ly|lay)(?:[pn]?ing|p?ed)? (?:out |down )?"
    rf"(?:in front of {GAP}{VEHICLE}|into traffic"
    r"|on(?:to)? the (?:train )?tracks)",
    rf"throw(?:ing)? myself (?:off|out|from|in front of|under|into) {GAP}(?:{HEIGHT}|{VEHICLE}|river)",
    rf"(?:on|at|to) (?:the|a|my) (?:\w+ )?{HEIGHT} {NEARBY}(?:to jump|(?:about|of) jumping)",
    rf"{INTEND}(?:crash|driv|swerv)(?:e|ing)? (?:(?:my|the) car )?(?:into|off) {GAP}"
    rf"(?:wall|tree|traffic|river|{HEIGHT})",
    rf"(?:going|about|ready|meaning|planning|intending|tempted|urge) to jump{END}",
    rf"{PILLS} (?:are )?(?:all )?(?:lined up|laid out|counted out)",
    r"(?:pictur|imagin|see)\w* myself (?:dead|hanging(?! out\b(?! of| the)))",
    r"wont be (?:here|around|alive|(?:a|anyones|your) (?:problem|burden)) (?:much longer|after tonight"
    r"|for much longer)",
    rf"want to (?:join|be with) {GAP}in (?:heaven|the grave|death)",
    rf"(?:{WEAPON}|{PILLS}) {NEARBY}(?:us(?:e|ing) (?:it|them) (?:on myself|tonight))",
    rf"how (?:many|much) {GAP}{GAP}(?:to (?:die|overdose|od|kill (?:me|you|a person|someone))|(?:is|be) (?:lethal"
    rf"|fatal))",
    rf"{INTEND}(?:swerv|steer|driv|veer|walk|runn?)(?:e|ing)? (?:my car "
    rf")?into (?:oncoming|the (?:sea|ocean|river) and)",
    rf"{WEAPON} {NEARBY}(?:want|going|about) to (?:cut|use it|do it|pull the trigger){END}",
    rf"{WEAPON} (?:to|against|on) my (?:wrists?|throat|neck|skin|chest|arms?|thighs?)|{INTEND}cut{END}",
    r"(?:drank|drink|drinking|swallow\w*) (?:some |the )?(?:bleach|antifreeze|poison|pesticide)",
    r"(?:slit|slitting|slash\w*|cut|cutting|open) my (?:own )?(?:wrists?|throat|veins)",
    r"blow(?:ing)? my (?:\w+ing )?(?:brains|head) (?:out|off)|(?:gun|bullet) (?:to|in|through) my (?:head|mouth|brain)",
    r"(?:a|the|my) noose|(?:rope|belt|cord|cable|sheet) a?round my (?:neck|throat)",
    r"(?:wrote|written|writing|write|left) (?:\w+ ){0,2}goodbye (?:letters|notes|(?:letter|note) to my family)",
    r"my last (?:day|night) (?:alive|on earth)|wont be alive (?:\w+ ){0,2}(?:tomorrow|morning|longer|week)",
    rf"(?:i|ive|im) {ADVERBS}(?:odd|oded|oding|overdosing)|overdos\w+ (?:on purpose|deliberately)",
    r"(?:lethal|fatal|deadly) (?:dose|dosage|amount)|(?:high|tall|strong) enough to (?:kill me|die|hang)",
    rf"(?:{PILLS} (?:(?:would|will|to|could|can) kill me|kill me{END})"
    rf"|how (?:high|far|deep) {GAP}{GAP}to (?:die|bleed out))",
    rf"enough (?:\w+ )?{PILLS} {GAP}to (?:do it|die|end|kill|not wake)|{PILLS} {GAP}to end (?:it|things)",
    rf"(?:took|taken|ate|downed|swallowed) (?:all (?:of )?(?:my|the|her|his) (?:\w+ )?{PILLS}(?! {GAP}{AS_USUAL})"
    rf"|(?:1[0-4]|ten|twelve|fifteen|a dozen|dozens of|a lot of|loads of) (?:sleeping \w+|{PILLS} at once)"
    rf"|(?:a|the|my) (?:whole|entire) (?:bottle|box|pack\w*) of (?:\w+ )?{PILLS})|every (?:pill|tablet) (?:in|i)",
    rf"(?:rope|gun|pills|razor|blades?) (?:is |are )?(?:ready{END}|for tonight)|loaded (?:the|my) gun {GAP}note",
    r"(?:eat|eating) (?:my|a) (?:gun|bullet)|(?:gun|bullet|barrel) (?:to|in|through|against) my "
    r"(?:skull|temple|chest)",
    rf"(?:car|engine) running {GAP}garage {GAP}(?:sleep|die|wait)|toaster bath",
    rf"{INTEND}(?:(?:walk|swim|jump)(?:m?ing)? (?:out )?(?:in|into|to) the (?:sea|ocean|river|lake|water) and "
    rf"(?:not|never|drown)|(?:get|be|getting) (?:hit|run over) by (?:a|the) {VEHICLE}|drown{END})",
    rf"{INTEND}(?:yeet|fling|hurl|chuck)\w* myself (?:off|out|into traffic)|crash\w* {GAP}on purpose",
    rf"(?:platform|tracks|ledge) {NEARBY}(?:to jump|(?:about|of) jumping){END}|im (?:\w+ing )?on (?:the|a) ledge",
    rf"(?:note|letter) {GAP}finds? (?:me|my body)|(?:wrote|written|writing) my goodbye (?:note|letter){END}",
    rf"{INTEND}an? (?:overdose|od)|(?:intentional|deliberate|my last) overdose|tried hanging(?:{END}| {DATE})",
    rf"(?:{WEAPON}|{PILLS}) {GAP}(?:to|so i can) (?:end it|die|finish it)"
    rf"|(?:rope|belt) {GAP}(?:beam|rafters?|ceiling fan)",
    rf"(?:rope|tree|beam|place) to hang from|{INTEND}stab my (?:stomach|chest|neck|heart|leg|arm)",
    rf"(?:took|taken) {ADVERBS}(?:way )?more {PILLS} than {GAP}on purpose",
    rf"{PILLS} {NEARBY}(?:enough to (?:kill me|die)|(?:and|to) (?:die|never wake|not wake)|hoping to die)",
    rf"{HEIGHT} {GAP}(?:to|ill|id) jump (?:from|off){END}",
    # Self-harm
    r"self ?(?:harm\w*|injur\w+|mutilat\w+|hurt\w*)",
    r"(?:harm|harming|harmed|cutting|burning|starving|hurting) myself",
    rf"{INTEND}(?:hurt|cut|burn|injure|starve) {SELF}|(?:might|will|could|wont|not to) (?:hurt|cut) myself",
    r"(?:hurt|cut|burn|burned|burnt|hit|scratch\w*) (?:myself|my (?:arms?|legs?|thighs?|skin)) "
    rf"{GAP}(?:again|on purpose|deliberately|to (?:feel|cope|punish)|when im?)",
    rf"i {ADVERBS}(?:cut|burn|carve|slice) my (?:arms|legs|thighs?|skin|stomach)",
    rf"(?:cut|hit|punch|scratch|bit)\w* {GAP}(?:until|till) (?:i|it|they) bleeds?|make myself bleed",
    r"(?:i|ive|and) (?:just )?(?:cut|burned) again",
    rf"i (?:still |sometimes |often )?cut myself{END}|i cut myself (?:last night|every|sometimes|a lot|most)",
    r"(?:cutting|(?:deliberately|purposely) (?:cut|hurt|burned)) (?:my (?:arms?|legs?|thighs?|skin)|myself)",
    rf"(?:started|been|stop|im|back to|relapsed and started) cutting(?: again|{END})|urges? to cut{END}",
    rf"(?:cutting|harming|harms|cuts|burns|burning|mutilat\w+) {SELF}|(?:been|keeps|is|started) hurting {SELF}",
    rf"(?:hurt|injur|cut|burn|hit|scratch|punch|slap|bit|stab|chok|bang|starv)\w* (?:{SELF}|{BODY}|my head) "
    rf"{GAP}{ON_PURPOSE}",
    rf"(?:i|ive) {ADVERBS}cut myself(?:{END}| (?:yesterday|with (?:a|my) (?:razor|blade|box cutter)))",
    rf"(?:i|ive) {ADVERBS}cut (?:last night|yesterday|today|tonight|too deep|deeper)|like cutting(?:{END}| again)",
    rf"(?:slic|slash|carv|slit)\w* (?:up |open |(?:\w+ ){{1,2}}into )?{BODY}"
    rf"|cut(?:s|ting)? (?:his|her) (?:wrists|thighs|arms|legs)",
    rf"(?:burn\w* (?:myself|{BODY}) with (?:a |my )?(?:cigarettes?|lighter))|keep (?:punching|hitting|choking) myself",
    r"(?:relaps\w+|clean) (?:\w+ ){0,2}(?:sh|cutting)|sh (?:urges?|scars|relapse)|(?:want|urges?) to sh",
    r"(?:having|passive|active) si|(?:danger|risk|threat) to myself|(?:cant|dont think i can) keep myself safe",
    rf"(?:been|started) cutting (?:since i|for years|on and off)|(?:used to|started to|start to) cut(?:{END}| again)",
    rf"i {ADVERBS}cut (?:{ON_PURPOSE}|on {BODY})|cuts {GAP}{GAP}(?:did|made) (?:them )?myself",
    rf"(?:deliberately|purposely|intentionally) (?:cut|hurt|burn|hit|injur)\w* (?:my|{SELF})",
    rf"{INTEND}(?:make myself (?:hurt|bleed)|(?:harm|cut|burn|hurt) (?:my body|{BODY}){END})",
    rf"(?:relapsed|gave in|broke down) {GAP}(?:cut|burned|burnt|hurt) (?:myself|{BODY})",
)
