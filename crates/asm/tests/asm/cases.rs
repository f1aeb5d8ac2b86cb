//! Sources that say in their own comments what should come of them.
//!
//! In `language/`, the bytes after each `;=` are together the image. In `faults/`, each `;!` marks a line with
//! an error, and gives pieces of what is said about it, with `|` between them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The path and the text of each source in a folder.
fn cases(folder: &str) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!cases.is_empty());
    cases
}

fn expected_image(source: &str) -> Vec<u8> {
    let bytes = source
        .lines()
        .filter_map(|line| line.split_once(";="))
        .flat_map(|(_, bytes)| bytes.split_whitespace());
    bytes.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

#[test]
fn each_part_of_the_language_gives_its_bytes() {
    for (path, source) in cases("language") {
        assert_eq!(asm::assemble_file(&path, &[]).unwrap().image, expected_image(&source), "{path:?}");
    }
}

#[test]
fn line_endings_marks_and_tabs_change_nothing() {
    for (path, source) in cases("language") {
        let utf16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            source.replace('\n', "\r\n").into_bytes(),
            source.replace('\n', "\r").into_bytes(),
            source.replace("        ", "\t").into_bytes(),
            format!("\u{feff}{}", source.trim_end()).into_bytes(),
            [b"; caf\xE9\n", source.as_bytes()].concat(),
            utf16,
        ];
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(
                asm::assemble_text(form).unwrap().image,
                expected_image(&source),
                "{path:?}, form {index}"
            );
        }
    }
}

#[test]
fn each_fault_is_reported_once_on_its_own_line() {
    for (path, source) in cases("faults") {
        let marked =
            (1..).zip(source.lines()).filter_map(|(number, line)| Some((number, line.split_once(";!")?.1)));
        let (lines, expected): (Vec<u32>, Vec<_>) = marked.unzip();
        // Without the comments, so that an excerpt cannot show the words that are looked for.
        let bare: Vec<_> = source.lines().filter_map(|line| line.split(";!").next()).collect();
        let found = crate::errors(asm::assemble_text(bare.join("\n")));
        assert_eq!(found.iter().map(|error| error.line).collect::<Vec<_>>(), lines, "{path:?}: {found:#?}");
        for (error, pieces) in found.iter().map(ToString::to_string).zip(expected) {
            assert!(
                pieces.split('|').all(|piece| error.contains(piece.trim())),
                "{path:?}: {pieces}\n{error}"
            );
        }
    }
}

#[test]
fn no_break_spaces_are_pointed_out() {
    let swallowed = asm::assemble_text(crate::program("\u{a0}\u{a0}nop")).unwrap().report.diagnostics;
    let refused = crate::errors(asm::assemble_text(crate::program(" lda\u{a0}#1")));
    for found in [swallowed, refused] {
        assert!(found[0].line == 3 && found[0].to_string().contains("no-break spaces"));
    }
}

#[test]
#[ignore = "needs dasm"]
fn the_reference_assembler_agrees_with_the_cases_and_on_our_own_roms() {
    let folder = tempfile::tempdir().unwrap();
    let dasm = |source: &Path| {
        let (image, mut command) = (folder.path().join("image"), Command::new("dasm"));
        command.arg(source).arg("-f3").arg(format!("-I{}/include", env!("CARGO_MANIFEST_DIR")));
        let ran = command
            .arg(format!("-o{}", image.display()))
            .current_dir(source.parent().unwrap())
            .output()
            .unwrap();
        assert!(ran.status.success(), "{source:?}: {}", String::from_utf8_lossy(&ran.stdout));
        fs::read(image).unwrap()
    };
    for (path, source) in cases("language") {
        assert_eq!(dasm(&path), expected_image(&source), "{path:?}");
    }
    let roms = ["roms/unearthed", "test-roms/cpu", "test-roms/riot", "test-roms/tia"];
    let files = roms
        .iter()
        .flat_map(|roms| fs::read_dir(format!("{}/../../{roms}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    for path in
        files.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("asm".as_ref()))
    {
        assert!(dasm(&path) == asm::assemble_file(&path, &[]).unwrap().image, "{path:?}");
    }
}
