"""All that a ruleset imports, ours and other people's alike. docs/adding-a-ruleset.md walks through it."""

from hexmat.board import DEPTHS, FULL, GROWTHS, Board, Body, Exposure, Hazard, Obstruction, Terrain
from hexmat.board.grid import Grid
from hexmat.errors import BadInput, HexmatError, Refusal, under, unknown
from hexmat.model.actions import (
    AS_IT_IS,
    ASIDE,
    ROUTE,
    RULING,
    TURN,
    Action,
    Area,
    Breakage,
    Param,
    Plan,
    Prospect,
    Risk,
)
from hexmat.model.attacks import NO_OPTIONS, Aim, Options
from hexmat.model.caching import by_sheet
from hexmat.model.chances import combined
from hexmat.model.costs import Cost, Costs, Measure, merged, price
from hexmat.model.dice import RollDice, Rolled, Throw
from hexmat.model.events import Wound
from hexmat.model.figure import UNCONSCIOUS, Condition, Figure, Kept, Shelter
from hexmat.model.gaits import Advance, Gait, Memory, Mobility, Route, turned
from hexmat.model.means import Feat, Means
from hexmat.model.modifiers import PARTS, Modifier, Modifiers, Part, telling, total
from hexmat.model.sheets import Name, Positive, Sheet, SkilledSheet, Weapon, Whole, skills_among, trait_levels
from hexmat.model.state import Cloud, Dropped, Lesson, Sighting, Zone
from hexmat.model.tasks import Question, Task
from hexmat.parsing import Formula, convert, fold, match
from hexmat.parsing.document import parse
from hexmat.parsing.formula import Term
from hexmat.parsing.orders import quote
from hexmat.parsing.words import counted
from hexmat.perception.cover import aim_label, clearest, exposure, firing_line, open_exposure
from hexmat.perception.horizons import Horizon, horizon_of, opacity
from hexmat.perception.knowledge import learn_hazard, look_around, need_known, noticed, reveal, sees_ground
from hexmat.perception.learning import (
    as_own,
    as_seen,
    has_learnt,
    is_uncertain,
    reads_sheet,
    relies_on,
    show,
    show_attack,
    show_damage,
)
from hexmat.perception.light import darkness, weather_at
from hexmat.perception.noticing import enemies_seen_by, lines_to, notices, sees
from hexmat.perception.smoke import release, smoke_between, worst_haze
from hexmat.play.actions.doors import open_
from hexmat.play.actions.fighting import ATTACK_PARAMS, attack, checked_aim, sighted, weapon_names
from hexmat.play.actions.hurting import hurting
from hexmat.play.actions.improvising import improvise
from hexmat.play.actions.moving import doors_expected_open, face, go, horizon, set_out, travel
from hexmat.play.actions.standing import standing_orders
from hexmat.play.actions.things import (
    belongings,
    drop_belonging,
    drop_weapons,
    pick_up,
    readied,
    reload,
    take_belonging,
)
from hexmat.play.areas import (
    add_zone,
    blast_cells,
    burst_in,
    caught_in_blast,
    reaches,
    remove_zone,
    scatter_path,
    struck_at,
    swath,
    triangle,
    zones_of,
)
from hexmat.play.arguments import enemy_names
from hexmat.play.attacks import (
    Arc,
    DeclaredAttack,
    allow_attack,
    attack_chances,
    attack_check,
    attack_landed,
    attack_made,
    attack_notes,
    check_options,
    further_attacks,
    in_the_way,
    need_rounds,
    on_landing,
    plan_attack,
    watching,
    why_defenceless,
    with_occupant,
)
from hexmat.play.barriers import barrier_name, barriers_around, barriers_between, break_barriers, material_of
from hexmat.play.effects import Afflict, Change, Heal, Hurt, Place, Push
from hexmat.play.footprints import facing_with_room, has_ground, ways_aside, within_a_step
from hexmat.play.hazards import avoids_hazard, harm_by, tread
from hexmat.play.held_actions import Lookout, Trigger
from hexmat.play.moves import (
    Move,
    after_move,
    after_route,
    after_step,
    arrived,
    before_step,
    is_moving,
    way_has_changed,
)
from hexmat.play.occupancy import can_stop, entry_refusal
from hexmat.play.pauses import Paused
from hexmat.play.payments import Deed, Payment, announced, paid_deed, pay
from hexmat.play.preview_hooks import roll_on_the_way, used_up
from hexmat.play.refitting import refitted
from hexmat.play.remapping import remapped
from hexmat.play.retakes import may_pause, second_thought
from hexmat.play.rounds import begin_round
from hexmat.play.routes import (
    Traveller,
    advance,
    blocked,
    dearest_stride,
    mobility,
    revised_mobility,
    route_ahead,
    usual_mobility,
)
from hexmat.play.setup import create_figure, created, in_stance
from hexmat.play.stakes import advantages, extra_turns, perils, reserves_spent, risks_of_death, timeliness
from hexmat.play.turns import (
    TURNS,
    begin,
    decline,
    is_acting,
    mend,
    pretend_turn,
    react,
    refreshed,
    turn_ended,
    turn_order,
    turn_started,
)
from hexmat.play.weapons import arm, with_natural_weapon
from hexmat.play.windows import over_walls, plan_vault
from hexmat.play.wounds import heal, hurt, put_out, wounded
from hexmat.queries.beliefs import aim_as_believed, believed, guessed, odds_as_believed
from hexmat.queries.best_attacks import attacks_in_all, preparations, sacrifices
from hexmat.queries.risks import risk_to
from hexmat.queries.stats import stats
from hexmat.queries.views import condition_names, marks, status
from hexmat.rules.checks import HIT, Amount, Check
from hexmat.rules.effects import Effect
from hexmat.rules.hooks import collection, event, first_answer, heeded, heeding, replaceable, revision, unanswered
from hexmat.rules.registry import register
from hexmat.rules.rolls import Save, chance_of_success, modified_test, modifiers, personal, usual_test
from hexmat.rules.rule import Lines, Rule
from hexmat.rules.rulebook import Rulebook, chosen_options
from hexmat.rules.ruleset import Migration, Ruleset, Track
from hexmat.rules.stage import Stage
from hexmat.rules.world import SECRET, World

