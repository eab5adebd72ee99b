//! The flags that ask for a picture.

use std::path::PathBuf;

use coil_snake::replay::Link;

use crate::Failure;

const NARROWEST: i64 = 120;
pub(super) const LONGEST_SIDE: u32 = 4096;
const SHOWN: [&str; 9] = [
    "t", "from", "to", "speed", "overlay", "marks", "view", "theme", "look",
];

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Also draw the game: one position as .svg or .png, or its moves as .gif
    #[arg(long, value_name = "FILE", value_parser = parse_file)]
    pub(super) picture: Option<File>,
    /// What to draw, as a link's t, from, to, speed, overlay, marks, view and look: 't=85&overlay'.
    /// They replace the link's own
    #[arg(long, value_name = "PARAMETERS", requires = "picture", value_parser = parse_show)]
    pub(super) show: Option<Link>,
    /// 120 to 4096 [default: 400 on the longer side]
    #[arg(long, value_name = "PIXELS", requires = "picture",
        value_parser = clap::value_parser!(u32).range(NARROWEST..=LONGEST_SIDE.into()))]
    pub(super) width: Option<u32>,
    /// [default: the link's, or light]
    #[arg(long, requires = "picture", ignore_case = true)]
    pub(super) theme: Option<ThemeName>,
    /// The longest that a GIF lasts, 2 to 120. More moves than fit are sped up [default: 10]
    #[arg(long, requires = "picture", value_parser = parse_seconds)]
    pub(super) seconds: Option<f64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ThemeName {
    Light,
    Dark,
}

#[derive(Clone)]
pub(super) struct File {
    pub path: PathBuf,
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Svg,
    Png,
    Gif,
}

fn parse_file(text: &str) -> Result<File, &'static str> {
    let path = PathBuf::from(text);
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let format = match ending.to_str() {
        Some("svg") => Format::Svg,
        Some("png") => Format::Png,
        Some("gif") => Format::Gif,
        _ => return Err("use a name that ends in .svg, .png or .gif"),
    };
    // Said now, and not after a long game.
    match path.with_file_name(".").is_dir() {
        true => Ok(File { path, format }),
        false => Err("its folder does not exist"),
    }
}

fn parse_show(text: &str) -> Result<Link, Failure> {
    let text = text.trim().trim_start_matches(['#', '?']);
    for (name, _) in form_urlencoded::parse(text.as_bytes()) {
        if !SHOWN.contains(&name.trim().to_lowercase().as_str()) {
            return Err(format!("\"{name}\" is none of {}", SHOWN.join(", ")).into());
        }
    }
    // As the middle of a link, it is not taken for a redirector's address or a sentence's end.
    Ok(Link::parse(&format!("size=4&{text}&foods=1"))?)
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    match text.trim().trim_end_matches('s').parse() {
        Ok(seconds @ 2.0..=120.0) => Ok(seconds),
        _ => Err("use from 2 to 120 seconds"),
    }
}
