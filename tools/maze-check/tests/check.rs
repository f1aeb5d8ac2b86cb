//! The check must pass on Unearthed, and must notice each way of breaking it.

use files::Rom;
use maze::{Entry, Generator, Table};
use maze_check::{Check, Divergence, Error, Layout, Plan, Report};

const LAYOUT: &str = include_str!("../layouts/unearthed.toml");

fn unearthed() -> Rom {
    Rom::unearthed().unwrap()
}

/// The offset of a label in the image.
fn offset(rom: &Rom, label: &str) -> usize {
    rom.symbols.iter().find(|symbol| symbol.name == label).and_then(|symbol| symbol.offset).unwrap()
}

/// Replaces the first `from` that follows a label.
#[track_caller]
fn patched(rom: &Rom, label: &str, from: &[u8], to: &[u8]) -> Rom {
    let mut rom = rom.clone();
    let start = offset(&rom, label);
    let at = start + rom.image[start..][..64].windows(from.len()).position(|bytes| bytes == from).unwrap();
    rom.image[at..][..to.len()].copy_from_slice(to);
    rom
}

fn with_entry(rom: &Rom, index: usize, byte: u8) -> Rom {
    let (mut rom, table) = (rom.clone(), offset(rom, "MazeTable"));
    rom.image[table + index] = byte;
    rom
}

fn run(rom: &Rom, layout: &str, plan: Plan) -> Result<Report, Error> {
    let console = rom.console(&Default::default()).unwrap();
    Check::new(rom, console, Layout::parse(layout, rom).unwrap()).run(plan, &|_| ())
}

fn routine_only() -> Plan {
    Plan { seeds: 0..=u16::MAX, all_seeds: false, live_rows: 0 }
}

fn live(rows: u64) -> Plan {
    Plan { seeds: 0..=0, all_seeds: false, live_rows: rows }
}

#[track_caller]
fn divergence(rom: &Rom, plan: Plan) -> Divergence {
    run(rom, LAYOUT, plan).unwrap().divergence.expect("the change was not noticed")
}

#[test]
fn unearthed_passes_all_three_ways_and_covers_the_algorithm() {
    let report = run(&unearthed(), LAYOUT, Plan { live_rows: 60, ..routine_only() }).unwrap();
    assert!(report.divergence.is_none(), "{report}");
    assert_eq!([report.seeds, report.routine.rows], [65_536, 65_536 + 256 * 63]);
    assert_eq!([report.live.rows, report.frames], [60, 60]);
    assert!(report.routine.entries.iter().chain(&report.routine.rules).all(|&times| times > 0));
}

#[test]
fn any_change_to_a_table_entry_is_found_at_a_cell_that_uses_it() {
    let rom = unearthed();
    for (index, original) in Table::ORIGINAL.0.into_iter().enumerate() {
        let entries = (0..).zip([Entry::Open, Entry::Wall, Entry::Random]);
        for (byte, entry) in entries.filter(|&(_, entry)| entry != original) {
            let found = divergence(&with_entry(&rom, index, byte), routine_only());
            let mut table = Table::ORIGINAL;
            table.0[index] = entry;
            let mut changed = Generator::new(found.position.seed);
            changed.algorithm.table = table;
            assert_eq!(changed.take(found.position.row).collect::<Vec<_>>(), found.rows.cartridge);

            let [native, cartridge] =
                [&found.rows.native, &found.rows.cartridge].map(|rows| rows.last().unwrap());
            assert_eq!(found.cell.unwrap().number, (native ^ cartridge).leading_zeros() as usize + 1);
            let reason = found.reason.unwrap();
            // Where a random entry is made or lost, the cell may come out right and shift the pool for a later one.
            if ![original, entry].contains(&Entry::Random) {
                let lookup = reason.lookup.unwrap();
                assert_eq!((reason.index, usize::from(lookup.index), lookup.byte), (index, index, byte));
                assert!(lookup.read_by.source.unwrap().text.contains("MazeTable"));
            }
        }
    }
}

