//! Writes `www/generated/` from the Rust types, so that nothing is mirrored by hand.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{TS, TypeVisitor};

const COMMAND: &str = "`UPDATE=1 cargo test --lib typescript`";

/// Each named type's declaration.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.0.contains_key(&T::ident()) {
            let docs = T::docs().unwrap_or_default();
            (self.0).insert(T::ident(), format!("\n{docs}export {}\n", T::decl()));
            T::visit_dependencies(self);
        }
    }
}

/// Checks that `STEM.d.ts` declares each type of the tuple `Types`, and all that those name.
pub fn assert_declared<Types: TS + 'static>(stem: &str) {
    let mut declarations = Declarations::default();
    Types::visit_generics(&mut declarations);
    let text: String = declarations.0.into_values().collect();
    assert_current(&format!("{stem}.d.ts"), &text);
}

/// With `UPDATE` set, it writes the file first.
pub fn assert_current(name: &str, body: &str) {
    let path = format!("www/generated/{name}");
    let text = format!("// Generated from the Rust types by {COMMAND}.\n{body}");
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap() == text;
    assert!(is_current, "run {COMMAND}");
}
