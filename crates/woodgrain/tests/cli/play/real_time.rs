//! Measures a minute of real play at the default size: gaps, pitch, frame rate and share of a core.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use files::Rom;
use vcs::{Console, Speaker};

use super::desk::{Desk, Running, SAMPLE_RATE};

const SECONDS: usize = 62;
/// What is heard is compared with what the console makes in pieces of 10 ms.
const PIECE: usize = SAMPLE_RATE as usize / 100;
/// The pieces after the first save that are left out, as what was made before it is still being played.
const LEAD: usize = 40;

/// The console and the moment of a save into the next slot.
fn snapshot(desk: &Desk, rom: &Rom, slot: usize) -> (Console, SystemTime) {
    let path = desk.files.path(&format!("data/woodgrain/states/{}/{slot}.state", vcs::md5(&rom.image)));
    desk.tap("F9 F10");
    desk.until("the save", || path.exists());
    (rom.read_state(&path).unwrap().console, path.metadata().unwrap().modified().unwrap())
}

/// The seconds that a process has spent on a core, from the ticks of 10 ms that Linux counts.
fn busy(process: &Running) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// The energy of the difference, as a share of that of `expected`.
fn error(heard: &[i16], expected: &[i16]) -> f64 {
    let pairs = heard.iter().zip(expected).map(|(&heard, &expected)| (f64::from(heard), f64::from(expected)));
    let (difference, energy) = pairs.fold((0.0, 1e4), |(d, e), (a, b)| (d + (a - b).powi(2), e + b * b));
    difference / energy
}

/// Where `heard` stops following `made`, and by how much it is late afterwards. One offset should fit the
/// whole minute: a gap, a dropped sample or a wrong pitch would move it.
fn breaks(heard: &[i16], made: &[i16]) -> Vec<String> {
    let find = |at: usize, around: usize| {
        let misfit = |from: usize| error(&heard[at..at + 20 * PIECE], &made[from..]);
        (around.saturating_sub(LEAD * PIECE)..around + LEAD * PIECE)
            .min_by_key(|&from| (misfit(from) * 1e6) as u64)
    };
    let (mut at, mut from, mut found) = (0, find(0, LEAD * PIECE).unwrap(), Vec::new());
    while at + 2 * LEAD * PIECE < heard.len() && found.len() < 10 {
        if error(&heard[at..at + PIECE], &made[from..]) > 0.2 {
            let (next, expected) = (at + LEAD * PIECE, from + LEAD * PIECE);
            (at, from) = (next, find(next, expected).unwrap());
            found.push(format!("{} samples before {} ms", expected as i64 - from as i64, 10 * at / PIECE));
        }
        (at, from) = (at + PIECE, from + PIECE);
    }
    found
}

#[test]
#[ignore = "takes a minute, and needs a quiet machine and Pitfall II in $WOODGRAIN_ROM"]
fn a_minute_in_real_time() {
    let path = PathBuf::from(std::env::var_os("WOODGRAIN_ROM").expect("WOODGRAIN_ROM names no ROM"));
    let rom = Rom::open(&path).unwrap();
    let mut desk = Desk::new(3, "");
    desk.files.write("game.bin", &rom.image);
    desk.plug_in_sound();
    desk.play("game.bin");
    // Pitfall II's music begins with the first step of a game.
    desk.xdotool("sleep 2 key F2 sleep 2 keydown Right sleep 0.2 keyup Right");
    desk.until("sound", || desk.heard().iter().filter(|sample| sample.abs() > 500).count() > 50_000);

    let cores = || [desk.player.as_ref().unwrap(), &desk.server].map(busy);
    let (first, began) = snapshot(&desk, &rom, 0);
    let (from, busy_before) = (desk.heard().len(), cores());
    std::thread::sleep(Duration::from_secs(SECONDS as u64));
    let (last, ended) = snapshot(&desk, &rom, 1);
    let (heard, busy_after) = (desk.heard().split_off(from), cores());
    let seconds = ended.duration_since(began).unwrap().as_secs_f64();

    let mut console = first.clone();
    let (tv, mut made) = (console.config().tv, Vec::new());
    let mut speaker = Speaker::new(tv, SAMPLE_RATE);
    console.set_sound(true);
    while console.frame_number() < last.frame_number() + 300 {
        made.extend_from_slice(speaker.play(console.run_frame().unwrap()));
    }
    let (played, heard) = (heard.len(), &heard[LEAD * PIECE..]);
    let breaks = breaks(heard, &made);
    let loud =
        heard.chunks_exact(PIECE).filter(|piece| piece.iter().any(|sample| sample.abs() > 200)).count();

    let rate = (last.frame_number() - first.frame_number()) as f64 / seconds;
    let speed = (last.cycle() - first.cycle()) as f64 / tv.cpu_hz() / seconds - 1.0;
    let pitch = played as f64 / f64::from(SAMPLE_RATE) / seconds - 1.0;
    let [player, server] = [0, 1].map(|which| 100.0 * (busy_after[which] - busy_before[which]) / seconds);
    println!(
        "frames  {rate:.3} a second over {seconds:.1} s, {:+.3}% from the console's rate",
        100.0 * speed
    );
    println!("sound   {loud} of {} pieces of 10 ms are not silent", heard.len() / PIECE);
    println!("gaps    {}: {}", breaks.len(), breaks.join(", "));
    println!("pitch   {:+.3}%, from the samples played in that time", 100.0 * pitch);
    println!("core    {player:.1}% for the player, and {server:.1}% for the X server");
    assert!(
        breaks.is_empty()
            && loud > 50 * SECONDS
            && speed.abs() < 0.001
            && pitch.abs() < 0.002
            && player < 15.0
    );
}
