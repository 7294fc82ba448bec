//! A match log that stays here, however large. Matches cross in columns, and a page asks for what it shows.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use duelab_input::{Path, Problem, Problems, TypedDate, Value, field};
use duelab_rating::{DateOrder, Log, RateOptions, RatingCode, Standings, read_log};
use duelab_search::{Meter, Progress, Task};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

/// In a column: no date, or no skill.
const NONE: u32 = u32::MAX;

#[derive(Default)]
struct Held {
    /// As it was read, and with the matches that were added to it.
    base: Rc<Log>,
    log: Rc<Log>,
    /// With their names to search, once these are needed.
    standings: Option<(Standings, Vec<String>)>,
}

#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Ladder(Rc<RefCell<Held>>);

#[wasm_bindgen]
impl Ladder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the log the one that was read, then these matches. `texts` is `{ names, dates, skills }`, and `columns`
    /// has for each match the sizes of its sides, its date, its skill and its players, as positions in those lists.
    pub fn add(&self, texts: &str, columns: &[u32], scores: &[f64]) -> Answer {
        let texts = Value::parse(texts)?;
        let mut problems = Problems::default();
        let mut held = self.0.borrow_mut();
        let [names, dates, skills] =
            ["names", "dates", "skills"].map(|key| field::<Vec<String>>(&texts, key, &Path::Root, &mut problems));
        let mut shared = held.base.clone();
        let mut rest = columns;
        let mut players = Vec::new();
        if !scores.is_empty() {
            let log = Rc::make_mut(&mut shared);
            let numbers: Vec<u32> = names.iter().map(|name| log.players.number(name)).collect();
            let skills: Vec<u32> = skills.iter().map(|skill| log.skills.number(skill)).collect();
            let days: Vec<_> = dates
                .iter()
                .map(|date| {
                    TypedDate::parse(date)
                        .and_then(|typed| if let TypedDate::Plain(date) = typed { Some(date) } else { None })
                })
                .collect();
            for (index, &score) in scores.iter().enumerate() {
                let Some((&[a, b, date, skill], after)) = rest.split_first_chunk() else { break };
                let members;
                (members, rest) = after.split_at((a + b) as usize);
                players.clear();
                players.extend(members.iter().map(|&member| numbers[member as usize]));
                let date = (date != NONE)
                    .then(|| {
                        days[date as usize].ok_or_else(|| {
                            Problem::new(RatingCode::BadDate).with("found", dates[date as usize].as_str())
                        })
                    })
                    .transpose();
                let added = date.and_then(|date| {
                    log.push(
                        players.split_at(a as usize).into(),
                        score,
                        date,
                        skills.get(skill as usize).copied(),
                        false,
                    )
                });
                added.unwrap_or_else(|problem| problems.add(problem.at(&Path::Root.key("matches").index(index))));
            }
            log.order();
        }
        held.log = problems.or(shared)?;
        Ok(write(&held.log.summary()))
    }

    /// The log's matches as `add` takes them, with each one's score times two after its skill.
    pub fn columns(&self) -> Vec<u32> {
        let log = &self.0.borrow().log;
        let mut columns = Vec::new();
        for game in &log.matches {
            let [a, b] = log.sides(game);
            let day = game.date.map_or(NONE, |date| (date.days() + 1_000_000) as u32);
            columns.extend(
                [a.len() as u32, b.len() as u32, day, game.skill.unwrap_or(NONE), (2.0 * game.score) as u32]
                    .iter()
                    .chain(a)
                    .chain(b),
            );
        }
        columns
    }

    pub fn names(&self) -> String {
        write(&self.0.borrow().log.players.names)
    }

    fn with<T: serde::Serialize>(&self, ask: impl FnOnce(&Standings, &mut Vec<String>) -> Option<T>) -> String {
        write(&self.0.borrow_mut().standings.as_mut().and_then(|(standings, index)| ask(standings, index)))
    }

    pub fn page(&self, search: &str, first: usize, count: usize) -> String {
        self.with(|standings, index| {
            if index.is_empty() && !search.is_empty() {
                *index = standings.index();
            }
            Some(standings.page(index, search, first, count))
        })
    }

    /// A player's entry, history and fairest opponents; or null.
    pub fn player(&self, name: &str) -> String {
        self.with(|standings, _| {
            standings.place_of(name).map(|place| {
                (standings.entry(place), standings.history(place), standings.duels(place, &standings.fairest(place, 5)))
            })
        })
    }

    pub fn duel(&self, name: &str, other: &str) -> String {
        self.with(|standings, _| standings.duels(standings.place_of(name)?, &[standings.place_of(other)?]).pop())
    }

    pub fn pairings(&self, is_fresh: bool) -> String {
        self.with(|standings, _| Some(standings.pairings(is_fresh)))
    }

    pub fn leaderboard(&self, titles: &str) -> Answer {
        let titles: Vec<String> = read(titles, "titles")?;
        Ok(self.with(|standings, _| Some(standings.csv(&titles))))
    }
}

