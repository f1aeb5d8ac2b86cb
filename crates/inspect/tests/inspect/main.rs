//! The tools, on small programs written for the purpose.

mod debugger;
mod lint;
