//! From a painted grid back to a few rules.
//!
//! Each rule is a rectangle of scores, cut by how the two compare. The one that covers the most cells comes first.

use duelab_input::{Problems, choice, lines};

use super::tokens::{Token, spell};
use super::{Action, Situation, Table};

choice! {
    pub enum Language { En "en", Fr "fr", }
}

/// The comments that mark a painted rule.
const PAINTED: [&str; 2] = ["# painted", "# peint"];

/// Each sign, and whether it holds when the player is behind, level, or ahead.
const RELATIONS: [(&str, [bool; 3]); 6] = [
    ("", [true; 3]),
    ("<", [true, false, false]),
    ("<=", [true, true, false]),
    ("=", [false, true, false]),
    (">=", [false, true, true]),
    (">", [false, false, true]),
];

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Wanted,
    Free,
    Barred,
}

#[derive(Clone, Copy)]
struct Region {
    stood: Option<bool>,
    relation: usize,
    /// The least and the most of the player's score, then of the opponent's.
    ends: [i32; 4],
}

impl Region {
    fn holds(&self, &Situation { me, opponent, opponent_stood }: &Situation) -> bool {
        let [low, high, left, right] = self.ends;
        self.stood.is_none_or(|stood| stood == opponent_stood)
            && RELATIONS[self.relation].1[(me.cmp(&opponent) as i8 + 1) as usize]
            && (low..=high).contains(&me)
            && (left..=right).contains(&opponent)
    }

    fn rule(&self, action: Action, limit: i32, language: Language) -> String {
        let word = |token| spell(token, language == Language::Fr);
        let mut parts = Vec::new();
        parts.extend(self.stood.map(|stood| {
            if stood {
                word(Token::OpponentStood).into()
            } else {
                [word(Token::Not), word(Token::OpponentStood)].join(" ")
            }
        }));
        parts.extend(
            (self.relation > 0).then(|| [word(Token::Me), RELATIONS[self.relation].0, word(Token::Opponent)].join(" ")),
        );
        for (name, ends) in [Token::Me, Token::Opponent].map(word).into_iter().zip(self.ends.chunks(2)) {
            if ends[0] == ends[1] {
                parts.push(format!("{name} = {}", ends[0]));
            } else {
                parts.extend((ends[0] > 0).then(|| format!("{name} >= {}", ends[0])));
                parts.extend((ends[1] < limit).then(|| format!("{name} <= {}", ends[1])));
            }
        }
        parts.extend(parts.is_empty().then(|| format!("{} >= 0", word(Token::Me))));
        format!("{} {} {}", verb(action, language), word(Token::If), parts.join(&format!(" {} ", word(Token::And))))
    }
}

fn verb(action: Action, language: Language) -> &'static str {
    spell(if action == Action::Hit { Token::Hit } else { Token::Stand }, language == Language::Fr)
}

impl Table {
    /// The rectangle with the most wanted cells and no barred one, and how many it has.
    fn best_rectangle(&self, needs: &[Need], mut region: Region) -> (i32, Region) {
        const BARRED: i32 = -10_000;
        let size = usize::from(self.game.limit) + 1;
        let mut grid = vec![0; size * size];
        let mut most = 0;
        for (situation, need) in self
            .situations
            .iter()
            .zip(needs)
            .filter(|(situation, need)| **need != Need::Free && region.holds(situation))
        {
            grid[situation.me as usize * size + situation.opponent as usize] +=
                if *need == Need::Wanted { 1 } else { BARRED };
        }
        for low in (0..size).filter(|low| grid[low * size..][..size].iter().any(|&cell| cell > 0)) {
            let mut columns = vec![0; size];
            for high in low..size {
                let mut left = 0;
                let mut sum = 0;
                for (right, column) in columns.iter_mut().enumerate() {
                    *column += grid[high * size + right];
                    (left, sum) = if sum > 0 { (left, sum + *column) } else { (right, *column) };
                    if sum > most {
                        (most, region.ends) = (sum, [low, high, left, right].map(|end| end as i32));
                    }
                }
            }
        }
        (most, region)
    }

    /// Rules that match every wanted situation and no barred one.
    fn cover(&self, mut needs: Vec<Need>, action: Action, language: Language) -> Vec<String> {
        let limit = i32::from(self.game.limit);
        let mut rules = Vec::new();
        let whole = [0, limit, 0, limit];
        while needs.contains(&Need::Wanted) {
            let shapes = [None, Some(false), Some(true)]
                .into_iter()
                .flat_map(|stood| (0..RELATIONS.len()).map(move |relation| Region { stood, relation, ends: whole }));
            let best = shapes
                .map(|shape| self.best_rectangle(&needs, shape))
                .reduce(|best, other| if other.0 > best.0 { other } else { best });
            let Some((_, mut region)) = best else { break };
            // A bound that excludes nothing barred need not be written.
            for (index, end) in whole.into_iter().enumerate() {
                let mut wider = region;
                wider.ends[index] = end;
                if !self
                    .situations
                    .iter()
                    .zip(&needs)
                    .any(|(situation, need)| *need == Need::Barred && wider.holds(situation))
                {
                    region = wider;
                }
            }
            needs
                .iter_mut()
                .zip(&self.situations)
                .filter(|(_, situation)| region.holds(situation))
                .for_each(|(need, _)| *need = Need::Free);
            rules.push(region.rule(action, limit, language));
        }
        rules
    }

    /// A whole strategy without overlaps. Where an action is missing, either will do.
    pub fn write(&self, actions: &[Option<Action>], language: Language) -> String {
        let written = [(Action::Hit, Action::Stand), (Action::Stand, Action::Hit)].map(|(action, fallback)| {
            let needs = actions
                .iter()
                .map(|own| own.map_or(Need::Free, |own| if own == action { Need::Wanted } else { Need::Barred }));
            let mut rules = self.cover(needs.collect(), action, language);
            rules.push([spell(Token::Otherwise, language == Language::Fr), verb(fallback, language)].join(" "));
            rules
        });
        written[usize::from(written[1].len() < written[0].len())].join("\n") + "\n"
    }

    /// Gives some situations an action. The typed rules stay as they are, under painted ones that make the exceptions.
    pub fn paint(&self, text: &str, cells: &[usize], action: Action, language: Language) -> Result<String, Problems> {
        let typed: Vec<&str> = lines(text)
            .map(|(_, line)| line)
            .filter(|line| !PAINTED.iter().any(|mark| line.trim_end().ends_with(mark)))
            .collect();
        let mut wanted = self.check(text)?.actions;
        let typed = typed.join("\n");
        let beneath = self.check(&typed)?.actions;
        wanted
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| cells.contains(index))
            .for_each(|(_, own)| *own = Some(action));
        let mut painted = String::new();
        for &action in Action::ALL {
            let need = |(own, beneath): (&Option<Action>, &Option<Action>)| match own {
                _ if *own != Some(action) => Need::Barred,
                _ if own == beneath => Need::Free,
                _ => Need::Wanted,
            };
            for rule in self.cover(wanted.iter().zip(&beneath).map(need).collect(), action, language) {
                painted += &format!("{rule}  {}\n", PAINTED[language as usize]);
            }
        }
        Ok(painted + &typed)
    }
}
