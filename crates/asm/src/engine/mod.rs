//! The passes.
//!
//! A pass runs the statements in order with the values that the pass before it left, and asks for another
//! if it needed a value that it did not have or moved one that it had. Programs can see how many passes
//! there were (`IFCONST`, a `SET` counter, the `ORG` fill byte), so we make exactly as many as DASM, and
//! carry the same things from one to the next: symbols, macros, the fill byte and the current segment.

mod data;
mod define;
mod evaluate;
mod explain;
mod flow;
mod include;
mod instruction;
mod listing;
mod output;
mod table;

use std::path::Path;

use self::evaluate::{Miss, Value};
use self::flow::{Call, Flow, Macros};
use self::include::Includes;
use self::listing::Lister;
use self::output::{Image, Segments};
use self::table::{Scope, Table};
use crate::fault::Fault;
use crate::syntax::{Directive, FileId, Operation, Program, Span, Statement, StatementId};
use crate::{
    Assembly, Error, Files, Listing, Options, Report, Severity, SourceFile, SourceMap, Symbols, limits,
};

/// The name of the imaginary file that holds the defines.
const COMMAND_LINE: &str = "<command line>";

/// Passes in a row that may learn nothing before we give up. One is too few: a `SET` may still be moving.
const IDLE_PASSES: u32 = 2;

pub(crate) fn assemble(path: &Path, files: &dyn Files, options: &Options) -> Result<Assembly, Error> {
    let mut assembler = Assembler::new(path, files, options);
    let program = &mut assembler.program;
    files.read(path, &mut program.text).map_err(|cause| Error::Unreadable(path.to_owned(), cause))?;
    let main = program.add_file(path.to_owned(), Span::new(0, program.text.len()));
    let defines = options.defines.iter().map(|d| format!("{} {} {}\n", d.name, d.directive, d.expression));
    let defines = program.add_text(defines.collect::<String>().as_bytes());
    let defines = program.add_file(COMMAND_LINE.into(), defines);
    let mut idle = 0;
    loop {
        assembler.run_pass(main, defines);
        idle = if assembler.pass.learned { 0 } else { idle + 1 };
        let Pass { again, stopped, number, .. } = assembler.pass;
        let last = !again || stopped || idle == IDLE_PASSES || number >= options.max_passes;
        if last || options.listing == Listing::EveryPass {
            assembler.write_listing();
        }
        if last {
            return assembler.finish();
        }
    }
}

/// A statement as one pass reached it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Site {
    statement: StatementId,
    /// The macro call or include that it is in: an index into [`Pass::calls`].
    call: Option<u32>,
    /// When it was reached, which puts diagnostics in order.
    step: u32,
}

/// A fault, and where it was met.
struct Finding {
    severity: Severity,
    fault: Fault,
    site: Site,
    span: Span,
    /// Another statement that has a part in it.
    related: Option<(StatementId, &'static str)>,
}

/// What starts afresh with each pass.
#[derive(Default)]
struct Pass {
    /// From 1.
    number: u32,
    /// Whether another is needed.
    again: bool,
    /// Whether this one found a value or a macro that the one before did not have.
    learned: bool,
    /// Whether `ERR` or a limit has ended the assembly.
    stopped: bool,
    site: Site,
    flow: Flow,
    scope: Scope,
    /// The highest scope numbers given out so far.
    scopes_used: Scope,
    calls: Vec<Call>,
    misses: Vec<Miss>,
    /// How many misses there were when the current statement began.
    earlier_misses: usize,
    findings: Vec<Finding>,
    /// The first few symbols whose values moved, in case this pass turns out to be the last.
    moved: Vec<Finding>,
    echoes: Vec<String>,
    echoed_bytes: usize,
    image: Image,
}

struct Assembler<'a> {
    options: &'a Options,
    program: Program,
    includes: Includes<'a>,
    table: Table,
    macros: Macros,
    segments: Segments,
    lister: Lister,
    pass: Pass,
    has_processor: bool,
    /// The values of the operand just evaluated.
    values: Vec<Value>,
    /// The value of `..`.
    item: Value,
    /// The bytes of the statement being assembled.
    bytes: Vec<u8>,
    steps: u64,
}

impl<'a> Assembler<'a> {
    fn new(main: &Path, files: &'a dyn Files, options: &'a Options) -> Self {
        Self {
            options,
            program: Program::new(options.listing != Listing::None),
            includes: Includes::new(main, files, options),
            table: Table::default(),
            macros: Macros::default(),
            segments: Segments::default(),
            lister: Lister::default(),
            pass: Pass::default(),
            has_processor: false,
            values: Vec::new(),
            item: Value::number(0),
            bytes: Vec::new(),
            steps: 0,
        }
    }

    fn run_pass(&mut self, main: FileId, defines: FileId) {
        let image = std::mem::take(&mut self.pass.image).emptied();
        self.pass = Pass { number: self.pass.number + 1, image, ..Pass::default() };
        self.segments.forget_origins();
        if self.pass.number == 1 {
            self.run_file(defines);
        }
        self.lister.restart();
        self.run_file(main);
    }

    fn run_file(&mut self, file: FileId) {
        self.enter_file(file);
        while let Some(id) = self.next_statement() {
            self.pass.site = Site { statement: id, call: self.pass.flow.call(), step: self.steps as u32 };
            self.pass.earlier_misses = self.pass.misses.len();
            self.spend(1);
            let mut statement = self.statement();
            if statement.is_template {
                if !self.expand_arguments(&statement) {
                    continue;
                }
                statement = self.statement();
            }
            if self.is_listing() {
                self.execute_and_list(&statement);
            } else {
                self.execute(&statement);
            }
        }
    }

