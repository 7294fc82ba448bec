use duelab_strategy::BySeat;
use duelab_strategy::repeated::{Contest, Evolution, Round, Tournament};

use super::CommonModule;
use crate::boundary::{Answer, Module, Offer, Root, Seed, request, response};

/// Repeated games between automata.
pub struct RepeatedModule;

impl Module for RepeatedModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("openContest", Contest::checked);
        offer.call("contest", contest);
        offer.call("sample", sample);
    }
}

response! {
    struct ContestResults { tournament: Tournament, evolution: Evolution }
}

fn contest(contest: Contest) -> Answer<ContestResults> {
    let contest = contest.checked()?;
    let tournament = contest.tournament();
    Ok(ContestResults { evolution: contest.evolution(&tournament), tournament })
}

request! {
    struct SampleRequest { contest: Root<Contest>, first: f64, second: f64, seed: Seed }
}

fn sample(
    SampleRequest { contest: Root(contest), first, second, seed: Seed(seed) }: SampleRequest,
) -> Answer<Vec<Round>> {
    Ok(contest.checked()?.sample(BySeat { first: first as usize, second: second as usize }, seed))
}
