use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use duelab_diplomacy::DiplomacyCode;
use duelab_duel::DuelCode;
use duelab_exercise::ExerciseCode;
use duelab_formula::FormulaCode;
use duelab_input::{InputCode, Problem, Problems};
use duelab_rating::RatingCode;
use duelab_roster::SheetCode;
use duelab_strategy::{GameCode, RuleCode};
use duelab_wasm::{
    BalanceModule, BlackjackModule, BoardsModule, CasinoModule, CommonModule, DiceModule, DiplomacyModule, DuelModule,
    EloModule, GamesModule, MarkingModule, MinimaxModule, Module, Offer, OptimizeModule, RatingModule, RepeatedModule,
    Request, Response, RosterModule, SolverModule, Work,
};
use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of one TypeScript file, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let config = Config::default();
        let name = T::ident(&config);
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        match self.0.insert(name.clone(), declaration.clone()) {
            Some(known) => assert_eq!(known, declaration, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Declarations {
    /// Declares a type, and gives the way to write it.
    fn add<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&Config::default())
    }

    fn add_module<M: Module>(&mut self, name: &str) {
        let mut interface = Interface { declarations: self, calls: String::new(), jobs: String::new() };
        M::offer(&mut interface);
        let Interface { calls, jobs, .. } = interface;
        self.0
            .insert(name.into(), format!("export type {name} = {{\ncalls: {{\n{calls}}};\njobs: {{\n{jobs}}};\n}};\n"));
    }

    fn write(self, file: &Path) -> io::Result<()> {
        fs::write(file, self.0.into_values().collect::<String>())
    }
}

/// The calls and the jobs of a module, as the members of a TypeScript type.
struct Interface<'a> {
    declarations: &'a mut Declarations,
    calls: String,
    jobs: String,
}

impl Offer for Interface<'_> {
    fn call<Q: Request, A: Response>(&mut self, name: &str, _: fn(Q) -> Result<A, Problems>) {
        let request = self.declarations.add::<Q>();
        let response = self.declarations.add::<A>();
        self.calls += &format!("  {name}: {{ request: {request}; response: {response} }};\n");
    }

    fn job<Q: Request, W: Work>(&mut self, name: &str, _: fn(Q) -> Result<W, Problems>) {
        let request = self.declarations.add::<Q>();
        let result = self.declarations.add::<W::Result>();
        let progress = self.declarations.add::<W::Progress>();
        self.jobs += &format!("  {name}: {{ request: {request}; result: {result}; progress: {progress} }};\n");
    }
}

pub fn write(folder: &Path) -> io::Result<()> {
    let mut types = Declarations::default();
    types
        .add::<(Problem, InputCode, DuelCode, SheetCode, RatingCode, GameCode, RuleCode, DiplomacyCode, FormulaCode)>();
    types.add::<ExerciseCode>();
    types.add_module::<MarkingModule>("MarkingModule");
    types.add_module::<CommonModule>("CommonModule");
    types.add_module::<DuelModule>("DuelModule");
    types.add_module::<BalanceModule>("BalanceModule");
    types.add_module::<RosterModule>("RosterModule");
    types.add_module::<OptimizeModule>("OptimizeModule");
    types.add_module::<DiceModule>("DiceModule");
    types.add_module::<BlackjackModule>("BlackjackModule");
    types.add_module::<CasinoModule>("CasinoModule");
    types.add_module::<RepeatedModule>("RepeatedModule");
    types.add_module::<SolverModule>("SolverModule");
    types.add_module::<BoardsModule>("BoardsModule");
    types.add_module::<GamesModule>("GamesModule");
    types.add_module::<MinimaxModule>("MinimaxModule");
    types.add_module::<EloModule>("EloModule");
    types.add_module::<RatingModule>("RatingModule");
    types.write(&folder.join("types.ts"))?;

    // Diplomacy has a file of its own, since words such as "action" and "rules" mean something else there.
    let mut types = Declarations::default();
    types.add_module::<DiplomacyModule>("DiplomacyModule");
    types.write(&folder.join("diplomacy-types.ts"))
}