    fn statement(&self) -> Statement {
        self.program.statements[self.pass.site.statement as usize]
    }

    fn execute(&mut self, statement: &Statement) {
        match statement.operation {
            Operation::Directive(directive) => self.directive(directive, statement),
            _ if !self.pass.flow.is_active() => {}
            Operation::None => self.define_label(statement),
            Operation::Instruction(mnemonic) => self.instruction(mnemonic, statement),
            Operation::Call(name) => self.call_macro(name, statement),
        }
    }

    fn directive(&mut self, directive: Directive, statement: &Statement) {
        match directive {
            // These give the source its structure, and so count even where it is skipped.
            Directive::If => self.open_if(statement),
            Directive::Ifconst => self.open_ifconst(statement, true),
            Directive::Ifnconst => self.open_ifconst(statement, false),
            Directive::Else => self.switch_branch(statement),
            Directive::Endif => self.close_block(statement, "ENDIF", "IF"),
            Directive::Repeat => self.open_repeat(statement),
            Directive::Repend => self.close_repeat(statement),
            Directive::Mac => self.define_macro(statement),
            _ if !self.pass.flow.is_active() => {}

            Directive::Endm | Directive::Mexit => self.exit_macro(statement),
            Directive::End => self.end_file(),
            Directive::Include => self.include(statement),
            Directive::Incbin => self.include_binary(statement),
            Directive::Incdir => self.add_include_folder(statement),
            Directive::Equ => self.define_constant(statement),
            Directive::Set => self.define_variable(statement),
            Directive::Setstr => self.define_string(statement),
            Directive::Setsym => self.define_alias(statement),
            Directive::Eqm => self.define_formula(statement),
            Directive::Subroutine => self.open_subroutine(statement),
            Directive::Dc(width) => self.data(statement, width.unwrap_or(statement.suffix.width())),
            Directive::Dv => self.mapped_data(statement),
            Directive::Ds => self.space(statement),
            Directive::Hex => self.hex(statement),
            Directive::Align => self.align(statement),
            Directive::Seg => self.select_segment(statement),
            Directive::Org => self.set_origin(statement),
            Directive::Rorg => self.relocate(statement),
            Directive::Rend => self.end_relocation(statement),
            Directive::Processor => self.select_processor(statement),
            Directive::Echo => self.echo(statement),
            Directive::List => self.switch_listing(statement),
            Directive::Err => self.stop(Fault::Stopped),
            Directive::Trace => {}
        }
    }

    fn echo(&mut self, statement: &Statement) {
        self.evaluate(statement.operand);
        let words = self.values.iter().filter(|value| value.is_known()).map(|value| match value.text {
            Some(text) => format!(" {}", self.program.quote(text)),
            None => format!(" ${:x}", value.number),
        });
        let line: String = words.collect();
        self.pass.echoed_bytes += line.len() + size_of::<String>();
        self.pass.echoes.push(line);
        if self.pass.echoed_bytes > limits::TEXT {
            self.stop(Fault::TooMuchText);
        }
    }

    /// Counts work against the limits.
    #[inline]
    fn spend(&mut self, steps: usize) {
        self.steps += steps as u64;
        if self.steps > limits::STEPS || self.program.text.len() > limits::TEXT {
            self.stop(if self.steps > limits::STEPS { Fault::TooLong } else { Fault::TooMuchText });
        }
    }

    fn finding(&self, severity: Severity, fault: Fault, span: Span) -> Finding {
        Finding { severity, fault, site: self.pass.site, span, related: None }
    }

    /// A `REPEAT` can meet one fault a million times, so only so many are kept, and an error always is.
    #[cold]
    fn record(&mut self, finding: Finding) {
        const KEPT: usize = 50 * limits::DIAGNOSTICS;
        let room = if finding.severity == Severity::Error { 2 * KEPT } else { KEPT };
        if self.pass.findings.len() < room && !self.pass.stopped {
            self.pass.findings.push(finding);
        }
    }

    fn error(&mut self, fault: Fault, span: Span) {
        self.record(self.finding(Severity::Error, fault, span));
    }

    fn warn(&mut self, fault: Fault, span: Span) {
        self.record(self.finding(Severity::Warning, fault, span));
    }

    /// Ends the assembly at the current statement.
    #[cold]
    fn stop(&mut self, fault: Fault) {
        if !std::mem::replace(&mut self.pass.stopped, true) {
            self.pass.findings.push(self.finding(Severity::Error, fault, self.statement().code()));
        }
    }

    fn finish(mut self) -> Result<Assembly, Error> {
        let report = Report {
            diagnostics: self.explain(),
            echoes: std::mem::take(&mut self.pass.echoes),
            listing: std::mem::take(&mut self.lister.text),
            inputs: self.includes.inputs(),
            segments: self.segments.uses(&self.program),
            passes: self.pass.number,
        };
        if report.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
            return Err(Error::Source(Box::new(report)));
        }
        let symbols = if self.options.symbols {
            self.table.export(&self.program, self.pass.number)
        } else {
            Symbols::default()
        };
        let files = self
            .program
            .files
            .into_iter()
            .map(|file| SourceFile { path: file.path, text: file.text.range() });
        let source_map = SourceMap {
            files: files.collect(),
            text: self.program.text,
            placements: self.pass.image.placements,
        };
        Ok(Assembly { image: self.pass.image.bytes, symbols, source_map, report })
    }
}
