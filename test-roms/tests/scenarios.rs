//! Runs every scenario in this crate through the engine of `woodgrain test`, with insta keeping the goldens.

use std::path::Path;

use inspect::scenario::{Case, Goldens, Scenario, Shelf, Snapshot, Suite};
use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> Result<(), files::Error> {
    // Cargo runs a test in its crate's folder.
    let suite = Suite::find(&[".".into()])?;
    assert!(!suite.cases.is_empty());
    let trials = suite.cases.into_iter().map(|case| Trial::test(case.name.clone(), move || run(&case)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit()
}

fn run(case: &Case) -> Result<(), Failed> {
    let mut goldens = case.goldens(false, &Path::new(env!("CARGO_TARGET_TMPDIR")).join("woodgrain-failures"));
    let played = Scenario::open(&case.path).and_then(|scenario| {
        scenario.play(&case.path, &Shelf::default(), |snapshot| {
            assert_snapshot(snapshot, &mut goldens).map(|()| None)
        })
    });
    let failures = played.map_err(|error| error.with_causes())?;
    let messages = failures.iter().map(|failure| format!("{}:{failure}", case.path.display()));
    messages.reduce(|all, next| all + "\n" + &next).map_or(Ok(()), |all| Err(all.into()))
}

/// insta compares bytes, and writes nothing under CI. So the engine compares the pixels and leaves the
/// pictures of a failure, and insta is handed the golden's own bytes when they show the same picture.
fn assert_snapshot(snapshot: &Snapshot, goldens: &mut Goldens) -> Result<(), files::Error> {
    let bytes = match goldens.judge(snapshot)? {
        None => files::read(&snapshot.golden)?,
        Some(failure) => {
            eprintln!("{}:{failure}", snapshot.name);
            snapshot.to_bytes()?
        }
    };
    let folder = std::path::absolute(snapshot.golden.parent().unwrap()).unwrap();
    let name = format!("{}.{}", snapshot.name, snapshot.golden.extension().unwrap().display());
    insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_binary_snapshot!(&name, bytes);
    });
    Ok(())
}
