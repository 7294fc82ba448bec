use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::{InputCode, Path, Problems, Read, Value, check_keys, field, unknown};
use duelab_strategy::blackjack::{Action, Check, Language, Player, Settings, Table};
use duelab_strategy::{Graph, Nim, TicTacToe};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, write};

thread_local! {
    /// The last blackjack table, since its settings seldom change.
    static TABLE: RefCell<Option<(Settings, Rc<Table>)>> = const { RefCell::new(None) };
}

/// The arguments of a call on blackjack: `{ settings, language, … }`.
struct Request {
    value: Value,
    table: Rc<Table>,
}

impl Request {
    fn new(json: &str) -> Answer<Self> {
        let value = Value::parse(json)?;
        let settings = argument::<Option<Settings>>(&value, "settings")?.unwrap_or_default();
        let known = TABLE.take().filter(|(known, _)| *known == settings).map(|(_, table)| table);
        let table = known.map_or_else(|| Table::new(&settings).map(Rc::new), Ok)?;
        TABLE.set(Some((settings, table.clone())));
        Ok(Self { value, table })
    }

    fn get<T: Read>(&self, key: &str) -> Answer<T> {
        argument(&self.value, key)
    }

    fn language(&self) -> Answer<Language> {
        Ok(self.get::<Option<_>>("language")?.unwrap_or_default())
    }

    /// The problems of a strategy also name its argument.
    fn playable(&self, key: &str) -> Answer<Check> {
        let named = |problems: Problems| {
            Problems(problems.0.into_iter().map(|problem| problem.at(&Path::Root.key(key))).collect())
        };
        Ok(self.table.playable(&self.get::<String>(key)?).map_err(named)?)
    }
}

fn argument<T: Read>(value: &Value, key: &str) -> Answer<T> {
    let mut problems = Problems::default();
    let read = field(value, key, &Path::Root, &mut problems);
    Ok(problems.or(read)?)
}

fn indices(numbers: Vec<f64>) -> Vec<usize> {
    numbers.into_iter().map(|number| number as usize).collect()
}

/// Answers the question about blackjack that `name` names.
#[wasm_bindgen]
pub fn blackjack(name: &str, json: &str) -> Answer {
    let request = Request::new(json)?;
    let table = &request.table;
    let text = || request.get::<String>("text");
    Ok(match name {
        "check" => write(&table.check(&text()?)?),
        "optimum" => write(&table.optimum(request.language()?)),
        "exploit" => write(&table.exploit(&request.playable("text")?)),
        "costs" => write(&table.costs(&request.playable("text")?)),
        "match" => write(&table.play(&request.playable("first")?, &request.playable("second")?)),
        "compare" => write(&table.compare(&request.playable("a")?, &request.playable("b")?)),
        "witness" => write(&table.witness(&request.playable("a")?, &request.playable("b")?, request.language()?)),
        "tidy" => write(&table.write(&request.playable("text")?.actions, request.language()?)),
        "paint" => write(&table.paint(
            &text()?,
            &indices(request.get("cells")?),
            request.get("action")?,
            request.language()?,
        )?),
        "league" => {
            let checks: Result<Vec<Check>, _> =
                request.get::<Vec<String>>("texts")?.iter().map(|text| table.playable(text)).collect();
            write(&table.round_robin(&checks?))
        }
        "deal" => {
            // A seat without rules is a person's.
            let [first, second] =
                ["first", "second"].map(|key| request.value.get(key).map(|_| request.playable(key)).transpose());
            let checks = [first?, second?];
            let choices = request.get::<Option<Vec<Action>>>("choices")?.unwrap_or_default();
            let players = checks.each_ref().map(|check| check.as_ref().map_or(Player::Person(&choices), Player::Rules));
            write(&table.deal(players, request.get::<f64>("seed")? as i64 as u64))
        }
        _ => return Err(unknown(InputCode::UnknownChoice, name, &[]).into()),
    })
}

/// Takes `{ game, heaps, actions, seed }`. Gives the census, and the positions along the actions.
#[wasm_bindgen]
pub fn explore(json: &str) -> Answer {
    let value = Value::parse(json)?;
    let mut problems = Problems::default();
    check_keys(&value, &["game", "heaps", "actions", "seed"], &Path::Root, &mut problems);
    let actions = indices(problems.or(argument::<Option<_>>(&value, "actions")?)?.unwrap_or_default());
    let seed = argument::<Option<f64>>(&value, "seed")?.unwrap_or(0.0) as u64;
    Ok(match argument::<String>(&value, "game")?.as_str() {
        "tic-tac-toe" => {
            let graph = Graph::explore(&TicTacToe);
            write(&(graph.census(), graph.walk(&actions, seed)?))
        }
        "nim" => {
            let graph =
                Graph::explore(&Nim::new(&argument::<Option<_>>(&value, "heaps")?.unwrap_or(vec![3.0, 4.0, 5.0]))?);
            write(&(graph.census(), graph.walk(&actions, seed)?))
        }
        other => {
            return Err(unknown(InputCode::UnknownChoice, other, &["tic-tac-toe", "nim"])
                .at(&Path::Root.key("game"))
                .into());
        }
    })
}
