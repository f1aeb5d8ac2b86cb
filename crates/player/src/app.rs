//! What the window holds: a game or the picker, with overlays. It sends each event to the right one.

use std::path::Path;
use std::sync::mpsc::Receiver;

use files::{Rom, Setup};
use vcs::{Controller, State};

use crate::game::{Game, Recorder, flip};
use crate::input::{Action, Command, Edge, Keyboard, PadEvent, Pads, is_analogue};
use crate::picker::Picker;
use crate::video::Canvas;
use crate::watch::Build;
use crate::window::Event;
use crate::{Host, IDLE_TICK, overlay};

const VOLUME_STEP: u16 = 10;

pub struct App {
    pub host: Host,
    setup: Setup,
    recorder: Option<Recorder>,
    keyboard: Keyboard,
    pads: Pads,
    /// What each mouse button meant when it went down.
    clicks: [Option<Command>; 2],
    pub game: Option<Game>,
    pub picker: Option<Picker>,
    /// The name of the ROM being watched, and its builds.
    pub watching: Option<(String, Receiver<Build>)>,
    /// The errors of the latest build.
    errors: Option<String>,
    help: bool,
    pub is_over: bool,
}

impl App {
    pub fn new(host: Host, setup: Setup, recorder: Option<Recorder>) -> Self {
        Self {
            keyboard: Keyboard::new(host.settings.keys()),
            pads: Pads::new(host.settings.buttons()),
            host,
            setup,
            recorder,
            clicks: [None; 2],
            game: None,
            picker: None,
            watching: None,
            errors: None,
            help: false,
            is_over: false,
        }
    }

    pub fn start(&mut self, rom: Rom, state: Option<State>) -> Result<(), files::Error> {
        let choices = self.host.settings.choices(&vcs::md5(&rom.image), self.setup.overrides);
        let game = Game::new(rom, choices, self.setup.power_on_seed, state, self.recorder.clone())?;
        let keys = self.host.settings.keys();
        let hint =
            |action, effect| Some(format!("{} {effect}", keys.names(Command::Action(action)).first()?));
        // Which of the four paddles a game gives its first player cannot be detected.
        let paddle = hint(Action::SwapPaddles, "takes the other paddle");
        let hints = [
            hint(Action::Help, "lists the keys"),
            paddle.filter(|_| game.wiring().controllers()[0] == Controller::Paddles),
        ];
        self.host.notices.confirm(hints.into_iter().flatten().collect::<Vec<_>>().join("; "));
        self.game = Some(game);
        Ok(())
    }

    pub fn title(&self) -> String {
        let game = self.game.as_ref().map(|game| &game.rom.name);
        let name = game.or(self.picker.as_ref().map(|picker| &picker.name));
        let name = name.or(self.watching.as_ref().map(|(name, _)| name));
        name.map_or_else(
            || "Woodgrain".into(),
            |name| format!("{} - Woodgrain", name.replace(char::is_control, "?")),
        )
    }

    fn is_uncovered(&self) -> bool {
        !self.help && self.errors.is_none()
    }

    /// Whether the mouse is working a controller, so that its pointer would be in the way.
    pub fn uses_the_mouse(&self) -> bool {
        let uses = |game: &Game| game.is_running() && game.wiring().jacks.into_iter().any(is_analogue);
        self.is_uncovered() && self.game.as_ref().is_some_and(uses)
    }

    pub fn window_event(&mut self, event: Event) {
        let edges = match event {
            Event::Key(key, is_down) => self.keyboard.key(key, is_down),
            Event::FocusLost => self.keyboard.release_all(),
            Event::Click { second, is_down } => self.click(second, is_down).into_iter().collect(),
            Event::Typed(_) => Vec::new(),
        };
        edges.into_iter().for_each(|edge| self.edge(edge));
        let Some(picker) = self.picker.as_mut().filter(|_| self.game.is_none() && !self.help) else { return };
        match event {
            Event::Typed(letter) if !self.keyboard.modifiers().alt => picker.typed(letter),
            Event::Key(key, true) => picker.key(key).into_iter().for_each(|path| self.pick(&path)),
            _ => {}
        }
    }

    /// A click on a joystick game is only someone giving the window the focus.
    fn click(&mut self, second: bool, is_down: bool) -> Option<Edge> {
        let game = self.game.as_ref().filter(|_| is_down && self.uses_the_mouse());
        let meaning = game.map(|game| game.wiring().mouse_button(second));
        let ended = std::mem::replace(&mut self.clicks[usize::from(second)], meaning);
        meaning.map(Edge::Press).or(ended.map(Edge::Release))
    }

    pub fn pad_event(&mut self, id: usize, event: PadEvent) {
        let controllers =
            self.game.as_ref().map_or([Controller::Joystick; 2], |game| game.wiring().controllers());
        let seat = self.pads.seat(id);
        for edge in self.pads.event(id, event, controllers) {
            let picker = self.picker.as_mut().filter(|_| self.game.is_none() && !self.help);
            match picker.and_then(|picker| picker.pad(edge)) {
                Some(path) => self.pick(&path),
                None => self.edge(edge),
            }
        }
        match (seat, self.pads.seat(id)) {
            (None, Some(seat)) => self.host.notices.confirm(format!("Gamepad {} connected", seat + 1)),
            (Some(seat), None) => self.host.notices.confirm(format!("Gamepad {} disconnected", seat + 1)),
            _ => {}
        }
    }

