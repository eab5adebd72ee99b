//! Which size a person starts with, and the best that a board shares with itself on its side.

use super::*;
use crate::profile::view::{BestView, Title};

fn play_on(page: &mut Page, size: &str, meals: usize) {
    let link = format!("size={size}&seed=1&speed=turn");
    page.play(&link, &eating(&link, meals));
}

fn first_size(sizes: &[&str]) -> String {
    let browser = Browser::default();
    let mut page = browser.open("");
    sizes.iter().for_each(|size| play_on(&mut page, size, 1));
    let mut later = browser.open("");
    later.tell(TabHappening::Unsized(800.0));
    later.size.unwrap()
}

#[test]
fn a_returning_player_keeps_the_size_that_they_played_most() {
    assert_eq!(first_size(&[]), "large");
    assert_eq!(first_size(&["13x23", "20x20", "13x23"]), "13x23");
    assert_eq!(first_size(&["12x20"]), "medium");
    assert_eq!(first_size(&["13&goal=28", "13&goal=28", "9x9"]), "9x9");
}

#[test]
fn a_board_on_its_side_shares_its_best() {
    let mut page = Browser::default().open("");
    play_on(&mut page, "12x20", 3);
    play_on(&mut page, "20x12", 2);
    let game = page.game();
    assert_eq!(
        (game.best, game.holds_best),
        (Some(BestView::Score(3)), false)
    );
    play_on(&mut page, "20x12", 4);
    assert!(page.game().holds_best);
    play_on(&mut page, "12x20", 0);
    assert_eq!(page.game().best, Some(BestView::Score(4)));
    page.choose(Choice::Race(Race::Best));
    assert_eq!(page.status().category.unwrap(), "classic/20x12/1/turn");
    let scores = Vec::from_iter(page.review().bests.iter().map(|row| row.score));
    assert_eq!(scores, [4]);
}

#[test]
fn records_name_a_sprint_with_its_time() {
    let link = format!("{}&seed=1", sprint_link(Speed::TurnByTurn));
    let (mut page, moves) = (Browser::default().open(&link), eating(&link, 25));
    page.press(&moves);
    let (speed, pace) = (Some(Speed::Fixed(10.0)), None);
    page.send(Command::AskSpeeds { speed, pace });
    let records = page.review();
    let (best, recent) = (&records.bests[0], &records.recent[0]);
    assert_eq!([&best.category.title, &recent.title], [&Title::Sprint; 2]);
    let tenths = [best.seconds, recent.seconds].map(|it| (10.0 * it.unwrap()).round() as usize);
    assert_eq!(tenths, [moves.len(); 2]);
}

#[test]
fn a_win_tells_of_the_looks_that_its_stars_unlock() {
    let mut page = Browser::default().open("");
    assert_eq!(page.profile.locked_looks().len(), 18);
    for unlocked in [&["ladybird", "cherry"][..], &[]] {
        page.choose(Choice::Level("garden".into()));
        page.press(&crate::ladder::all()[0].par_replay().letters());
        assert_eq!(page.game().level.unwrap().unlocked, unlocked);
    }
    assert_eq!(page.profile.locked_looks().len(), 16);
}
