//! Checks the options, opens the window and runs the loop.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use files::{Rom, Setup};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::app::App;
use crate::game::{Game, Recorder};
use crate::input::PadDriver;
use crate::overlay::Notices;
use crate::pace::Pace;
use crate::picker::Picker;
use crate::sound::Sound;
use crate::window::Window;
use crate::{Debugger, Error, Host, Settings, watch};

/// The window's size at a zoom of 1.
const SIZE: (usize, usize) = (320, 240);

/// What to play, and how.
#[derive(Debug, Default)]
pub struct Options {
    /// A ROM, or a folder to pick one from. Without it, Unearthed is played.
    pub rom: Option<PathBuf>,
    /// What the command line says of the console, which counts for more than the settings.
    pub setup: Setup,
    /// Preferences, keys and each ROM's choices.
    pub settings: Settings,
    /// A save state to go on from.
    pub state: Option<PathBuf>,
    /// Where to write the input, as a script.
    pub record: Option<PathBuf>,
    /// Whether to open the ROM again whenever one of its files changes.
    pub watch: bool,
    /// What the debugger's key starts.
    pub debugger: Option<Debugger>,
}

/// Plays in a window until it is closed. Call it on the main thread, as macOS demands.
pub fn play(options: Options) -> Result<(), Error> {
    let mut app = prepare(options)?;
    let zoom = usize::from(app.host.settings.zoom);
    let window = Window::open(&app.title(), SIZE.0 * zoom, SIZE.1 * zoom)?;
    let outcome = run(&mut app, window);
    app.close_game()?;
    outcome
}

/// Everything that can be refused is refused before a window opens.
fn prepare(options: Options) -> Result<App, Error> {
    let Options { rom: path, setup, settings, state, record, watch, debugger } = options;
    let inputs: Vec<_> = path.iter().chain(&state).cloned().chain(settings.path().map(Into::into)).collect();
    let host = Host { sound: Sound::new(settings.volume), settings, notices: Notices::default(), debugger };
    let mut app =
        App::new(host, setup, record.clone().map(|record| Recorder { path: record, rom: path.clone() }));
    if let Some(folder) = path.as_deref().filter(|path| path.is_dir()) {
        if watch || record.is_some() || state.is_some() {
            return Err(Error::Usage("--watch, --record and --load-state need one ROM, not a folder"));
        }
        app.picker = Some(Picker::new(folder)?);
        return Ok(app);
    }
    let rom = match path.as_ref().map_or_else(Rom::unearthed, Rom::open) {
        Ok(rom) => Some(rom),
        // A watched source may begin with errors, which the window shows.
        Err(_) if watch && path.as_ref().is_some_and(|path| path.is_file()) => None,
        Err(error) => return Err(error.into()),
    };
    if let Some(record) = &record {
        files::refuse_overwrite(inputs.iter().chain(rom.iter().flat_map(|rom| &rom.files)), [record])?;
        files::Output::create(record)?;
    }
    match (path, rom) {
        (None, _) if watch => return Err(Error::Usage("--watch needs a ROM's file to watch")),
        (Some(path), _) if watch => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            app.watching = Some((name, watch::watch(path)));
        }
        (_, Some(rom)) => {
            let state = state.map(|state| rom.resume(state, &setup)).transpose()?;
            if record.is_some() && state.as_ref().is_some_and(|state| state.history.is_none()) {
                return Err(Error::Usage(
                    "--record cannot go on from this state, as no input is known to lead to it",
                ));
            }
            app.start(rom, state)?;
        }
        (_, None) => {}
    }
    Ok(app)
}

fn run(app: &mut App, mut window: Window) -> Result<(), Error> {
    // Being told to stop must not lose a recording. Where that cannot be arranged, the signal just ends the
    // process. So does a second one, for when the debugger is waiting at its prompt.
    let [interrupted, terminated] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    let _ = flag::register(SIGINT, interrupted.clone());
    let _ = flag::register_conditional_default(SIGTERM, terminated.clone());
    let _ = flag::register(SIGTERM, terminated.clone());
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGHUP, terminated.clone());
    let (mut pads, mut pace) = (PadDriver::new(), Pace::new());
    while window.is_open() && !app.is_over && !terminated.load(Relaxed) {
        // In the debugger, Ctrl+C stops the console and not the program.
        if interrupted.swap(false, Relaxed) && !app.game.as_ref().is_some_and(Game::is_debugging) {
            break;
        }
        // Input is read after the sleep, so that the frame drawn next already answers it.
        pace.sleep();
        window.events().into_iter().for_each(|event| app.window_event(event));
        pads.poll().into_iter().for_each(|(id, event)| app.pad_event(id, event));
        app.move_analogue_controls(window.mouse());
        pace.catch_up(Instant::now(), || app.tick());
        window.set_title(app.title());
        window.set_pointer_visible(!app.uses_the_mouse());
        window.show(|canvas| app.draw(canvas))?;
    }
    Ok(())
}
