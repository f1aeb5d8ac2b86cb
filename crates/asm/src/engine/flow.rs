//! Which statement comes next: conditionals, repeats, macros and the stack of open files.
//!
//! `MEXIT` leaves its macro's `IF`s and `REPEAT`s open, as it does in DASM, where programs have come to be
//! written around that. A block can only be closed at the depth that opened it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::evaluate::{Demand, Value};
use super::table::Scope;
use super::{Assembler, Finding, Site};
use crate::fault::Fault;
use crate::syntax::{Directive, FileId, Name, Operation, Statement, StatementId};
use crate::{Severity, limits};

/// What parsing a macro's line with new arguments costs, in steps. It bounds the memory that they take.
const EXPANSION_STEPS: usize = 20;

/// The body of each macro, by its name in lower case.
pub(super) type Macros = FxHashMap<Name, Range<StatementId>>;

/// A macro call or an include.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub site: Site,
    pub is_macro: bool,
    /// The statement in a file that the chain of macro calls up to this one began with.
    pub outermost: StatementId,
}

/// A file or a macro that is being run.
struct Frame {
    remaining: Range<StatementId>,
    call: Option<u32>,
    /// For a macro, its arguments and the scope to go back to.
    expansion: Option<(Name, Scope)>,
}

/// An `IF` or a `REPEAT` that is open.
struct Block {
    /// Whether the current branch is the chosen one.
    chosen: bool,
    /// Whether any branch can be: the block is not itself skipped, and its condition is known.
    live: bool,
    depth: usize,
    site: Site,
}

struct Loop {
    body: StatementId,
    remaining: i64,
    depth: usize,
}

#[derive(Default)]
pub(super) struct Flow {
    frames: Vec<Frame>,
    blocks: Vec<Block>,
    loops: Vec<Loop>,
}

impl Flow {
    /// Whether statements are being assembled and not skipped.
    pub fn is_active(&self) -> bool {
        self.blocks.last().is_none_or(|block| block.chosen && block.live)
    }

    pub fn call(&self) -> Option<u32> {
        self.frames.last()?.call
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a statement runs in a frame")
    }
}

