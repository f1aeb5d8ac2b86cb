//! Woodgrain's window, sound and input.
