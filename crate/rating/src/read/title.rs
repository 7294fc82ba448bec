//! What one column of a log holds, from its title in English or French.

use duelab_input::fold;

/// Whose column it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Party {
    /// From 1.
    Side(usize),
    Winner,
    Loser,
    /// The title does not say, as that of a bare `Player` or `Points`.
    Unsaid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Player(Party),
    Team(Party),
    Points(Party),
    Rank(Party),
    Class(Party),
    /// The players who finished in this place, from 1.
    Finisher(usize),
    /// Both sides' points in one cell, such as `4-1`.
    ScoreLine,
    Result,
    /// It may say that a match was not played.
    Status,
    /// What the rows of one game have in common, in a table with a row for each player.
    Game,
    Round,
    MatchNumber,
    Date,
    Time,
    Skill,
    Neutral,
}

/// Titles that are known as a whole. All the words here are as [`words_of`] gives them.
const WHOLE_TITLES: &[(Role, &[&str])] = &[
    (Role::Points(Party::Side(1)), &["fthg", "hg"]),
    (Role::Points(Party::Side(2)), &["ftag", "ag"]),
    (Role::ScoreLine, &["score", "ft", "full time", "final score", "score final", "sets", "set score s"]),
    (Role::Result, &["result", "results", "resultat", "ftr", "res", "outcome", "issue", "won", "win"]),
    (Role::Status, &["status", "statut", "comment", "commentaire"]),
    (Role::Skill, &["skill", "competence", "topic", "subject", "matiere"]),
    (Role::Neutral, &["neutral", "neutre", "neutral ground", "terrain neutre"]),
    (Role::Date, &["day", "jour", "datetime", "timestamp", "tstamp", "played at", "played on", "created at"]),
    (Role::Time, &["time", "heure", "start time", "utc time", "utctime", "kick off", "kickoff"]),
    (Role::Round, &["round", "ronde", "tour", "stage", "phase"]),
    (Role::MatchNumber, &["match num", "match number", "match no", "game number", "game no", "numero du match"]),
    (Role::Finisher(2), &["runner up", "finaliste"]),
];

const GAME_WORDS: &[&[&str]] = &[
    &["game", "match", "race", "track", "event", "heat", "table", "lobby", "session", "circuit", "contest", "play"],
    &["partie", "course", "manche", "epreuve", "grand", "prix", "gp", "tournament", "tournoi", "season", "saison"],
];
/// These may go with the words of a game, as in `race id`.
const GAME_SUFFIXES: &[&str] = &["id", "name", "nom", "de", "la", "du"];

const PARTY_WORDS: &[(Party, &[&str])] = &[
    (Party::Side(1), &["one", "home", "host", "white", "partner"]),
    (Party::Side(1), &["domicile", "local", "locaux", "blanc", "blancs", "partenaire"]),
    (Party::Side(2), &["two", "away", "visitor", "visitors", "guest", "opponent", "black"]),
    (Party::Side(2), &["exterieur", "visiteur", "visiteurs", "adversaire", "noir", "noirs"]),
    (Party::Winner, &["winner", "winners", "winning", "vainqueur", "gagnant", "gagnante", "gagnants"]),
    (Party::Loser, &["loser", "losers", "losing", "perdant", "perdante", "perdants"]),
];
const LETTERS: &[&str] = &["a", "b", "c", "d"];
const ORDINALS: &[&[&str]] = &[
    &["first", "gold", "premier"],
    &["second", "silver", "deuxieme"],
    &["third", "bronze", "troisieme"],
    &["fourth", "quatrieme"],
    &["fifth", "cinquieme"],
    &["sixth", "sixieme"],
];
const ORDINAL_ENDINGS: &[&str] = &["st", "nd", "rd", "th", "er", "re", "e", "eme"];

/// What a word of a title says that its column holds.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Players,
    Team,
    Points,
    Rank,
    Class,
    /// The word adds nothing, as the `s` that is left of `scores`.
    Anything,
}

const CONTENT_WORDS: &[(Content, &[&str])] = &[
    (Content::Points, &["score", "goals", "points", "pts", "buts", "sets", "vp"]),
    (Content::Rank, &["rank", "ranks", "place", "places", "placement", "position", "pos", "finish", "rang"]),
    (Content::Class, &["class", "classe", "character", "char", "hero", "heros", "champion", "personnage", "deck"]),
    (Content::Class, &["faction", "civ", "civilization", "civilisation", "race", "army", "armee", "archetype"]),
    (Content::Team, &["team", "club", "equipe"]),
    (Content::Players, &["player", "players", "p", "side", "sides", "joueur", "joueurs", "joueuse", "j", "camp"]),
    (Content::Players, &["model", "modele", "driver", "pilote", "rider", "runner", "coureur", "fighter", "bot"]),
    (Content::Players, &["agent", "engine", "athlete", "competitor", "participant", "user", "username", "pseudo"]),
    (Content::Anything, &["name", "nom", "s", "ft", "final", "finishing", "du", "de"]),
];
/// These are found even when they are joined to another word, as in `hometeam`.
const JOINED_WORDS: &[&str] = &["team", "score", "goals"];

fn look_up<T: Copy>(table: &[(T, &[&str])], word: &str) -> Option<T> {
    table.iter().find(|(_, words)| words.contains(&word)).map(|&(meaning, _)| meaning)
}

