//! The whole console, on small programs and on random bytes.

use fastrand::Rng;

use super::*;
use crate::Scheme;

fn console(code: &[u8]) -> Console {
    let mut image = vec![0xEA; 4096];
    image[..code.len()].copy_from_slice(code);
    image[0xFFC..0xFFE].copy_from_slice(&[0x00, 0xF0]);
    Console::new(Cartridge::new(&image, Scheme::Plain4K).unwrap(), Config::default())
}

/// Runs one console by frames and a clone of it by instructions, which never jumps a wait.
fn assert_frames_equal_steps(mut whole: Console, frames: usize, case: &str) {
    let mut stepped = whole.clone();
    for frame in 0..frames {
        assert!(whole.run_frame() == stepped.run_frame_with(&mut ()), "{case}, frame {frame}");
        let state = |console: &Console| (console.cycle(), *console.cpu(), *console.ram(), console.riot());
        assert_eq!(state(&whole), state(&stepped), "{case}, frame {frame}");
    }
}

#[test]
fn a_frame_of_nothing_but_rsync_ends_after_its_last_line() {
    // sta RSYNC, and inc RSYNC.
    for instruction in [[0x85, 0x03], [0xE6, 0x03]] {
        let mut console = console(&instruction.repeat(2000));
        assert_frames_equal_steps(console.clone(), 2, "RSYNC");
        assert_eq!(console.run_frame().unwrap().lines(), Frame::MAX_LINES);
    }
}

#[test]
fn jumping_a_timer_loop_equals_running_it() {
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let mut pick = |choices: &[u8]| choices[random.usize(..choices.len())];
        let load = [pick(&[0xAD, 0xAE, 0xAC, 0xAF, 0x2C, 0xCD, 0xEC, 0xCC]), pick(&[0x84, 0x85]), 0x02];
        let test = [pick(&[0xC9, 0xE0, 0xC0, 0x29, 0x49]), pick(&[0, 1, 5, 0x40, 0x80, 0xF0])];
        let test = &test[..usize::from(pick(&[0, 2]))];
        let branch = [pick(&[0x10, 0x30, 0x50, 0x70, 0x90, 0xB0, 0xD0, 0xF0]), (-5 - test.len() as i8) as u8];
        // lda #count, sta timer, lda #other; the loop; php, sta $80, stx $81, jmp $F000.
        let start = [
            0xA9,
            pick(&[0, 1, 7, 43, 130, 255]),
            0x8D,
            pick(&[0x94, 0x95, 0x96, 0x97]),
            0x02,
            0xA9,
            pick(&[0, 3]),
        ];
        let end = [0x08, 0x68, 0x85, 0x80, 0x86, 0x81, 0xE6, 0x82, 0x4C, 0x00, 0xF0];
        let code = [&start[..], &load, test, &branch, &end].concat();
        assert_frames_equal_steps(console(&code), 2, &format!("{code:02X?}"));
    }
}

#[test]
fn random_bytes_run_the_same_by_frames_and_by_steps() {
    for (seed, &scheme) in (0..300).zip(Scheme::ALL.iter().cycle()) {
        let mut random = Rng::with_seed(seed);
        // With no opcodes that jam, it gets further.
        let byte = |_| std::iter::repeat_with(|| random.u8(..)).find(|byte| byte & 0x0F != 2).unwrap();
        let image: Vec<_> = (0..8448 * 32).map(byte).collect();
        let config = Config { power_on_seed: Some(seed), ..Config::default() };
        let console = Console::new(Cartridge::new(&image, scheme).unwrap(), config);
        assert_frames_equal_steps(console, 3, &format!("{scheme} with seed {seed}"));
    }
}

#[test]
fn a_frame_without_vsync_holds_512_lines() {
    // sta WSYNC, jmp $F000. The halt belongs to the jump, which so completes the last line.
    let mut console = console(&[0x85, 0x02, 0x4C, 0x00, 0xF0]);
    let frame = console.run_frame().unwrap();
    assert_eq!((frame.lines(), frame.cycles()), (512, 512 * 76 + 3));
}

#[test]
fn only_a_vsync_of_a_whole_line_ends_a_frame() {
    for (nops, lines) in [(35, 512), (36, 1)] {
        // lda #2, sta VSYNC, a wait, stx VSYNC, then jmp to itself. VSYNC is on for 3 + 2 * nops + 2 cycles.
        let mut code = [&[0xA9, 0x02, 0x85, 0x00][..], &vec![0xEA; nops + 1], &[0x86, 0x00]].concat();
        code.extend([0x4C, code.len() as u8, 0xF0]);
        assert_eq!(console(&code).run_frame().unwrap().lines(), lines);
    }
}

#[test]
fn a_jam_is_reported_with_its_address_and_stays() {
    let mut console = console(&[0xEA, 0x02]);
    let jam = Jam { address: 0xF001, opcode: 0x02 };
    assert_eq!(console.run_frame().err(), Some(jam));
    assert_eq!(console.step(&mut ()), Err(jam));
}

#[test]
fn looking_changes_nothing() {
    let config = Config { power_on_seed: Some(1), ..Config::default() };
    // inc $00,x, inx, jmp $F000: writes to every register in turn.
    let mut watched =
        Console::new(console(&[0xF6, 0x00, 0xE8, 0x4C, 0x00, 0xF0]).cartridge().clone(), config);
    let mut alone = watched.clone();
    while !watched.step(&mut ()).unwrap() {
        let _ =
            (watched.tia(), watched.riot(), [0x00, 0x0C, 0x284, 0x285].map(|address| watched.peek(address)));
    }
    assert!(watched.frame() == alone.run_frame().unwrap());
    assert_eq!(watched.tia(), alone.tia());
}
