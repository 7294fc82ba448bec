//! The best pairing of a field, as a perfect matching of least weight.

use std::ops::Range;

use integer_blossom::min_weight_perfect_matching;

/// A field of up to this many is matched as a whole. That takes the square of its size in memory.
const LARGEST_EXACT_FIELD: usize = 1000;
/// A larger field is cut into groups of this many neighbours in rating. It is even.
const GROUP_SIZE: usize = 64;

/// The cost of the widest gap of a field. Each of the next three outweighs all that the lesser costs could save.
const WIDEST_GAP_COST: f64 = (1 << 28) as f64;
const REPEAT_COST: i64 = 1 << 37;
const OTHER_POOL_COST: i64 = 1 << 51;
const EXTRA_BYE_COST: i64 = 1 << 56;
/// Repeats are counted from the pair that has met least, and up to this many.
const MOST_REPEATS: i64 = 31;
/// Of pairings with one total gap, that in which nobody reaches far is the fairest. A reach costs its square, up to this.
const LONGEST_REACH: usize = 8;

pub(crate) struct Entrant<'a> {
    pub name: &'a str,
    pub rating: f64,
    /// One without a pool may meet anyone.
    pub pool: Option<usize>,
    /// How many times it has sat out.
    pub byes: usize,
}

impl Entrant<'_> {
    pub fn is_apart_from(&self, other: &Self) -> bool {
        self.pool.zip(other.pool).is_some_and(|(own, theirs)| own != theirs)
    }
}

/// Two entrants, by their places.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub ahead: usize,
    pub behind: usize,
}

impl Pair {
    pub fn of(one: usize, other: usize) -> Self {
        Self { ahead: one.min(other), behind: one.max(other) }
    }
}

/// The entrants, the best first, and whom each has met.
pub(super) struct Field<'a> {
    pub entrants: &'a [Entrant<'a>],
    /// For each place, the places behind it that it has met, once for each time.
    pub opponents: Vec<Vec<u32>>,
}

impl Field<'_> {
    /// An entrant who is in no pair sits out.
    pub fn best_pairs(&self) -> Vec<Pair> {
        self.groups().into_iter().flat_map(|group| self.best_pairs_in(group)).collect()
    }

    pub fn have_met(&self, pair: Pair) -> bool {
        self.opponents[pair.ahead].contains(&(pair.behind as u32))
    }

    /// In an odd field, one group has one entrant more: the last that holds somebody who is due to sit out.
    fn groups(&self) -> Vec<Range<usize>> {
        let count = self.entrants.len();
        let size = if count <= LARGEST_EXACT_FIELD { LARGEST_EXACT_FIELD } else { GROUP_SIZE };
        let due = (0..count).rev().min_by_key(|&place| self.entrants[place].byes).filter(|_| count % 2 == 1);
        let mut groups = Vec::new();
        let mut start = 0;
        while start < count {
            let has_bye = due.is_some_and(|due| (start..=start + size).contains(&due));
            let end = count.min(start + size + usize::from(has_bye));
            groups.push(start..end);
            start = end;
        }
        groups
    }

    fn best_pairs_in(&self, group: Range<usize>) -> Vec<Pair> {
        let neighbours = group.clone().step_by(2).map(|ahead| Pair { ahead, behind: ahead + 1 });
        let is_sound =
            |pair: Pair| !self.have_met(pair) && !self.entrants[pair.ahead].is_apart_from(&self.entrants[pair.behind]);
        if group.len().is_multiple_of(2) && neighbours.clone().all(is_sound) {
            return neighbours.collect();
        }
        // Whoever is matched with one more entrant, who does not exist, sits out.
        let size = group.len().next_multiple_of(2);
        let mut costs = self.costs(group.clone(), size);
        discount(&mut costs, size);
        let mates = min_weight_perfect_matching(&costs, size);
        let pairs = mates.into_iter().enumerate().filter(|&(own, mate)| own < mate && mate < group.len());
        pairs.map(|(own, mate)| Pair::of(group.start + own, group.start + mate)).collect()
    }

    fn repeat_costs(&self, group: Range<usize>, size: usize) -> Vec<i64> {
        let mut meetings = vec![0; size * size];
        for (ahead, row) in group.clone().zip(meetings.chunks_mut(size)) {
            let met = self.opponents[ahead].iter().map(|&behind| behind as usize);
            met.filter(|behind| group.contains(behind)).for_each(|behind| row[behind - group.start] += 1);
        }
        let rows = meetings.chunks(size).zip(1..group.len());
        let fewest = rows.flat_map(|(row, first)| &row[first..group.len()]).copied().min().unwrap_or(0);
        meetings.into_iter().map(|count: i64| REPEAT_COST * (count - fewest).clamp(0, MOST_REPEATS)).collect()
    }

    /// The upper half of a matrix, row after row.
    fn costs(&self, group: Range<usize>, size: usize) -> Vec<i64> {
        let entrants = &self.entrants[group.clone()];
        let top = entrants[0].rating;
        let span = (top - entrants[entrants.len() - 1].rating).max(f64::MIN_POSITIVE);
        let depths: Vec<i64> =
            entrants.iter().map(|own| ((top - own.rating) / span * WIDEST_GAP_COST) as i64).collect();
        let fewest_byes = entrants.iter().map(|entrant| entrant.byes).min().unwrap_or(0);
        let reach_cost = |places: usize| places.min(LONGEST_REACH).pow(2) as i64;
        let mut costs = self.repeat_costs(group, size);
        for (ahead, (entrant, row)) in entrants.iter().zip(costs.chunks_mut(size)).enumerate() {
            for (behind, other) in entrants.iter().enumerate().skip(ahead + 1) {
                row[behind] += depths[behind] - depths[ahead]
                    + reach_cost(behind - ahead)
                    + OTHER_POOL_COST * i64::from(entrant.is_apart_from(other));
            }
            if let Some(sitting_out) = row.get_mut(entrants.len()) {
                // Somebody sits out anyway. The base keeps that from being everyone's cheapest choice, for `discount`.
                let base = WIDEST_GAP_COST as i64;
                *sitting_out =
                    base + EXTRA_BYE_COST * i64::from(entrant.byes > fewest_byes) + reach_cost(entrants.len() - ahead);
            }
        }
        costs
    }
}

/// Takes as much as it can off all the costs of each entrant in turn. Every pairing gets cheaper by the same amount, so
/// the best stays the best. But most entrants then have a partner at no cost, which the search finds at once.
fn discount(costs: &mut [i64], size: usize) {
    let cells_of =
        |own: usize| (0..own).map(move |other| other * size + own).chain(own * size + own + 1..(own + 1) * size);
    for own in 0..size {
        let least = cells_of(own).map(|cell| costs[cell]).min().unwrap_or(0);
        cells_of(own).for_each(|cell| costs[cell] -= least);
    }
}
