//! Holds only the `glue` example. As a binary, that would stop `cargo install --git`.
