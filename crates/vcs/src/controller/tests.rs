use super::Controller::{self, *};
use super::Ports;

const LINE: u64 = 76;
const FRAME: u64 = 262 * LINE;

fn holding(controller: Controller, words: &str) -> Ports {
    let mut ports = Ports::new(controller, controller);
    ports.set_input(&words.parse().unwrap(), 0);
    ports
}

/// The scanlines that each paddle input takes to charge, when released at `cycle`.
fn charge_lines(ports: &mut Ports, cycle: u64) -> [Option<u64>; 4] {
    ports.dump(true, cycle);
    ports.dump(false, cycle);
    [0, 1, 2, 3].map(|index| (0..500).find(|lines| ports.pot(index, cycle + lines * LINE)))
}

/// The levels that port A goes through.
fn sequence(ports: &Ports, length: usize) -> Vec<u8> {
    let mut levels: Vec<u8> = (0..20 * FRAME).step_by(100).map(|cycle| ports.port_a(cycle) >> 4).collect();
    levels.dedup();
    levels[..length].to_vec()
}

#[test]
fn joysticks_pull_their_pins_low() {
    let ports = holding(Joystick, "up right p2-left p2-fire");
    assert_eq!(ports.port_a(0), 0b0110_1011);
    assert_eq!([ports.trigger(0, 0), ports.trigger(1, 0)], [true, false]);
    assert_eq!(charge_lines(&mut { ports }, 0), [None; 4]);
}

#[test]
fn the_switches_rest_at_colour_and_b() {
    assert_eq!(holding(Joystick, "").switches(), 0b0011_1111);
    assert_eq!(holding(Joystick, "reset bw right-a").switches(), 0b1011_0110);
}

#[test]
fn each_paddle_charges_in_proportion_to_its_resistance() {
    let mut ports = holding(Paddles, "paddle-a=1000 paddle-b=750 p2-paddle-a=500 p2-paddle-b=0");
    assert_eq!(charge_lines(&mut ports, 0), [1, 96, 191, 381].map(Some));
    ports.dump(true, FRAME);
    assert!(!ports.pot(0, 9 * FRAME), "a grounded input never charges");
}

#[test]
fn paddle_buttons_are_on_port_a() {
    let ports = holding(Paddles, "fire p2-fire2");
    assert_eq!((ports.port_a(0), ports.trigger(0, 0)), (0b0111_1011, true));
}

#[test]
fn a_direction_turns_a_paddle_as_far_as_its_stop_and_back_at_once() {
    let mut ports = holding(Paddles, "right up");
    assert_eq!(charge_lines(&mut ports, 10 * FRAME)[..2], [Some(66), Some(127)]);
    assert_eq!(charge_lines(&mut ports, 900 * FRAME)[..2], [Some(1), Some(381)]);
    ports.set_input(&"left".parse().unwrap(), 1000 * FRAME);
    assert_eq!(charge_lines(&mut ports, 1010 * FRAME)[..2], [Some(32), Some(381)]);
}

#[test]
fn things_that_turn_give_their_own_codes() {
    assert_eq!(sequence(&holding(Driving, "right"), 5), [0xF, 0xD, 0xC, 0xE, 0xF]);
    assert_eq!(sequence(&holding(Driving, "left"), 5), [0xF, 0xE, 0xC, 0xD, 0xF]);
    assert_eq!(sequence(&holding(AtariMouse, "move-x=2"), 4), [0, 2, 3, 1]);
    assert_eq!(sequence(&holding(AtariMouse, "down"), 4), [0, 8, 12, 4]);
    assert_eq!(sequence(&holding(AmigaMouse, "right"), 4), [0, 2, 10, 8]);
    assert_eq!(sequence(&holding(AmigaMouse, "move-y=-1"), 4), [0, 4, 5, 1]);
    assert_eq!(sequence(&holding(TrakBall, "right"), 3), [5, 7, 5]);
    assert_eq!(sequence(&holding(TrakBall, "up"), 3), [1, 9, 1]);
}

#[test]
fn a_key_grounds_its_column_only_while_its_row_is_low() {
    let mut ports = holding(Keypad, "key-4 key-hash p2-key-8");
    let mut scan = |row: u64| {
        ports.drive(!(0x11 << row), row * FRAME);
        let cycle = row * FRAME + 400;
        [0, 1].map(|jack| {
            [ports.pot(2 * jack, cycle), ports.pot(2 * jack + 1, cycle), ports.trigger(jack, cycle)]
        })
    };
    assert_eq!(scan(0), [[true; 3]; 2]);
    assert_eq!(scan(1), [[false, true, true], [true; 3]]);
    assert_eq!(scan(2), [[true; 3], [true, false, true]]);
    assert_eq!(scan(3), [[true, true, false], [true; 3]]);
}

#[test]
fn extra_buttons_are_on_the_paddle_inputs() {
    let levels = |ports: Ports| [0, 1, 2, 3].map(|index| ports.pot(index, LINE));
    assert_eq!(levels(holding(Genesis, "fire2")), [true, false, true, true]);
    assert_eq!(levels(holding(BoosterGrip, "fire2 p2-fire3")), [false, true, true, false]);
}

#[test]
fn restored_controllers_go_on_the_same() {
    for &controller in Controller::ALL {
        let mut ports = holding(controller, "left key-2");
        ports.drive(0xEF, 100);
        ports.dump(true, 200);
        ports.dump(false, 300);
        ports.set_input(&"down move-x=-7 p2-paddle-b=900 fire2".parse().unwrap(), 5000);
        let restored = Ports::restore(ports.store(), 6000).unwrap();
        let pins = |ports: &Ports, cycle| (ports.port_a(cycle), [0, 1, 2, 3].map(|at| ports.pot(at, cycle)));
        for cycle in (6000..3 * FRAME).step_by(50) {
            assert_eq!(pins(&restored, cycle), pins(&ports, cycle), "{controller}");
        }
        assert_eq!(restored.input(), ports.input());
        assert!(Ports::restore(ports.store(), 4999).is_err(), "it cannot be ahead of the console");
    }
}

#[test]
fn controllers_parse_from_their_names() {
    for &controller in Controller::ALL {
        assert_eq!(controller.name().to_uppercase().parse(), Ok(controller));
    }
    assert!("wheel".parse::<Controller>().unwrap_err().to_string().contains("joystick, paddles, driving"));
}
