//! What each key does to a game, and the message that confirms it.

use files::Error;
use toml_edit::Value;
use vcs::{Controller, Standard};

use super::capture::{self, Clip};
use super::debugging::Debugging;
use super::{Game, power_on};
use crate::Host;
use crate::input::Action;

impl Game {
    pub(super) fn act(&mut self, action: Action, host: &mut Host) {
        match self.attempt(action, host) {
            Ok(Some(message)) => host.notices.confirm(message),
            Ok(None) => {}
            Err(error) => host.notices.warn(error.with_causes()),
        }
    }

    fn attempt(&mut self, action: Action, host: &mut Host) -> Result<Option<String>, Error> {
        let config = self.console().config();
        let switches = &mut self.panel.switches;
        Ok(Some(match action {
            Action::Select => "Game Select".into(),
            Action::Reset => "Game Reset".into(),
            Action::Colour => set(&mut switches.bw, false, "Colour"),
            Action::BlackAndWhite => set(&mut switches.bw, true, "Black and white"),
            Action::LeftA => set(&mut switches.left_a, true, "Left difficulty A"),
            Action::LeftB => set(&mut switches.left_a, false, "Left difficulty B"),
            Action::RightA => set(&mut switches.right_a, true, "Right difficulty A"),
            Action::RightB => set(&mut switches.right_a, false, "Right difficulty B"),
            Action::PowerCycle => {
                self.restart(host)?;
                "Switched off and on".into()
            }
            Action::Turbo => flip(&mut self.turbo, "Turbo"),
            Action::NextSlot | Action::PreviousSlot => self.slots.turn(action == Action::NextSlot),
            Action::SaveState => {
                self.slots.save(&self.timeline.state())?;
                format!("Saved in slot {}", self.slots.chosen)
            }
            Action::LoadState if self.slots.is_empty() => format!("Slot {} is empty", self.slots.chosen),
            Action::LoadState => {
                self.jump(self.slots.load(&self.rom)?, host);
                format!("Loaded slot {}", self.slots.chosen)
            }
            Action::DebugColours => {
                let mut on = self.timeline.debug_colours();
                let message = flip(&mut on, "Debug colours");
                self.timeline.set_debug_colours(on);
                self.catch_up_with_console();
                message
            }
            Action::Phosphor => {
                self.choices.phosphor = self.choices.phosphor.next();
                self.keep("phosphor", self.choices.phosphor.to_string(), host)?;
                format!("Phosphor {}", self.choices.phosphor)
            }
            Action::SwapPorts => {
                self.choices.swap_ports ^= true;
                self.keep("swap-ports", self.choices.swap_ports, host)?;
                format!(
                    "The first player has the {} port",
                    ["left", "right"][usize::from(self.choices.swap_ports)]
                )
            }
            Action::SwapPaddles => {
                self.choices.swap_paddles ^= true;
                self.keep("swap-paddles", self.choices.swap_paddles, host)?;
                format!("The first player has paddle {}", ["A", "B"][usize::from(self.choices.swap_paddles)])
            }
            Action::NextTv => {
                let tv = *self.choices.overrides.tv.insert(after(config.tv, &Standard::ALL));
                self.rebuild("tv", tv.name(), host)?;
                format!("Television: {}", tv.name().to_uppercase())
            }
            Action::NextLeft => {
                let left = *self.choices.overrides.left.insert(after(config.left, Controller::ALL));
                self.rebuild("left", left.name(), host)?;
                format!("Left port: {left}")
            }
            Action::NextRight => {
                let right = *self.choices.overrides.right.insert(after(config.right, Controller::ALL));
                self.rebuild("right", right.name(), host)?;
                format!("Right port: {right}")
            }
            _ => return self.attempt_quietly(action, host).map(|()| None),
        }))
    }

    /// The actions that a badge confirms, or that have more to say than a short message.
    fn attempt_quietly(&mut self, action: Action, host: &mut Host) -> Result<(), Error> {
        match action {
            Action::Pause => {
                self.paused ^= true;
                if self.paused {
                    self.write_recording(host);
                }
            }
            Action::FrameAdvance => self.paused = true,
            Action::Screenshot => {
                let path = capture::fresh_path(&host.settings.captures(), &self.rom, "png")?;
                capture::screenshot(self.timeline.now().television.picture(), &self.blended()).save(&path)?;
                host.notices.announce(format!("Saved {}", path.display()));
            }
            Action::Clip => match self.clip.take() {
                Some(clip) => host.notices.announce(clip.finish()?),
                None => {
                    let path = capture::fresh_path(&host.settings.captures(), &self.rom, "gif")?;
                    self.clip = Some(Clip::start(path, self.console().config().tv)?);
                }
            },
            Action::Debugger => {
                let start = |debugger| Debugging::start(debugger, self.console().clone(), self.rom.clone());
                self.debugging = host.debugger.map(start);
            }
            _ => {}
        }
        Ok(())
    }

    /// The switches stay as they were, as on a real console.
    fn restart(&mut self, host: &mut Host) -> Result<(), Error> {
        let switches = self.panel.switches;
        self.jump(power_on(&self.rom, self.choices, self.power_on_seed)?, host);
        (self.panel.switches, self.paused) = (switches, false);
        Ok(())
    }

    /// Restarts with a changed choice, because many games look at what is plugged in only once.
    fn rebuild(&mut self, key: &str, name: &str, host: &mut Host) -> Result<(), Error> {
        self.restart(host)?;
        self.keep(key, name, host)
    }

    fn keep(&self, key: &str, value: impl Into<Value>, host: &mut Host) -> Result<(), Error> {
        host.settings.keep_for(&self.rom, key, value)
    }
}

fn set(switch: &mut bool, position: bool, message: &str) -> String {
    *switch = position;
    message.into()
}

pub fn flip(switch: &mut bool, name: &str) -> String {
    *switch ^= true;
    format!("{name} {}", if *switch { "on" } else { "off" })
}

/// The one after `present`, in a ring of `all`.
fn after<T: Copy + PartialEq>(present: T, all: &[T]) -> T {
    all.iter().copied().skip_while(|&one| one != present).nth(1).unwrap_or(all[0])
}
