//! What *Share* asks of Rust to make a picture.
