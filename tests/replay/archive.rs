//! The links in `tests/replays/` stand for those already shared: they must replay for ever.

use coil_snake::replay::GameRecord;
use serde_json::{Value, json};

use crate::load;

#[test]
fn every_archived_link_reaches_its_stated_end() {
    let lines = include_str!("../replays/links.jsonl").lines();
    assert!(lines.clone().count() >= 33, "lines are only ever added");
    for line in lines {
        let mut expected: Value = serde_json::from_str(line).unwrap();
        let link = expected.as_object_mut().unwrap().remove("link").unwrap();
        let link = link.as_str().unwrap();
        let history = load(link).unwrap();
        let found = json!(GameRecord::of_history(&history, u32::MAX));
        assert_eq!(found, expected, "{link}");
        assert_eq!(format!("#{}", history.link()), link);
    }
}
