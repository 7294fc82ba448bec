use duelab_input::{Path, Problem, Problems, choice, output, record};

use crate::{Automaton, RuleCode, Seat, Turn};

const HIGHEST_LIMIT: f64 = 40.0;
const MOST_CARDS: usize = 52;

record! {
    pub struct Settings {
        ;
        /// A higher score loses at once. It is 21 unless given.
        limit "limit": f64,
        /// Each is as likely as the others, and may be repeated. They are 1 to 10 unless given.
        cards "cards": Vec<f64>,
    }
}

choice! {
    pub enum Action { Stand "stand", Hit "hit", }
}

output! {
    /// What a player knows when it must decide.
    #[derive(Copy, Eq, Hash)]
    pub struct Situation {
        pub me: i32,
        pub opponent: i32,
        pub opponent_stood: bool,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub scores: [u8; 2],
    pub stood: [bool; 2],
    pub mover: Seat,
    /// The mover has asked for a card, which is yet to come.
    pub is_drawing: bool,
}

impl State {
    pub fn situation(&self) -> Situation {
        let me = self.mover;
        let other = !self.mover;
        Situation { me: self.scores[me].into(), opponent: self.scores[other].into(), opponent_stood: self.stood[other] }
    }
}

pub(super) struct Blackjack {
    pub limit: u8,
    pub cards: Vec<u8>,
}

impl Blackjack {
    pub fn new(settings: &Settings) -> Result<Self, Problems> {
        let is_score = |value: f64| value.fract() == 0.0 && (1.0..=HIGHEST_LIMIT).contains(&value);
        let limit = settings.limit.unwrap_or(21.0);
        let mut problems = Problems::default();
        let cards = settings.cards.clone().unwrap_or_else(|| (1..=10).map(f64::from).collect());
        if !is_score(limit) {
            problems.add(Problem::new(RuleCode::BadLimit).with("max", HIGHEST_LIMIT).at(&Path::Root.key("limit")));
        }
        if !(1..=MOST_CARDS).contains(&cards.len()) || !cards.iter().all(|&card| is_score(card)) {
            problems.add(
                Problem::new(RuleCode::BadCards)
                    .with("count", MOST_CARDS)
                    .with("max", HIGHEST_LIMIT)
                    .at(&Path::Root.key("cards")),
            );
        }
        problems.or(Self { limit: limit as u8, cards: cards.into_iter().map(|card| card as u8).collect() })
    }
}

impl Automaton for Blackjack {
    type State = State;
    type Payoff = f64;

    fn start(&self) -> State {
        State { scores: [0; 2], stood: [false; 2], mover: Seat::First, is_drawing: false }
    }

    fn turn(&self, state: &State) -> Turn<f64> {
        let [first, second] = state.scores.map(|score| if score > self.limit { -1 } else { i32::from(score) });
        match state {
            State { is_drawing: true, .. } => Turn::Chance,
            _ if first.min(second) >= 0 && state.stood != [true; 2] => Turn::Player(state.mover),
            _ => Turn::Final([first - second, second - first].map(|lead| lead.signum().into())),
        }
    }

    fn actions(&self, state: &State) -> usize {
        if state.is_drawing { self.cards.len() } else { Action::ALL.len() }
    }

    fn next(&self, state: &State, action: usize) -> Option<State> {
        let mut next = State { is_drawing: false, ..*state };
        if state.is_drawing {
            next.scores[state.mover as usize] += self.cards[action];
        } else if Action::ALL[action] == Action::Hit {
            return Some(State { is_drawing: true, ..next });
        } else {
            next.stood[state.mover as usize] = true;
        }
        next.mover = if state.stood[!state.mover] { state.mover } else { !state.mover };
        Some(next)
    }

    fn chance(&self, _: &State, _: usize) -> f64 {
        1.0 / self.cards.len() as f64
    }
}
