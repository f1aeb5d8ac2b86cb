//! Segments, their origins, and the image that their bytes go into.

use super::evaluate::{Demand, Value};
use super::{Assembler, Finding};
use crate::fault::Fault;
use crate::syntax::{Name, Program, Statement, StatementId, Suffix};
use crate::{Format, Location, Options, Placement, SegmentUse, Severity};

/// What fills the gap before an `ORG` until one names another byte.
const DEFAULT_FILL: u8 = 0xFF;

pub(super) struct Segment {
    /// Nothing for the one that is current before any `SEG`.
    name: Option<Name>,
    pub uninitialised: bool,
    /// Where the next byte goes.
    pub origin: Value,
    /// The address that it is assembled for, while an `RORG` is in force.
    relocated: Option<Value>,
    first_origin: Option<i64>,
    last_org: Option<StatementId>,
}

impl Segment {
    fn new(name: Option<Name>, uninitialised: bool) -> Self {
        Self {
            name,
            uninitialised,
            origin: Value::UNDEFINED,
            relocated: None,
            first_origin: None,
            last_org: None,
        }
    }
}

pub(super) struct Segments {
    all: Vec<Segment>,
    current: usize,
    fill: u8,
}

impl Default for Segments {
    fn default() -> Self {
        Self { all: vec![Segment::new(None, false)], current: 0, fill: DEFAULT_FILL }
    }
}

impl Segments {
    pub fn current(&mut self) -> &mut Segment {
        &mut self.all[self.current]
    }

    pub fn forget_origins(&mut self) {
        self.all.iter_mut().for_each(|segment| *segment = Segment::new(segment.name, segment.uninitialised));
    }

    pub fn uses(&self, program: &Program) -> Vec<SegmentUse> {
        let usage = |segment: &Segment| {
            Some(SegmentUse {
                name: segment.name.map(|name| program.names.quote(name)).unwrap_or_default(),
                uninitialised: segment.uninitialised,
                start: segment.first_origin?,
                end: segment.origin.number,
            })
        };
        self.all.iter().filter_map(usage).collect()
    }
}

#[derive(Default)]
pub(super) struct Image {
    pub bytes: Vec<u8>,
    pub placements: Vec<Placement>,
    /// The sum of the bytes that statements have emitted, which is the value of `...`.
    pub checksum: i64,
    /// The origin that follows the last byte.
    reached: Option<i64>,
    /// In [`Format::Segments`], where the current run's bytes start.
    run: usize,
}

impl Image {
    /// An empty image that keeps this one's memory.
    pub fn emptied(mut self) -> Self {
        self.bytes.clear();
        self.placements.clear();
        Self { bytes: self.bytes, placements: self.placements, ..Self::default() }
    }

    /// Makes the end of the image stand for `origin`, with room for `size` more bytes.
    fn seek(
        &mut self,
        origin: i64,
        size: usize,
        fill: u8,
        format: Format,
        max_size: usize,
    ) -> Result<(), Fault> {
        let reached = self.reached.unwrap_or(origin);
        let gap = if format == Format::Segments { 0 } else { origin.saturating_sub(reached) };
        if gap.saturating_add((self.bytes.len() + size) as i64) > max_size as i64 {
            return Err(Fault::ImageTooLarge(max_size));
        }
        let is_first = self.reached.is_none();
        let address = (origin as u16).to_le_bytes();
        match format {
            Format::Origin if is_first => self.bytes.extend(address),
            Format::Segments => {
                if is_first || origin != reached {
                    self.bytes.extend([address, [0, 0]].as_flattened());
                    self.run = self.bytes.len();
                }
                let length = (self.bytes.len() + size - self.run) as u16;
                self.bytes[self.run - 2..self.run].copy_from_slice(&length.to_le_bytes());
            }
            _ if gap < 0 => return Err(Fault::Backwards { origin, reached }),
            _ => self.bytes.resize(self.bytes.len() + gap as usize, fill),
        }
        Ok(())
    }
}

