"""The names of rules R1 to R24, and the gist of each in a child's words."""

from robotutor.i18n import _, pgettext
from robotutor.rule import Rule
from robotutor.tutor.game import RuleWords

RULE_WORDS = {
    Rule.START: RuleWords(
        pgettext("rule", "Who starts"),
        _(
            "Each robot starts on its own base. Whoever lost last time goes first. In your first "
            "game, the higher roll starts."
        ),
    ),
    Rule.VICTORY: RuleWords(
        pgettext("rule", "Two ore win"),
        _("Stop on your base to drop off your ore. Get two ore there, and you win."),
    ),
    Rule.ROBOT: RuleWords(
        pgettext("rule", "Two arms"),
        _(
            "One arm shoots, and the other carries one ore. You need at least one arm to fire a "
            "cannon or a rocket."
        ),
    ),
    Rule.EXACT_MOVE: RuleWords(
        pgettext("rule", "Exactly the roll"),
        _(
            "Take exactly as many steps as you rolled. Go up, down, left or right, and never cut a"
            " corner."
        ),
    ),
    Rule.NO_STEPPING_BACK: RuleWords(
        pgettext("rule", "No stepping back"),
        _(
            "You can't step straight back to the cell you've just left. Going round in a loop is "
            "fine."
        ),
    ),
    Rule.ROCKS: RuleWords(
        pgettext("rule", "Rocks"),
        _("You can't step on a rock, but you can shoot or fly over it."),
    ),
    Rule.BASES: RuleWords(
        pgettext("rule", "Stopping on a base"),
        _("You can stop on either base, even if you have steps left."),
    ),
    Rule.TELEPORTS: RuleWords(
        pgettext("rule", "Teleports"),
        _("You can hop from any teleport to any other. A hop counts as one step."),
    ),
    Rule.ONE_ACTION: RuleWords(
        pgettext("rule", "One action"),
        _("After you stop, you can do just one thing: use the cell, shoot, or pick up ore."),
    ),
    Rule.JETPACK: RuleWords(
        pgettext("rule", "Jetpacks"),
        _(
            "Stop on a jetpack, and you can fly to any cell in its range. You still get your "
            "action when you land."
        ),
    ),
    Rule.MINE: RuleWords(
        pgettext("rule", "Mines"),
        _(
            "Stop on a mine with your claw empty, and you can dig. Roll a 4, 5 or 6 to find one "
            "ore."
        ),
    ),
    Rule.LOOSE_ORE: RuleWords(
        pgettext("rule", "Picking up ore"),
        _(
            "Stop where ore is lying, even on your rival's base, and you can pick one piece up. "
            "That's your action."
        ),
    ),
    Rule.TESLA: RuleWords(
        pgettext("rule", "The Tesla"),
        _(
            "Your rival's Tesla zaps you straight home, and your ore stays behind. Your own Tesla "
            "is harmless."
        ),
    ),
    Rule.REACTOR: RuleWords(
        pgettext("rule", "Reactors"),
        _(
            "Carry ore onto a reactor, and it explodes! You lose your free arm and get thrown "
            "home. Without ore, you're safe."
        ),
    ),
    Rule.DROPPING: RuleWords(
        pgettext("rule", "Dropping ore"),
        _(
            "If you lose your free arm or get zapped home, you drop your ore where you were "
            "standing."
        ),
    ),
    Rule.OWN_WEAPON: RuleWords(
        pgettext("rule", "The weapon arm"),
        _(
            "Your weapon arm reaches your own cell and the four next to it. Roll higher than 3 to "
            "hit."
        ),
    ),
    Rule.CANNONS: RuleWords(
        pgettext("rule", "Cannons"),
        _(
            "A cannon's number shows how many steps it reaches, without cutting corners. You need "
            "an arm, and a roll higher than 3."
        ),
    ),
    Rule.ROCKETS: RuleWords(
        pgettext("rule", "Rockets"),
        _("A rocket only hits on a 5 or 6. It can't hit its own cell or the four next to it."),
    ),
    Rule.BUNKER: RuleWords(
        pgettext("rule", "Bunkers"),
        _("Nobody can shoot you in a bunker, but you can still shoot out."),
    ),
    Rule.GUARDS: RuleWords(
        pgettext("rule", "Guards"),
        _(
            "A guard only fires if you stop on it. With your weapon arm, you can switch it off "
            "first: roll higher than its armour."
        ),
    ),
    Rule.DAMAGE: RuleWords(
        pgettext("rule", "Damage"),
        _(
            "Hits knock off your free arm first, then your weapon arm. After one more, you have to"
            " rebuild your robot at home."
        ),
    ),
    Rule.REPAIR: RuleWords(
        pgettext("rule", "Repair"),
        _("On your own base, you get one part back each turn. You choose which arm comes first."),
    ),
    Rule.FACTORY: RuleWords(
        pgettext("rule", "Factories"),
        _("Stop on a factory and roll its number or more to get one arm back."),
    ),
    Rule.CONSOLE: RuleWords(
        pgettext("rule", "The console"),
        _(
            "On your rival's base, try the console before you roll to walk. A 5 or 6 switches "
            "their Tesla off for this turn."
        ),
    ),
}
