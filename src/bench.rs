//! Measures a solver over many seeds.
