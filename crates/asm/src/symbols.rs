//! The symbols of an assembled program, and DASM's `.sym` file.

use std::fmt::Write;

/// A name and its final value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// As the `.sym` file spells it: a local symbol has the number of its scope in front, as in `3.loop`.
    pub name: String,
    /// Its value, or 0 if it has none.
    pub value: i64,
    /// How it was defined.
    pub kind: SymbolKind,
    /// The string or the formula that it stands for.
    pub text: Option<String>,
    /// Whether any expression uses it.
    pub referenced: bool,
    /// For a label of something in the image, the offset there. It tells one bank from another.
    pub offset: Option<usize>,
}

/// How a symbol got its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// It names the address of its line.
    Label,
    /// `EQU` or `=`.
    Constant,
    /// `SET`, `SETSTR` or `SETSYM`.
    Variable,
    /// `EQM`.
    Formula,
    /// It never got one, and nothing needed it.
    Unresolved,
}

impl Symbol {
    /// Whether it is likely to name a place. `HEIGHT = 192` does not name the RAM at $C0: by custom a
    /// constant is written in capitals.
    pub fn is_address(&self) -> bool {
        match self.kind {
            SymbolKind::Label => true,
            SymbolKind::Constant => self.name.contains(char::is_lowercase) || self.value >= 0x1000,
            SymbolKind::Variable | SymbolKind::Formula | SymbolKind::Unresolved => false,
        }
    }

    /// The name as the source spells it.
    pub fn source_name(&self) -> &str {
        let unscoped = self.name.trim_start_matches(|c: char| c.is_ascii_digit());
        match unscoped.strip_prefix('$') {
            _ if unscoped.starts_with('.') => unscoped,
            Some(name) if name.ends_with('$') => name,
            _ => &self.name,
        }
    }
}

/// The order of a `.sym` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Alphabetical, whatever the letter case.
    Name,
    /// Lowest first.
    Value,
}

/// A program's symbols, in the order in which it first mentions them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(pub(crate) Vec<Symbol>);

impl Symbols {
    /// The value of the symbol called `name`.
    pub fn get(&self, name: &str) -> Option<i64> {
        let has_value =
            |symbol: &&Symbol| !matches!(symbol.kind, SymbolKind::Unresolved | SymbolKind::Formula);
        self.iter().filter(has_value).find(|symbol| symbol.name == name).map(|symbol| symbol.value)
    }

    /// Every symbol.
    pub fn iter(&self) -> impl Iterator<Item = &Symbol> {
        self.0.iter()
    }

    /// Reads a `.sym` file, passing over the lines that hold no symbol. The file does not tell labels from
    /// constants, so both come back as constants.
    pub fn parse(text: &str) -> Self {
        let symbol = |line: &str| {
            let mut fields = line.split_whitespace();
            let name = fields.next().filter(|name| !name.starts_with(['-', ';']))?.to_owned();
            let value = u64::from_str_radix(fields.next()?, 16).ok()? as i64;
            let flags: Vec<_> = fields.collect();
            let kind = match flags[..] {
                ["????", ..] => SymbolKind::Unresolved,
                ["str", "eqm", ..] => SymbolKind::Formula,
                ["str", ..] => SymbolKind::Variable,
                _ => SymbolKind::Constant,
            };
            let referenced = flags.iter().any(|flag| flag.starts_with("(R"));
            Some(Symbol { name, value, kind, text: None, referenced, offset: None })
        };
        Self(text.split(['\n', '\r']).filter_map(symbol).collect())
    }

    /// The text of a `.sym` file, in DASM's columns, which Stella reads.
    pub fn to_sym(&self, order: Order) -> String {
        let mut sorted: Vec<_> = self.iter().collect();
        sorted.sort_by_cached_key(|symbol| {
            (if order == Order::Value { symbol.value } else { 0 }, symbol.name.to_ascii_lowercase())
        });
        let by = if order == Order::Value { "address" } else { "symbol" };
        let mut file = format!("--- Symbol List (sorted by {by})\n");
        for Symbol { name, value, kind, text, referenced, .. } in sorted {
            let formula = *kind == SymbolKind::Formula;
            let unknown = if *kind == SymbolKind::Unresolved { "????" } else { "" };
            let string = if text.is_some() { "str" } else { "" };
            let eqm = if formula { "eqm" } else { "" };
            let usage = match (referenced, formula) {
                (true, true) => "(RS)",
                (true, false) => "(R )",
                (false, true) => "( S)",
                (false, false) => "",
            };
            let text = text.as_ref().map(|text| format!(" \"{text}\"")).unwrap_or_default();
            let _ = writeln!(file, "{name:24} {value:04x} {unknown:4} {string:3} {eqm:3} {usage:4}{text}");
        }
        file + "--- End of Symbol List.\n"
    }
}
