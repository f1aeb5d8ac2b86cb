//! What the players are holding.

/// Everything that is held at one moment, on both controllers and on the console. The default is nothing,
/// with the switches at colour and B, B.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// The controllers in the left and the right jack.
    pub players: [Controls; 2],
    /// The Game Reset switch is down.
    pub reset: bool,
    /// The Game Select switch is down.
    pub select: bool,
    /// The TV Type switch is at black and white.
    pub bw: bool,
    /// The left difficulty switch is at A.
    pub left_a: bool,
    /// The right difficulty switch is at A.
    pub right_a: bool,
}

/// What is held on the controller in one jack. A controller ignores what it does not have.
///
/// The directions work on everything that moves: they turn paddles and the driving controller, and roll a
/// trak-ball or mouse, at a steady pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    /// Up. It turns the second paddle anticlockwise.
    pub up: bool,
    /// Down. It turns the second paddle clockwise.
    pub down: bool,
    /// Left. It turns the first paddle anticlockwise.
    pub left: bool,
    /// Right. It turns the first paddle clockwise.
    pub right: bool,
    /// The main button: the first paddle's, or B on a Genesis pad.
    pub fire: bool,
    /// The second paddle's button, C on a Genesis pad, or the Booster Grip's booster.
    pub fire2: bool,
    /// The Booster Grip's trigger.
    pub fire3: bool,
    /// Where each paddle is held, from 0 (fully anticlockwise) to [`PADDLE_MAX`](Self::PADDLE_MAX). A paddle
    /// that is not held stays where it is.
    pub paddles: [Option<u16>; 2],
    /// The keypad's keys, row by row: 1 2 3, 4 5 6, 7 8 9, * 0 #.
    pub keys: [bool; 12],
    /// Steps a frame to the right and down, for a trak-ball or mouse. The first also turns a driving controller.
    pub motion: [i8; 2],
}

impl Controls {
    /// A paddle turned fully clockwise.
    pub const PADDLE_MAX: u16 = 1000;
}
