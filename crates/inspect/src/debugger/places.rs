//! The places in a program that a command can name: an address, a label or a line of source.
//!
//! Banks share their addresses, so a place is known by its offset in the image wherever that can be told.

use vcs::Console;

use super::arguments::Arguments;
use super::{Debugger, Error, expression};
use crate::names::{Banks, Site};

/// Whether the next instruction is the one at `site`.
pub(super) fn is_next(site: &Site, console: &Console) -> bool {
    let pc = console.cpu().pc;
    // No board moves code within a page, and this spares most instructions the look-up.
    pc as u8 == site.address as u8
        && match (site.offset, Site::of(console.cartridge(), pc).offset) {
            (Some(wanted), Some(offset)) => wanted == offset,
            _ => pc == site.address,
        }
}

impl Debugger {
    /// Reads a place. It is never empty, and a line in a macro or a repeat has several sites.
    pub(super) fn sites(&self, arguments: &mut Arguments) -> Result<Vec<Site>, Error> {
        if let Some((file, number)) = arguments.file_and_line() {
            return self.source_line(file, number);
        }
        let first = arguments.rest().split(['+', '-', ' ', '\t']).next().unwrap_or_default();
        if first.parse::<u16>().is_ok_and(|number| number < 0x1000) {
            return Err(Error::usage(format!(
                "for a line write :{first}, and for an address use $ and hexadecimal"
            )));
        }
        let address: u16 = arguments.number(self, "an address")?;
        let mapped = Site::of(self.console().cartridge(), address);
        if mapped.bank.is_none() {
            return Ok(vec![mapped]);
        }
        let name = expression::symbol(first, &self.names).ok();
        let offset =
            self.rom.symbols.iter().find(|symbol| Some(&*symbol.name) == name).and_then(|label| {
                label.offset?.checked_add_signed((i64::from(address) - label.value) as isize)
            });
        Ok(vec![self.site(address, offset)])
    }

    /// One place to show. With no argument it is the next instruction.
    pub(super) fn site_to_show(&self, arguments: &mut Arguments) -> Result<Site, Error> {
        let mapped = |address| Site::of(self.console().cartridge(), address);
        if arguments.is_empty() {
            return Ok(mapped(self.console().cpu().pc));
        }
        let site = self.sites(arguments)?[0];
        Ok(if site.offset.is_some() { site } else { mapped(site.address) })
    }

    fn site(&self, address: u16, offset: Option<usize>) -> Site {
        Banks::of(self.console().cartridge()).site_at(address, offset)
    }

    /// Where the bytes of a line begin. An empty `file` is the main source.
    fn source_line(&self, file: &str, number: usize) -> Result<Vec<Site>, Error> {
        let map = &self.rom.source_map;
        let is_in_file =
            |at: asm::Location| if file.is_empty() { at.file == 0 } else { map.path(at).ends_with(file) };
        let is_there = |at: asm::Location| at.line as usize == number && is_in_file(at);
        let is_start =
            |code: &&asm::Placement| code.is_code && (is_there(code.statement) || is_there(code.call));
        // A macro's call stands for all of its instructions, and is reached at the first.
        let runs = map.placements().chunk_by(|a, b| a.call == b.call && !is_there(b.statement));
        let starts = runs.filter_map(|run| run.iter().find(is_start));
        let sites: Vec<_> = starts.map(|code| self.site(code.address, Some(code.offset as usize))).collect();
        if sites.is_empty() {
            Err(Error::usage(format!("no code comes from {file}:{number}")))
        } else {
            Ok(sites)
        }
    }
}
