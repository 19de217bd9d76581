//! An option's command-line flag as plain data, so that `search` does not depend on clap.

/// How an option is named and explained on the command line.
pub struct Flag {
    /// The flag without its dashes. Config files and `name=value` lists use the same name.
    pub name: &'static str,
    pub short: Option<char>,
    pub value: FlagValue,
    /// Flags are listed in `--help` from the lowest position to the highest.
    pub position: u32,
    /// `-h` shows the first paragraph, and `--help` shows all paragraphs.
    pub help: &'static str,
}

/// What follows a flag. Each variant holds the placeholder that the help shows for the value.
#[derive(Clone, Copy)]
pub enum FlagValue {
    Word(&'static str),
    /// A negative number is read as the value, so that the option's own error explains the range.
    Number(&'static str),
    /// Any text is read as the value, even `-dx`.
    Formula(&'static str),
    /// `=true` or `=false`. The flag alone means true.
    Switch(&'static str),
}