/// The folded words of a title, with numbers set apart: `Team1Score` is `team 1 score`.
pub(super) fn words_of(title: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut was_digit = false;
    for letter in fold(title).chars() {
        if letter.is_ascii_digit() != was_digit {
            spaced.push(' ');
        }
        spaced.push(letter);
        was_digit = letter.is_ascii_digit();
    }
    for word in JOINED_WORDS {
        spaced = spaced.replace(word, &format!(" {word} "));
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// The side that a number or a letter stands for.
fn side_number(word: &str) -> Option<usize> {
    let lettered = LETTERS.iter().position(|&letter| letter == word).map(|index| index + 1);
    lettered.or_else(|| word.parse::<u16>().ok().map(usize::from))
}

fn ordinal(word: &str) -> Option<usize> {
    ORDINALS.iter().position(|spellings| spellings.contains(&word)).map(|index| index + 1)
}

pub(super) fn is_known(word: &str) -> bool {
    look_up(CONTENT_WORDS, word).is_some()
        || look_up(PARTY_WORDS, word).is_some()
        || side_number(word).is_some()
        || ordinal(word).is_some()
}

/// Such as `1st`, `2e` or `Third place`.
fn finisher(words: &[&str]) -> Option<usize> {
    match words.strip_suffix(&["place"]).unwrap_or(words) {
        [word] => ordinal(word),
        [number, ending] if ORDINAL_ENDINGS.contains(ending) => number.parse().ok(),
        _ => None,
    }
}

fn is_game(words: &[&str]) -> bool {
    let is_game_word = |word: &&str| GAME_WORDS.iter().any(|list| list.contains(word));
    words.iter().any(is_game_word) && words.iter().all(|word| is_game_word(word) || GAME_SUFFIXES.contains(word))
}

/// A word outranks a number, and a team's number outranks a player's, as in `Player 2, team 1`.
fn party_of(words: &[&str]) -> Party {
    let named = words.iter().find_map(|word| look_up(PARTY_WORDS, word));
    let mut from_team = words.iter().skip_while(|word| look_up(CONTENT_WORDS, word) != Some(Content::Team));
    let of_team = from_team.nth(1).and_then(|word| side_number(word));
    let numbered = of_team.or_else(|| words.iter().find_map(|word| side_number(word).or_else(|| ordinal(word))));
    named.or(numbered.map(Party::Side)).unwrap_or(Party::Unsaid)
}

pub(super) fn role_of(title: &str) -> Option<Role> {
    let words = words_of(title);
    role_of_words(&words.iter().map(String::as_str).collect::<Vec<_>>())
}

pub(super) fn role_of_words(words: &[&str]) -> Option<Role> {
    if let Some(role) = look_up(WHOLE_TITLES, &words.join(" ")).or_else(|| finisher(words).map(Role::Finisher)) {
        return Some(role);
    }
    if words.contains(&"date") {
        return Some(Role::Date);
    }
    if is_game(words) {
        return Some(Role::Game);
    }
    // Any other word makes a title about something else, as in `home shots`. A lone C or D is a count of something.
    if !words.iter().all(|word| is_known(word)) || matches!(words, ["c" | "d" | "p" | "j"]) {
        return None;
    }
    let party = party_of(words);
    let has = |content| words.iter().any(|word| look_up(CONTENT_WORDS, word) == Some(content));
    match (has(Content::Points), has(Content::Rank), has(Content::Class)) {
        (true, false, false) => Some(Role::Points(party)),
        (false, true, false) => Some(Role::Rank(party)),
        (false, false, true) => Some(Role::Class(party)),
        (false, false, false) if has(Content::Team) && !has(Content::Players) => Some(Role::Team(party)),
        (false, false, false) => {
            let is_named = has(Content::Players) || party != Party::Unsaid || matches!(words, ["name" | "nom"]);
            is_named.then_some(Role::Player(party))
        }
        _ => None,
    }
}

impl Role {
    /// A title that has this role.
    pub fn title(self) -> String {
        let of = |content: &str, party: Party| match party {
            Party::Side(number) => format!("{content} {number}"),
            Party::Winner => format!("Winner {}", content.to_lowercase()),
            Party::Loser => format!("Loser {}", content.to_lowercase()),
            Party::Unsaid => content.into(),
        };
        match self {
            Self::Player(Party::Winner) => "Winner".into(),
            Self::Player(Party::Loser) => "Loser".into(),
            Self::Player(party) => of("Player", party),
            Self::Team(party) => of("Team", party),
            Self::Points(party) => of("Points", party),
            Self::Rank(party) => of("Rank", party),
            Self::Class(party) => of("Class", party),
            Self::Finisher(place) => format!("{place}th"),
            Self::ScoreLine => "Score".into(),
            Self::Result => "Result".into(),
            Self::Status => "Status".into(),
            Self::Game => "Game".into(),
            Self::Round => "Round".into(),
            Self::MatchNumber => "Match number".into(),
            Self::Date => "Date".into(),
            Self::Time => "Time".into(),
            Self::Skill => "Skill".into(),
            Self::Neutral => "Neutral".into(),
        }
    }
}

/// Whether a title is that of a colour at chess or go.
pub(super) fn is_colour(title: &str) -> bool {
    words_of(title).iter().any(|word| ["white", "blanc", "blancs"].contains(&word.as_str()))
}
