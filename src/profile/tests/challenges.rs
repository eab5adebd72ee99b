//! A challenge, from one person's end card to a friend's and back.

use super::*;
use crate::profile::view::{ChallengeView, MainAction, Title, Who};
use crate::replay::{History, Label, LinkWriter};
use crate::session::{Gap, Phase};

/// Eats, and then crashes.
fn finish(page: &mut Page, meals: usize) {
    page.press(&eating(BOARD, meals));
    page.crash();
}

fn send(page: &mut Page, name: &str) -> String {
    let link = page.profile.share().unwrap().challenge.unwrap();
    let link = Profile::sign(&link, name).unwrap().link;
    page.tell(TabHappening::Sent(link.clone()));
    link
}

fn anns(meals: usize) -> (Page, String) {
    let mut ann = Browser::default().open(BOARD);
    finish(&mut ann, meals);
    let link = send(&mut ann, "Ann");
    (ann, link)
}

/// On another device, whose owner has a pace of their own.
fn friend_opens(link: &str) -> Page {
    let mut page = Browser::default().another().open("");
    page.pace = Speed::Fixed(10.0);
    page.go_to(link);
    page
}

fn shown(page: &Page) -> ChallengeView {
    page.game().challenge.unwrap()
}

#[test]
fn it_opens_on_who_and_what_to_beat_and_waits() {
    let mut bob = friend_opens(&anns(3).1);
    for _ in 0..2 {
        let (ChallengeView { run, other, .. }, status) = (shown(&bob), bob.status());
        assert_eq!((&*run.name, run.claim.score, run.helped), ("Ann", 3, false));
        assert!(other.is_none());
        assert_eq!(
            (status.phase, status.pace),
            (Phase::Idle, Speed::TurnByTurn)
        );
        assert_eq!(bob.session.as_ref().unwrap().status().lead, Some(0));
        bob.reload();
    }
    assert_eq!(shown(&friend_opens(bob.address())).run.name, "Ann");
}

#[test]
fn more_meals_win_and_then_fewer_moves() {
    let link = anns(3).1;
    let gap = |meals| {
        let mut bob = friend_opens(&link);
        finish(&mut bob, meals);
        shown(&bob).gap.unwrap()
    };
    assert_eq!(
        [1, 3, 5].map(gap),
        [Gap::Foods(-2), Gap::Moves(0), Gap::Foods(2)]
    );
    let claim = |score, moves, won| Claim { score, moves, won };
    assert_eq!(
        claim(3, 20, false).against(claim(3, 27, false)),
        Gap::Moves(7)
    );
    assert_eq!(
        claim(25, 200, true).against(claim(25, 190, true)),
        Gap::Moves(-10)
    );
    assert_eq!(
        claim(24, 100, false).against(claim(25, 190, true)),
        Gap::Foods(-1)
    );
}

#[test]
fn an_answer_goes_back_with_both_runs_and_can_be_tried_again() {
    let (mut ann, link) = anns(3);
    assert_eq!(ann.review().challenges[0].view.run.who, Who::You);
    let mut bob = friend_opens(&link);
    finish(&mut bob, 5);
    let back = send(&mut bob, "Bob");
    ann.go_to(&back);
    let ChallengeView {
        run, other, gap, ..
    } = shown(&ann);
    assert_eq!((&*run.name, other.unwrap().who), ("Bob", Who::You));
    assert_eq!(gap, Some(Gap::Foods(-2)));

    for meals in [8, 2] {
        finish(&mut ann, meals);
        ann.send(Command::Restart);
    }
    let gaps =
        |page: &mut Page| Vec::from_iter(page.review().challenges.iter().map(|it| it.view.gap));
    assert_eq!(gaps(&mut ann), [Some(Gap::Foods(3))]);
    assert_eq!(gaps(&mut bob), [Some(Gap::Foods(2))]);

    let mut other_device = Browser::default().another().open("");
    let tables = ann.export();
    assert!(other_device.import(&tables).unwrap().unread.is_empty());
    assert_eq!(other_device.import(&tables).unwrap().taken, 0);
    assert_eq!(gaps(&mut other_device), [Some(Gap::Foods(3))]);
}

#[test]
fn with_no_names_each_reader_is_told_only_their_own_run() {
    let sides = |page: &Page| {
        let ChallengeView { run, other, .. } = shown(page);
        (run.who, other.map(|other| other.who))
    };
    let mut ann = Browser::default().open(BOARD);
    finish(&mut ann, 1);
    let link = send(&mut ann, "");
    let mut bob = friend_opens(&link);
    finish(&mut bob, 3);
    let back = send(&mut bob, "");
    for page in [&mut ann, &mut bob] {
        page.go_to(&back);
    }
    assert_eq!(sides(&ann), (Who::Friend, Some(Who::You)));
    assert_eq!(sides(&bob), (Who::You, Some(Who::Friend)));
    assert_eq!(
        sides(&friend_opens(&back)),
        (Who::Friend, Some(Who::FirstPlayer))
    );

    bob.go_to(&link);
    assert_eq!(shown(&bob).gap, Some(Gap::Foods(2)));
    ann.go_to(&link);
    assert_eq!(sides(&ann), (Who::You, None));
    finish(&mut ann, 5);
    assert_eq!(sides(&ann), (Who::YouBefore, Some(Who::You)));
    assert!(!ann.game().answers && !send(&mut ann, "").contains("first"));
}

