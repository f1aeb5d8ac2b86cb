//! Reads real gamepads through gilrs.

use gilrs::{EventType, Gilrs};

use super::pad::{Axis, Button, PadEvent};

pub struct PadDriver {
    gilrs: Option<Gilrs>,
    /// gilrs sends no event for the pads that were plugged in before it started.
    found_at_start: Vec<(usize, PadEvent)>,
}

impl PadDriver {
    /// Where gamepads cannot be read at all, there are simply none.
    pub fn new() -> Self {
        let gilrs = Gilrs::new().ok();
        let pads = gilrs.iter().flat_map(Gilrs::gamepads);
        let found_at_start = pads.map(|(id, _)| (id.into(), PadEvent::Connected)).collect();
        Self { gilrs, found_at_start }
    }

    /// What has happened since the last call, by the system's number for each pad.
    pub fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        let mut events = std::mem::take(&mut self.found_at_start);
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            events.extend(translate(event.event).map(|translated| (event.id.into(), translated)));
        }
        events
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::Connected => PadEvent::Connected,
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::AxisChanged(gilrs::Axis::LeftStickX, x, _) => PadEvent::Stick(Axis::X, x),
        EventType::AxisChanged(gilrs::Axis::LeftStickY, y, _) => PadEvent::Stick(Axis::Y, -y),
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Gilrs;
    Some(match button {
        Gilrs::DPadUp => Button::Up,
        Gilrs::DPadDown => Button::Down,
        Gilrs::DPadLeft => Button::Left,
        Gilrs::DPadRight => Button::Right,
        Gilrs::South => Button::South,
        Gilrs::East => Button::East,
        Gilrs::West => Button::West,
        Gilrs::North => Button::North,
        Gilrs::LeftTrigger => Button::LeftShoulder,
        Gilrs::RightTrigger => Button::RightShoulder,
        Gilrs::LeftTrigger2 => Button::LeftTrigger,
        Gilrs::RightTrigger2 => Button::RightTrigger,
        Gilrs::LeftThumb => Button::LeftStick,
        Gilrs::RightThumb => Button::RightStick,
        Gilrs::Select => Button::Select,
        Gilrs::Start => Button::Start,
        Gilrs::Mode => Button::Mode,
        Gilrs::C | Gilrs::Z | Gilrs::Unknown => return None,
    })
}
