//! A scenario that is known to be sound, ready to be played many times.

mod start;

use duelab_input::{InputCode, Path, Problem, Problems, Read, Value, check_version};

use crate::DiplomacyCode;
use crate::act::Order;
use crate::check::{Checker, List, MONTHS, PERCENT, SIGNED};
use crate::condition::{Condition, fact_named};
use crate::fact::Fact;
use crate::rules::{Rules, Weights};
use crate::scenario::ScenarioInput;
use crate::vocabulary::{Attitude, Desire, Event};
use crate::world::{Nation, View};

const VERSION: f64 = 1.0;
const MOST_COUNTRIES: usize = 100;
const MOST_RULES: usize = 200;
const MOST_ACTIONS: usize = 10_000;
const WEIGHTS: [f64; 2] = [-1e6, 1e6];

/// Each list follows that of the same name in the rules.
#[derive(Default)]
pub struct Scenario {
    pub(crate) scenario: ScenarioInput,
    pub(crate) nations: Vec<Nation>,
    pub(crate) views: Vec<View>,
    pub(crate) script: Vec<(u32, Order)>,
    pub(crate) catalysts: Vec<Condition>,
    /// The catalysts of each event.
    pub(crate) answers: Vec<Vec<usize>>,
    /// With the catalyst of each.
    pub(crate) boosts: Vec<(usize, Condition)>,
    pub(crate) terms: Vec<Condition>,
    pub(crate) score: Vec<(Fact, Condition)>,
    /// By desire, then by score.
    pub(crate) attitudes: [[Attitude; 3]; 9],
    /// With what each is about.
    pub(crate) behaviours: Vec<(Option<usize>, Condition)>,
    /// The behaviours of each attitude: in a turn, then about a play.
    pub(crate) habits: Vec<[Vec<usize>; 2]>,
}

fn check_sizes(ScenarioInput { countries, ties, script, rules, .. }: &ScenarioInput) -> Result<(), Problem> {
    let sizes = [
        ("countries", countries.len(), MOST_COUNTRIES),
        ("ties", ties.as_ref().map_or(0, Vec::len), MOST_COUNTRIES * MOST_COUNTRIES),
        ("script", script.as_ref().map_or(0, Vec::len), MOST_ACTIONS),
        ("rules.catalysts", rules.catalysts.len(), MOST_RULES),
        ("rules.boosts", rules.boosts.len(), MOST_RULES),
        ("rules.strategies", rules.strategies.len(), MOST_RULES),
        ("rules.terms", rules.terms.len(), MOST_RULES),
        ("rules.score", rules.score.len(), MOST_RULES),
        ("rules.behaviours", rules.behaviours.len(), MOST_RULES),
        ("rules.ideologies", rules.ideologies.len(), MOST_RULES),
        ("rules.pacts", rules.pacts.len(), MOST_RULES),
        ("rules.journal", rules.journal.len(), MOST_RULES),
    ];
    match sizes.into_iter().find(|(_, size, most)| size > most) {
        Some((key, _, most)) => Err(Problem::new(DiplomacyCode::TooMany).with("max", most).at(&Path::Root.key(key))),
        None => Ok(()),
    }
}

fn check_weights(weights: &Weights, path: &Path, checker: &mut Checker) {
    for (weight, desire) in weights.list().into_iter().zip(Desire::WORDS) {
        checker.number(weight, WEIGHTS, &path.key("weights"), desire);
    }
}

/// Gives what `check` makes of each item of the list `key` of the rules.
fn each<T, U>(items: &[T], key: &str, mut check: impl FnMut(&T, &Path) -> U) -> Vec<U> {
    let rules = Path::Root.key("rules");
    items.iter().enumerate().map(|(index, item)| check(item, &rules.key(key).index(index))).collect()
}

impl Scenario {
    pub fn open(value: &Value) -> Result<Self, Problems> {
        check_version(value, VERSION)?;
        let mut problems = Problems::default();
        let scenario = ScenarioInput::read(value, &Path::Root, &mut problems);
        check_sizes(&scenario)?;
        let mut stage = Self::default();
        let mut checker = Checker::new(&scenario, problems);
        checker.whole(scenario.start.unwrap_or(1.0), [-9999.0, 9999.0], &Path::Root.key("start"));
        stage.read_catalysts(&scenario.rules, &mut checker);
        stage.read_minds(&scenario.rules, &mut checker);
        check_lists(&scenario, &mut checker);
        (stage.nations, stage.views) = start::read(&scenario, &mut checker);
        stage.script = checker.orders(scenario.script.as_deref().unwrap_or_default(), &Path::Root.key("script"));
        let problems = checker.problems;
        problems.or(Self { scenario, ..stage })
    }

    /// The scenario as it was written.
    pub fn input(&self) -> &ScenarioInput {
        &self.scenario
    }

    pub fn country_index(&self, name: &str) -> Result<usize, Problem> {
        let names = List::Countries.names(&self.scenario);
        let index = names.iter().position(|known| *known == name);
        index.ok_or_else(|| duelab_input::unknown(DiplomacyCode::UnknownName, name, &names))
    }