    /// `mouse` is in window widths from the middle.
    pub fn move_analogue_controls(&mut self, mouse: Option<[f32; 2]>) {
        if let Some(game) = &mut self.game {
            let speed = f32::from(self.host.settings.mouse_speed) / 100.0;
            game.panel.analogue.mouse = mouse.map(|place| place.map(|distance| distance * speed));
            game.panel.analogue.sticks = self.pads.sticks();
        }
    }

    fn pick(&mut self, path: &Path) {
        let started = Rom::open(path).and_then(|rom| self.start(rom, None));
        self.host.notices.warn_if_failed(started);
    }

    fn edge(&mut self, edge: Edge) {
        if let Edge::Press(Command::Action(action)) = edge {
            self.act(action);
        }
        if let Some(game) = &mut self.game {
            game.edge(edge, &mut self.host);
        }
    }

    /// The actions that are not about one game.
    fn act(&mut self, action: Action) {
        let Host { settings, sound, notices, .. } = &mut self.host;
        match action {
            Action::Help => self.help ^= true,
            Action::Back => self.back(),
            Action::Quit => self.is_over = true,
            Action::Mute => notices.confirm(flip(&mut sound.muted, "Mute")),
            Action::Scanlines => {
                notices.confirm(flip(&mut settings.scanlines, "Scanlines"));
                notices.warn_if_failed(settings.keep("scanlines", settings.scanlines));
            }
            Action::VolumeDown | Action::VolumeUp => {
                let [down, up] =
                    [sound.volume.saturating_sub(VOLUME_STEP), (sound.volume + VOLUME_STEP).min(100)];
                (sound.volume, sound.muted) = (if action == Action::VolumeUp { up } else { down }, false);
                notices.confirm(format!("Volume {}%", sound.volume));
                notices.warn_if_failed(settings.keep("volume", i64::from(sound.volume)));
            }
            _ => {}
        }
    }

    /// Leaves the innermost thing: the help, the game, the search, the window.
    fn back(&mut self) {
        if std::mem::take(&mut self.help) || self.game.as_ref().is_some_and(Game::is_debugging) {
            return;
        }
        match (&mut self.picker, self.game.is_some()) {
            (None, _) => self.is_over = true,
            (Some(picker), false) => self.is_over = !picker.back(),
            (Some(_), true) => {
                let closed = self.close_game();
                self.host.notices.warn_if_failed(closed);
            }
        }
    }

    pub fn close_game(&mut self) -> Result<(), files::Error> {
        self.game.take().map_or(Ok(()), |game| game.close(&mut self.host))
    }

    /// Does what is due now, and returns the seconds until the next call.
    pub fn tick(&mut self) -> f64 {
        if let Some(news) = self.host.sound.poll() {
            self.host.notices.announce(news);
        }
        let builds = self.watching.as_ref().filter(|_| !self.game.as_ref().is_some_and(Game::is_debugging));
        if let Some(build) = builds.and_then(|(_, builds)| builds.try_iter().last()) {
            self.errors = build.and_then(|rom| self.install(rom).map_err(|error| error.with_causes())).err();
            self.errors.iter().for_each(|errors| overlay::log(errors));
        }
        let is_uncovered = self.is_uncovered();
        match (&mut self.game, &mut self.picker) {
            (Some(game), _) if is_uncovered => return game.tick(&mut self.host),
            (Some(game), _) => game.panel.stand_still(),
            (None, Some(picker)) => {
                picker.tick(IDLE_TICK, |rom| {
                    self.host.settings.choices(&vcs::md5(&rom.image), self.setup.overrides).overrides
                });
            }
            (None, None) => {}
        }
        IDLE_TICK
    }

    /// Takes a new build of the watched ROM.
    fn install(&mut self, rom: Rom) -> Result<(), files::Error> {
        let Some(game) = &mut self.game else { return self.start(rom, None) };
        let news = if rom.image == game.rom.image {
            game.rom = rom;
            "The image is the same, so the game goes on".into()
        } else {
            game.replace(rom)?;
            format!("Reloaded {}: {} bytes", game.rom.name, game.rom.image.len())
        };
        self.host.notices.announce(news);
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match (&self.game, &self.picker) {
            (Some(game), _) => game.draw(canvas, self.host.settings.scanlines),
            (None, Some(picker)) => picker.draw(canvas),
            (None, None) => {}
        }
        if self.help {
            overlay::help(canvas, &self.host.settings);
        } else if let Some(errors) = &self.errors {
            overlay::report(canvas, "Waiting for the next save", errors);
        } else {
            self.host.notices.draw(canvas);
        }
    }
}
