//! What a title means, in English or French.

use duelab_duel::{Field, Stat};
use duelab_input::fold;

use crate::meaning::Meaning;

/// On each line, a meaning and its titles: folded, without spaces or [`FILLERS`]. The titles after `|` give way to a
/// better one in the same sheet. Where a line has several meanings, games disagree and the user is asked.
const TITLES: &str = "\
name:name nom classname unitname nomclasse nomunite displayname|class classe unit unite character personnage perso \
hero heros champion monster monstre creature enemy ennemi fighter combattant troop troupe job mob npc pnj stat stats \
statistique attribute attribut caracteristique
hp:hp hitpoints hitpoint health healthpoints maxhp hpmax maxhealth healthmax maxhitpoints pv pdv pointsvie pointvie \
pvmax viemax|life lifepoints vie sante
damage:damage damages dmg degats degat dommages attackdamage degatsattaque damagehit damageattack degatscoup \
weapondamage|attack atk att atq ad attaque attackpower damagemodifier damagemod damagebonus
dice:dice damagedice dmgdice damageroll des desdegats desdedegats dededegats|die roll
minDamage:mindamage damagemin minimumdamage mindmg dmgmin degatsmin degatsminimum minattack attackmin minatk atkmin
maxDamage:maxdamage damagemax maximumdamage maxdmg dmgmax degatsmax degatsmaximum maxattack attackmax maxatk atkmax
damageType:damagetype dmgtype attacktype typedegats typedegat typeattaque|element
heal:heal heals healing selfheal soin soins guerison|hpregen healthregen hpregeneration healthregeneration regenpv \
regenerationpv regenvie
range:range attackrange portee porteeattaque|maxrange porteemax reach allonge rng
speed:movespeed movementspeed walkspeed vitessedeplacement|speed vitesse move movement mouvement deplacement
strikes:strikes attacks attaques numberattacks nombreattaques nbattaques frappes|hits coups multiattack
cooldown:cooldown reload reloadtime attackcooldown attackinterval attackdelay attacktime attackperiod recharge \
rechargement tempsrecharge tempsrechargement delaiattaque|cd interval intervalle delai
attackRate:attackrate aps attackssecond
hitChance:hitchance accuracy chancehit chancetohit hitrate precision chancetoucher chancestoucher|acc hit% toucher% tohit%
dodge:dodge dodgechance dodgerate evasion evade evasionchance esquive chanceesquive|eva
toHit:tohit attackbonus hitbonus tohitbonus atkbonus attackmodifier bonusattaque bonustoucher|toucher
ac:ac armorclass armourclass ca classearmure
critChance:critchance criticalchance critrate criticalrate criticalhitchance criticalstrikechance chancecritique \
chancescritique chancecrit tauxcritique|crit critical critique coupcritique
critMultiplier:critmultiplier criticalmultiplier critmult critdamage critdmg criticaldamage multiplicateurcritique \
degatscritiques degatscritique
armor:armor armour armure|damagereduction% reductiondegats% resistance% resist%
armor.magic:|mr
tags:tags tag etiquettes motscles|traits keywords categories category categorie unittype armorclasses
cost:cost cout unitcost totalcost couttotal|price prix
kites:kites kite kiting cankite hitandrun
mana:mana maxmana manamax manapool pointsmana|mp maxmp
manaRegen:manaregen manaregeneration mpregen regenmana regenerationmana
abilities:abilities capacites|skills competences spells sorts
armor,ac,dodge:defense defence def protection block blocage parade
armor,hp:resistance resistances resist res damagereduction damageresistances dr toughness shield bouclier
attackRate,cooldown:attackspeed atkspeed atkspd aspd as rof ratefire firerate vitesseattaque cadence cadencetir
hitChance,toHit:hit
heal,manaRegen:regen regeneration
tags,damageType:type armortype armourtype typearmure
damage,attackRate:dps
damage,cost:power puissance
speed,attackRate:spd
speed,mana:pm
bonus,toHit:bonus bonusdamage";

const SECONDS: &str = "s sec secs second seconds seconde secondes ms";
const TURNS: &str = "turn turns round rounds tour tours";
const FILLERS: &str = "% m ft tiles cases base stats of in per par en de d du des a au aux la le les l";
const ARMOR_WORDS: &str = "armor armour armors armure resistance resistances resist res";
const VERSUS: &str = "vs versus against contre anti";
/// They leave the key of a title as it is: `Fire damage reduction` is about `fire`.
const BESIDE_KEY: &str = "bonus bonuses damage dmg degats attack attaque defense defence def protection reduction to";
/// They make a title about something other than an amount: `Armor penetration`, `Armor per level`.
const NOT_KEYS: &str = "pen penetration shred break level lvl niveau growth gain type name nom cost cout upgrade bonus";

