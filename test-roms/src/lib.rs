//! Woodgrain's own hardware tests.
