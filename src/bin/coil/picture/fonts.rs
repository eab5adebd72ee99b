//! The fonts of this computer, in the order in which a picture wants them.

use std::sync::LazyLock;

use coil_snake::internal::picture::label_font;
use resvg::usvg::FontdbResolver;
use resvg::usvg::fontdb::{Database, FaceInfo, Style};

/// Close to what each system's browser gives a page.
const FAMILIES: [&str; 4] = [
    "Segoe UI",
    "Helvetica Neue",
    "Liberation Sans",
    "DejaVu Sans",
];

/// They are loaded for the first text.
pub static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(load));

/// A letter that the first family lacks comes from the first face that has it, so plain ones lead.
fn load() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().cloned().collect();
    faces.sort_by_cached_key(|face| {
        let usual = FAMILIES.iter().position(|&name| name == family_of(face));
        let is_plain = face.post_script_name.contains("Sans");
        (
            face.style != Style::Normal || face.monospaced,
            (usual.unwrap_or(FAMILIES.len()), !is_plain),
            (
                face.weight.0.abs_diff(label_font().1),
                face.stretch != Default::default(),
            ),
            face.post_script_name.clone(),
        )
    });
    let mut fonts = Database::new();
    if let Some(first) = faces.first() {
        fonts.set_sans_serif_family(family_of(first));
    }
    for face in faces {
        fonts.push_face_info(face);
    }
    fonts
}

fn family_of(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}
