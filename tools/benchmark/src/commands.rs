//! The commands, each timed as a whole process.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::inputs::FRAMES;
use crate::{Case, SCALES, timed};

const RUN: &str = "`run`, 3,600 frames";
const TEST: &str = "`test`, 100 scenarios of 60 frames";

#[derive(Clone)]
struct Woodgrain {
    binary: PathBuf,
    folder: PathBuf,
    /// Rayon takes 0 for all of them.
    cores: &'static str,
}

impl Woodgrain {
    fn time(&self, arguments: &str) -> Result<Duration> {
        let mut command = Command::new(&self.binary);
        command
            .args(shlex::Shlex::new(arguments))
            .current_dir(&self.folder)
            .env("RAYON_NUM_THREADS", self.cores);
        timed(|| {
            let output = command.stdin(Stdio::null()).stdout(Stdio::null()).output();
            let output =
                output.with_context(|| format!("cannot start {}; build it first", self.binary.display()))?;
            // What lint finds in the user's cartridge is not a failure here.
            let has_run =
                output.status.success() || arguments.starts_with("lint") && output.status.code() == Some(1);
            ensure!(has_run, "`woodgrain {arguments}` failed: {}", String::from_utf8_lossy(&output.stderr));
            Ok(())
        })
    }

    fn case(&self, name: &'static str, arguments: impl Fn(usize) -> String + 'static) -> Case {
        let woodgrain = self.clone();
        Case::new(name, move |scale| woodgrain.time(&arguments(scale)))
    }

    /// A command that plays the cartridge for a minute at each step of scale.
    fn playing(&self, name: &'static str, command: &'static str) -> Case {
        self.case(name, move |scale| {
            format!("{command} game.bin --input moves.txt --frames {}", FRAMES * scale)
        })
    }
}

pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let binary = std::env::current_exe()?.with_file_name("woodgrain");
    let woodgrain = Woodgrain { binary, folder: folder.to_owned(), cores: "0" };
    let on_one_core = Woodgrain { cores: "1", ..woodgrain.clone() };
    for scale in SCALES {
        woodgrain.time(&format!("test suite-{scale} --update"))?;
        woodgrain.time(&format!("asm source-{scale}.asm -f3 -obanks-{scale}.bin"))?;
    }
    // Ten banks are no board, so the larger image is padded to sixteen.
    let banks = std::fs::read(folder.join("banks-10.bin"))?;
    std::fs::write(
        folder.join("banks-10.bin"),
        banks.iter().cycle().take(1 << 16).copied().collect::<Vec<_>>(),
    )?;

    let test = |scale| format!("test suite-{scale}");
    let debug = |scale| {
        format!(
            "debug game.bin --input moves.txt -e 'break if a == 256 + x' -e 'continue {}'",
            FRAMES * scale
        )
    };
    Ok(vec![
        woodgrain.case("start-up, detection and 1 frame", |scale| format!("run game.bin --frames {scale}")),
        woodgrain.playing(RUN, "run"),
        woodgrain.playing("`run --trace`", "run --trace out.tsv").against(RUN),
        woodgrain.playing("`run --wav`", "run --wav out.wav").against(RUN),
        woodgrain.playing("`run --screenshot`", "run --screenshot out.png").against(RUN),
        woodgrain.playing("`run --gif`", "run --gif out.gif").against(RUN),
        woodgrain.playing("`lint`", "lint").against(RUN),
        woodgrain.playing("`diff` of two ROMs", "diff game.bin").against(RUN),
        woodgrain.case("`debug` with a conditional break", debug).against(RUN),
        woodgrain.case(TEST, test),
        on_one_core.case("`test` on one core", test).against(TEST),
        woodgrain.case("`asm`, 1,800 lines", |scale| format!("asm source-{scale}.asm -f3 -oout.bin")),
        woodgrain.case("`disasm`, 4K and 64K", |scale| format!("disasm banks-{scale}.bin -o out.asm")),
        woodgrain.case("`maze gen --all-seeds`, 64 rows", |scale| {
            format!("maze gen --all-seeds --format raw --rows {}", 64 * scale)
        }),
        woodgrain.case("`maze check`, 500 rows", |scale| format!("maze check --rows {}", 500 * scale)),
    ])
}
