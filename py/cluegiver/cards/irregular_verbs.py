"""The irregular verbs of English. The referee's lexicon is made from these lists too."""

import re
from functools import cache

# A verb, then its irregular forms. Commas or lines separate the verbs.
IRREGULAR = """
    arise arose arisen, awake awoke awoken, be am is are was were been being, bear borne born
    beat beaten, become became, begin began begun, bend bent, bite bitten, bleed bled
    blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt
    buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt
    dig dug, do did done does doing, draw drew drawn, dream dreamt, drink drank drunk
    drive drove driven, dwell dwelt, eat ate eaten, fall fallen, feed fed, fight fought, flee fled
    fling flung, fly flew flown, forbid forbade forbidden, forget forgot forgotten
    forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given
    go went gone goes going, grow grew grown, hang hung, have has had, hear heard, hide hid hidden
    hold held, keep kept, kneel knelt, know knew known, lay laid, lead led, lean leant, leap leapt
    learn learnt, lend lent, lie lain lying, light lit, lose lost, make made, mean meant, meet met
    mistake mistook mistaken, mow mown, pay paid, prove proven, ride rode ridden, ring rang
    rise risen, run ran, say said, see seen, seek sought, sell sold, send sent, sew sewn
    shake shook shaken, shear shorn, shine shone, shoe shod, shoot shot, show shown
    shrink shrank shrunk shrunken, sing sang sung, sink sank sunk sunken, sit sat, slay slew slain
    sleep slept, slide slid, sling slung, smell smelt, sow sown, speak spoken, speed sped
    spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt, spring sprang sprung
    stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, stride strode
    strike struck stricken, string strung, strive strove striven, swear swore sworn, sweep swept
    swell swollen, swim swam swum, swing swung, take took taken, teach taught, tear tore torn
    tell told, think thought, throw threw thrown, tread trod trodden, understand understood
    wake woke woken, wear wore worn, weave wove woven, weep wept, win won, wring wrung
    write wrote written, die dying, tie tying, withdraw withdrew withdrawn, overcome overcame
    undertake undertook, withhold withheld
"""
# These forms are also words in their own right.
HOMOGRAPHS = """
    bear bore, bind bound, bite bit, dive dove, fall fell, feel felt, find found, grind ground
    leave left, lie lay, ring rung, rise rose, see saw, speak spoke, wind wound
"""


def irregular_forms(verb: str) -> set[str]:
    """BOUGHT for BUY. Words are in lower case."""
    return _forms_by_verb().get(verb, set())


def infinitives(form: str) -> list[str]:
    """BUY for BOUGHT."""
    return [verb for verb, forms in _forms_by_verb().items() if form in forms]


@cache
def _forms_by_verb() -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for verb, *forms in map(str.split, re.findall(r"\w[\w ]+", IRREGULAR + HOMOGRAPHS)):
        table.setdefault(verb, set()).update(forms)
    return table