#[test]
fn a_worse_try_or_another_name_changes_no_row() {
    let (mut ann, link) = anns(3);
    send(&mut ann, "Annie");
    assert_eq!(ann.review().challenges.len(), 1);
    let mut bob = friend_opens(&link);
    finish(&mut bob, 5);
    assert_eq!(bob.game().main, Some(MainAction::Dare));
    ann.go_to(&send(&mut bob, "Bob"));
    finish(&mut ann, 1);
    assert_eq!(
        (shown(&ann).gap, ann.game().main),
        (Some(Gap::Foods(-4)), None)
    );
    assert_eq!(ann.review().challenges[0].view.gap, Some(Gap::Foods(-2)));
}

#[test]
fn a_game_that_goes_on_can_be_sent_as_far_as_it_has_come() {
    let mut ann = Browser::default().open(BOARD);
    assert_eq!(ann.profile.share().unwrap().challenge, None);
    ann.press(&eating(BOARD, 2));
    assert_eq!(shown(&friend_opens(&send(&mut ann, ""))).run.claim.score, 2);
}

#[test]
fn watching_it_leads_back_to_playing_it() {
    let mut bob = friend_opens(&anns(3).1);
    bob.choose(Choice::WatchChallenge);
    bob.reload();
    assert_eq!(
        (bob.status().role, bob.game().race),
        (Role::Replay, Some(Race::Challenge))
    );
    let elsewhere = friend_opens(bob.address());
    assert_eq!(
        (elsewhere.status().role, &*shown(&elsewhere).run.name),
        (Role::Replay, "Ann")
    );
    bob.choose(Choice::Race(Race::Challenge));
    assert_eq!(
        (bob.status().phase, &*shown(&bob).run.name),
        (Phase::Waiting, "Ann")
    );
    bob.travel(-1);
    bob.send(Command::TakeOver);
    assert!(bob.game().challenge.is_none());
}

#[test]
fn help_is_told_and_a_solvers_cannot_be_edited_out() {
    for (help, is_in_the_moves) in [
        ([Command::HandOver, Command::Step(2)], true),
        ([Command::Step(-1), Command::TakeOver], false),
    ] {
        let mut ann = Browser::default().open(BOARD);
        ann.press("UU");
        help.into_iter().for_each(|command| ann.send(command));
        ann.crash();
        let link = send(&mut ann, "");
        assert!(shown(&friend_opens(&link)).run.helped);
        let edited = link.replace("&helped", "&score=99");
        let run = shown(&friend_opens(&edited)).run;
        assert_eq!(
            (run.helped, run.claim.score),
            (is_in_the_moves, ann.status().score)
        );
        let listed = ann.review().recent.remove(0).links.challenge.unwrap();
        assert!(Profile::sign(&listed, "").unwrap().view.run.helped);
    }
}

#[test]
fn a_name_stays_text_through_a_chat() {
    for (typed, read) in [
        ("<b>&moves=x #1 100%", "<b>&moves=x #1 100%"),
        ("  小 明\n\u{202E}. ", "小 明 ."),
        ("\u{200B}\u{200F}", ""),
        ("a/b c?d=e", "a/b c?d=e"),
        (&"x".repeat(99), &format!("{}…", "x".repeat(23))),
    ] {
        let mut bob = friend_opens(&anns(1).1);
        finish(&mut bob, 2);
        let link = send(&mut bob, typed);
        let (start, end) = link.split_at(link.len() - 40);
        let mut ann = Browser::default().open("");
        ann.choose(Choice::Text(format!(
            "Beat it! (https://example.org/#{start}\n{end}). Good luck"
        )));
        assert_eq!(shown(&ann).run.name, read);
        assert_eq!(shown(&ann).other.unwrap().claim.score, 1);
    }
}

#[test]
fn an_altered_or_endless_one_is_refused() {
    let mut bob = friend_opens(&anns(1).1);
    finish(&mut bob, 2);
    let altered = send(&mut bob, "").replace("&first=", "&first=A");
    let setup = Link::parse("size=8&mode=invincible")
        .unwrap()
        .setup(1.into());
    let mut history = History::new(setup.unwrap());
    let moves = "U".repeat(challenge::MOST_MOVES as usize + 1);
    history.push_letters(&moves, &Label::human()).unwrap();
    let endless = LinkWriter::from(history.link().as_str()).switch("challenge", true);
    for (link, notice) in [
        (altered, Notice::BadChallenge),
        (endless.to_string(), Notice::LongChallenge),
    ] {
        let page = Browser::default().open(&link);
        assert_eq!((page.notice, page.session.is_none()), (Some(notice), true));
    }
}

#[test]
fn a_days_result_is_one() {
    let mut ann = Browser::default().open("");
    let today = ann.now().today;
    ann.choose(Choice::Day(today));
    let proof = crate::daily::Puzzle::of(today).proof().to_vec();
    ann.press(&String::from_iter(proof.iter().map(|way| way.letter())));
    let link = ann.menu().today.result.unwrap().challenge;
    let view = shown(&friend_opens(&link));
    assert_eq!(
        (view.title, view.run.claim.won),
        (Title::Day { date: today }, true)
    );
}

#[test]
fn a_replay_keeps_the_look_that_it_was_shared_in_until_it_is_taken_over() {
    let replay = anns(1).0.profile.share().unwrap().replay.unwrap();
    let mut page = friend_opens(&format!("{replay}&look=bee,sand"));
    page.reload();
    assert_eq!(page.game().look.as_deref(), Some("bee,sand"));
    assert!(page.address().ends_with("look=bee,sand"));
    page.send(Command::TakeOver);
    assert_eq!(page.game().look, None);
}
