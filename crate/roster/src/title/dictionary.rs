//! The titles that are known, in English and French.
//!
//! Each is written as it is looked up: in lower case, without accents, spaces or filler words. `Points de vie` is
//! `pointsvie`. One that ends in `%` is known only in a title that has that sign.

/// The titles of one meaning.
pub(super) struct Titles {
    pub meaning: &'static str,
    pub sure: &'static [&'static str],
    /// These give way to a sure title in the same sheet.
    pub likely: &'static [&'static str],
}

/// Titles on which games disagree, so that the user is asked.
pub(super) struct AmbiguousTitles {
    pub choices: &'static [&'static str],
    pub titles: &'static [&'static str],
}

pub(super) const RATE_OR_COOLDOWN: &[&str] = &["attackRate", "cooldown"];
pub(super) const DAMAGE_OR_RATE: &[&str] = &["damage", "attackRate"];
pub(super) const ARMOR_OR_BONUS: &[&str] = &["armor", "bonus"];

#[rustfmt::skip]
pub(super) const TITLES: &[Titles] = &[
    Titles {
        meaning: "name",
        sure: &["name", "nom", "classname", "unitname", "nomclasse", "nomunite", "displayname"],
        likely: &[
            "class", "classe", "unit", "unite", "character", "personnage", "perso", "hero", "heros", "champion",
            "monster", "monstre", "creature", "enemy", "ennemi", "fighter", "combattant", "troop", "troupe", "job",
            "mob", "npc", "pnj", "stat", "stats", "statistique", "attribute", "attribut", "caracteristique",
            "units", "unites", "characters", "personnages", "heroes", "champions", "monsters", "monstres", "creatures",
        ],
    },
    Titles {
        meaning: "hp",
        sure: &[
            "hp", "hitpoints", "hitpoint", "health", "healthpoints", "maxhp", "hpmax", "maxhealth", "healthmax",
            "maxhitpoints", "pv", "pdv", "pointsvie", "pointvie", "pvmax", "viemax",
        ],
        likely: &["life", "lifepoints", "vie", "sante", "wounds"],
    },
    Titles {
        meaning: "damage",
        sure: &[
            "damage", "damages", "dmg", "degats", "degat", "dommages", "attackdamage", "degatsattaque", "damagehit",
            "damageattack", "degatscoup", "weapondamage",
        ],
        likely: &[
            "attack", "atk", "att", "atq", "ad", "attaque", "attackpower", "damagemodifier", "damagemod", "damagebonus",
        ],
    },
    Titles {
        meaning: "dice",
        sure: &["dice", "damagedice", "dmgdice", "damageroll", "des", "desdegats", "desdedegats", "dededegats"],
        likely: &["die", "roll"],
    },
    Titles {
        meaning: "minDamage",
        sure: &[
            "mindamage", "damagemin", "minimumdamage", "mindmg", "dmgmin", "degatsmin", "degatsminimum", "minattack",
            "attackmin", "minatk", "atkmin",
        ],
        likely: &[],
    },
    Titles {
        meaning: "maxDamage",
        sure: &[
            "maxdamage", "damagemax", "maximumdamage", "maxdmg", "dmgmax", "degatsmax", "degatsmaximum", "maxattack",
            "attackmax", "maxatk", "atkmax",
        ],
        likely: &[],
    },
    Titles {
        meaning: "damageType",
        sure: &["damagetype", "dmgtype", "attacktype", "typedegats", "typedegat", "typeattaque"],
        likely: &["element"],
    },
    Titles {
        meaning: "heal",
        sure: &["heal", "heals", "healing", "selfheal", "soin", "soins", "guerison"],
        likely: &[
            "hpregen", "healthregen", "hpregeneration", "healthregeneration", "regenpv", "regenerationpv", "regenvie",
        ],
    },
    Titles {
        meaning: "range",
        sure: &["range", "attackrange", "portee", "porteeattaque"],
        likely: &["maxrange", "porteemax", "reach", "allonge", "rng"],
    },
    Titles {
        meaning: "speed",
        sure: &["movespeed", "movementspeed", "movementrate", "walkspeed", "vitessedeplacement"],
        likely: &["speed", "vitesse", "move", "movement", "mouvement", "deplacement", "ms"],
    },
    Titles {
        meaning: "strikes",
        sure: &["strikes", "attacks", "attaques", "numberattacks", "nombreattaques", "nbattaques", "frappes"],
        likely: &["hits", "coups", "multiattack"],
    },
    Titles {
        meaning: "cooldown",
        sure: &[
            "cooldown", "reload", "reloadtime", "attackcooldown", "attackinterval", "attacktime",
            "attackperiod", "recharge", "rechargement", "tempsrecharge", "tempsrechargement", "delaiattaque",
        ],
        likely: &["cd", "interval", "intervalle", "delai", "attackdelay"],
    },
    Titles { meaning: "attackRate", sure: &["attackrate", "aps", "attackssecond"], likely: &[] },
    Titles {
        meaning: "hitChance",
        sure: &[
            "hitchance", "accuracy", "chancehit", "chancetohit", "hitrate", "precision", "chancetoucher",
            "chancestoucher",
        ],
        likely: &["acc", "hit%", "toucher%", "tohit%"],
    },
    Titles {
        meaning: "dodge",
        sure: &["dodge", "dodgechance", "dodgerate", "evasion", "evade", "evasionchance", "esquive", "chanceesquive"],
        likely: &["eva"],
    },
    Titles {
        meaning: "toHit",
        sure: &[
            "tohit", "attackbonus", "hitbonus", "tohitbonus", "atkbonus", "attackmodifier", "bonusattaque",
            "bonustoucher",
        ],
        likely: &["toucher"],
    },
    Titles { meaning: "ac", sure: &["ac", "armorclass", "armourclass", "ca", "classearmure"], likely: &[] },
    Titles {
        meaning: "critChance",
        sure: &[
            "critchance", "criticalchance", "critrate", "criticalrate", "criticalhitchance", "criticalstrikechance",
            "chancecritique", "chancescritique", "chancecrit", "tauxcritique",
        ],
        likely: &["crit", "critical", "critique", "coupcritique"],
    },
    Titles {
        meaning: "critMultiplier",
        sure: &[
            "critmultiplier", "criticalmultiplier", "critmult", "critdamage", "critdmg", "criticaldamage",
            "multiplicateurcritique", "degatscritiques", "degatscritique",
        ],
        likely: &[],
    },
    Titles {
        meaning: "armor",
        sure: &["armor", "armour", "armure"],
        likely: &["ar", "damagereduction%", "reductiondegats%", "resistance%", "resist%"],
    },
    Titles { meaning: "armor.magic", sure: &[], likely: &["mr", "rm"] },
    Titles {
        meaning: "tags",
        sure: &["tags", "tag", "etiquettes", "motscles"],
        likely: &["traits", "keywords", "categories", "category", "categorie", "unittype", "armorclasses"],
    },
    Titles {
        meaning: "cost",
        sure: &["cost", "cout", "unitcost", "totalcost", "couttotal"],
        likely: &["price", "prix"],
    },
    Titles { meaning: "kites", sure: &["kites", "kite", "kiting", "cankite", "hitandrun"], likely: &[] },
    Titles {
        meaning: "mana",
        sure: &["mana", "maxmana", "manamax", "manapool", "pointsmana"],
        likely: &["mp", "maxmp"],
    },
    Titles {
        meaning: "manaRegen",
        sure: &["manaregen", "manaregeneration", "mpregen", "regenmana", "regenerationmana"],
        likely: &[],
    },
    Titles {
        meaning: "abilities",
        sure: &["abilities", "capacites"],
        likely: &["skills", "competences", "spells", "sorts"],
    },
];

