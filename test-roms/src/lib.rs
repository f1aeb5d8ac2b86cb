//! Woodgrain's own hardware tests. Each is a 6502 source with a scenario beside it, and
//! `tests/scenarios.rs` runs them all. There is no library.