__all__ = [
    "ASIDE", "AS_IT_IS", "ATTACK_PARAMS", "DEPTHS", "FULL", "GROWTHS", "HIT", "NO_OPTIONS", "PARTS", "ROUTE", "RULING",
    "SECRET", "TURN", "TURNS", "UNCONSCIOUS", "Action", "Advance", "Afflict", "Aim", "Amount", "Arc", "Area",
    "BadInput", "Board", "Body", "Breakage", "Change", "Check", "Cloud", "Condition", "Cost", "Costs", "DeclaredAttack",
    "Deed", "Dropped", "Effect", "Exposure", "Feat", "Figure", "Formula", "Gait", "Grid", "Hazard", "Heal",
    "HexmatError", "Horizon", "Hurt", "Kept", "Lesson", "Lines", "Lookout", "Means", "Measure", "Memory", "Migration",
    "Mobility", "Modifier", "Modifiers", "Move", "Name", "Obstruction", "Options", "Param", "Part", "Paused", "Payment",
    "Place", "Plan", "Positive", "Prospect", "Push", "Question", "Refusal", "Risk", "RollDice", "Rolled", "Route",
    "Rule", "Rulebook", "Ruleset", "Save", "Sheet", "Shelter", "Sighting", "SkilledSheet", "Stage", "Task", "Term",
    "Terrain", "Throw", "Track", "Traveller", "Trigger", "Weapon", "Whole", "World", "Wound", "Zone", "add_zone",
    "advance", "advantages", "after_move", "after_route", "after_step", "aim_as_believed", "aim_label", "allow_attack",
    "announced", "arm", "arrived", "as_own", "as_seen", "attack", "attack_chances", "attack_check", "attack_landed",
    "attack_made", "attack_notes", "attacks_in_all", "avoids_hazard", "barrier_name", "barriers_around",
    "barriers_between", "before_step", "begin", "begin_round", "believed", "belongings", "blast_cells", "blocked",
    "break_barriers", "burst_in", "by_sheet", "can_stop", "caught_in_blast", "chance_of_success", "check_options",
    "checked_aim", "chosen_options", "clearest", "collection", "combined", "condition_names", "convert", "counted",
    "create_figure", "created", "darkness", "dearest_stride", "decline", "doors_expected_open", "drop_belonging",
    "drop_weapons", "enemies_seen_by", "enemy_names", "entry_refusal", "event", "exposure", "extra_turns", "face",
    "facing_with_room", "firing_line", "first_answer", "fold", "further_attacks", "go", "guessed", "harm_by",
    "has_ground", "has_learnt", "heal", "heeded", "heeding", "horizon", "horizon_of", "hurt", "hurting", "improvise",
    "in_stance", "in_the_way", "is_acting", "is_moving", "is_uncertain", "learn_hazard", "lines_to", "look_around",
    "marks", "match", "material_of", "may_pause", "mend", "merged", "mobility", "modified_test", "modifiers",
    "need_known", "need_rounds", "noticed", "notices", "odds_as_believed", "on_landing", "opacity", "open_",
    "open_exposure", "over_walls", "paid_deed", "parse", "pay", "perils", "personal", "pick_up", "plan_attack",
    "plan_vault", "preparations", "pretend_turn", "price", "put_out", "quote", "reaches", "react", "readied",
    "reads_sheet", "refitted", "refreshed", "register", "release", "relies_on", "reload", "remapped", "remove_zone",
    "replaceable", "reserves_spent", "reveal", "revised_mobility", "revision", "risk_to", "risks_of_death",
    "roll_on_the_way", "route_ahead", "sacrifices", "scatter_path", "second_thought", "sees", "sees_ground", "set_out",
    "show", "show_attack", "show_damage", "sighted", "skills_among", "smoke_between", "standing_orders", "stats",
    "status", "struck_at", "swath", "take_belonging", "telling", "timeliness", "total", "trait_levels", "travel",
    "tread", "triangle", "turn_ended", "turn_order", "turn_started", "turned", "unanswered", "under", "unknown",
    "used_up", "usual_mobility", "usual_test", "watching", "way_has_changed", "ways_aside", "weapon_names",
    "weather_at", "why_defenceless", "with_natural_weapon", "with_occupant", "within_a_step", "worst_haze", "wounded",
    "zones_of",
]  # fmt: skip
