use duelab_duel::Bounds;
use duelab_input::{InputCode, Path, Problem, Problems};
use duelab_search::{Optimizer, Space};

use crate::boundary::{Answer, Dictionary, Handle, Held, Module, Offer, Seed, Trusted, request, response};

const MOST_VARIABLES: usize = 1000;

thread_local! {
    static OPTIMIZERS: Held<Optimizer> = const { Held::new() };
}

/// The search over a caller's own function. A point is a list of values, in the order of the variables.
pub struct OptimizeModule;

impl Module for OptimizeModule {
    fn offer(offer: &mut impl Offer) {
        offer.call("open", open);
        offer.call("ask", ask);
        offer.call("tell", tell);
        offer.call("best", best);
        offer.call("close", close);
    }
}

request! {
    struct OptimizeRequest { variables: Dictionary<Bounds>, seed: Option<Seed>, evaluations: Option<f64> }
}

fn space(Dictionary(variables): &Dictionary<Bounds>) -> Answer<Space> {
    let path = Path::Root.key("variables");
    let mut problems = Problems::default();
    let grids = variables.iter().map(|(name, bounds)| (bounds.grid(&path.key(name), &mut problems), 0)).collect();
    let space = Space::new(problems.or(grids)?, Vec::new()).ok();
    let wrong_count = || Problem::new(InputCode::VariableCount).with("max", MOST_VARIABLES).at(&path);
    Ok(space.filter(|space| (1..=MOST_VARIABLES).contains(&space.grids.len())).ok_or_else(wrong_count)?)
}

fn open(OptimizeRequest { variables, seed, evaluations }: OptimizeRequest) -> Answer<Handle> {
    let seed = seed.map_or_else(|| Seed::fresh().into(), |Seed(seed)| seed);
    let optimizer = Optimizer::new(space(&variables)?, seed, evaluations.map_or(u64::MAX, |count| count as u64));
    Ok(OPTIMIZERS.with(|optimizers| optimizers.open(optimizer)))
}

fn with_optimizer<R>(optimizer: Handle, work: impl FnOnce(&mut Optimizer) -> R) -> Answer<R> {
    Ok(OPTIMIZERS.with(|optimizers| optimizers.with(optimizer, work)))
}

fn ask(optimizer: Handle) -> Answer<Option<Vec<f64>>> {
    with_optimizer(optimizer, Optimizer::ask)
}

request! {
    /// The loss may be infinite.
    struct TellRequest { optimizer: Handle, loss: Trusted<f64> }
}

/// Gives the next point, which saves a call.
fn tell(TellRequest { optimizer, loss: Trusted(loss) }: TellRequest) -> Answer<Option<Vec<f64>>> {
    with_optimizer(optimizer, |optimizer| {
        optimizer.tell(loss);
        optimizer.ask()
    })
}

response! {
    struct BestPoint { point: Vec<f64>, loss: f64 }
}

fn best(optimizer: Handle) -> Answer<Option<BestPoint>> {
    with_optimizer(optimizer, |optimizer| optimizer.best().map(|(point, loss)| BestPoint { point, loss }))
}

fn close(optimizer: Handle) -> Answer<()> {
    OPTIMIZERS.with(|optimizers| optimizers.close(optimizer));
    Ok(())
}
