//! A desktop of a test's own: an X server, perhaps a sound server, and the player running on them.
//!
//! Nothing here counts on how fast the machine is. A test acts, then waits for what should follow.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::Scratch;

const PATIENCE: Duration = Duration::from_secs(90);
const PACKAGES: &str = "Debian's xvfb, xdotool, pulseaudio, pulseaudio-utils and libasound2-plugins";
pub const SAMPLE_RATE: u32 = 48_000;

/// A process that ends with the test, however that ends.
pub struct Running(pub Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; these tests need {PACKAGES}")),
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The fields are in the order in which they must be dropped.
pub struct Desk {
    pub player: Option<Running>,
    pub sound: Vec<Running>,
    pub server: Running,
    display: String,
    window: String,
    pub files: Scratch,
}

impl Desk {
    /// A screen of the size that the window has at this zoom, and no sound device.
    pub fn new(zoom: usize, settings: &str) -> Self {
        let files = Scratch::new();
        files.write("config/woodgrain/settings.toml", format!("zoom = {zoom}\n{settings}"));
        files.write("alsa.conf", "");
        let screen = format!("{}x{}x24", 320 * zoom, 240 * zoom);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset", "-nocursor"]);
        xvfb.arg("-fbdir").arg(files.path("")).stdout(File::create(files.path("display")).unwrap());
        let server = Running::start(xvfb.stderr(Stdio::null()));
        let (display, window) = Default::default();
        let mut desk = Self { player: None, sound: Vec::new(), server, display, window, files };
        desk.until("the X server", || desk.text("display").ends_with('\n'));
        desk.display = format!(":{}", desk.text("display").trim());
        desk
    }

    /// Keeps a program away from the user's own desktop, sound and files.
    fn confine<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let path = |name| self.files.path(name).display().to_string();
        command.current_dir(path("")).env_remove("WAYLAND_DISPLAY").env_remove("XMODIFIERS").envs([
            ("DISPLAY", self.display.clone()),
            ("HOME", path("")),
            ("XDG_RUNTIME_DIR", path("")),
            ("XDG_CONFIG_HOME", path("config")),
            ("XDG_DATA_HOME", path("data")),
            ("ALSA_CONFIG_PATH", path("alsa.conf")),
            ("PULSE_SERVER", format!("unix:{}", path("pulse-socket"))),
            ("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", path("no-bus"))),
            ("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={}", path("no-bus"))),
        ])
    }

    /// Starts a sound server whose only output is captured.
    pub fn plug_in_sound(&mut self) {
        self.files.write("alsa.conf", "pcm.!default { type pulse }");
        let socket = self.files.path("pulse-socket");
        let mut server = Command::new("pulseaudio");
        server.args(
            "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no"
                .split(' '),
        );
        server.args([
            "-L",
            &format!("module-null-sink sink_name=out rate={SAMPLE_RATE} channels=1 norewinds=1"),
        ]);
        server.args([
            "-L",
            &format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display()),
        ]);
        self.sound.push(Running::start(self.confine(&mut server).stderr(Stdio::null())));
        let answers =
            || self.confine(Command::new("pactl").arg("info")).output().expect(PACKAGES).status.success();
        self.until("the sound server", answers);
        let mut capture = Command::new("parec");
        capture.args(["-d", "out.monitor", "--format=s16le", "--channels=1", "--latency-msec=20"]);
        capture.arg(format!("--rate={SAMPLE_RATE}")).stdout(File::create(self.files.path("heard")).unwrap());
        self.sound.push(Running::start(self.confine(&mut capture).stderr(Stdio::null())));
    }

    /// All that the sound server has played.
    pub fn heard(&self) -> Vec<i16> {
        self.files.read("heard").as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect()
    }

    /// Starts `woodgrain`, and gives its window the focus.
    pub fn play(&mut self, arguments: &str) {
        let (mut command, log) =
            (self.files.command(arguments), File::create(self.files.path("log")).unwrap());
        command.stdin(Stdio::piped()).stdout(log.try_clone().unwrap()).stderr(log);
        self.player = Some(Running::start(self.confine(&mut command)));
        let search = || self.xdotool("search --onlyvisible --name Woodgrain");
        self.window = self.wait("the window", || Some(search()).filter(|found| !found.is_empty()));
        self.xdotool("windowfocus --sync WINDOW");
    }

    /// Runs xdotool, with `WINDOW` standing for the player's.
    pub fn xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        command.args(arguments.replace("WINDOW", &self.window).split(' '));
        String::from_utf8_lossy(&self.confine(&mut command).output().expect(PACKAGES).stdout)
            .trim()
            .to_owned()
    }

    /// Taps keys, each for far less than a frame.
    pub fn tap(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Waits for the player to end, and checks that it ended well.
    pub fn ends(&mut self) {
        let mut player = self.player.take().unwrap();
        let status = self.wait("the player to end", || player.0.try_wait().unwrap());
        assert!(status.success(), "{status}\n{}", self.text("log"));
    }

    pub fn text(&self, file: &str) -> String {
        fs::read_to_string(self.files.path(file)).unwrap_or_default()
    }

    pub fn screen(&self) -> Screen {
        Screen(self.files.read("Xvfb_screen0"))
    }

    #[track_caller]
    pub fn wait<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}\n{}", self.text("log"));
            sleep(Duration::from_millis(25));
        }
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.wait(what, || holds().then_some(()));
    }

    /// Waits for the player to print something.
    #[track_caller]
    pub fn says(&self, words: &str) {
        self.until(words, || self.text("log").contains(words));
    }
}

/// The X server's screen, as the XWD file that it draws in.
pub struct Screen(Vec<u8>);

impl Screen {
    /// A field of the file's header.
    fn header(&self, index: usize) -> usize {
        u32::from_be_bytes(self.0.as_chunks().0[index]) as usize
    }

    /// Red, green and blue.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let (header_size, bytes_per_line, colours) = (self.header(0), self.header(12), self.header(19));
        let at = header_size + 12 * colours + y * bytes_per_line + 4 * x;
        [self.0[at + 2], self.0[at + 1], self.0[at]]
    }

    /// The pixel that shows this one of a screenshot, at a zoom of 1. The picture is 6/7 as wide in a window.
    pub fn picture_pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixel((160 + 6 * x) / 7, y)
    }

    /// Whether any pixel has this colour.
    pub fn has(&self, colour: [u8; 3]) -> bool {
        let (width, height) = (self.header(4), self.header(5));
        (0..height).any(|y| (0..width).any(|x| self.pixel(x, y) == colour))
    }
}
