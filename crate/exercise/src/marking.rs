//! The mark of a reply, and the reply that is right.

use duelab_input::{Problem, Problems};
use duelab_search::Meter;

use crate::code::ExerciseCode;
use crate::data::Data;
use crate::exercise::{Exercise, Mark, QuestionKind, Reply, Status};
use crate::game_answers;
use crate::measures::{Measure, Subject};

impl Reply {
    /// Ticking nothing is an answer, and typing nothing is none.
    fn is_blank(&self) -> bool {
        let is_typed = self.rows.iter().flatten().flatten().any(|text| !text.trim().is_empty());
        !is_typed && self.picks.is_none() && self.data.is_none()
    }

    pub(crate) fn typed_rows(&self) -> &[Vec<String>] {
        self.rows.as_deref().unwrap_or_default()
    }

    /// In order, and each once.
    pub(crate) fn picked(&self) -> Vec<Vec<usize>> {
        let mut picks: Vec<Vec<usize>> =
            self.picks.iter().flatten().map(|pick| pick.iter().map(|&index| index as usize).collect()).collect();
        picks.sort();
        picks.dedup();
        picks
    }

    pub(crate) fn of_rows(rows: Vec<Vec<String>>) -> Self {
        Self { rows: Some(rows), ..Self::default() }
    }

    pub(crate) fn of_picks(picks: Vec<Vec<usize>>) -> Self {
        Self {
            picks: Some(picks.into_iter().map(|pick| pick.into_iter().map(|index| index as f64).collect()).collect()),
            ..Self::default()
        }
    }
}

impl Exercise {
    /// Whatever keeps a reply from being judged is its reason too.
    pub async fn mark(&self, reply: &Reply, meter: &Meter) -> Mark {
        if reply.is_blank() {
            return Mark::default();
        }
        let judged = match (self.question.kind, &reply.data) {
            (QuestionKind::Change, Some(data)) => self.mark_change(data, meter).await,
            _ => self.check_answer(reply, meter).await.map(|()| Mark { status: Status::Solved, ..Mark::default() }),
        };
        judged.unwrap_or_else(|Problems(problems)| Mark {
            status: Status::NotYet,
            reason: problems.into_iter().next(),
            ..Mark::default()
        })
    }

    /// It refuses a question that can't be asked. A change has many right answers, so its key is empty.
    pub async fn key(&self, meter: &Meter) -> Result<Reply, Problems> {
        let game = || self.data.read_part("game");
        match self.question.kind {
            QuestionKind::Equilibria => game_answers::equilibria_key(game()?, meter).await,
            QuestionKind::PureEquilibria => game_answers::pure_key(game()?),
            QuestionKind::Dominated => game_answers::dominated_key(game()?, meter).await,
            QuestionKind::Induction => game_answers::induction_key(game()?),
            QuestionKind::Number => {
                let measure = self.asked_measure()?;
                let value = self.subject(&self.data).read(measure, meter).await?.value;
                Ok(Reply::of_rows(vec![vec![measure.name.unit().write(value)]]))
            }
            QuestionKind::Change => Ok(Reply::default()),
        }
    }

    fn subject<'a>(&'a self, data: &'a Data) -> Subject<'a> {
        Subject { widget: self.widget, data, start: &self.data }
    }

    fn asked_measure(&self) -> Result<&Measure, Problem> {
        self.question
            .all_conditions()
            .first()
            .map(|condition| &condition.measure)
            .ok_or_else(|| Problem::new(ExerciseCode::Unsuited))
    }

    async fn check_answer(&self, reply: &Reply, meter: &Meter) -> Result<(), Problems> {
        let game = || self.data.read_part("game");
        match self.question.kind {
            QuestionKind::Equilibria => game_answers::check_equilibria(game()?, reply, meter).await,
            QuestionKind::PureEquilibria => game_answers::check_pure(game()?, reply),
            QuestionKind::Dominated => game_answers::check_dominated(game()?, reply, meter).await,
            QuestionKind::Induction => game_answers::check_induction(game()?, reply),
            QuestionKind::Number => {
                let measure = self.asked_measure()?;
                let right = self.subject(&self.data).read(measure, meter).await?.value;
                let typed = reply.typed_rows().iter().flatten().next().map_or("", String::as_str);
                Ok(measure.name.unit().check(typed, right)?)
            }
            QuestionKind::Change => Err(Problem::new(ExerciseCode::Unsuited).into()),
        }
    }

    async fn mark_change(&self, data: &Data, meter: &Meter) -> Result<Mark, Problems> {
        self.question.check_changes(&self.data, data)?;
        let mut mark = Mark { status: Status::Solved, ..Mark::default() };
        for (index, condition) in self.question.all_conditions().iter().enumerate() {
            let reading = self.subject(data).read(&condition.measure, meter).await?;
            mark.readings.push(reading.value);
            if mark.missed.is_none() && !condition.is_met(reading.value) {
                mark.status = Status::NotYet;
                mark.missed = Some(index);
                mark.reason = reading.remark;
            }
        }
        Ok(mark)
    }
}
