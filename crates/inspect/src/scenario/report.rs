//! How a scenario went, for people and for CI servers.

use std::path::PathBuf;
use std::{fmt, io};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde::Serialize;

use super::Failure;

/// The verdict on a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Everything was as expected.
    Passed,
    /// An expectation was not met, the CPU jammed, or the ROM's source has errors.
    Failed,
    /// The scenario, or a file that it needs, could not be read.
    Invalid,
}

/// How one scenario went.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The scenario's name.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// The verdict.
    pub status: Status,
    /// How long it took.
    pub seconds: f64,
    /// Why it could not be run.
    pub error: Option<String>,
    /// The expectations that were not met.
    pub failures: Vec<Failure>,
    /// The goldens that were replaced.
    pub updated: Vec<PathBuf>,
}

impl Report {
    /// What is told below the verdict. An editor can jump to a failure, which begins with its file and line.
    fn details(&self) -> String {
        let failures = self.failures.iter().map(|failure| format!("{}:{failure}", self.path.display()));
        let updated = self.updated.iter().map(|golden| format!("wrote {}", golden.display()));
        self.error.iter().cloned().chain(failures).chain(updated).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.status {
            Status::Passed => "ok",
            Status::Failed => "FAIL",
            Status::Invalid => "ERROR",
        };
        writeln!(f, "{verdict:5} {}", self.name)?;
        self.details().lines().try_for_each(|line| writeln!(f, "      {line}"))
    }
}

/// Writes reports as JUnit XML.
pub fn write_junit(out: impl io::Write, reports: &[Report]) -> io::Result<()> {
    let count = |status| reports.iter().filter(|report| report.status == status).count().to_string();
    let totals = [
        ("name", "woodgrain".to_owned()),
        ("tests", reports.len().to_string()),
        ("failures", count(Status::Failed)),
        ("errors", count(Status::Invalid)),
        ("time", format!("{:.3}", reports.iter().fold(0.0, |sum, report| sum + report.seconds))),
    ];
    let totals = || totals.iter().map(|(key, value)| (*key, value.as_str()));
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals()).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(totals());
        suite
            .write_inner_content(|xml| reports.iter().try_for_each(|report| write_case(xml, report)))
            .map(drop)
    })?;
    xml.get_mut().write_all(b"\n")
}

fn write_case(xml: &mut Writer<impl io::Write>, report: &Report) -> io::Result<()> {
    // XML has no way to write most control characters, even escaped.
    let printable = |text: &str| text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
    let case = xml.create_element("testcase").with_attributes([
        ("classname", "woodgrain"),
        ("name", &printable(&report.name)),
        ("file", &printable(&report.path.to_string_lossy())),
        ("time", &format!("{:.3}", report.seconds)),
    ]);
    let element = match report.status {
        Status::Passed => return case.write_empty().map(drop),
        Status::Failed => "failure",
        Status::Invalid => "error",
    };
    let details = printable(&report.details());
    let message = ("message", details.lines().next().unwrap_or_default());
    case.write_inner_content(|xml| {
        xml.create_element(element)
            .with_attribute(message)
            .write_text_content(BytesText::new(&details))
            .map(drop)
    })
    .map(drop)
}
