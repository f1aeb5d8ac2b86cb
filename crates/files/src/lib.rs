//! The files that Woodgrain reads and writes: ROMs, text, pictures, clips and sound.
//!
//! Every error names its file. Every write is atomic, so a failure leaves the earlier file whole.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("input.txt");
//! files::write(&path, "\u{feff}60 reset\n")?;
//! assert_eq!(files::read_text(&path)?, "60 reset\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clip;
mod difference;
mod error;
mod image;
mod input;
mod output;
mod recording;
mod rom;

pub use clip::Clip;
pub use difference::Difference;
pub use error::Error;
pub use image::Image;
pub use input::{MAX_FILE_SIZE, decode_text, has_extension, open_text, read, read_script, read_text};
pub use output::{Output, is_standard_output, refuse_overwrite, write};
pub use recording::Recording;
pub use rom::{Rom, Setup, SourceLine};
