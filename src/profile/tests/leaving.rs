//! A page that is left in the middle of a transaction, and that the browser keeps for Back.

use super::*;

fn lagging(browser: &Browser) -> Page {
    let mut page = browser.open("");
    page.lags = true;
    page
}

#[test]
fn the_next_page_stores_what_was_under_way_and_back_warns_of_nothing() {
    let browser = Browser::default();
    let mut page = lagging(&browser);
    page.type_bot("mine", "half");
    page.close();
    assert_eq!(browser.records().sources(), []);
    browser.open("");
    assert_eq!(browser.records().sources(), [("mine", "half".into())]);

    page.thaw();
    page.step();
    assert!(!page.is_warning);
    page.type_bot("mine", "whole");
    page.wait();
    assert_eq!(browser.records().sources(), [("mine", "whole".into())]);
    assert_eq!(browser.local_keys(), [""; 0]);
}

#[test]
fn back_undoes_nothing_that_later_pages_have_done() {
    let browser = Browser::default();
    let [mut page, mut second] = [(); 2].map(|()| lagging(&browser));
    page.type_bot("changed", "old");
    page.type_bot("deleted", "old");
    page.close();
    // This one takes the stash up, and is left before it has stored it.
    second.step();
    second.close();
    let mut third = browser.open("");
    third.type_bot("changed", "new");
    third.edit(Workbench::Bot, "deleted", Value::Null);

    for page in [&mut second, &mut page] {
        page.thaw();
        assert_eq!(page.records().sources().len(), 2);
        page.wait();
        assert_eq!(page.records().sources(), [("changed", "new".into())]);
    }
    assert_eq!(browser.records().sources(), [("changed", "new".into())]);
}

#[test]
fn a_first_reading_goes_on_after_back() {
    let browser = Browser::default();
    browser.open("").type_bot("mine", "kept");
    let mut page = lagging(&browser);
    page.reload();
    page.close();
    page.wait();
    assert!(!page.profile.keeper.is_loaded());
    page.thaw();
    page.wait();
    assert_eq!(page.records().sources(), [("mine", "kept".into())]);
}

#[test]
fn an_import_and_an_export_end_after_back() {
    let file = tables(json!({ "level": { "a": level("") } }));
    let expected = Browser::default().open("").import(&file);
    // With one step the import has written, and it is too late to abort.
    for steps in [0, 1] {
        let mut page = lagging(&Browser::default());
        let (tables, lang) = (file.clone(), "en".into());
        page.store(Storage::Import { tables, lang });
        page.store(Storage::Export);
        (0..steps).for_each(|_| _ = page.step());
        page.close();
        page.thaw();
        page.wait();
        assert_eq!(page.imported, expected);
        assert_eq!(
            (page.exported, page.is_export_whole),
            (Some(file.clone()), true)
        );
    }
}
