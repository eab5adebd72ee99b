//! Turns `locales/` into the `Language` enum and a constant for each phrase. A phrase that no Rust
//! code names, such as a menu's, never reaches the wasm.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use heck::{ToShoutySnakeCase, ToSnakeCase};
use serde_json::Value;

/// It comes first, and decides which phrases exist.
const DEFAULT: &str = "en";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Catalogue {
    tag: String,
    sections: Value,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let catalogues = read_catalogues()?;
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("language.rs"), language(&catalogues)?)?;
    fs::write(Path::new(&out).join("phrases.rs"), phrases(&catalogues)?)?;
    Ok(())
}

fn read_catalogues() -> Result<Vec<Catalogue>> {
    let mut catalogues = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(tag) = name.strip_suffix(".json") {
            let sections = serde_json::from_str(&fs::read_to_string(&path)?)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            let tag = tag.to_owned();
            catalogues.push(Catalogue { tag, sections });
        }
    }
    catalogues.sort_by_key(|each| (each.tag != DEFAULT, each.tag.clone()));
    Ok(catalogues)
}

impl Catalogue {
    fn text(&self, section: &str, key: &str) -> Result<&str> {
        let lacking = || format!("locales/{}.json lacks {section}.{key}", self.tag).into();
        self.sections[section][key].as_str().ok_or_else(lacking)
    }
}

fn language(catalogues: &[Catalogue]) -> Result<String> {
    let (mut variants, mut tags) = (String::new(), String::new());
    for catalogue in catalogues {
        let (tag, variant) = (&catalogue.tag, catalogue.text("language", "variant")?);
        writeln!(variants, "/// `{tag}`\n{variant},")?;
        write!(tags, "(Language::{variant}, {tag:?}),")?;
    }
    Ok(format!(
        "/// A language that Coil speaks.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Language {{ #[default] {variants} }}
        const TAGS: [(Language, &str); {}] = [{tags}];",
        catalogues.len()
    ))
}

fn phrases(catalogues: &[Catalogue]) -> Result<String> {
    let mut code = String::new();
    for (section, keys) in catalogues[0].sections.as_object().into_iter().flatten() {
        writeln!(code, "pub mod {} {{", section.to_snake_case())?;
        for (key, _) in keys.as_object().into_iter().flatten() {
            let texts = catalogues.iter().map(|each| each.text(section, key));
            let texts = texts.collect::<Result<Vec<_>>>()?;
            let name = key.to_shouty_snake_case();
            writeln!(
                code,
                "pub const {name}: super::Phrase = super::Phrase({texts:?});"
            )?;
        }
        writeln!(code, "}}")?;
    }
    Ok(code)
}
