//! The exact distributions of a fight's length and of the health that it leaves.

use duelab_input::Problem;

use crate::odds::Referee;
use crate::pass::TooLarge;
use crate::simd::Real;
use crate::{Odds, Roster, Ties, output};

const MOST_BINS: usize = 40;

output! {
    pub struct Outlook {
        pub odds: Odds,
        /// By duration in rows: the chances that the first wins, that the second does, and that both fall.
        pub lengths: Vec<Endings>,
        /// Bin `i` holds the chances that each fighter ends with more than `i` and at most `i + 1` times `binWidth` health.
        pub health: Vec<HealthBin>,
        pub bin_width: f64,
    }
}

output! {
    pub struct Endings {
        pub win: f64,
        pub loss: f64,
        pub double_ko: f64,
    }
}

output! {
    pub struct HealthBin {
        pub a: f64,
        pub b: f64,
    }
}

impl Outlook {
    /// `bin_width` is in units here, and doubles when overheal needs more room.
    fn count(&mut self, side: usize, hp: i64, chance: f64) {
        while (hp - 1) as f64 >= self.bin_width * MOST_BINS as f64 {
            self.health = self
                .health
                .chunks(2)
                .map(|bins| HealthBin { a: bins.iter().map(|bin| bin.a).sum(), b: bins.iter().map(|bin| bin.b).sum() })
                .collect();
            self.bin_width *= 2.0;
        }
        let bin = ((hp - 1) as f64 / self.bin_width) as usize;
        self.health.resize(self.health.len().max(bin + 1), HealthBin::default());
        let bin = &mut self.health[bin];
        *(if side == 0 { &mut bin.a } else { &mut bin.b }) += chance;
    }
}

impl Roster {
    /// Of the first class against the second.
    pub fn outlook(&self) -> Result<Outlook, Problem> {
        let [a, b] = self.pair([0, 1]);
        let rules = &self.rules;
        let mut widths = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * f64::from(10_u32.pow(power))));
        let bin_width = widths.find(|width| width * 25.0 >= a.hp.max(b.hp) as f64).unwrap_or(1.0);
        let mut outlook =
            Outlook { odds: self.odds()?, lengths: vec![Endings::default()], health: Vec::new(), bin_width };
        let mut referee = Referee::default();
        let first_wins_ties = rules.ties == Ties::First;
        referee.start([a, b], rules);
        let Referee { passes, scratch } = &mut referee;
        let mut alive = [1.0; 2];
        for row in 1..=rules.turns {
            let spared: Vec<(i64, f64)> = passes[0].window().filter(|_| first_wins_ties).collect();
            for (pass, pair) in passes.iter_mut().zip([[a, b], [b, a]]) {
                pass.advance(pair, rules, scratch).map_err(|TooLarge| self.too_large([0, 1]))?;
            }
            let now = [0, 1].map(|side| passes[side].levels[row].alive);
            let falls = [alive[0] - now[0], alive[1] - now[1]];
            let double_ko = if first_wins_ties { 0.0 } else { falls[0] * falls[1] };
            outlook.lengths.push(Endings { win: falls[1] * alive[0] - double_ko, loss: falls[0] * now[1], double_ko });
            for side in (0..2).filter(|side| falls[1 - side] > f64::NEGLIGIBLE) {
                if side == 0 && first_wins_ties {
                    let healed = |hp: i64| (hp + passes[0].last_heal).min(if rules.overheal { i64::MAX } else { a.hp });
                    spared.iter().for_each(|&(hp, chance)| outlook.count(0, healed(hp), chance * falls[1]));
                } else {
                    passes[side].window().for_each(|(hp, chance)| outlook.count(side, hp, chance * falls[1 - side]));
                }
            }
            alive = now;
            if alive[0] * alive[1] <= f64::NEGLIGIBLE {
                break;
            }
        }
        for side in (0..2).filter(|_| alive[0] * alive[1] > f64::NEGLIGIBLE) {
            passes[side].window().for_each(|(hp, chance)| outlook.count(side, hp, chance * alive[1 - side]));
        }
        outlook.bin_width /= rules.scale;
        Ok(outlook)
    }
}
