//! Activision's board (FE): on the cycle after any access to $01FE, D5 chooses the bank.
//!
//! With the stack at the top of RAM that cycle carries the high byte of a JSR's target or an RTS's return
//! address, so code at $Fxxx runs from bank 0 and code at $Dxxx from bank 1.

use super::board::Access;
use super::memory::{Memory, WINDOW};

#[derive(Clone, Copy, Default)]
pub(super) struct Activision {
    pub armed: bool,
}

impl Activision {
    pub fn answer(&mut self, memory: &mut Memory, access: Access) -> u8 {
        let data = if access.is_write { access.data } else { memory.peek(access.address) };
        self.watch(memory, Access { data, ..access });
        data
    }

    pub fn watch(&mut self, memory: &mut Memory, access: Access) {
        if self.armed {
            memory.show_bank(usize::from(access.data & 0x20 == 0));
        }
        if self.armed != access.hot_spot.is_some() {
            self.arm(memory, !self.armed);
        }
    }

    /// Only while it is armed does the board need to see reads of the ROM.
    pub fn arm(&mut self, memory: &mut Memory, armed: bool) {
        self.armed = armed;
        memory.watch_from(armed.then_some(WINDOW));
    }
}
