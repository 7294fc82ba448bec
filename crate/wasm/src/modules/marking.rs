use duelab_exercise::{Exercise, Mark, Reply};

use super::CommonModule;
use super::common::csv;
use super::duel::fallbacks;
use crate::boundary::{Answer, Module, Offer, Sliced, request};

/// Exercises on the work of any lab. It has them all, since one worksheet may.
pub struct MarkingModule;

impl Module for MarkingModule {
    fn offer(offer: &mut impl Offer) {
        CommonModule::offer(offer);
        offer.call("csv", csv);
        offer.call("openExercise", |exercise: Exercise| Ok(exercise));
        offer.call("openReply", |reply: Reply| Ok(reply));
        offer.call("fallbacks", fallbacks);
        offer.call("vary", vary);
        offer.job("mark", mark);
        offer.job("key", key);
    }
}

request! {
    struct VaryRequest { exercise: Exercise, student: String }
}

fn vary(VaryRequest { exercise, student }: VaryRequest) -> Answer<Option<Exercise>> {
    Ok(exercise.varied_for(&student))
}

request! {
    struct MarkRequest { exercise: Exercise, reply: Reply }
}

fn mark(MarkRequest { exercise, reply }: MarkRequest) -> Answer<Sliced<Mark>> {
    Ok(Sliced::new(async move |meter| Ok(exercise.mark(&reply, meter).await)))
}

fn key(exercise: Exercise) -> Answer<Sliced<Reply>> {
    Ok(Sliced::new(async move |meter| exercise.key(meter).await))
}
