//! How an image divides into banks.

use std::ops::Range;

use vcs::{Cartridge, Scheme, TapeLoad};

/// How much of a cartridge the CPU sees at once.
pub(crate) const WINDOW_SIZE: usize = 0x1000;

/// Pitfall II's program is followed by 2K that only its chip can read.
const DPC_GRAPHICS: Range<usize> = 0x2000..0x2800;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contents {
    /// The CPU can see it.
    Program,
    DpcGraphics,
    /// A tape's headers and unused pages, or what a dumper has added.
    Other,
}

/// Bytes that are always at consecutive addresses.
#[derive(Clone)]
pub(crate) struct Bank {
    pub range: Range<usize>,
    pub contents: Contents,
    /// The address that its first byte is assembled for.
    pub origin: u16,
}

impl Bank {
    fn new(range: Range<usize>, contents: Contents) -> Self {
        let room = range.len().next_power_of_two().min(WINDOW_SIZE);
        Self { range, contents, origin: (room as u16).wrapping_neg() }
    }

    pub fn address(&self, offset: usize) -> u16 {
        self.origin.wrapping_add((offset - self.range.start) as u16)
    }

    /// The offset in the image of the byte that is assembled for `address`.
    pub fn offset(&self, address: u16) -> Option<usize> {
        let offset = self.range.start + usize::from(address.checked_sub(self.origin)?);
        (self.contents == Contents::Program && offset < self.range.end).then_some(offset)
    }
}

/// The banks of a cartridge's image, in order and with no gap.
pub(crate) fn banks(cartridge: &Cartridge) -> Vec<Bank> {
    let (length, size) = (cartridge.image().len(), cartridge.bank_size());
    let cut = |end: usize| (0..end).step_by(size).map(move |start| start..end.min(start + size));
    let program: Vec<_> = match cartridge.scheme() {
        Scheme::Supercharger => tape_runs(cartridge),
        Scheme::Dpc => cut(DPC_GRAPHICS.start).collect(),
        _ => cut(length).collect(),
    };
    let mut banks = Vec::new();
    let mut reached = 0;
    for range in program {
        banks.push(Bank::new(reached..range.start, Contents::Other));
        reached = range.end;
        banks.push(Bank::new(range, Contents::Program));
    }
    if cartridge.scheme() == Scheme::Dpc {
        reached = length.min(DPC_GRAPHICS.end);
        banks.push(Bank::new(DPC_GRAPHICS.start..reached, Contents::DpcGraphics));
    }
    banks.push(Bank::new(reached..length, Contents::Other));
    banks.retain(|bank| !bank.range.is_empty());
    banks
}

/// A tape's pages can load anywhere. Those that follow one another both there and in a bank of RAM are joined.
fn tape_runs(cartridge: &Cartridge) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut next_ram = 0;
    for (page, ram) in TapeLoad::all(cartridge.image()).into_iter().flat_map(|load| load.pages) {
        let follows = ram == next_ram && !ram.is_multiple_of(cartridge.bank_size());
        next_ram = ram + page.len();
        match runs.last_mut() {
            Some(run) if follows && run.end == page.start => run.end = page.end,
            _ => runs.push(page),
        }
    }
    runs
}
