//! Traces, snapshot scenarios, lint and a debugger for Atari 2600 programs.
