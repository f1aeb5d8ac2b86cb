//! What the console puts out between two vertical syncs.

/// The pixels in a scanline.
pub(crate) const WIDTH: usize = 160;

/// The signal of one frame: every scanline, blanked or not, with its sync and its sound.
///
/// A frame ends with the write that clears VSYNC after it was on for at least 76 CPU cycles, and holds the
/// scanlines that are complete by then. Without such a write it ends after [`MAX_LINES`](Self::MAX_LINES).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub(crate) number: u64,
    pub(crate) cycles: u32,
    pub(crate) lines: Vec<[u8; WIDTH]>,
    pub(crate) signals: Vec<Signal>,
    pub(crate) sound: Vec<Level>,
}

impl Frame {
    /// The bytes in each line of the raster.
    pub const WIDTH: usize = WIDTH;
    /// The scanlines in a frame that no VSYNC ends.
    pub const MAX_LINES: usize = 512;

    /// How many frames came before this one.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The CPU cycles that it took, halts included.
    pub fn cycles(&self) -> u32 {
        self.cycles
    }

    /// The number of scanlines.
    pub fn lines(&self) -> usize {
        self.lines.len()
    }

    /// Every scanline, a byte a pixel: the colour register in effect with bit 0 clear, or 0 where blanked.
    pub fn raster(&self) -> &[u8] {
        self.lines.as_flattened()
    }

    /// Each change of VSYNC and VBLANK, in order.
    pub fn signals(&self) -> &[Signal] {
        &self.signals
    }

    /// The sound channels' outputs at the start of the frame, then each change. It is empty unless
    /// [`Console::set_sound`](crate::Console::set_sound) has turned the sound on.
    pub fn sound(&self) -> &[Level] {
        &self.sound
    }

    /// Empties this frame, keeping its buffers, to be drawn as frame `number`.
    pub(crate) fn begin(&mut self, number: u64) {
        (self.number, self.cycles) = (number, 0);
        self.lines.clear();
        self.signals.clear();
        self.sound.clear();
    }
}

/// A change of VSYNC or VBLANK.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal {
    /// What changed.
    pub kind: SignalKind,
    /// The line of the raster. The change that ends a frame is on the line after its last.
    pub line: u16,
    /// The colour clock within the line, from 0 to 227. The first pixel is at 68.
    pub clock: u8,
}

/// Which way VSYNC or VBLANK changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalKind {
    /// Vertical sync began.
    VsyncOn,
    /// Vertical sync ended.
    VsyncOff,
    /// Vertical blanking began.
    VblankOn,
    /// Vertical blanking ended.
    VblankOff,
}

/// What the two sound channels put out from some moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Colour clocks since the frame began, three to a CPU cycle.
    pub clock: u32,
    /// Each channel's output, from 0 to 15.
    pub channels: [u8; 2],
}