    fn read_catalysts(&mut self, rules: &Rules, checker: &mut Checker) {
        self.catalysts = each(&rules.catalysts, "catalysts", |catalyst, path| {
            checker.number(catalyst.chance, PERCENT, path, "chance");
            checker.number(catalyst.pro, PERCENT, path, "pro");
            checker.number(catalyst.anti, PERCENT, path, "anti");
            checker.number(catalyst.jump, PERCENT, path, "jump");
            checker.number(catalyst.conviction, PERCENT, path, "conviction");
            checker.number(catalyst.cooldown, MONTHS, path, "cooldown");
            checker.condition(catalyst.when.as_ref(), path)
        });
        self.answers = vec![Vec::new(); Event::ALL.len()];
        for (index, catalyst) in rules.catalysts.iter().enumerate() {
            self.answers[catalyst.on as usize].push(index);
        }
        self.boosts = each(&rules.boosts, "boosts", |boost, path| {
            checker.number(boost.times, [0.0, 1000.0], path, "times");
            (
                checker.find(List::Catalysts, &boost.catalyst, &path.key("catalyst")),
                checker.condition(Some(&boost.when), path),
            )
        });
    }

    fn read_minds(&mut self, rules: &Rules, checker: &mut Checker) {
        self.terms = each(&rules.terms, "terms", |term, path| {
            check_weights(&term.weights.clone().unwrap_or_default(), path, checker);
            checker.condition(Some(&term.when), path)
        });
        self.score = each(&rules.score, "score", |term, path| {
            checker.number(term.weight, WEIGHTS, path, "weight");
            let fact = fact_named(&term.fact).and_then(|fact| {
                if fact.is_name() {
                    Err(Problem::new(DiplomacyCode::NameScore).with("found", fact.word()))
                } else {
                    Ok(fact)
                }
            });
            let fact = fact.map_err(|problem| checker.add(problem, &path.key("fact"))).unwrap_or_default();
            (fact, checker.condition(term.when.as_ref(), path))
        });
        for &desire in Desire::ALL {
            match rules.attitudes.iter().filter(|row| row.desire == desire).collect::<Vec<_>>()[..] {
                [row] => self.attitudes[desire as usize] = [row.low, row.middling, row.high],
                _ => checker.add(
                    Problem::new(DiplomacyCode::OneRowADesire).with("found", desire.word()),
                    &Path::Root.key("rules.attitudes"),
                ),
            }
        }
        self.behaviours = each(&rules.behaviours, "behaviours", |behaviour, path| {
            checker.number(behaviour.chance, PERCENT, path, "chance");
            (
                checker.what(behaviour.action, behaviour.what.as_ref(), path),
                checker.condition(behaviour.when.as_ref(), path),
            )
        });
        let habits = |attitude| {
            let fits =
                |&index: &usize| rules.behaviours[index].attitudes.as_ref().is_none_or(|it| it.contains(attitude));
            let (joins, others) = (0..rules.behaviours.len())
                .filter(fits)
                .partition(|&index| rules.behaviours[index].action.joins_play());
            [others, joins]
        };
        self.habits = Attitude::ALL.iter().map(habits).collect();
    }

    /// How far apart two ideologies are, from 0 to 100.
    pub(crate) fn gap(&self, one: usize, other: usize) -> f64 {
        let [one, other] = [one, other].map(|place| &self.scenario.rules.ideologies[place]);
        ((one.market - other.market).abs() + (one.liberty - other.liberty).abs()) / 4.0
    }
}

/// What the engine uses as it is written.
fn check_lists(scenario: &ScenarioInput, checker: &mut Checker) {
    let rules = &scenario.rules;
    let lists = [
        (List::Countries, "countries"),
        (List::Catalysts, "rules.catalysts"),
        (List::Strategies, "rules.strategies"),
        (List::Ideologies, "rules.ideologies"),
        (List::Pacts, "rules.pacts"),
        (List::Journal, "rules.journal"),
    ];
    for (list, key) in lists {
        checker.distinct(&list.names(scenario), &Path::Root.key(key));
    }
    each(&rules.strategies, "strategies", |strategy, path| {
        check_weights(&strategy.weights, path, checker);
        checker.number(strategy.aggression, PERCENT, path, "aggression");
        checker.number(strategy.infamy_limit, [0.0, 1000.0], path, "infamyLimit");
    });
    each(&rules.ideologies, "ideologies", |ideology, path| {
        checker.number(ideology.market, SIGNED, path, "market");
        checker.number(ideology.liberty, SIGNED, path, "liberty");
    });
    each(&rules.pacts, "pacts", |pact, path| checker.number(pact.importance, PERCENT, path, "importance"));
    let it = &rules.constants;
    let path = Path::Root.key("rules.constants");
    it.check(&path, &mut checker.problems);
    let pairs = [
        (it.first_level, it.second_level, "secondLevel"),
        (it.second_level, it.third_level, "thirdLevel"),
        (it.low_score, it.high_score, "highScore"),
    ];
    for (min, max, key) in pairs.into_iter().filter(|(min, max, _)| min > max) {
        checker.add(Problem::new(InputCode::MinAboveMax).with("min", min).with("max", max), &path.key(key));
    }
}
