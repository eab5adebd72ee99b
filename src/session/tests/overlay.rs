//! What of a solver's sketch is on the board.

use super::*;
use crate::figure::{Layers, ShownLayer};
use crate::solver::Layer;

const ROUTE: ShownLayer = ShownLayer::Sketched(Layer::Route);

fn explained(player: &str) -> Session {
    let mut session = open(&format!("player={player}&size=10&seed=42"));
    session.dispatch(Command::Explain(true));
    session
}

fn layers(session: &Session) -> Vec<ShownLayer> {
    let marks = session.explanation(English).marks;
    marks.iter().map(|mark| mark.layer).collect()
}

fn search(session: &Session) -> Search {
    session.explanation(English).search.unwrap()
}

#[test]
fn a_search_part_of_the_way_has_a_frontier_and_no_route_yet() {
    for player in ["astar", "bfs", "dfs"] {
        let mut session = explained(player);
        let total = search(&session).total;
        session.dispatch(Command::ShowVisits(0));
        let first = search(&session);
        let frontier: Vec<_> = first.frontier.iter().map(|visit| visit.g).collect();
        assert_eq!((first.closed.len(), frontier), (1, vec![1; 3]), "{player}");
        assert!(first.stepped && !layers(&session).contains(&ROUTE));
        for (visits, stepped) in [(total, true), (total + 1, false)] {
            session.dispatch(Command::ShowVisits(visits as u32));
            let whole = search(&session);
            assert_eq!((whole.closed.len(), whole.stepped), (total, stepped));
            assert!(layers(&session).contains(&ROUTE));
        }
    }
}

#[test]
fn a_search_shows_whole_again_once_the_game_has_moved_played_or_restarted() {
    use Command::*;
    for commands in [[Step(1), Step(-1)], [Play, Pause], [Restart, Pause]] {
        let mut session = explained("astar");
        session.dispatch(ShowVisits(2));
        session.send(commands);
        assert!(!search(&session).stepped, "{commands:?}");
    }
}

#[test]
fn only_the_chosen_layers_show_and_a_restart_keeps_the_choice() {
    let mut session = explained("astar");
    let choose = |names| Command::ShowLayers(Layers::read(names).unwrap());
    session.send([choose("route"), Command::Restart]);
    assert_eq!(layers(&session), [ROUTE]);
    assert_eq!(session.explanation(English).search, None);
    session.send([choose("search"), Command::Play]);
    assert_eq!(layers(&session), [ShownLayer::Searched]);
    assert_eq!(session.explanation(English).search, None);
}
