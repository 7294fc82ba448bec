//! What one column of a log holds, from its title in English or French.

use duelab_input::fold;

/// Whose column it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Party {
    First,
    Second,
    Winner,
    Loser,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Player(Party),
    Points(Party),
    /// A third or later player, whose side its title doesn't say.
    UnsidedPlayer,
    /// Both sides' points in one cell, such as `4-1`.
    ScoreLine,
    Result,
    Date,
    Skill,
    Neutral,
}

/// Titles that are known as a whole. All the words here are as [`fold`] gives them.
const WHOLE_TITLES: &[(Role, &[&str])] = &[
    (Role::Points(Party::First), &["fthg", "hg"]),
    (Role::Points(Party::Second), &["ftag", "ag"]),
    (Role::ScoreLine, &["score", "ft", "full time", "final score", "score final"]),
    (Role::Result, &["result", "results", "resultat", "ftr", "res", "outcome", "issue"]),
    (Role::Skill, &["skill", "competence", "topic", "subject", "matiere"]),
    (Role::Neutral, &["neutral", "neutre"]),
    (Role::Date, &["day", "jour", "datetime", "timestamp", "played at", "played on"]),
];

const PARTY_WORDS: &[(Party, &[&str])] = &[
    (Party::First, &["1", "a", "one", "home", "host", "white"]),
    (Party::First, &["domicile", "local", "locaux", "blanc", "blancs"]),
    (Party::Second, &["2", "b", "two", "away", "visitor", "visitors", "guest", "opponent", "black"]),
    (Party::Second, &["exterieur", "visiteur", "visiteurs", "adversaire", "noir", "noirs"]),
    (Party::Winner, &["winner", "winners", "winning", "vainqueur", "gagnant", "gagnante", "gagnants"]),
    (Party::Loser, &["loser", "losers", "losing", "perdant", "perdante", "perdants"]),
];

const POINTS_WORDS: &[&str] = &["score", "goals", "points", "pts", "buts", "sets"];
const PLAYER_WORDS: &[&str] =
    &["team", "player", "players", "p", "side", "name", "club", "equipe", "joueur", "joueuse", "j", "nom"];
/// These are found even when they are joined to another word, as in `hometeam`.
const JOINED_WORDS: &[&str] = &["team", "score", "goals"];

fn look_up<T: Copy>(table: &[(T, &[&str])], word: &str) -> Option<T> {
    table.iter().find(|(_, words)| words.contains(&word)).map(|&(meaning, _)| meaning)
}

/// The folded words of a title, with numbers set apart: `Team1Score` is `team 1 score`.
fn words_of(title: &str) -> Vec<String> {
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

/// Any other word makes a title about something else, as in `home shots`.
fn is_known(word: &str) -> bool {
    POINTS_WORDS.contains(&word)
        || PLAYER_WORDS.contains(&word)
        || look_up(PARTY_WORDS, word).is_some()
        || word.parse::<u8>().is_ok()
        || word == "ft"
}

pub(super) fn role_of(title: &str) -> Option<Role> {
    let words = words_of(title);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    if let Some(role) = look_up(WHOLE_TITLES, &words.join(" ")) {
        return Some(role);
    }
    if words.contains(&"date") {
        return Some(Role::Date);
    }
    if !words.iter().all(|word| is_known(word)) {
        return None;
    }
    let is_points = words.iter().any(|word| POINTS_WORDS.contains(word));
    let player_words = words.iter().filter(|word| PLAYER_WORDS.contains(word)).count();
    match words.iter().find_map(|word| look_up(PARTY_WORDS, word)) {
        Some(party) if is_points => Some(Role::Points(party)),
        Some(party) => Some(Role::Player(party)),
        None if is_points || player_words == 0 => None,
        // A bare `Player` is the first side, as it is beside `Opponent`.
        None if player_words == words.len() => Some(Role::Player(Party::First)),
        None => Some(Role::UnsidedPlayer),
    }
}
