use duelab_rating::{ClassRatings, rate_classes};
use duelab_search::Random;

use super::*;

/// A game whose truth is known. Strengths are in Elo points.
struct Ladder {
    strengths: &'static [f64],
    players: usize,
    matches: usize,
    /// How often a player picks its usual class. The best players have the first as theirs.
    loyalty: f64,
    /// The lead that each class has over the next, on top of their strengths.
    twist: f64,
}

const LADDER: Ladder =
    Ladder { strengths: &[-60.0, 0.0, 60.0], players: 200, matches: 12_000, loyalty: 0.7, twist: 0.0 };

impl Ladder {
    fn rate(&self, seed: u64) -> ClassRatings {
        let mut random = Random::new(seed);
        let count = self.strengths.len();
        let mut skills: Vec<f64> = (0..self.players).map(|_| 200.0 * random.normal()).collect();
        skills.sort_by(|one, other| other.total_cmp(one));
        let mut text = String::from("player1,class1,player2,class2,winner\n");
        for _ in 0..self.matches {
            let a = random.below(self.players);
            let b = (a + 1 + random.below(self.players - 1)) % self.players;
            let mut pick = |player: usize| {
                if random.chance(self.loyalty) { player * count / self.players } else { random.below(count) }
            };
            let [class_a, class_b] = [pick(a), pick(b)];
            let twist = self.twist
                * (f64::from((class_a + 1) % count == class_b) - f64::from((class_b + 1) % count == class_a));
            let chance = chance(skills[a] + self.strengths[class_a] + twist, skills[b] + self.strengths[class_b]);
            text += &format!("P{a},{class_a},P{b},{class_b},P{}\n", if random.chance(chance) { a } else { b });
        }
        let log = read(&text);
        finish(|meter| async move { rate_classes(&log, &RateOptions::default(), &meter).await }).unwrap()
    }

    /// Over some seeds: the mean ratio of the ratings to the truth, and the root mean square of their errors in deviations.
    fn scale_and_spread(&self, seeds: u64) -> [f64; 2] {
        let classes: Vec<_> = (0..seeds).flat_map(|seed| self.rate(seed).classes).collect();
        let truths: Vec<f64> =
            classes.iter().map(|class| self.strengths[class.name.parse::<usize>().unwrap()]).collect();
        let pairs = || classes.iter().zip(&truths);
        let scale = pairs().map(|(class, truth)| class.rating * truth).sum::<f64>()
            / truths.iter().map(|truth| truth * truth).sum::<f64>();
        let squares: f64 = pairs().map(|(class, truth)| ((class.rating - truth) / class.deviation).powi(2)).sum();
        [scale, (squares / classes.len() as f64).sqrt()]
    }
}

#[test]
fn raw_win_rates_are_backwards_when_good_players_favour_weak_classes() {
    let rated = LADDER.rate(1);
    assert_eq!(rated.classes.iter().map(|class| class.name.as_str()).collect::<Vec<_>>(), ["2", "1", "0"]);
    assert!(rated.classes.is_sorted_by(|one, next| one.raw_win_rate < next.raw_win_rate));
    assert_near(rated.classes[0].win_rate, 50.0 * (chance(60.0, 0.0) + chance(60.0, -60.0)), 2.0);
    assert_near(rated.classes.iter().map(|class| class.rating).sum(), 0.0, 1e-9);
    assert_eq!(rated.notes, []);
}

#[test]
fn ratings_are_unbiased_and_their_error_bars_true_however_few_games_each_player_has() {
    for players in [100, 1000, 4000] {
        let [scale, spread] = Ladder { players, ..LADDER }.scale_and_spread(20);
        assert!((0.9..1.1).contains(&scale) && (0.7..1.4).contains(&spread), "{players}: {scale}, {spread}");
    }
}

#[test]
fn the_matrix_shows_a_circle_of_counters() {
    let rated = Ladder { strengths: &[0.0; 3], twist: 150.0, ..LADDER }.rate(2);
    let place = |name: &str| rated.classes.iter().position(|class| class.name == name).unwrap();
    for (class, prey) in [("0", "1"), ("1", "2"), ("2", "0")] {
        let matchup = &rated.matrix[place(class)][place(prey)];
        assert_near(matchup.win_rate, 100.0 * chance(150.0, 0.0), 3.0 * matchup.error);
        assert_near(matchup.win_rate + rated.matrix[place(prey)][place(class)].win_rate, 100.0, 1e-9);
        assert!(matchup.error < 3.0);
    }
}

#[test]
fn players_who_never_change_class_leave_it_unknown() {
    let rated = Ladder { loyalty: 1.0, ..LADDER }.rate(3);
    assert_eq!(places(&rated.notes), ["few-switch"]);
    assert!(rated.classes.iter().all(|class| class.deviation > 100.0));
}

#[test]
fn a_mirror_match_is_a_game_and_no_part_of_the_raw_win_rate() {
    let log = read("a,class a,b,class b,result\nAna,Mage,Ben,Mage,1\nAna,Mage,Ben,Monk,1\nAna,Mage,Ben,,0");
    let rated = finish(|meter| async move { rate_classes(&log, &RateOptions::default(), &meter).await }).unwrap();
    let figures: Vec<_> = rated.classes.iter().map(|class| (class.games, class.raw_win_rate)).collect();
    assert_eq!(figures, [(2, 100.0), (1, 0.0)]);
    assert_eq!(places(&rated.notes), ["without-classes"]);
}
