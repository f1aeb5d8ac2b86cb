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
mod error;
mod image;
mod input;
mod output;
mod recording;

pub use clip::Clip;
pub use error::Error;
pub use image::Image;
pub use input::{MAX_FILE_SIZE, decode_text, has_extension, read, read_text};
pub use output::{Output, refuse_overwrite, write};
pub use recording::Recording;
