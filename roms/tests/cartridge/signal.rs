//! The television signal is steady whatever the console wakes with and whatever the players do.
//! [`Machine::frame`] counts the lines.

use vcs::{Console, Controls, Input, Observer, Step};

use crate::machine::{BALLOON, ENDLESS, Machine, SOLO, STYX, constant};
use crate::pilot::Pilot;
use crate::shaft::HERO;

fn random_input(random: &mut fastrand::Rng) -> Input {
    let mut player = || {
        let [up, right, left, fire] = [(); 4].map(|()| random.u8(..3) == 0);
        Controls { up, right, left, fire, down: random.bool(), ..Controls::default() }
    };
    let players = [player(), player()];
    let [left_a, right_a, bw] = [(); 3].map(|()| random.bool());
    Input { players, left_a, right_a, bw, reset: random.u16(..300) == 0, select: false }
}

/// Random play seldom gets far, so in the shaft it takes turns with the test player, who is given tools and
/// sent deep: the frames with the most work in them are there.
fn soak(game: u8, power_on_seed: u64, frames: u64, with_pilot: bool) {
    let mut machine = Machine::new(unearthed::IMAGE, Some(power_on_seed));
    let mut random = fastrand::Rng::with_seed(power_on_seed << 8 | u64::from(game));
    (SOLO..game).for_each(|_| machine.tap("select"));
    machine.tap("reset");
    while machine.console.frame_number() < frames {
        if with_pilot && random.u8(..4) == 0 && !machine.is_over() {
            machine.set_all("tools", &[9, 9]);
            machine.set("depth", random.u8(..14));
            Pilot::default().play(&mut machine, 60);
        }
        let input = random_input(&mut random);
        (0..random.u8(1..16)).for_each(|_| machine.frame(&input));
    }
    assert_eq!(machine.get("game") + 1, game);
}

#[test]
fn random_input_gives_262_lines() {
    for game in SOLO..=BALLOON {
        soak(game, game.into(), 3000, game < STYX);
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_frames_of_random_input_give_262_lines() {
    for (game, power_on_seed) in (SOLO..=BALLOON).flat_map(|game| [1, 2, 3].map(|seed| (game, seed))) {
        soak(game, power_on_seed, 100_000, false);
        if game < STYX {
            soak(game, power_on_seed, 100_000, true);
        }
    }
}

#[test]
fn the_busiest_endless_run_gives_262_lines() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut machine = Machine::playing(ENDLESS, 1);
    machine.pin("depth", 0, 13);
    machine.pin("tools", 0, 9);
    machine.pin("pauseFrames", 0, 0);
    for _ in 0..1500 {
        let mut cell = || (random.i32(2..18), random.i32(1..10));
        for actor in HERO..=3 {
            machine.place(actor, cell());
        }
        for skeleton in 1..=3 {
            let states = [0, 0x41, constant("SKELETON_AWAKE"), constant("SKELETON_AWAKE")];
            machine.set_at("skeletonState", skeleton, random.choice(states).unwrap());
        }
        let items = [(); 12].map(|()| constant("ITEM_COIN") + random.u8(2..18));
        machine.set_all("items", &items);
        if random.u8(..20) == 0 {
            machine.set_all("mazeRows", &[0; 13]);
        }
        let input = Input { reset: false, left_a: true, ..random_input(&mut random) };
        (0..random.u8(1..8)).for_each(|_| machine.frame(&input));
    }
}

#[test]
fn every_power_on_state_leads_to_the_same_title_and_games() {
    let pictures = |power_on_seed| {
        let mut machine = Machine::new(unearthed::IMAGE, power_on_seed);
        machine.console.set_sound(true);
        let mut rasters = vec![machine.console.frame().raster().to_vec()];
        for game in [STYX, SOLO] {
            machine.start(game, 1, "");
            machine.wait(2);
            rasters.push(machine.console.frame().raster().to_vec());
        }
        rasters
    };
    let expected = pictures(None);
    for seed in 0..40 {
        assert!(pictures(Some(seed)) == expected, "power-on seed {seed}");
    }
}

#[test]
fn the_stack_keeps_to_its_room() {
    struct Lowest(u8);
    impl Observer for Lowest {
        fn after(&mut self, console: &Console, _: &Step) {
            self.0 = self.0.min(console.cpu().s);
        }

        fn skips_waiting(&self) -> bool {
            true
        }
    }

    let (mut lowest, mut random) = (Lowest(0xFF), fastrand::Rng::with_seed(1));
    for game in SOLO..=BALLOON {
        let mut machine = Machine::playing(game, 1);
        for _ in 0..40 {
            machine.console.set_input(&random_input(&mut random));
            (0..5).for_each(|_| _ = machine.console.run_frame_with(&mut lowest).unwrap());
        }
    }
    assert!(0xFF - lowest.0 <= constant("STACK_SIZE"), "it goes down to {:02X}", lowest.0);
}
