//! Paddles, wheels and balls, worked by the mouse and by gamepads' sticks.

use vcs::{Controller, Controls};

use super::pad;

/// The part of a paddle's turn that the window's width or a stick's travel covers, at a mouse speed
/// of 1. Games time a paddle while they draw, which leaves them little more than the clockwise half.
const PADDLE_MIDDLE: f32 = 0.72;
const PADDLE_SPAN: f32 = 2.0 / 3.0;
/// Steps for a mouse moved across the whole window.
const BALL_STEPS: f32 = 320.0;
const WHEEL_STEPS: f32 = 24.0;
/// Window widths a frame that a stick at full tilt is worth.
const STICK_SPEED: f32 = 1.0 / 60.0;
const DEAD_ZONE: f32 = 0.15;
/// A game cannot tell which way a driving controller went if it goes two steps between readings.
const MOST_WHEEL_STEPS: f32 = 1.0;
const MOST_BALL_STEPS: f32 = 16.0;

/// Whether a controller has more positions than on and off.
pub fn is_analogue(controller: Controller) -> bool {
    use Controller::{AmigaMouse, AtariMouse, Driving, Paddles, TrakBall};
    matches!(controller, Paddles | Driving | TrakBall | AtariMouse | AmigaMouse)
}

/// The player whose controller the mouse works.
pub fn mouse_player(controllers: [Controller; 2]) -> usize {
    usize::from(!is_analogue(controllers[0]) && is_analogue(controllers[1]))
}

#[derive(Default)]
pub struct Analogue {
    /// The mouse, in window widths from the middle, now and at the last frame.
    pub mouse: Option<[f32; 2]>,
    last_mouse: Option<[f32; 2]>,
    /// Each gamepad's stick, now and at the last frame.
    pub sticks: [[f32; 2]; 4],
    last_sticks: [[f32; 2]; 4],
    /// For each player and axis, the movement that has not yet made a whole step.
    owed: [[f32; 2]; 2],
}

impl Analogue {
    /// Adds the movement since the last frame to each player's `controls`. A paddle is only held
    /// when its mouse or stick has moved, so that keys can turn it in between.
    pub fn apply(&mut self, controls: &mut [Controls; 2], controllers: [Controller; 2]) {
        let mut moved = [[0.0; 2]; 2];
        if let Some((now, before)) = self.mouse.zip(self.last_mouse).filter(|(now, before)| now != before) {
            let player = mouse_player(controllers);
            moved[player] = [now[0] - before[0], now[1] - before[1]];
            if controllers[player] == Controller::Paddles {
                controls[player].paddles[0] = Some(paddle(now[0]));
            }
        }
        for (seat, (stick, before)) in self.sticks.into_iter().zip(self.last_sticks).enumerate() {
            let (player, second_paddle) = pad::role(seat, controllers);
            if controllers[player as usize] == Controller::Paddles && stick[0] != before[0] {
                controls[player as usize].paddles[usize::from(second_paddle)] = Some(paddle(stick[0] / 2.0));
            }
            for (moved, tilt) in moved[player as usize].iter_mut().zip(stick) {
                *moved += (tilt - tilt.clamp(-DEAD_ZONE, DEAD_ZONE)) * STICK_SPEED;
            }
        }
        for (player, controller) in controllers.into_iter().enumerate() {
            let (steps, most, axes) = match controller {
                Controller::Driving => (WHEEL_STEPS, MOST_WHEEL_STEPS, 1),
                _ if controller == Controller::Paddles || !is_analogue(controller) => continue,
                _ => (BALL_STEPS, MOST_BALL_STEPS, 2),
            };
            for (axis, owed) in self.owed[player].iter_mut().enumerate().take(axes) {
                *owed = (*owed + moved[player][axis] * steps).clamp(-4.0 * most, 4.0 * most);
                let whole = owed.trunc().clamp(-most, most);
                *owed -= whole;
                controls[player].motion[axis] = whole as i8;
            }
        }
        self.forget_movement();
    }

    /// Keeps movement made while the game stood still from counting.
    pub fn forget_movement(&mut self) {
        (self.last_mouse, self.last_sticks) = (self.mouse, self.sticks);
    }
}

/// The paddle's position for a pointer this many window widths right of the middle.
fn paddle(across: f32) -> u16 {
    ((PADDLE_MIDDLE + across * PADDLE_SPAN).clamp(0.0, 1.0) * f32::from(Controls::PADDLE_MAX)).round() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(analogue: &mut Analogue, controllers: [Controller; 2]) -> [Controls; 2] {
        let mut controls = [Controls::default(); 2];
        analogue.apply(&mut controls, controllers);
        controls
    }

    #[test]
    fn a_paddle_follows_whatever_moved_last() {
        let (mut analogue, controllers) = (Analogue::default(), [Controller::Paddles; 2]);
        analogue.mouse = Some([0.0; 2]);
        assert_eq!(frame(&mut analogue, controllers)[0].paddles, [None, None]);
        analogue.mouse = Some([0.5, 0.0]);
        analogue.sticks[1] = [-1.0, 0.0];
        assert_eq!(frame(&mut analogue, controllers)[0].paddles, [Some(1000), Some(387)]);
        assert_eq!(frame(&mut analogue, controllers)[0].paddles, [None, None]);
    }

    #[test]
    fn slow_movement_adds_up_to_steps_in_whichever_port_the_ball_is() {
        let (mut analogue, controllers) = (Analogue::default(), [Controller::Joystick, Controller::TrakBall]);
        let mut total = [0; 2];
        for step in 0..=1024 {
            analogue.mouse = Some([step as f32 / 1024.0, step as f32 / -2048.0]);
            let [x, y] = frame(&mut analogue, controllers)[1].motion;
            total = [total[0] + i32::from(x), total[1] + i32::from(y)];
        }
        assert_eq!(total, [320, -160]);
    }

    #[test]
    fn a_wheel_never_skips_a_step_and_a_resting_stick_leaves_it_alone() {
        let (mut analogue, controllers) = (Analogue::default(), [Controller::Driving; 2]);
        analogue.sticks[1] = [0.1, 0.0];
        for step in 0..100 {
            analogue.mouse = Some([step as f32, 0.0]);
            let [first, second] = frame(&mut analogue, controllers);
            assert_eq!([first.motion, second.motion], [[i8::from(step > 0), 0], [0, 0]]);
        }
    }
}
