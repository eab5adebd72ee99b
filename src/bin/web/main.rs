//! The wasm of the site's pages. Only this folder knows the browser. `www/base/core.js` passes on all
//! that it exports. A `deadline` is a time on the clock of `performance.now()`, and a `lang` a
//! language tag.

mod address;
mod arena;
mod boundary;
mod editor;
mod host;
mod links;
mod picture;
mod poster;
mod profile;
mod race;
mod reader;
mod session;
mod survey;
mod workshop;

fn main() {
    boundary::start();
}