impl Assembler<'_> {
    #[inline]
    pub(super) fn next_statement(&mut self) -> Option<StatementId> {
        while !self.pass.stopped {
            match self.pass.flow.frames.last_mut()?.remaining.next() {
                Some(id) => return Some(id),
                None => self.leave_frame(),
            }
        }
        None
    }

    fn leave_frame(&mut self) {
        let depth = self.pass.flow.depth();
        if let Some(Frame { expansion: Some((_, scope)), .. }) = self.pass.flow.frames.pop() {
            self.pass.scope = scope;
            return;
        }
        while self.pass.flow.loops.pop_if(|open| open.depth == depth).is_some() {}
        while let Some(Block { site, .. }) = self.pass.flow.blocks.pop_if(|open| open.depth == depth) {
            let statement = self.program.statements[site.statement as usize];
            let fault = match statement.operation {
                Operation::Directive(Directive::Repeat) => Fault::Unmatched("REPEAT", "REPEND"),
                _ => Fault::Unmatched("IF", "ENDIF"),
            };
            self.record(Finding { site, ..self.finding(Severity::Warning, fault, statement.operation_text) });
        }
    }

    /// Makes the current statement a link in the chain that errors show.
    fn begin_call(&mut self, is_macro: bool) -> u32 {
        if self.pass.flow.depth() >= limits::NESTING {
            self.stop(Fault::TooDeep);
        } else if self.pass.calls.len() >= limits::ENTRIES {
            self.stop(Fault::TooMany("macro calls and includes"));
        }
        let site = self.pass.site;
        self.pass.calls.push(Call { site, is_macro, outermost: self.outermost(site) });
        self.pass.calls.len() as u32 - 1
    }

    /// The statement itself, or if it is in a macro, the call that stands outside all macros.
    pub(super) fn outermost(&self, site: Site) -> StatementId {
        let call = site.call.map(|call| &self.pass.calls[call as usize]).filter(|call| call.is_macro);
        call.map_or(site.statement, |call| call.outermost)
    }

    /// Starts on a file, as an include if another is open.
    pub(super) fn enter_file(&mut self, file: FileId) {
        let call = (self.pass.flow.depth() > 0).then(|| self.begin_call(false));
        let file = &self.program.files[file as usize];
        self.pass.flow.frames.push(Frame { remaining: file.statements.clone(), call, expansion: None });
        if let Some(statement) = file.open_comment {
            let span = self.program.statements[statement as usize].text;
            let finding = self.finding(Severity::Error, Fault::UnclosedComment, span);
            self.record(Finding { site: Site { statement, call, ..self.pass.site }, ..finding });
        }
    }

    /// `END` leaves the current file, and any macros that it is in the middle of.
    pub(super) fn end_file(&mut self) {
        while self.pass.flow.frame().expansion.is_some() {
            self.leave_frame();
        }
        let depth = self.pass.flow.depth();
        self.pass.flow.blocks.retain(|block| block.depth < depth);
        self.pass.flow.frame().remaining = 0..0;
    }

    fn open_block(&mut self, chosen: bool, known: bool) {
        let flow = &mut self.pass.flow;
        flow.blocks.push(Block {
            chosen,
            live: known && flow.is_active(),
            depth: flow.depth(),
            site: self.pass.site,
        });
        if flow.blocks.len() > limits::ENTRIES {
            self.stop(Fault::TooMany("open blocks"));
        }
    }

    /// The value that an `IF` or a `REPEAT` goes by, or 0 where it is skipped.
    fn condition(&mut self, statement: &Statement) -> Value {
        if !self.pass.flow.is_active() {
            return Value::number(0);
        }
        self.define_label(statement);
        let value = self.evaluate_first(statement.operand);
        if value.text.is_some() {
            self.error(Fault::StringCondition, statement.operand_text);
        }
        value
    }

    /// With an unknown condition, neither branch is assembled in this pass.
    pub(super) fn open_if(&mut self, statement: &Statement) {
        let value = self.condition(statement);
        let known = self.require(value);
        self.open_block(value.number != 0, known);
    }

    /// DASM looks at this even where it is skipped, which can cost a pass. A string is not a constant.
    pub(super) fn open_ifconst(&mut self, statement: &Statement, wanted: bool) {
        self.define_label(statement);
        let findings = self.pass.findings.len();
        let value = self.evaluate_first(statement.operand);
        self.set_demand(Demand::Asked);
        if !self.pass.flow.is_active() && !self.pass.stopped {
            self.pass.findings.truncate(findings);
        }
        self.open_block((value.is_known() && value.text.is_none()) == wanted, true);
    }

    pub(super) fn switch_branch(&mut self, statement: &Statement) {
        match self.pass.flow.blocks.last_mut() {
            Some(block) if block.live => {
                block.chosen = !block.chosen;
                self.define_label(statement);
            }
            Some(_) => {}
            None => self.warn(Fault::Unmatched("ELSE", "IF"), statement.operation_text),
        }
    }

    pub(super) fn close_block(&mut self, statement: &Statement, closer: &'static str, opener: &'static str) {
        if self.pass.flow.blocks.last().is_some_and(|block| block.live) {
            self.define_label(statement);
        }
        let depth = self.pass.flow.depth();
        if self.pass.flow.blocks.pop_if(|block| block.depth == depth).is_none() {
            self.warn_unmatched(statement, closer, opener);
        }
    }

    fn warn_unmatched(&mut self, statement: &Statement, closer: &'static str, opener: &'static str) {
        let left_open = self.pass.flow.blocks.last().filter(|block| block.depth > self.pass.flow.depth());
        let related = left_open.map(|block| (block.site.statement, "a macro left this open"));
        let finding =
            self.finding(Severity::Warning, Fault::Unmatched(closer, opener), statement.operation_text);
        self.record(Finding { related, ..finding });
    }

    /// A count that is not known yet but looks like 0 asks for no other pass, as in DASM.
    pub(super) fn open_repeat(&mut self, statement: &Statement) {
        let count = self.condition(statement);
        if count.number > 0 {
            let remaining = if self.require(count) { count.number } else { 1 };
            let (body, depth) = (self.pass.flow.frame().remaining.start, self.pass.flow.depth());
            self.pass.flow.loops.push(Loop { body, remaining, depth });
        }
        self.open_block(count.number > 0, true);
    }

    pub(super) fn close_repeat(&mut self, statement: &Statement) {
        let flow = &mut self.pass.flow;
        if flow.is_active() {
            let depth = flow.depth();
            let Some(open) = flow.loops.last_mut().filter(|open| open.depth == depth) else {
                return self.warn_unmatched(statement, "REPEND", "REPEAT");
            };
            open.remaining -= 1;
            if open.remaining > 0 {
                flow.frame().remaining.start = open.body;
                return;
            }
            flow.loops.pop();
        }
        self.close_block(statement, "REPEND", "REPEAT");
    }

    /// `MAC`. The body is passed over even where the source is skipped, and the first definition stands.
    pub(super) fn define_macro(&mut self, statement: &Statement) {
        let rest = self.pass.flow.frame().remaining.clone();
        let is_end = |id: &u32| {
            self.program.statements[*id as usize].operation == Operation::Directive(Directive::Endm)
        };
        let Some(end) = rest.clone().find(is_end) else {
            self.error(Fault::UnclosedMacro, statement.code());
            self.pass.flow.frame().remaining.start = rest.end;
            return self.spend(rest.len());
        };
        self.spend((rest.start..end).len());
        self.pass.flow.frame().remaining.start = end + 1;
        self.lister.show_definition(rest.start..end + 1);
        if !self.pass.flow.is_active() {
            return;
        }
        let name =
            self.program.names.intern(&self.program.bytes(statement.operand_text).to_ascii_lowercase());
        let first = self.macros.entry(name).or_insert_with(|| {
            self.pass.learned = true;
            rest.start..end
        });
        if first.start != rest.start {
            let related = Some((first.start - 1, "the first definition"));
            let severity = if self.options.strict { Severity::Error } else { Severity::Warning };
            let fault = Fault::MacroRedefined(self.program.quote(statement.operand_text));
            self.record(Finding { related, ..self.finding(severity, fault, statement.operand_text) });
        }
    }

    pub(super) fn call_macro(&mut self, name: Name, statement: &Statement) {
        let Some(body) = self.macros.get(&name).cloned() else {
            self.excuse_label(statement);
            let word = self.program.quote(statement.operation_text);
            return self.error(Fault::UnknownMnemonic(word), statement.operation_text);
        };
        self.define_label(statement);
        self.spend(statement.operand_text.range().len() / 8);
        let expansion = Some((self.program.squeezed(statement.operand_text), self.pass.scope));
        let call = Some(self.begin_call(true));
        self.pass.flow.frames.push(Frame { remaining: body, call, expansion });
        self.pass.scopes_used.subroutine += 1;
        self.pass.scopes_used.label += 1;
        self.pass.scope = self.pass.scopes_used;
    }

    /// `MEXIT`, or an `ENDM` that no `MAC` has claimed.
    pub(super) fn exit_macro(&mut self, statement: &Statement) {
        if self.pass.flow.frame().expansion.is_some() {
            self.leave_frame();
        } else if statement.operation == Operation::Directive(Directive::Endm) {
            self.error(Fault::Unmatched("ENDM", "MAC"), statement.operation_text);
        } else {
            self.warn(Fault::Unmatched("MEXIT", "MAC"), statement.operation_text);
        }
    }

    /// Puts the macro's arguments into the current statement, and says whether that worked.
    pub(super) fn expand_arguments(&mut self, template: &Statement) -> bool {
        let known = self.program.statements.len();
        let expanded = match self.pass.flow.frame().expansion {
            Some((arguments, _)) => self.program.expand(self.pass.site.statement, arguments),
            None => Err(Fault::StrayParameter),
        };
        match expanded {
            Ok(id) => {
                self.pass.site.statement = id;
                self.spend((self.program.statements.len() - known) * EXPANSION_STEPS);
                return true;
            }
            Err(Fault::LineTooLong) => self.stop(Fault::LineTooLong),
            Err(fault) => self.error(fault, template.code()),
        }
        // The block must open all the same, or its end would be taken for another's.
        use Directive::{If, Ifconst, Ifnconst, Repeat};
        if let Operation::Directive(If | Ifconst | Ifnconst | Repeat) = template.operation {
            self.open_block(false, false);
        }
        false
    }
}
