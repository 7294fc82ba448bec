duelab_wasm::export!(duelab_wasm::SolverModule);
