//! The text of each preset.

use duelab_duel::{Field, RulesInput};

use super::charts::{Chart, elements, monster_types};
use super::vocabulary::{Term, Vocabulary};
use super::{PresetName, roles};

/// With stats that are all defaults, a fight takes about this many blows.
const USUAL_BLOWS: f64 = 5.0;

#[derive(Default)]
struct Preset {
    formula: String,
    initiative: Option<String>,
    chart: Option<(&'static str, Chart)>,
}

/// Without a preset, it writes the simplest formula that fits.
pub(super) fn write(name: Option<PresetName>, stats: &mut Vocabulary, rules: &mut RulesInput) {
    let preset = match name {
        Some(PresetName::Jrpg) => jrpg(stats),
        Some(PresetName::D20) => d20(stats),
        Some(PresetName::Moba) => moba(stats),
        Some(PresetName::Monsters) => monsters(stats),
        Some(PresetName::Wargame) => wargame(stats),
        None => Preset { formula: simplest(stats), initiative: rules.initiative.take(), chart: None },
    };
    rules.formula = Some(preset.formula);
    rules.initiative = preset.initiative;
    // The designer's charts stay, since they may have been edited, and abilities may read them.
    if let Some((name, chart)) = preset.chart
        && rules.charts.as_ref().is_none_or(|charts| charts.get(name).is_none())
    {
        rules.charts.get_or_insert_default().insert(name, chart);
    }
}

/// A damage that suits the roster's hit points.
fn usual_blow(stats: &Vocabulary) -> f64 {
    let total: f64 = stats.classes.iter().map(|class| class.hp).sum();
    (total / stats.classes.len() as f64 / USUAL_BLOWS).round().max(1.0)
}

/// A formula takes the place of crits, hit chance and dodge, so those that the roster has are written into it.
fn with_luck(blow: String, stats: &Vocabulary) -> String {
    let crit = if stats.gives(Field::CritChance) { " * (chance(a.critChance) ? a.critMultiplier : 1)" } else { "" };
    let lands = match (stats.gives(Field::HitChance), stats.gives(Field::Dodge)) {
        (true, true) => "chance(a.hitChance * (1 - b.dodge / 100))",
        (true, false) => "chance(a.hitChance)",
        (false, true) => "chance(100 - b.dodge)",
        (false, false) => return blow + crit,
    };
    format!("{lands} ? {blow}{crit} : 0")
}

fn simplest(stats: &mut Vocabulary) -> String {
    let usual = usual_blow(stats);
    let Some(attack) = stats.find_number(&roles::ATTACK, usual) else {
        return with_luck(format!("vary({usual}, 20)"), stats);
    };
    let blow = match stats.find_number(&roles::DEFENCE, 0.0) {
        Some(defence) => format!("max(1, {} - {})", attack.a, defence.b),
        None => attack.a,
    };
    with_luck(blow, stats)
}

fn jrpg(stats: &mut Vocabulary) -> Preset {
    let attack = stats.number(&roles::ATTACK, "atk", (usual_blow(stats) / 4.0).ceil());
    let defence = stats.number(&roles::DEFENCE, "def", 0.0);
    let agility = stats.number(&roles::AGILITY, "agi", 10.0);
    let mut base = format!("max(0, {} * 4 - {} * 2)", attack.a, defence.b);
    let element = element_of(stats);
    if let Some((Term { a, b }, _)) = &element {
        base += &format!(" * elements({a}, {b})");
    }
    Preset {
        formula: with_luck(format!("vary({base}, 20)"), stats),
        initiative: Some(agility.a),
        chart: element.map(|(_, chart)| ("elements", chart)),
    }
}

/// An import reads a column titled "Element" as the damage type.
fn element_of(stats: &mut Vocabulary) -> Option<(Term, Chart)> {
    if let Some(name) = stats.find_word(&roles::ELEMENT) {
        return Some((Term::named(&name), elements(&stats.words_of(&name))));
    }
    let types: Vec<&str> = stats.classes.iter().filter_map(|class| class.damage_type.as_deref()).collect();
    let chart = elements(&types);
    let has_elements = chart.iter().any(|(_, row)| row.iter().any(|(_, &multiplier)| multiplier > 1.0));
    has_elements.then(|| (Term::named("damageType"), chart))
}

fn d20(stats: &mut Vocabulary) -> Preset {
    let to_hit = stats.number(&roles::TO_HIT, "toHit", 0.0).a;
    let armor_class = stats.number(&roles::ARMOR_CLASS, "ac", 10.0).b;
    let advantage = stats.number(&roles::ADVANTAGE, "advantage", 0.0).a;
    let modifier = if stats.gives(Field::Damage) {
        "a.damage".into()
    } else {
        stats.number(&roles::DAMAGE, "damage", usual_blow(stats)).a
    };
    let roll = match advantage.as_str() {
        "0" => "d20".into(),
        _ => format!("{advantage} > 0 ? 2d20kh1 : {advantage} < 0 ? 2d20kl1 : d20"),
    };
    let hits = format!("roll > 1 and roll + {to_hit} >= {armor_class}");
    let formula =
        format!("roll = {roll}; roll == 20 ? a.dice + a.dice + {modifier} : {hits} ? a.dice + {modifier} : 0");
    let bonus = stats.find_number(&roles::INITIATIVE, 0.0).map(|bonus| bonus.a).or_else(|| {
        stats.find_number(&roles::DEXTERITY, 10.0).map(|dexterity| format!("floor(({} - 10) / 2)", dexterity.a))
    });
    let initiative = bonus.map_or("d20".into(), |bonus| format!("d20 + {bonus}"));
    Preset { formula, initiative: Some(initiative), chart: None }
}

fn moba(stats: &mut Vocabulary) -> Preset {
    let role = if stats.gives(Field::Damage) { &roles::DAMAGE } else { &roles::ATTACK };
    let mut damage = stats.number(role, "damage", usual_blow(stats)).a;
    if stats.gives(Field::Bonus) {
        damage = format!("({damage} + a.bonus)");
    }
    let armor =
        if stats.gives(Field::Armor) { "b.armor".into() } else { stats.number(&roles::DEFENCE, "armor", 0.0).b };
    let share = format!("{armor} >= 0 ? 100 / (100 + {armor}) : 2 - 100 / (100 - {armor})");
    Preset {
        formula: format!("share = {share}; {}", with_luck(format!("{damage} * share"), stats)),
        ..Preset::default()
    }
}

/// The stats are base stats. At level 50, each is 5 more, and hit points are 60 more. The classes keep their base hit
/// points, so a blow shrinks in proportion. Every move has a power of 80, and the bonus of 1.5 for its user's own type.
fn monsters(stats: &mut Vocabulary) -> Preset {
    let ratio = |attack: Term, defence: Term| format!("({} + 5) / max(1, {} + 5)", attack.a, defence.b);
    let attack = stats.number(&roles::ATTACK, "attack", 80.0);
    let defence = stats.number(&roles::DEFENCE, "defense", 80.0);
    let mut best_ratio = ratio(attack, defence.clone());
    if let Some(special_attack) = stats.find_number(&roles::SPECIAL_ATTACK, 0.0) {
        let special_defence = stats.find_number(&roles::SPECIAL_DEFENCE, 80.0).unwrap_or(defence);
        best_ratio = format!("max({best_ratio}, {})", ratio(special_attack, special_defence));
    }
    let speed = if stats.gives(Field::Speed) { "a.speed".into() } else { stats.number(&roles::AGILITY, "spd", 80.0).a };
    let effect = type_effect(stats);
    let blow = "max(1, (22 * 80 * ratio / 50 + 2) * 1.5 * effect * uniform(85, 100) / 100 * b.maxHp / (b.maxHp + 60))";
    Preset {
        formula: format!(
            "ratio = {best_ratio}; effect = {}; effect == 0 ? 0 : {}",
            effect.as_deref().unwrap_or("1"),
            with_luck(blow.into(), stats)
        ),
        initiative: Some(speed),
        chart: effect.map(|_| ("types", monster_types())),
    }
}

/// The multiplier of the striker's better type against both types of the target.
fn type_effect(stats: &mut Vocabulary) -> Option<String> {
    let has_damage_types = stats.classes.iter().any(|class| class.damage_type.is_some());
    let first = stats.find_word(&roles::FIRST_TYPE).or_else(|| has_damage_types.then(|| "damageType".into()));
    let first = Term::named(&first.or_else(|| stats.word(&roles::FIRST_TYPE, "type", "Normal"))?);
    let Some(second) = stats.find_word(&roles::SECOND_TYPE).map(|name| Term::named(&name)) else {
        return Some(format!("types({}, {})", first.a, first.b));
    };
    let of = |own: &str| format!("types({own}, {}) * types({own}, {})", first.b, second.b);
    Some(format!("max({}, {} == \"\" ? 0 : {})", of(&first.a), second.a, of(&second.a)))
}

fn wargame(stats: &mut Vocabulary) -> Preset {
    // Each of a class's strikes rolls the formula anew, so they are its pool already.
    let attacks =
        if stats.gives(Field::Strikes) { "1".into() } else { stats.number(&roles::ATTACKS, "attacks", 1.0).a };
    let skill = stats.number(&roles::SKILL, "skill", 3.0).a;
    let strength = stats.number(&roles::STRENGTH, "strength", 4.0).a;
    let toughness = stats.number(&roles::TOUGHNESS, "toughness", 4.0).b;
    let mut save = stats.number(&roles::SAVE, "save", 5.0).b;
    if let Some(penetration) = stats.find_number(&roles::PENETRATION, 0.0) {
        save = format!("{save} + abs({})", penetration.a);
    }
    if let Some(Term { b: invulnerable, .. }) = stats.find_number(&roles::INVULNERABLE_SAVE, 0.0) {
        save = format!("min({save}, {invulnerable} > 0 ? {invulnerable} : 7)");
    }
    let damage = stats.number(&roles::WOUND_DAMAGE, "damage", 1.0).a;
    let steps = [
        format!("edge = {strength} / max(1, {toughness})"),
        "toWound = edge >= 2 ? 2 : edge > 1 ? 3 : edge == 1 ? 4 : edge > 0.5 ? 5 : 6".into(),
        format!("hits = ({attacks})d6cs>=({skill})"),
        "wounds = (hits)d6cs>=(toWound)".into(),
        // A blank save reads as 0, and means that there is none.
        format!("toSave = {save}"),
        "unsaved = (wounds)d6cs<(toSave > 0 ? toSave : 7)".into(),
        if damage == "1" { "unsaved".into() } else { format!("unsaved * {damage}") },
    ];
    Preset { formula: steps.join("; "), ..Preset::default() }
}