impl Assembler<'_> {
    /// The program counter.
    #[inline]
    pub(super) fn here(&mut self) -> Value {
        let segment = self.segments.current();
        let here = segment.relocated.unwrap_or(segment.origin);
        if here.is_known() { here } else { self.unknown_origin(here) }
    }

    /// Blames an unknown origin on the operand of its `ORG`, or on the lack of one.
    #[cold]
    fn unknown_origin(&mut self, origin: Value) -> Value {
        let miss = origin.miss_index().and_then(|index| self.pass.misses.get(index)).copied();
        let Some(miss) = miss else { return self.note_miss(None, self.statement().code(), origin.number) };
        let here = std::mem::replace(&mut self.pass.site, miss.site);
        let value = self.note_miss(miss.symbol, miss.span, origin.number);
        self.pass.site = here;
        value
    }

    /// Where in the image the next byte would go.
    pub(super) fn offset_here(&mut self) -> Option<u32> {
        let (segment, image) = (self.segments.current(), &self.pass.image);
        let gap = image.reached.map_or(0, |reached| segment.origin.number.wrapping_sub(reached));
        let is_in_image = !segment.uninitialised && self.options.format == Format::Raw;
        u32::try_from(gap.wrapping_add(image.bytes.len() as i64)).ok().filter(|_| is_in_image)
    }

    /// Lays down `count` copies of `bytes`.
    pub(super) fn emit(&mut self, bytes: &[u8], count: usize, is_code: bool) {
        let size = bytes.len().saturating_mul(count);
        if size == 0 {
            return;
        }
        if self.is_listing() {
            self.lister.show_bytes(bytes, size);
        }
        let segment = self.segments.current();
        let (origin, address) = (segment.origin, segment.relocated.unwrap_or(segment.origin).number);
        segment.origin.number = origin.number.wrapping_add(size as i64);
        if let Some(relocated) = &mut segment.relocated {
            relocated.number = address.wrapping_add(size as i64);
        }
        if segment.uninitialised {
            return;
        }
        if !origin.is_known() {
            // If nothing has been placed yet, the next pass may start in a segment that an ORG does reach.
            self.pass.again |=
                self.pass.image.reached.is_none() || self.segments.current().last_org.is_some();
            self.unknown_origin(origin);
            self.set_demand(Demand::Needed);
        } else if size > self.options.max_size {
            self.error(Fault::ImageTooLarge(self.options.max_size), self.statement().code());
        } else if !self.pass.again {
            self.write(origin.number, address as u16, bytes, count, is_code);
        }
    }

    /// Adds to the image. A pass that knows that it is not the last does not bother.
    fn write(&mut self, origin: i64, address: u16, bytes: &[u8], count: usize, is_code: bool) {
        let (size, image) = (bytes.len() * count, &self.pass.image);
        let follows = image.reached == Some(origin) && image.bytes.len() + size <= self.options.max_size;
        if (!follows || self.options.format == Format::Segments) && !self.seek(origin, size) {
            return;
        }
        if self.options.source_map {
            let location = |id: StatementId| {
                let Statement { file, line, .. } = self.program.statements[id as usize];
                Location { file, line }
            };
            let (statement, call) =
                (location(self.pass.site.statement), location(self.outermost(self.pass.site)));
            let offset = self.pass.image.bytes.len() as u32;
            self.pass.image.placements.push(Placement {
                offset,
                size: size as u32,
                address,
                is_code,
                statement,
                call,
            });
        }
        let image = &mut self.pass.image;
        image.reached = Some(origin.wrapping_add(size as i64));
        image.checksum += bytes.iter().map(|&byte| i64::from(byte)).sum::<i64>() * count as i64;
        match *bytes {
            [byte] => image.bytes.resize(image.bytes.len() + count, byte),
            _ => (0..count).for_each(|_| image.bytes.extend_from_slice(bytes)),
        }
    }

    /// Makes room for bytes that do not simply follow the last, and says whether to go on.
    #[cold]
    fn seek(&mut self, origin: i64, size: usize) -> bool {
        let Options { format, max_size, .. } = *self.options;
        match self.pass.image.seek(origin, size, self.segments.fill, format, max_size) {
            Ok(()) => {}
            Err(fault @ Fault::ImageTooLarge(_)) => self.stop(fault),
            Err(fault) => {
                let related = self.segments.current().last_org.map(|org| (org, "the origin was set here"));
                self.record(Finding {
                    related,
                    ..self.finding(Severity::Error, fault, self.statement().code())
                });
            }
        }
        !self.pass.stopped
    }

    pub(super) fn select_segment(&mut self, statement: &Statement) {
        let name = Some(self.program.squeezed(statement.operand_text));
        let all = &mut self.segments.all;
        self.segments.current = all.iter().position(|segment| segment.name == name).unwrap_or_else(|| {
            all.push(Segment::new(name, statement.suffix == Suffix::Uninitialised));
            all.len() - 1
        });
        self.spend(self.segments.current / 4);
        self.define_label(statement);
    }

    /// `ORG`. It leaves an `RORG`'s address as it was, and its fill byte serves every later gap.
    pub(super) fn set_origin(&mut self, statement: &Statement) {
        let origin = Value { text: None, ..self.evaluate_first(statement.operand) };
        if let Some(&fill) = self.values.get(1)
            && self.require(fill)
        {
            self.segments.fill = fill.number as u8;
        }
        let segment = self.segments.current();
        (segment.origin, segment.last_org) = (origin, Some(self.pass.site.statement));
        segment.first_origin.get_or_insert(origin.number);
        self.define_label(statement);
    }

    pub(super) fn relocate(&mut self, statement: &Statement) {
        let address = Value { text: None, ..self.evaluate_first(statement.operand) };
        self.segments.current().relocated = Some(address);
        self.define_label(statement);
    }

    pub(super) fn end_relocation(&mut self, statement: &Statement) {
        self.define_label(statement);
        self.segments.current().relocated = None;
    }

    /// `. = address`
    pub(super) fn move_program_counter(&mut self, statement: &Statement) {
        match self.segments.current().relocated {
            Some(_) => self.relocate(statement),
            None => self.set_origin(statement),
        }
    }
}
