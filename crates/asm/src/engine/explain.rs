//! Turning what the last pass met into diagnostics: the causes, not their consequences.

use rustc_hash::FxHashSet;

use super::evaluate::{Demand, Miss};
use super::{Assembler, Finding, Site};
use crate::fault::Fault;
use crate::syntax::{Label, Operation, Reach, Span, StatementId, keywords};
use crate::{Diagnostic, Excerpt, Severity, limits};

/// How many links of a chain of calls are shown at each of its ends.
const CHAIN_ENDS: usize = 3;

/// How many symbols are searched for a near miss.
const CANDIDATES: usize = 20_000;

/// The candidate that `word` is most likely a slip for.
fn nearest(word: &str, candidates: impl Iterator<Item = String>) -> Option<String> {
    let lower = word.to_lowercase();
    let allowed = (word.len() / 3).min(3);
    candidates
        .take(CANDIDATES)
        .filter(|candidate| {
            candidate != word && candidate.len().abs_diff(word.len()) <= allowed && word.len() < 64
        })
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| format!("did you mean '{candidate}'?"))
}

fn has_false_space(text: &[u8]) -> bool {
    !text.is_ascii() && String::from_utf8_lossy(text).contains('\u{a0}')
}

impl Assembler<'_> {
    pub(super) fn explain(&mut self) -> Vec<Diagnostic> {
        let mut findings = std::mem::take(&mut self.pass.findings);
        let has_error = |findings: &[Finding]| findings.iter().any(|found| found.severity == Severity::Error);
        if !self.pass.stopped {
            findings.extend(self.unresolved());
        }
        findings.extend(self.false_spaces());
        if self.pass.again && !has_error(&findings) {
            findings.append(&mut self.pass.moved);
        }
        if self.pass.again && !has_error(&findings) {
            let site =
                self.pass.misses.iter().find(|miss| miss.demand == Demand::Needed).map(|miss| miss.site);
            self.pass.site = site.unwrap_or(self.pass.site);
            findings.push(self.finding(
                Severity::Error,
                Fault::OutOfPasses(self.pass.number),
                self.statement().code(),
            ));
        }

        // These would be reported on every line. The first says it all.
        let mut said = FxHashSet::default();
        findings.retain(|found| match found.fault {
            Fault::NoProcessor | Fault::NoOrigin => said.insert((found.severity, found.fault.to_string())),
            _ => true,
        });
        findings.sort_by_key(|found| found.severity);
        let mut seen = FxHashSet::default();
        findings.retain(|found| {
            let statement = &self.program.statements[found.site.statement as usize];
            let name = if let Fault::Undefined(name) = &found.fault { name.clone() } else { String::new() };
            let place = (self.outermost(found.site), statement.file, statement.line);
            seen.insert((place, std::mem::discriminant(&found.fault), name))
        });
        findings.truncate(limits::DIAGNOSTICS);
        findings.sort_by_key(|found| found.site.step);
        findings.iter().map(|finding| self.diagnostic(finding)).collect()
    }

    /// Follows each value that was needed and not known back to the reason.
    fn unresolved(&self) -> Vec<Finding> {
        let misses = &self.pass.misses;
        let mut findings = Vec::new();
        // Which search has been through each miss.
        let mut visits = vec![None; misses.len()];
        for start in (0..misses.len()).filter(|&index| misses[index].demand == Demand::Needed) {
            let mut next = Some(start);
            while let Some(index) = next {
                if let Some(earlier) = visits[index].replace(start) {
                    let name = misses[index].symbol.map(|id| self.program.names.quote(self.table[id].name));
                    let circle = name.filter(|_| earlier == start).map(Fault::Circular);
                    findings.extend(circle.map(|fault| finding(Severity::Error, fault, &misses[index])));
                    break;
                }
                findings.extend(
                    self.cause(&misses[index]).map(|fault| finding(Severity::Error, fault, &misses[index])),
                );
                let definition = misses[index]
                    .symbol
                    .map(|id| &self.table[id])
                    .filter(|e| e.defined_in == self.pass.number);
                next = definition
                    .and_then(|entry| entry.value.miss_index())
                    .filter(|&index| index < misses.len());
            }
        }
        let unneeded =
            misses.iter().zip(visits).filter(|(miss, visit)| miss.demand == Demand::Used && visit.is_none());
        let unneeded = unneeded.filter(|(miss, _)| miss.symbol.is_some()).take(limits::DIAGNOSTICS);
        findings.extend(
            unneeded.filter_map(|(miss, _)| Some(finding(Severity::Warning, self.cause(miss)?, miss))),
        );
        findings
    }

    /// Source that is copied from a web page has no-break spaces, which make a whole line one label.
    fn false_spaces(&self) -> impl Iterator<Item = Finding> {
        let spaced = self
            .table
            .entries
            .iter()
            .filter(|entry| has_false_space(self.program.names.spelling(entry.name)));
        spaced.filter_map(|entry| entry.definition).take(limits::DIAGNOSTICS).map(|statement| Finding {
            site: Site { statement, ..Site::default() },
            ..self.finding(
                Severity::Warning,
                Fault::FalseSpace,
                self.program.statements[statement as usize].label_text,
            )
        })
    }

    /// What is wrong at a miss, unless it only follows from another.
    fn cause(&self, miss: &Miss) -> Option<Fault> {
        let Some(id) = miss.symbol else { return Some(Fault::NoOrigin) };
        let entry = &self.table[id];
        entry.definition.is_none().then(|| Fault::Undefined(self.program.names.quote(entry.name)))
    }

    fn diagnostic(&self, finding: &Finding) -> Diagnostic {
        let mut excerpts = vec![self.excerpt(finding.site.statement, finding.span, None)];
        if let Some((statement, remark)) = finding.related {
            let span = self.program.statements[statement as usize].code();
            excerpts.push(self.excerpt(statement, span, Some(remark.to_owned())));
        }
        let link = |call: Option<u32>| call.map(|call| self.pass.calls[call as usize]);
        let chain: Vec<_> =
            std::iter::successors(link(finding.site.call), |call| link(call.site.call)).collect();
        for (index, call) in chain.iter().enumerate() {
            if index < CHAIN_ENDS || index + CHAIN_ENDS >= chain.len() {
                let statement = &self.program.statements[call.site.statement as usize];
                let remark = match call.is_macro {
                    true => format!("in macro {}, called here", self.program.quote(statement.operation_text)),
                    false => "included here".to_owned(),
                };
                excerpts.push(self.excerpt(call.site.statement, statement.code(), Some(remark)));
            }
        }
        let place = &self.program.statements[self.outermost(finding.site) as usize];
        Diagnostic {
            severity: finding.severity,
            message: finding.fault.to_string(),
            path: self.program.files[place.file as usize].path.clone(),
            line: place.line,
            excerpts,
            help: self.help(finding),
        }
    }

    /// Marks `span` in a statement, or its operand if the span is elsewhere, as an `EQM`'s is.
    fn excerpt(&self, statement: StatementId, span: Span, remark: Option<String>) -> Excerpt {
        let statement = &self.program.statements[statement as usize];
        let line = statement.text;
        let span =
            if line.start <= span.start && span.end <= line.end { span } else { statement.operand_text };
        let parts = [(line.start, span.start), (span.start, span.end), (span.end, line.end)];
        let [before, marked, after] = parts.map(|(start, end)| self.program.quote(Span { start, end }));
        Excerpt {
            path: self.program.files[statement.file as usize].path.clone(),
            line: statement.line,
            marked: before.len()..before.len() + marked.len(),
            text: before + &marked + &after,
            remark,
        }
    }

    fn help(&self, finding: &Finding) -> Option<String> {
        let statement = &self.program.statements[finding.site.statement as usize];
        let names = &self.program.names;
        let is_keyword =
            |word: &str| keywords().any(|known| word.trim_start_matches('.').eq_ignore_ascii_case(known));
        let advice = match &finding.fault {
            _ if has_false_space(self.program.bytes(statement.code())) => {
                "replace this line's no-break spaces with spaces"
            }
            Fault::Undefined(name) => {
                let defined = || self.table.entries.iter().filter(|entry| entry.definition.is_some());
                let is_instruction = matches!(statement.operation, Operation::Instruction(_));
                match name.as_str() {
                    "a" | "A" if is_instruction => "the accumulator is not named: write `asl`, not `asl a`",
                    "x" | "X" | "y" | "Y" if is_instruction => "an index follows its comma with no space",
                    _ if defined().any(|e| {
                        names.reach(e.name) != Reach::Global && names.spelling(e.name) == name.as_bytes()
                    }) =>
                    {
                        "a local label by this name is in another SUBROUTINE or macro"
                    }
                    _ => return nearest(name, defined().map(|entry| names.quote(entry.name))),
                }
            }
            Fault::UnknownMnemonic(word) => {
                let next = self.program.quote(self.program.first_word(statement.operand_text).0);
                match statement.operation {
                    Operation::Call(name) if self.macros.contains_key(&name) => {
                        "define the macro before it is used"
                    }
                    _ if is_keyword(&self.program.quote(statement.label_text)) => {
                        "a word in the first column is a label; indent this line"
                    }
                    _ if statement.label == Label::None && (word.ends_with(':') || is_keyword(&next)) => {
                        "a label starts in the first column"
                    }
                    _ => {
                        let macros = self.macros.keys().map(|&name| names.quote(name));
                        return nearest(
                            word.trim_start_matches('.'),
                            keywords().map(str::to_owned).chain(macros),
                        );
                    }
                }
            }
            fault => fault.help()?,
        };
        Some(advice.to_owned())
    }
}

fn finding(severity: Severity, fault: Fault, miss: &Miss) -> Finding {
    Finding { severity, fault, site: miss.site, span: miss.span, related: None }
}