#[rustfmt::skip]
pub(super) const AMBIGUOUS_TITLES: &[AmbiguousTitles] = &[
    AmbiguousTitles {
        choices: &["armor", "ac", "dodge"],
        titles: &["defense", "defence", "def", "protection", "block", "blocage", "parade"],
    },
    AmbiguousTitles {
        choices: &["armor", "hp"],
        titles: &[
            "resistance", "resistances", "resist", "res", "damagereduction", "damageresistances", "dr", "toughness",
            "shield", "bouclier",
        ],
    },
    AmbiguousTitles {
        choices: RATE_OR_COOLDOWN,
        titles: &[
            "attackspeed", "atkspeed", "atkspd", "aspd", "as", "rof", "ratefire", "firerate", "vitesseattaque",
            "cadence", "cadencetir",
        ],
    },
    AmbiguousTitles { choices: &["hitChance", "toHit"], titles: &["hit"] },
    AmbiguousTitles { choices: &["heal", "manaRegen"], titles: &["regen", "regeneration"] },
    AmbiguousTitles { choices: &["tags", "damageType"], titles: &["type", "armortype", "armourtype", "typearmure"] },
    AmbiguousTitles { choices: DAMAGE_OR_RATE, titles: &["dps"] },
    AmbiguousTitles { choices: &["damage", "cost"], titles: &["power", "puissance"] },
    AmbiguousTitles { choices: &["speed", "attackRate"], titles: &["spd"] },
    AmbiguousTitles { choices: &["speed", "mana"], titles: &["pm"] },
    AmbiguousTitles { choices: &["bonus", "toHit"], titles: &["bonus", "bonusdamage"] },
];
