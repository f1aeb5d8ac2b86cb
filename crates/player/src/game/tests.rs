use std::hash::{DefaultHasher, Hash, Hasher};

use vcs::Input;

use super::timeline::{Machine, Timeline};
use super::*;

fn timeline() -> Timeline {
    Timeline::new(power_on(&Rom::unearthed().unwrap(), Choices::default(), None).unwrap())
}

/// Input that changes every few frames, and differs with `style`.
fn input(frame: u64, style: u64) -> Input {
    let words = ["", "left", "down fire", "right", "down", "up left", "reset"];
    let mut hasher = DefaultHasher::new();
    (frame / 11, style).hash(&mut hasher);
    words[hasher.finish() as usize % words.len()].parse().unwrap()
}

fn fingerprint(machine: &Machine) -> (u64, u64) {
    let mut hasher = DefaultHasher::new();
    (machine.console.cycle(), machine.console.ram(), machine.television.picture().pixels()).hash(&mut hasher);
    (machine.frames(), hasher.finish())
}

/// Plays on, and gives the fingerprint after each frame.
fn play(timeline: &mut Timeline, frames: u64, style: u64) -> Vec<(u64, u64)> {
    let frame = |_| {
        timeline.play(&input(timeline.now().frames(), style)).unwrap();
        fingerprint(timeline.now())
    };
    (0..frames).map(frame).collect()
}

#[test]
fn rewinding_passes_through_the_very_frames_of_more_than_five_minutes() {
    let mut timeline = timeline();
    let played = play(&mut timeline, 20_000, 0);
    for step in [1, 1, 5, 13, 31, 512, 3001].into_iter().cycle() {
        let expected = timeline.now().frames().saturating_sub(step).max(1);
        if !timeline.rewind(step) {
            break;
        }
        assert_eq!(fingerprint(timeline.now()), played[expected as usize - 1]);
    }
    assert_eq!(timeline.now().frames(), 1);
}

#[test]
fn rewinding_undoes_a_load() {
    let mut timeline = timeline();
    play(&mut timeline, 100, 0);
    let saved = timeline.state();
    let lost = play(&mut timeline, 70, 0);
    timeline.jump(saved);
    play(&mut timeline, 20, 1);
    assert!(timeline.rewind(1000) && timeline.now().frames() == 100);
    assert!(timeline.rewind(1000));
    assert_eq!(fingerprint(timeline.now()), lost[69]);
    assert!(timeline.rewind(9));
    assert_eq!(fingerprint(timeline.now()), lost[60]);
}

#[test]
fn the_history_leads_to_the_present_after_rewinds_and_loads() {
    let mut timeline = timeline();
    play(&mut timeline, 300, 0);
    timeline.rewind(123);
    play(&mut timeline, 200, 1);
    let saved = timeline.state().to_bytes();
    play(&mut timeline, 50, 2);
    timeline.jump(State::from_bytes(&saved, &Rom::unearthed().unwrap().image).unwrap());
    play(&mut timeline, 90, 3);
    timeline.rewind(40);

    let (script, frames) = (timeline.history().unwrap(), timeline.now().frames());
    assert!(script.changes().iter().all(|&(frame, _)| frame < frames), "the rewound future is still there");
    let mut replay = self::timeline().now().clone();
    (0..frames).for_each(|frame| replay.play(&script.at(frame)).unwrap());
    assert_eq!(fingerprint(&replay), fingerprint(timeline.now()));
}

#[test]
fn debug_colours_change_a_paused_picture_and_nothing_else() {
    let mut timeline = timeline();
    let before = play(&mut timeline, 64, 0)[63];
    let ram = timeline.now().console.ram().to_vec();
    timeline.set_debug_colours(true);
    assert_ne!(fingerprint(timeline.now()), before);
    assert_eq!(timeline.now().console.ram(), &ram[..]);
    timeline.set_debug_colours(false);
    assert_eq!(fingerprint(timeline.now()), before);
}
