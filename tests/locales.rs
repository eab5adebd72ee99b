//! Every catalogue says all that the English one says, with the same values.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each phrase's name, with the numbers of the values that it prints. A plural prints none.
fn slots(path: &Path) -> BTreeMap<String, BTreeSet<char>> {
    let text = fs::read_to_string(path).unwrap();
    let sections: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(&text).unwrap();
    let mut slots = BTreeMap::new();
    for (section, phrases) in sections {
        for (key, phrase) in phrases {
            let name = format!("{section}.{key}");
            assert!(!phrase.trim().is_empty(), "{name} in {}", path.display());
            let numbers = phrase.split('{').skip(1).filter_map(|slot| {
                let parts: Vec<_> = slot.split_once('}').expect(&name).0.split('|').collect();
                assert!(matches!(parts.len(), 1 | 3), "{name} in {}", path.display());
                let number = parts[0].parse().ok().filter(char::is_ascii_digit);
                Some(number.expect(&name)).filter(|_| parts.len() == 1)
            });
            slots.insert(name.clone(), numbers.collect());
        }
    }
    slots
}

#[test]
fn no_catalogue_lacks_a_key_or_a_value() {
    let english = slots(Path::new("locales/en.json"));
    let paths = fs::read_dir("locales")
        .unwrap()
        .map(|it| it.unwrap().path());
    let catalogues: Vec<_> = paths.collect();
    assert!(catalogues.len() >= 2);
    for path in catalogues {
        let other = slots(&path);
        for name in english.keys().chain(other.keys()) {
            assert_eq!(
                other.get(name),
                english.get(name),
                "{name} in {}",
                path.display()
            );
        }
    }
}
