//! The numbers that tune the model, each with its range.

use duelab_input::{InputCode, Path, Problem, Problems, record, within};

macro_rules! constants {
    ($($field:ident $key:literal $min:literal..$max:literal,)*) => {
        record! {
            /// The manual gives the meaning of each.
            pub struct Constants { $($field $key: f64),*; }
        }

        impl Constants {
            fn check_ranges(&self, path: &Path, problems: &mut Problems) {
                $(within(self.$field, [f64::from($min), f64::from($max)], &path.key($key), problems);)*
            }
        }
    };
}

constants! {
    first_level "firstLevel" 1..100,
    second_level "secondLevel" 1..100,
    third_level "thirdLevel" 1..100,
    step "step" 0..200,
    low_score "lowScore" -1000..1000,
    high_score "highScore" -1000..1000,
    stay "stay" 0..10000,
    threat "threat" 0..100,
    divergence "divergence" 0..100,
    infamy_limit "infamyLimit" 0..1000,
    infamy_decay "infamyDecay" 0..1000,
    marginal_clout "marginalClout" 0..100,
    lobby_will "lobbyWill" -1000..1000,
    lobby_ideology "lobbyIdeology" 0..100,
    lobby_relations "lobbyRelations" 0..100,
    lobby_stake "lobbyStake" 0..1000,
    lobby_months "lobbyMonths" 1..6000,
    memory_months "memoryMonths" 0..6000,
    play_months "playMonths" 2..120,
    truce_months "truceMonths" 0..6000,
    back_down "backDown" 1..1000,
    war_cost "warCost" 0..90,
    recovery "recovery" 0..100,
    land_share "landShare" 0..90,
    land_infamy "landInfamy" 0..1000,
    subject_infamy "subjectInfamy" 0..1000,
    humiliation_infamy "humiliationInfamy" 0..1000,
    bar_speed "barSpeed" 0..100,
    bar_stay "barStay" 0..10000,
    bar_pact_stay "barPactStay" 0..10000,
    bar_pact_years "barPactYears" 0..500,
}

impl Constants {
    pub(super) fn check(&self, path: &Path, problems: &mut Problems) {
        self.check_ranges(path, problems);
        check_order(self.first_level, self.second_level, &path.key("secondLevel"), problems);
        check_order(self.second_level, self.third_level, &path.key("thirdLevel"), problems);
        check_order(self.low_score, self.high_score, &path.key("highScore"), problems);
    }
}

fn check_order(min: f64, max: f64, path: &Path, problems: &mut Problems) {
    if min > max {
        problems.add(Problem::new(InputCode::MinAboveMax).with("min", min).with("max", max).at(path));
    }
}
