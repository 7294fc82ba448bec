//! The figures that a goal is set on: those of a pair, and a class's means against the field.

use super::Measure;
use crate::Field;
use crate::combat::Duel;
use crate::evaluator::Tally;
use crate::side::{BySide, Pair, Side};

/// A side that loses nothing would trade infinitely well.
pub(crate) const BEST_TRADE: f64 = 1000.0;
/// A value below this counts as none, so that nothing is divided by zero.
pub(super) const NEXT_TO_NOTHING: f64 = 1e-9;

/// A pair's figures for its first class, over both seatings, or a battle's for its first side.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Figures {
    pub win_rate: f64,
    /// In percent. Only a battle has it.
    pub any_falls: f64,
    pub duration: f64,
    /// The expected share of its health that each side keeps.
    pub share_kept: BySide<f64>,
    /// Only where both have a cost.
    pub trade: Option<f64>,
    pub timeout: f64,
    /// A bound on the error of the win rate, in points.
    pub error: f64,
}

impl Figures {
    pub fn new(tally: &Tally, duel: Duel) -> Self {
        let share_kept = tally.share_kept(duel);
        let value_lost = |side| Some(duel.fighters[side].given(Field::Cost)? * (1.0 - share_kept[side]).max(0.0));
        Self {
            win_rate: tally.win_rate(),
            any_falls: 0.0,
            duration: duel.rules.time(tally.rows),
            share_kept,
            trade: value_lost(Side::A).zip(value_lost(Side::B)).map(|(lost, destroyed)| trade(lost, destroyed)),
            timeout: tally.timeout,
            error: (100.0 * tally.error).min(100.0),
        }
    }

    /// The same figures for the second class.
    pub fn swapped(self) -> Self {
        let trade = self.trade.map(f64::recip);
        Self { win_rate: 100.0 - self.win_rate, share_kept: self.share_kept.swapped(), trade, ..self }
    }

    pub fn hp_edge(&self) -> f64 {
        self.share_kept.a - self.share_kept.b
    }

    pub fn get(&self, measure: Measure) -> f64 {
        match measure {
            Measure::WinRate => self.win_rate,
            Measure::Duration => self.duration,
            Measure::HpEdge => self.hp_edge(),
            // A checked goal asks for no trade where there is none.
            Measure::Trade => self.trade.unwrap_or(1.0),
            Measure::Timeout => self.timeout,
            Measure::AnyFalls => self.any_falls,
        }
    }
}

fn trade(lost: f64, destroyed: f64) -> f64 {
    if lost + destroyed < NEXT_TO_NOTHING { 1.0 } else { (destroyed / lost).clamp(1.0 / BEST_TRADE, BEST_TRADE) }
}

/// The figures of one class against the opponents that it has met.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub opponents: usize,
    sums: Figures,
    /// Trades are ratios, so their mean is geometric.
    log_trades: f64,
    trades: usize,
}

impl Record {
    #[inline]
    fn add(&mut self, figures: &Figures, log_trade: Option<f64>) {
        self.opponents += 1;
        self.sums.win_rate += figures.win_rate;
        self.sums.duration += figures.duration;
        self.sums.share_kept.a += figures.share_kept.a;
        self.sums.share_kept.b += figures.share_kept.b;
        self.sums.timeout += figures.timeout;
        self.sums.error += figures.error;
        self.log_trades += log_trade.unwrap_or(0.0);
        self.trades += usize::from(log_trade.is_some());
    }

    /// A class that has met nobody counts as even.
    pub fn mean(&self) -> Figures {
        if self.opponents == 0 {
            return Figures { win_rate: 50.0, ..Figures::default() };
        }
        let mean = |sum: f64| sum / self.opponents as f64;
        Figures {
            win_rate: mean(self.sums.win_rate),
            any_falls: 0.0,
            duration: mean(self.sums.duration),
            share_kept: self.sums.share_kept.map(mean),
            trade: (self.trades > 0).then(|| libm::exp(self.log_trades / self.trades as f64)),
            timeout: mean(self.sums.timeout),
            error: mean(self.sums.error),
        }
    }
}

/// A record for each class of a roster.
#[derive(Clone, Debug)]
pub(crate) struct Records(pub Vec<Record>);

impl Records {
    pub fn new(classes: usize) -> Self {
        Self(vec![Record::default(); classes])
    }

    #[inline]
    pub fn add(&mut self, pair: Pair, figures: &Figures) {
        let log_trade = figures.trade.map(libm::log);
        self.0[pair.a].add(figures, log_trade);
        self.0[pair.b].add(&figures.swapped(), log_trade.map(|log| -log));
    }

    /// Of all the fights, once each class has met as many opponents.
    pub fn mean_duration(&self) -> f64 {
        self.0.iter().map(|record| record.mean().duration).sum::<f64>() / self.0.len() as f64
    }
}