pub(crate) enum Guess {
    Sure(Meaning),
    /// It gives way to a sure title of the same meaning.
    Likely(Meaning),
    /// The candidates, with commas between them.
    Ambiguous(&'static str),
    Unknown,
}

pub(crate) fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether a folded text has one of the listed words.
pub(crate) fn mentions(folded: &str, list: &str) -> bool {
    folded.split(' ').any(|word| !word.is_empty() && among(list, word))
}

pub(crate) fn says_seconds(folded: &str) -> bool {
    mentions(folded, SECONDS)
}

fn without(folded: &str, lists: &[&str], between: &str) -> String {
    let mut kept = String::new();
    for word in folded.split(' ').filter(|word| !lists.iter().any(|list| among(list, word))) {
        kept.push_str(if kept.is_empty() { "" } else { between });
        kept.push_str(word);
    }
    kept
}

fn look_up(squashed: &str) -> Option<Guess> {
    TITLES.split('\n').filter(|_| !squashed.is_empty()).find_map(|line| {
        let (meanings, titles) = line.split_once(':')?;
        let (sure, likely) = titles.split_once('|').unwrap_or((titles, ""));
        let guess =
            if among(sure, squashed) { Guess::Sure } else { among(likely, squashed).then_some(Guess::Likely)? };
        Some(Meaning::parse(meanings).map_or(Guess::Ambiguous(meanings), guess))
    })
}

/// What is left of a title once the words for armour and bonus are gone, and whether there were any.
pub(crate) fn key_of(title: &str) -> (String, bool) {
    let plain = without(&fold(title), &[FILLERS, SECONDS], " ");
    let key = without(&plain, &[ARMOR_WORDS, VERSUS, BESIDE_KEY], " ");
    let is_marked = key != plain;
    (key, is_marked)
}

/// The same text for the spellings of one tag or damage type: `Archers` and `archer`, `Piercing` and `pierce`.
pub(crate) fn stem(word: &str) -> String {
    if word.len() > 80 {
        return word.into();
    }
    let mut stem = fold(word).replace("ique", "ic").replace("men", "man");
    for ending in ["s", "x", "e", "ing", "al"] {
        if stem.len() > ending.len() + 2 && stem.ends_with(ending) {
            stem.truncate(stem.len() - ending.len());
        }
    }
    stem
}

pub(crate) fn understand(title: &str) -> Guess {
    if title.len() > 120 {
        return Guess::Unknown;
    }
    if let (true, Ok(meaning)) = (title.contains('.'), Meaning::parse(title)) {
        return Guess::Sure(meaning);
    }
    let folded = fold(title);
    let squashed = without(&folded, &[FILLERS, SECONDS, TURNS], "");
    let in_percent = folded.contains('%').then(|| look_up(&(squashed.clone() + "%"))).flatten();
    let found = in_percent.or_else(|| look_up(&without(&folded, &[], ""))).or_else(|| look_up(&squashed));
    match (found, title.split_once(['(', '['])) {
        (Some(guess), _) => with_unit(guess, title, &folded),
        (None, bracket) => match (keyed(title, &folded), bracket) {
            (Guess::Unknown, Some((before, _))) if !mentions(&folded, "per par growth") => match understand(before) {
                Guess::Sure(meaning) => with_unit(Guess::Likely(meaning), title, &folded),
                guess => with_unit(guess, title, &folded),
            },
            (guess, _) => guess,
        },
    }
}

/// A unit can change a meaning: `Attacks/s` is a rate, and `Attack speed (s)` is a cooldown.
fn with_unit(guess: Guess, title: &str, folded: &str) -> Guess {
    let seconds = says_seconds(folded);
    let per = title.contains('/') || mentions(folded, "per par");
    let field = match &guess {
        Guess::Sure(meaning) | Guess::Likely(meaning) => meaning.field(),
        Guess::Ambiguous("attackRate,cooldown") if seconds => {
            return Guess::Sure(if per { Meaning::AttackRate } else { Meaning::COOLDOWN.clone() });
        }
        _ => None,
    };
    let over_time = per && (seconds || mentions(folded, TURNS));
    match field {
        Some(Field::Strikes) if per && seconds => Guess::Sure(Meaning::AttackRate),
        Some(Field::Damage) if seconds => Guess::Ambiguous("damage,attackRate"),
        Some(Field::Hp) if over_time => Guess::Likely(Meaning::Stat(Field::Heal.into())),
        Some(Field::Mana) if over_time => Guess::Likely(Meaning::Stat(Field::ManaRegen.into())),
        Some(Field::Hp | Field::Damage | Field::Heal) if folded.contains('%') => Guess::Unknown,
        _ => guess,
    }
}

/// Titles such as `Melee armor` and `Bonus vs cavalry`.
fn keyed(title: &str, folded: &str) -> Guess {
    let (key, _) = key_of(title);
    let is_armor = mentions(folded, ARMOR_WORDS);
    let is_bonus = mentions(folded, "bonus bonuses");
    let is_versus =
        mentions(folded, VERSUS) || fold(title.split('.').next().unwrap_or("")) == "bonus" && title.contains('.');
    let is_word =
        !key.is_empty() && key.split(' ').count() <= 3 && !key.contains(|letter: char| letter.is_ascii_digit());
    if !is_word || mentions(&key, NOT_KEYS) || folded.ends_with("r piercing") && !title.contains(['(', '.']) {
        Guess::Unknown
    } else if is_armor && !is_bonus {
        Guess::Sure(Meaning::Stat(Stat::keyed(Field::Armor, &key)))
    } else if is_versus && is_bonus && !is_armor && !folded.contains('%') {
        Guess::Sure(Meaning::Stat(Stat::keyed(Field::Bonus, &key)))
    } else if is_versus || mentions(folded, "defense defence def protection") {
        Guess::Ambiguous("armor,bonus")
    } else {
        Guess::Unknown
    }
}
