//! The wasm of an embed: what the element calls, and nothing that only the site's pages do.

mod boundary;
mod host;
mod links;
mod race;
mod reader;
mod session;

fn main() {
    boundary::start();
}