/// Work that JavaScript advances slice by slice: a task, its answer once it is done, and the share done meanwhile.
#[wasm_bindgen]
pub struct LadderJob(Task<Answer>, String, Rc<Cell<f64>>);

impl LadderJob {
    fn new<F: Future<Output = Answer> + 'static>(start: impl FnOnce(Rc<Cell<f64>>, Rc<Meter>) -> F) -> Self {
        let share = Rc::new(Cell::new(0.0));
        Self(Task::new(u64::MAX, |meter| start(share.clone(), meter)), String::new(), share)
    }
}

#[wasm_bindgen]
impl LadderJob {
    pub fn read(ladder: &Ladder, bytes: Vec<u8>, order: &str, meanings: &str) -> Answer<Self> {
        let meanings: Vec<String> = read(meanings, "columns")?;
        let ladder = ladder.clone();
        let order = read::<Option<DateOrder>>(order, "options.dateOrder")?;
        let text = duelab_input::decode(&bytes)?;
        Ok(Self::new(|share, meter| async move {
            let log = Rc::new(read_log(&text, order, &meanings, &|done| share.set(done), &meter).await?);
            ladder.0.replace(Held { base: log.clone(), log: log.clone(), standings: None });
            Ok(write(&log.summary()))
        }))
    }

    /// Gives the number of players, the number of pools, and the forecast.
    pub fn rate(ladder: &Ladder, options: &str) -> Answer<Self> {
        let ladder = ladder.clone();
        let options = read::<RateOptions>(options, "options")?;
        Ok(Self::new(|share, meter| async move {
            let log = ladder.0.borrow().log.clone();
            let standings = Standings::new(log, &options, &|done| share.set(done), &meter).await?;
            let answer = write(&(standings.count(), standings.pools, &standings.forecast));
            ladder.0.borrow_mut().standings = Some((standings, Vec::new()));
            Ok(answer)
        }))
    }

    pub fn compare(ladder: &Ladder, options: &str) -> Answer<Self> {
        let log = ladder.0.borrow().log.clone();
        let options = read::<RateOptions>(options, "options")?;
        Ok(Self::new(|_, meter| async move { Ok(write(&Standings::compare(log, &options, &meter).await?)) }))
    }

    #[wasm_bindgen(js_name = bestK)]
    pub fn best_k(ladder: &Ladder, options: &str) -> Answer<Self> {
        let log = ladder.0.borrow().log.clone();
        let options = read::<RateOptions>(options, "options")?;
        Ok(Self::new(|_, meter| async move { Ok(write(&[Standings::best_k(log, &options, &meter).await?])) }))
    }

    /// Works for about `fuel` nanoseconds. Returns whether the job is over.
    pub fn step(&mut self, fuel: f64) -> Answer<bool> {
        let Progress::Done(answer) = self.0.step(fuel) else { return Ok(false) };
        self.1 = answer?;
        Ok(true)
    }

    /// The answer, or until then the share done.
    pub fn report(&self) -> String {
        if self.1.is_empty() { write(&self.2.get()) } else { self.1.clone() }
    }
}
