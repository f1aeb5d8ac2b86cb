//! The frame trace: a tab-separated row for each frame.

use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use vcs::Console;

const COLUMNS: [&str; 5] = ["frame", "cycles", "lines", "ram", "picture"];
/// A row has about 290 bytes. The rest is room for comments and for columns of the user's own.
const LONGEST_LINE: u64 = 1 << 20;

/// Writes the first line of a trace.
pub fn write_header(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", COLUMNS.join("\t"))
}

/// Writes the row of the frame that `console` has just finished.
pub fn write_row(out: &mut impl Write, console: &Console) -> io::Result<()> {
    let frame = console.frame();
    let ram = const_hex::Buffer::<128>::new().const_format(console.ram());
    let (ram, picture) = (ram.as_str(), crc32fast::hash(frame.raster()));
    writeln!(out, "{}\t{}\t{}\t{ram}\t{picture:08x}", frame.number(), frame.cycles(), frame.lines())
}

/// One frame of a trace. What a reference leaves open is `None`, and matches anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The frame's number, from 0.
    pub frame: u64,
    /// CPU cycles in the frame.
    pub cycles: Option<u64>,
    /// Scanlines in the frame.
    pub lines: Option<u64>,
    /// RAM at the end of the frame.
    pub ram: [Option<u8>; 128],
    /// The CRC-32 of the raster.
    pub picture: Option<u32>,
    /// A hash of the sound, which a console has and a trace file does not.
    pub sound: Option<u32>,
}

impl Row {
    /// The row of the frame that `console` has just finished.
    pub fn of(console: &Console) -> Self {
        let frame = console.frame();
        Self {
            frame: frame.number(),
            cycles: Some(frame.cycles().into()),
            lines: Some(frame.lines() as u64),
            ram: console.ram().map(Some),
            picture: Some(crc32fast::hash(frame.raster())),
            sound: Some(super::sound_hash(frame)),
        }
    }

    /// Whether the two agree in all that both give.
    pub fn matches(&self, other: &Self) -> bool {
        fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
            a.zip(b).is_none_or(|(a, b)| a == b)
        }
        agree(self.cycles, other.cycles)
            && agree(self.lines, other.lines)
            && agree(self.picture, other.picture)
            && agree(self.sound, other.sound)
            && self.ram.iter().zip(other.ram).all(|(&a, b)| agree(a, b))
    }

    fn parse([frame, cycles, lines, ram, picture]: [&str; 5]) -> Result<Self, &'static str> {
        let given = |cell| Some(cell).filter(|&cell| cell != "-");
        let count = |cell| given(cell).map(str::parse).transpose();
        let crc = |cell| const_hex::decode_to_array(cell).map(u32::from_be_bytes);
        Ok(Self {
            frame: frame.parse().or(Err("`frame` must be a number"))?,
            cycles: count(cycles).or(Err("`cycles` must be a number or `-`"))?,
            lines: count(lines).or(Err("`lines` must be a number or `-`"))?,
            ram: given(ram)
                .map_or(Some([None; 128]), parse_ram)
                .ok_or("`ram` must be 256 hex digits or `-`")?,
            picture: given(picture).map(crc).transpose().or(Err("`picture` must be 8 hex digits or `-`"))?,
            sound: None,
        })
    }
}

fn parse_ram(cell: &str) -> Option<[Option<u8>; 128]> {
    let digits: &[u8; 256] = cell.as_bytes().try_into().ok()?;
    if let Ok(bytes) = const_hex::decode_to_array::<_, 128>(digits) {
        return Some(bytes.map(Some));
    }
    let mut ram = [None; 128];
    for (byte, pair) in ram.iter_mut().zip(digits.chunks_exact(2)).filter(|(_, pair)| pair != b"..") {
        *byte = Some(const_hex::decode_to_array::<_, 1>(pair).ok()?[0]);
    }
    Some(ram)
}

/// Reads a trace of any length, a row at a time.
///
/// Columns are found by their names in the header. Only `frame` is needed: a missing column is open, and so
/// are frames that have no row.
pub struct Reader {
    path: PathBuf,
    text: Box<dyn BufRead>,
    /// LF, which also serves for CRLF, or else CR.
    line_end: u8,
    line: String,
    line_number: u64,
    /// Which cell holds each of [`COLUMNS`].
    places: [Option<usize>; 5],
    last_frame: Option<u64>,
}

impl Reader {
    /// Opens a trace and reads its header.
    pub fn open(path: &Path) -> Result<Self, files::Error> {
        let mut text = Box::new(files::open_text(path)?);
        let start = text.fill_buf().map_err(|cause| files::Error::Read(path.to_owned(), cause))?;
        let line_end = if start.contains(&b'\r') && !start.contains(&b'\n') { b'\r' } else { b'\n' };
        let (line, places) = (String::new(), [None; 5]);
        let mut reader =
            Self { path: path.to_owned(), text, line_end, line, line_number: 0, places, last_frame: None };
        reader.next_line()?;
        reader.places = COLUMNS.map(|name| cells(&reader.line).position(|c| c.eq_ignore_ascii_case(name)));
        match reader.places {
            [Some(_), others @ ..] if others.iter().any(Option::is_some) => Ok(reader),
            _ => Err(files::Error::invalid(
                path,
                format!("not a trace, which begins with these names between tabs: {}", COLUMNS.join(" ")),
            )),
        }
    }

    /// The next row, or nothing at the end.
    pub fn next_row(&mut self) -> Result<Option<Row>, files::Error> {
        if !self.next_line()? {
            return Ok(None);
        }
        let cells: Vec<_> = cells(&self.line).collect();
        let cells = self.places.map(|place| place.map_or("-", |place| cells.get(place).unwrap_or(&"")));
        let row = Row::parse(cells).map_err(|cause| self.error(cause))?;
        if self.last_frame.replace(row.frame).is_some_and(|last| last >= row.frame) {
            return Err(self.error("the frames must be in rising order"));
        }
        Ok(Some(row))
    }

    /// The frame of the last row that was read.
    pub fn last_frame(&self) -> Option<u64> {
        self.last_frame
    }

    /// Reads on to a line that is neither blank nor a comment, if there is one.
    fn next_line(&mut self) -> Result<bool, files::Error> {
        loop {
            let mut bytes = Vec::with_capacity(self.line.len());
            self.line_number += 1;
            let read = self.text.by_ref().take(LONGEST_LINE).read_until(self.line_end, &mut bytes);
            self.line = String::from_utf8_lossy(&bytes).into_owned();
            match read.map_err(|cause| files::Error::Read(self.path.clone(), cause))? as u64 {
                0 => return Ok(false),
                LONGEST_LINE => return Err(self.error("the line is too long for a trace")),
                _ if self.line.trim().is_empty() || self.line.starts_with('#') => {}
                _ => return Ok(true),
            }
        }
    }

    fn error(&self, cause: &str) -> files::Error {
        files::Error::invalid(&self.path, format!("line {}: {cause}", self.line_number))
    }
}

/// A spreadsheet may have put them in quotes.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t').map(|cell| cell.trim().trim_matches('"'))
}
