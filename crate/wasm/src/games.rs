use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::{Path, Problem, Read, Value};
use duelab_search::{Progress, Task};
use duelab_strategy::matrix::Hunt;
use duelab_strategy::tree::Tree;
use duelab_strategy::{Format, Game, GameCode, read_payoffs};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Answer, read, write};

fn game(json: &str) -> Answer<Game> {
    Ok(Game::from_value(&Value::parse(json)?, &Path::Root)?)
}

fn tree(json: &str) -> Answer<Tree> {
    let Game::Tree(tree) = game(json)? else { return Err(Problem::new(GameCode::ExpectedTree).into()) };
    Ok(Tree::new(tree)?)
}

#[wasm_bindgen(js_name = decodeGame)]
pub fn decode_game(bytes: &[u8]) -> Answer {
    Ok(write(&duelab_input::decode(bytes)?))
}

#[wasm_bindgen(js_name = openGame)]
pub fn open_game(json: &str) -> Answer {
    Ok(write(&game(json)?.checked()?))
}

/// Gives the game and its notes.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str, expects_tree: bool) -> Answer {
    Ok(write(&duelab_strategy::read_game(text, expects_tree)?))
}

#[wasm_bindgen(js_name = readCell)]
pub fn read_cell(text: &str) -> Answer {
    Ok(write(&read_payoffs(text)?))
}

#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(json: &str, format: &str) -> Answer {
    Ok(write(&duelab_strategy::write_game(game(json)?, read::<Format>(format, "format")?)?))
}

#[wasm_bindgen]
pub fn survey(json: &str) -> Answer {
    Ok(write(&game(json)?.normal_form()?.survey()))
}

#[wasm_bindgen]
pub fn induction(json: &str) -> Answer {
    Ok(write(&tree(json)?.backward_induction()?))
}

#[wasm_bindgen(js_name = normalForm)]
pub fn normal_form(json: &str) -> Answer {
    Ok(write(&tree(json)?.normal_form()?))
}

/// Work that JavaScript advances slice by slice: a task, its answer once it is done, and the equilibria found meanwhile.
#[wasm_bindgen]
pub struct GameJob(Task<Answer>, String, Rc<RefCell<Hunt>>);

#[wasm_bindgen]
impl GameJob {
    pub fn equilibria(json: &str) -> Answer<Self> {
        let game = game(json)?.normal_form()?;
        let hunt = Rc::<RefCell<Hunt>>::default();
        let found = hunt.clone();
        let task =
            Task::new(
                u64::MAX,
                |meter| async move { Ok(game.equilibria(&found, &meter).await.map(|()| String::new())?) },
            );
        Ok(Self(task, String::new(), hunt))
    }

    pub fn dominance(json: &str) -> Answer<Self> {
        let game = game(json)?.normal_form()?;
        Ok(Self(
            Task::new(u64::MAX, |meter| async move { Ok(write(&game.dominance(&meter).await)) }),
            String::new(),
            Rc::default(),
        ))
    }

    /// Works for about `fuel` nanoseconds. Returns whether the job is over.
    pub fn step(&mut self, fuel: f64) -> Answer<bool> {
        let Progress::Done(answer) = self.0.step(fuel) else { return Ok(false) };
        self.1 = answer?;
        Ok(true)
    }

    pub fn report(&self) -> String {
        if self.1.is_empty() { write(&*self.2.borrow()) } else { self.1.clone() }
    }
}