#[test]
fn a_random_step_that_drops_its_wrong_carry_is_found() {
    let rom = unearthed();
    let high = inspect::Names::new(&rom).value("mazeRandom").unwrap() as u8 + 1;
    // `adc #0` becomes `ora #0`, before `sta mazeRandom+1`.
    let found = divergence(&patched(&rom, "MazeRandomStep", &[0x69, 0, 0x85, high], &[0x09]), routine_only());
    let state = found.state.unwrap();
    assert_eq!(state.after.native, state.after.cartridge.wrapping_add(0x100));
    assert!(state.stored_by.unwrap().source.unwrap().text.contains("sta mazeRandom+1"));
}

#[test]
fn a_rule_that_looks_one_row_too_far_or_too_short_is_found() {
    let rom = unearthed();
    for (rule, (label, last)) in [("MazeRule1", 10), ("MazeRule2", 6)].into_iter().enumerate() {
        for (wrong, applies) in [(last + 1, true), (last - 1, false)] {
            // `ldx #last`
            let found = divergence(&patched(&rom, label, &[0xA2, last], &[0xA2, wrong]), routine_only());
            assert_eq!(found.reason.as_ref().unwrap().rules[rule], applies, "{found}");
        }
    }
}

#[test]
fn live_play_finds_what_the_calls_did_not_reach() {
    let rom = unearthed();
    let found_live = |index| {
        let plan = Plan { seeds: 1..=1, ..live(20) };
        let byte = u8::from(Table::ORIGINAL.0[index] == Entry::Open);
        let found = run(&with_entry(&rom, index, byte), LAYOUT, plan).unwrap().divergence?;
        (found.position.check == "live").then_some(found)
    };
    let found = (0..32).find_map(found_live).unwrap();
    assert!(found.position.frame.is_some() && found.cell.is_some(), "{found}");
}

#[test]
fn a_wall_that_is_right_in_ram_and_wrong_on_screen_is_found() {
    let mut rom = unearthed();
    let table = offset(&rom, "InnerCells");
    rom.image[table..][..256].iter_mut().for_each(|pf2| *pf2 ^= 0b0000_1100);
    let found = divergence(&rom, live(3));
    let cell = found.cell.unwrap();
    assert_eq!((found.position.check, cell.number), ("pixels", 6));
    assert!(cell.stored_by.unwrap().source.unwrap().text.contains("sta PF2"));
}

#[test]
fn a_layout_that_points_at_the_wrong_code_is_an_error() {
    let run_with = |from, to| run(&unearthed(), &LAYOUT.replace(from, to), live(1));
    assert!(matches!(run_with("\"MakeRow\"", "\"MazeTable\""), Err(Error::NoRow(_))));
    assert!(run_with("\"MakeRowDone\"", "\"MazeTable\"").is_err());
}

#[test]
fn a_layout_may_have_any_line_ending() {
    let read = |ending| format!("{:?}", Layout::parse(&LAYOUT.replace('\n', ending), &unearthed()).unwrap());
    assert_eq!([read("\r"), read("\r\n")], [read("\n"), read("\n")]);
}

#[test]
fn a_bad_layout_names_its_key() {
    let rom = unearthed();
    for (from, to, cause) in [
        ("mazeRandom+1", "misspelt", "state_high: `misspelt` is not"),
        ("\"mazeRows\"", "0xF8", "history: $F8 does not fit in RAM"),
        ("depth = 13", "depth = 3", "need a depth of"),
        ("rows =", "pf1 =", "either `rows`, or `pf1` and `pf2`"),
        ("table =", "tabel =", "unknown field `tabel`"),
        ("row_height = 16", "row_height = 0", "nonzero"),
        ("30 reset", "30 jump", "start: "),
    ] {
        let error = Layout::parse(&LAYOUT.replace(from, to), &rom).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
