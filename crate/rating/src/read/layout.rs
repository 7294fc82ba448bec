//! What the columns of a log hold, from their titles in English or French.

use duelab_input::fold;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// The columns of each side's players.
    pub sides: [Vec<usize>; 2],
    pub scores: Option<[usize; 2]>,
    /// Those that may each give the whole result, the most trusted first.
    pub results: Vec<usize>,
    /// The sides are the winner and the loser.
    pub is_winner_first: bool,
    pub date: Option<usize>,
    pub skill: Option<usize>,
    pub neutral: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// 0 and 1 are the sides; 2 and 3 are the winner and the loser.
    Player(usize),
    Score(usize),
    /// A third or later player, whose side its title doesn't say.
    Unsided,
    ScoreLine,
    Result,
    Date,
    Skill,
    Neutral,
}

fn side_of(word: &str) -> Option<usize> {
    Some(match word {
        "home" | "1" | "a" | "one" | "white" | "domicile" | "local" | "locaux" | "blanc" | "blancs" | "host" => 0,
        "away" | "2" | "b" | "two" | "black" | "visitor" | "visitors" | "guest" | "exterieur" | "visiteur"
        | "visiteurs" | "noir" | "noirs" | "opponent" | "adversaire" => 1,
        "winner" | "winners" | "winning" | "vainqueur" | "gagnant" | "gagnante" | "gagnants" => 2,
        "loser" | "losers" | "losing" | "perdant" | "perdante" | "perdants" => 3,
        _ => return None,
    })
}

fn role_of(title: &str) -> Option<Role> {
    let mut spaced = String::new();
    for letter in fold(title).chars() {
        let is_turn = spaced.ends_with(|last: char| last != ' ' && last.is_ascii_digit() != letter.is_ascii_digit());
        spaced.extend(is_turn.then_some(' ').into_iter().chain([letter]));
    }
    for word in ["team", "score", "goals"] {
        spaced = spaced.replace(word, &format!(" {word} "));
    }
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let is_score = |word: &&str| matches!(*word, "score" | "goals" | "points" | "pts" | "buts" | "sets");
    let is_player = |word: &&str| {
        matches!(
            *word,
            "team"
                | "player"
                | "players"
                | "p"
                | "side"
                | "name"
                | "equipe"
                | "joueur"
                | "joueuse"
                | "j"
                | "nom"
                | "club"
        )
    };
    let side = words.iter().find_map(|word| side_of(word));
    let is_plain = words.iter().all(|word| {
        is_score(word) || is_player(word) || side_of(word).is_some() || word.parse::<u8>().is_ok() || *word == "ft"
    });
    Some(match (words.join(" ").as_str(), side) {
        ("fthg" | "hg", _) => Role::Score(0),
        ("ftag" | "ag", _) => Role::Score(1),
        ("score" | "ft" | "full time" | "final score" | "score final", _) => Role::ScoreLine,
        ("result" | "results" | "resultat" | "ftr" | "res" | "outcome" | "issue", _) => Role::Result,
        ("skill" | "competence" | "topic" | "subject" | "matiere", _) => Role::Skill,
        ("neutral" | "neutre", _) => Role::Neutral,
        ("day" | "jour" | "datetime" | "timestamp" | "played at" | "played on", _) => Role::Date,
        _ if words.contains(&"date") => Role::Date,
        _ if !is_plain || words.is_empty() => return None,
        (_, Some(side)) if words.iter().any(is_score) => Role::Score(side),
        (_, Some(side)) => Role::Player(side),
        _ if words.iter().any(is_score) || !words.iter().any(is_player) => return None,
        _ if words.iter().all(is_player) => Role::Player(0),
        _ => Role::Unsided,
    })
}

impl Layout {
    /// Nothing unless the titles give two sides and a way to tell who won.
    pub fn of(titles: &[&str]) -> Option<Self> {
        let roles: Vec<Option<Role>> = titles.iter().map(|title| role_of(title)).collect();
        let all = |role| (0..roles.len()).filter(|&column| roles[column] == Some(role)).collect::<Vec<usize>>();
        let first = |role| all(role).first().copied();
        let is_winner_first =
            first(Role::Player(2)).and(first(Role::Player(3))).is_some() && first(Role::Player(1)).is_none();
        let side = 2 * usize::from(is_winner_first);
        let mut sides = [all(Role::Player(side)), all(Role::Player(side + 1))];
        // Players numbered 1 to 4 are two against two.
        let numbered = [&sides[0][..], &sides[1], &all(Role::Unsided)].concat();
        if first(Role::Unsided).is_some() && !is_winner_first {
            sides = numbered
                .len()
                .is_multiple_of(2)
                .then(|| [0, 1].map(|half| numbered[half * numbered.len() / 2..][..numbered.len() / 2].to_vec()))?;
        }
        let scores = first(Role::Score(side))
            .or(first(Role::ScoreLine))
            .zip(first(Role::Score(side + 1)))
            .map(<[usize; 2]>::from);
        let lines = all(Role::ScoreLine).into_iter().filter(|&column| scores.is_none_or(|scores| scores[0] != column));
        let results: Vec<usize> =
            lines.chain(all(Role::Result)).chain(all(Role::Player(2))).filter(|_| !is_winner_first).collect();
        let date = all(Role::Date).into_iter().min_by_key(|&column| !fold(titles[column]).contains("date"));
        let is_whole =
            sides.iter().all(|side| !side.is_empty()) && (is_winner_first || scores.is_some() || !results.is_empty());
        is_whole.then(|| Self {
            sides,
            scores,
            results,
            is_winner_first,
            date,
            skill: first(Role::Skill),
            neutral: first(Role::Neutral),
        })
    }
}
