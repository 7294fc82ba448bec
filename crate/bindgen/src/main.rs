//! `duelab-bindgen WASM NAME FOLDER` writes the JavaScript glue of a module, and the TypeScript types of all plain data.

use std::collections::BTreeMap;
use std::error::Error;

use duelab_diplomacy as diplomacy;
use duelab_duel::{Advice, Effect, Evaluation, Fight, Fragility, Outlook, Report, SweepPoint};
use duelab_rating::{
    DateOrder, Duel, EloGame, EloUpdate, Forecast, Frame, GlickoPeriod, History, Page, Pairings, PopulationSettings,
    Ranking, RateOptions, Rated, Summary, TeamGame,
};
use duelab_roster::{Column, Damage, Import, ReadOptions};
use duelab_strategy::blackjack::{Check, Comparison, Exploitability, Match, Optimum, Settings, Witness};
use duelab_strategy::matrix::{Dominance, Hunt, Survey};
use duelab_strategy::tree::{Induction, NormalForm};
use duelab_strategy::{Census, Format, Game, Metagame, Position, ZeroSum};
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen_cli_support::Bindgen;

/// Each named type that it visits, and those that they depend on.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(T::ident(&config), format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, name, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: duelab-bindgen WASM NAME FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.reset_state_function(true).remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let mut types = Declarations::default();
    <(Advice, Effect, Evaluation, Fight, Fragility, Outlook, Report, SweepPoint)>::visit_generics(&mut types);
    <(Column, Damage, Import, ReadOptions)>::visit_generics(&mut types);
    <(Check, Comparison, Exploitability, Match, Optimum, Settings, Witness)>::visit_generics(&mut types);
    <(Dominance, Hunt, Survey, Induction, NormalForm)>::visit_generics(&mut types);
    <(Census, Format, Game, Metagame, Position, ZeroSum)>::visit_generics(&mut types);
    <(DateOrder, Duel, EloGame, EloUpdate, Forecast, Frame, GlickoPeriod, History)>::visit_generics(&mut types);
    <(Page, Pairings, PopulationSettings, Ranking, RateOptions, Rated, Summary, TeamGame)>::visit_generics(&mut types);
    std::fs::write(format!("{folder}/types.ts"), types.0.into_values().collect::<String>())?;

    // Apart, since words such as "action" and "rules" mean something else there.
    let mut types = Declarations::default();
    <(diplomacy::Entry, diplomacy::Glance, diplomacy::History, diplomacy::Offer)>::visit_generics(&mut types);
    <(diplomacy::Campaign, diplomacy::Scenario, diplomacy::Stand, diplomacy::Study)>::visit_generics(&mut types);
    Ok(std::fs::write(format!("{folder}/diplomacy-types.ts"), types.0.into_values().collect::<String>())?)
}
