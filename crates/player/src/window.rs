//! The window, and what happens in it, as events. This is the only file that talks to minifb's window.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key, MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::Error;
use crate::video::{Canvas, Rgb};

/// minifb does not say when a covered window comes back into view, so even a still picture is
/// sent this often.
const REFRESH: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key went down, repeated, or came up.
    Key(Key, bool),
    Typed(char),
    /// The mouse's first or second button went down or came up.
    Click {
        second: bool,
        is_down: bool,
    },
    /// Keys that are down now will never be reported as released.
    FocusLost,
}

pub struct Window {
    window: minifb::Window,
    events: Receiver<Event>,
    title: String,
    focused: bool,
    buttons: [bool; 2],
    pointer_visible: bool,
    canvas: Canvas,
    /// What the window shows, and since when.
    shown: (Vec<Rgb>, Instant),
}

/// minifb's own record of the keys misses short taps. Its callback hears of them all.
struct Listener(Sender<Event>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code).filter(|letter| !letter.is_control()) {
            let _ = self.0.send(Event::Typed(letter));
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let _ = self.0.send(Event::Key(key, is_down));
    }
}

impl Window {
    pub fn open(title: &str, width: usize, height: usize) -> Result<Self, Error> {
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut window = minifb::Window::new(title, width, height, options).map_err(|_| Error::NoDisplay)?;
        // Its pacing takes only whole rates, and falls behind.
        window.set_target_fps(0);
        let (sender, events) = channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Ok(Self {
            window,
            events,
            title: title.to_owned(),
            focused: false,
            buttons: [false; 2],
            pointer_visible: true,
            canvas: Canvas::new(width, height),
            shown: (Vec::new(), Instant::now()),
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// What has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        self.window.update();
        let mut events: Vec<_> = self.events.try_iter().collect();
        for (index, button) in [MouseButton::Left, MouseButton::Right].into_iter().enumerate() {
            let is_down = self.window.get_mouse_down(button);
            if std::mem::replace(&mut self.buttons[index], is_down) != is_down {
                events.push(Event::Click { second: index == 1, is_down });
            }
        }
        let focused = self.window.is_active();
        if std::mem::replace(&mut self.focused, focused) && !focused {
            events.push(Event::FocusLost);
        }
        events
    }

    /// Where the mouse is, in window widths from the middle. It is followed outside the window only
    /// while that has the focus.
    pub fn mouse(&self) -> Option<[f32; 2]> {
        let mode = if self.focused { MouseMode::Pass } else { MouseMode::Discard };
        let (x, y) = self.window.get_unscaled_mouse_pos(mode)?;
        let (width, height) = self.window.get_size();
        let (width, height) = (width.max(1) as f32, height as f32);
        Some([x / width - 0.5, (y - height / 2.0) / width])
    }

    pub fn set_title(&mut self, title: String) {
        if self.title != title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn set_pointer_visible(&mut self, visible: bool) {
        if std::mem::replace(&mut self.pointer_visible, visible) != visible {
            self.window.set_cursor_visibility(visible);
        }
    }

    /// Shows what `draw` puts on a black canvas of the window's size.
    pub fn show(&mut self, draw: impl FnOnce(&mut Canvas)) -> Result<(), Error> {
        let (width, height) = self.window.get_size();
        let area = self.canvas.area();
        if (area.width, area.height) == (width, height) {
            self.canvas.clear();
        } else {
            self.canvas = Canvas::new(width, height);
        }
        draw(&mut self.canvas);
        let (area, pixels) = (self.canvas.area(), self.canvas.pixels());
        if self.shown.0 == pixels && self.shown.1.elapsed() < REFRESH {
            return Ok(());
        }
        pixels.clone_into(&mut self.shown.0);
        self.shown.1 = Instant::now();
        self.window
            .update_with_buffer(pixels, area.width, area.height)
            .map_err(|cause| Error::Window(cause.to_string()))
    }
}
