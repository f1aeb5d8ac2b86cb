//! On Linux, links the binary for a fixed address.
//!
//! Otherwise the loader patches some 13,000 pointers at each start, which takes longer than assembling a
//! small program. The price is that the binary's own address is not randomised; those of the stack, the heap
//! and the libraries still are.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key, value| var(format!("CARGO_CFG_TARGET_{key}")).is_ok_and(|found| found == value);
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if is("OS", "linux") && is("ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
