//! The rules of one table.

use duelab_input::{InputCode, Path, Problem, Problems, output, record, within};

record! {
    pub struct HouseRulesInput {
        ;
        decks "decks": f64,
        dealer_hits_soft17 "dealerHitsSoft17": bool,
        double_after_split "doubleAfterSplit": bool,
        max_hands "maxHands": f64,
        resplit_aces "resplitAces": bool,
        /// Late, which is after the dealer has peeked.
        surrender "surrender": bool,
        /// What a blackjack wins.
        payout "payout": f64,
    }
}

output! {
    #[derive(Copy)]
    pub struct HouseRules {
        pub decks: u8,
        pub dealer_hits_soft17: bool,
        pub double_after_split: bool,
        pub max_hands: u8,
        pub resplit_aces: bool,
        pub surrender: bool,
        pub payout: f64,
    }
}

impl HouseRules {
    pub fn new(input: &HouseRulesInput) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let path = Path::Root.key("rules");
        let mut whole = |key: &str, value: f64, range: [f64; 2]| {
            if value.fract() != 0.0 {
                problems.add(Problem::new(InputCode::NotWhole).with("found", value).at(&path.key(key)));
            }
            within(value, range, &path.key(key), &mut problems) as u8
        };
        let rules = Self {
            decks: whole("decks", input.decks.unwrap_or(6.0), [1.0, 8.0]),
            max_hands: whole("maxHands", input.max_hands.unwrap_or(4.0), [1.0, 4.0]),
            dealer_hits_soft17: input.dealer_hits_soft17.unwrap_or(false),
            double_after_split: input.double_after_split.unwrap_or(true),
            resplit_aces: input.resplit_aces.unwrap_or(false),
            surrender: input.surrender.unwrap_or(false),
            payout: within(input.payout.unwrap_or(1.5), [0.0, 10.0], &path.key("payout"), &mut problems),
        };
        problems.or(rules)
    }
}
