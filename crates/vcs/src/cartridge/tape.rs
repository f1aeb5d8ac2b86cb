//! The layout of a Supercharger image: loads of 8,448 bytes, each 32 pages of data and then a header.

const PAGE: usize = 256;
const DATA: usize = 32 * PAGE;
pub(crate) const LOAD_SIZE: usize = DATA + PAGE;

/// The oldest dumps are the three RAM banks with no header.
pub(crate) const BARE_SIZE: usize = 24 * PAGE;

const CONTROL: usize = 2;
const PAGE_COUNT: usize = 3;
const NUMBER: usize = 5;
/// One byte for each page of data: its page within a bank, times four, plus the bank.
const DESTINATIONS: usize = 16;

/// A bare dump starts by its reset vector, with banks 0 and 2 showing and writing off.
const BARE_CONTROL: u8 = 0x0D;

pub(super) struct Load<'a> {
    data: &'a [u8],
    header: Option<&'a [u8]>,
}

pub(super) fn loads(tape: &[u8]) -> Vec<Load<'_>> {
    if tape.len() < LOAD_SIZE {
        return tape.get(..BARE_SIZE).map(|data| Load { data, header: None }).into_iter().collect();
    }
    tape.chunks_exact(LOAD_SIZE)
        .map(|load| Load { data: &load[..DATA], header: Some(&load[DATA..]) })
        .collect()
}

impl Load<'_> {
    pub fn number(&self) -> u8 {
        self.header.map_or(0, |header| header[NUMBER])
    }

    /// The start address, low byte first, and the control byte to start with.
    pub fn start_and_control(&self) -> [u8; 3] {
        match self.header {
            Some(header) => [header[0], header[1], header[CONTROL]],
            None => [self.data[BARE_SIZE - 4], self.data[BARE_SIZE - 3], BARE_CONTROL],
        }
    }

    /// Each page that goes to RAM, with its offset there.
    pub fn pages(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let count = self.header.map_or(usize::MAX, |header| header[PAGE_COUNT].into());
        self.data.chunks_exact(PAGE).take(count).enumerate().filter_map(|(index, bytes)| {
            let page = self.header.map_or(index, |header| {
                let destination = usize::from(header[DESTINATIONS + index]);
                (destination & 3) * 8 + (destination >> 2 & 7)
            });
            (page * PAGE < BARE_SIZE).then_some((page * PAGE, bytes))
        })
    }
}
