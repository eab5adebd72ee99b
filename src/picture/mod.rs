//! SVG frames and a film's schedule.
