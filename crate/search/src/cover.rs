//! A proof that fewer changes can't do. A residual that only two groups move needs a change in one of them, so the
//! changed groups cover every such residual that is missed.

use crate::{Band, Owners};

/// The search for a smaller cover gives up after this many branches, and then proves nothing.
const MOST_BRANCHES: usize = 2000;
/// An estimate this near to its target may not be a miss.
const BENEFIT_OF_DOUBT: f64 = 1.05;

#[derive(Clone, Copy, PartialEq)]
struct Link {
    first: usize,
    second: usize,
}

impl Link {
    fn other_end(self, group: usize) -> Option<usize> {
        (self.first == group).then_some(self.second).or((self.second == group).then_some(self.first))
    }
}

/// The pairs of groups whose residuals are missed.
pub(crate) struct MissedLinks(Vec<Link>);

impl MissedLinks {
    /// It leaves out the links of the groups that `changes_anyway` picks.
    pub fn new(bands: &[Band], residuals: &[f64], changes_anyway: impl Fn(usize) -> bool) -> Self {
        let mut links = Vec::new();
        for (band, &residual) in bands.iter().zip(residuals) {
            let Owners::Two(first, second) = band.owners else { continue };
            let is_missed = band.excess(residual).abs() > BENEFIT_OF_DOUBT * band.slack;
            if is_missed && !changes_anyway(first) && !changes_anyway(second) {
                links.push(Link { first, second });
            }
        }
        links.dedup();
        Self(links)
    }

    /// Whether it is sure that at least `count` groups must change.
    pub fn need(&self, count: usize) -> bool {
        count == 0 || !may_be_covered(&self.0, count - 1, &mut { MOST_BRANCHES })
    }
}

fn may_be_covered(links: &[Link], most: usize, branches_left: &mut usize) -> bool {
    if links.len() <= most || *branches_left == 0 {
        return true;
    }
    *branches_left -= 1;
    let mut counts = vec![0; links.iter().map(|link| link.first.max(link.second) + 1).max().unwrap_or(0)];
    for link in links {
        counts[link.first] += 1;
        counts[link.second] += 1;
    }
    let busiest = (0..counts.len()).max_by_key(|&group| counts[group]).unwrap_or(0);
    if most * counts[busiest] < links.len() {
        return false;
    }
    // Either the busiest group changes, or all those that it is linked to do.
    let neighbours: Vec<usize> = links.iter().filter_map(|link| link.other_end(busiest)).collect();
    [vec![busiest], neighbours].iter().filter(|chosen| chosen.len() <= most).any(|chosen| {
        let is_left = |link: &&Link| !chosen.contains(&link.first) && !chosen.contains(&link.second);
        let left: Vec<Link> = links.iter().filter(is_left).copied().collect();
        may_be_covered(&left, most - chosen.len(), branches_left)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn links(ends: &[[usize; 2]]) -> MissedLinks {
        MissedLinks(ends.iter().map(|&[first, second]| Link { first, second }).collect())
    }

    #[test]
    fn a_star_needs_one_change_and_a_ring_of_five_needs_three() {
        let star = links(&[[0, 1], [0, 2], [0, 3]]);
        assert!(star.need(1) && !star.need(2));
        let ring = links(&[[0, 1], [1, 2], [2, 3], [3, 4], [0, 4]]);
        assert!(ring.need(3) && !ring.need(4));
    }
}
