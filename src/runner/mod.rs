//! Plays games out, for the bench, the arena, the editor and the workshop.

mod lineup;
pub mod lockstep;

pub use lineup::Lineup;

#[test]
fn the_typescript_is_current() {
    crate::typescript::assert_declared::<(Lineup, lockstep::Report)>("runner");
}
