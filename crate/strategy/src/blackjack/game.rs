//! The rules of the game, as an automaton.

use std::cmp::Ordering;

use duelab_input::{Path, Problem, Problems, choice, output, record};

use crate::automaton::{Automaton, Turn};
use crate::code::RuleCode;
use crate::seat::{BySeat, Seat};

const DEFAULT_LIMIT: f64 = 21.0;
const HIGHEST_DEFAULT_CARD: u8 = 10;
const MAX_LIMIT: f64 = 40.0;
const MAX_CARDS: usize = 52;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub scores: BySeat<u8>,
    pub has_stood: BySeat<bool>,
    pub mover: Seat,
    /// The mover has asked for a card, which is yet to come.
    pub is_drawing: bool,
}

impl State {
    pub fn situation(&self) -> Situation {
        let opponent = self.mover.other();
        Situation {
            me: self.scores[self.mover].into(),
            opponent: self.scores[opponent].into(),
            opponent_stood: self.has_stood[opponent],
        }
    }

    /// The players alternate until one has stood, and then the other goes on alone.
    fn with_turn_passed(mut self) -> Self {
        if !self.has_stood[self.mover.other()] {
            self.mover = self.mover.other();
        }
        self
    }
}

pub(super) struct Blackjack {
    pub limit: u8,
    pub cards: Vec<u8>,
}

impl Blackjack {
    pub fn new(settings: &Settings) -> Result<Self, Problems> {
        let limit = settings.limit.unwrap_or(DEFAULT_LIMIT);
        let cards = settings.cards.clone().unwrap_or_else(|| (1..=HIGHEST_DEFAULT_CARD).map(f64::from).collect());
        let is_score = |value: f64| value.fract() == 0.0 && (1.0..=MAX_LIMIT).contains(&value);
        let mut problems = Problems::default();
        if !is_score(limit) {
            problems.add(Problem::new(RuleCode::BadLimit).with("max", MAX_LIMIT).at(&Path::Root.key("limit")));
        }
        if !(1..=MAX_CARDS).contains(&cards.len()) || !cards.iter().all(|&card| is_score(card)) {
            let problem = Problem::new(RuleCode::BadCards).with("count", MAX_CARDS).with("max", MAX_LIMIT);
            problems.add(problem.at(&Path::Root.key("cards")));
        }
        problems.or(Self { limit: limit as u8, cards: cards.into_iter().map(|card| card as u8).collect() })
    }
}

fn won_by(winner: Seat) -> Turn<f64> {
    Turn::Final(BySeat::seated(winner, 1.0, -1.0))
}

/// When a player moves, an action is an [`Action`]. When chance does, it is the index of a card.
impl Automaton for Blackjack {
    type State = State;
    type Payoff = f64;

    fn start(&self) -> State {
        State::default()
    }

    fn turn(&self, state: &State) -> Turn<f64> {
        if state.is_drawing {
            return Turn::Chance;
        }
        if let Some(bust) = Seat::BOTH.into_iter().find(|&seat| state.scores[seat] > self.limit) {
            return won_by(bust.other());
        }
        if !(state.has_stood.first && state.has_stood.second) {
            return Turn::Player(state.mover);
        }
        match state.scores.first.cmp(&state.scores.second) {
            Ordering::Greater => won_by(Seat::First),
            Ordering::Less => won_by(Seat::Second),
            Ordering::Equal => Turn::Final(BySeat { first: 0.0, second: 0.0 }),
        }
    }

    fn actions(&self, state: &State) -> usize {
        if state.is_drawing { self.cards.len() } else { Action::ALL.len() }
    }

    fn next(&self, state: &State, action: usize) -> Option<State> {
        let mut next = *state;
        if state.is_drawing {
            next.is_drawing = false;
            next.scores[state.mover] += self.cards[action];
            return Some(next.with_turn_passed());
        }
        Some(match Action::ALL[action] {
            Action::Hit => State { is_drawing: true, ..next },
            Action::Stand => {
                next.has_stood[state.mover] = true;
                next.with_turn_passed()
            }
        })
    }

    fn chance(&self, _: &State, _: usize) -> f64 {
        1.0 / self.cards.len() as f64
    }
}
