duelab_wasm::export!(duelab_wasm::MarkingModule);
