//! Cuts a program into names, numbers, strings and punctuation, and matches its brackets.

use std::ops::Range;

/// Words that may stand before a bracket without calling anything.
const KEYWORDS: [&str; 9] = [
    "in", "if", "while", "for", "return", "and", "or", "not", "yield",
];

/// How a language begins a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Hash,
    /// `//` and `/* … */`.
    Slashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LexemeKind {
    Word,
    Number,
    String,
    Punctuation,
}

/// One token of a program.
pub struct Lexeme {
    pub kind: LexemeKind,
    pub span: Range<usize>,
    /// The span without a string's quotes.
    pub inner: Range<usize>,
    pub line: usize,
    /// The index of the bracket that the lexeme lies within.
    pub parent: Option<usize>,
    /// For an opening bracket, the index of the one that closes it.
    pub closer: Option<usize>,
}

/// A program's source, and its lexemes. Most methods take the index of a lexeme.
pub struct Code {
    pub text: String,
    /// The text with spaces in place of its comments, so every offset is the same.
    uncommented: String,
    pub lexemes: Vec<Lexeme>,
}

fn comment_length(rest: &str, comments: Comments) -> Option<usize> {
    let line_length = || rest.find(['\r', '\n']).unwrap_or(rest.len());
    match comments {
        Comments::Hash => rest.starts_with('#').then(line_length),
        Comments::Slashes if rest.starts_with("/*") => {
            Some(rest.find("*/").map_or(rest.len(), |end| end + 2))
        }
        Comments::Slashes => rest.starts_with("//").then(line_length),
    }
}

/// The length of the string that `rest` begins with, and of its quote.
fn string_length(rest: &str) -> Option<(usize, usize)> {
    let quote = ["\"\"\"", "'''", "\"", "'", "`"]
        .into_iter()
        .find(|quote| rest.starts_with(quote))?;
    let may_span_lines = quote.len() > 1 || quote == "`";
    let mut chars = rest.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        if rest[at..].starts_with(quote) {
            return Some((at + quote.len(), quote.len()));
        } else if c == '\\' {
            chars.next();
        } else if c == '\n' && !may_span_lines {
            break;
        }
    }
    None
}

impl Code {
    pub fn new(text: &str, comments: Comments) -> Self {
        let mut code = Self {
            text: text.to_owned(),
            uncommented: String::new(),
            lexemes: Vec::new(),
        };
        let mut open_brackets = Vec::new();
        let mut line = 1;
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let length = if let Some(length) = comment_length(rest, comments) {
                code.uncommented.extend(std::iter::repeat_n(' ', length));
                length
            } else {
                let length = if first.is_whitespace() || first == '\u{feff}' {
                    first.len_utf8()
                } else {
                    code.push_lexeme(rest, at, line, &mut open_brackets)
                };
                code.uncommented.push_str(&rest[..length]);
                length
            };
            line += rest[..length].matches('\n').count();
            at += length;
        }
        code
    }

    /// Adds the lexeme that `rest` begins with, and returns its length.
    fn push_lexeme(
        &mut self,
        rest: &str,
        at: usize,
        line: usize,
        open_brackets: &mut Vec<usize>,
    ) -> usize {
        let index = self.lexemes.len();
        let is_word_char = |c: char| c.is_alphanumeric() || c == '_';
        let expects_value = ["(", "[", "{", ",", "=", ":"].contains(&self.before(index, 1));
        let sign_length = usize::from(expects_value && rest.starts_with('-'));
        let mut quote_length = 0;
        let (kind, length) = if rest[sign_length..].starts_with(|c: char| c.is_ascii_digit()) {
            let digits = &rest[sign_length..];
            (
                LexemeKind::Number,
                sign_length
                    + digits
                        .find(|c| !is_word_char(c) && c != '.')
                        .unwrap_or(digits.len()),
            )
        } else if rest.starts_with(is_word_char) {
            (
                LexemeKind::Word,
                rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()),
            )
        } else if let Some((length, quote)) = string_length(rest) {
            quote_length = quote;
            (LexemeKind::String, length)
        } else if ["==", "<=", ">=", "!=", "+=", "-=", "**"]
            .iter()
            .any(|operator| rest.starts_with(operator))
        {
            (LexemeKind::Punctuation, 2)
        } else {
            (LexemeKind::Punctuation, rest.ceil_char_boundary(1))
        };
        if matches!(&rest[..length], ")" | "]" | "}")
            && let Some(opener) = open_brackets.pop()
        {
            self.lexemes[opener].closer = Some(index);
        }
        self.lexemes.push(Lexeme {
            kind,
            span: at..at + length,
            inner: at + quote_length..at + length - quote_length,
            line,
            parent: open_brackets.last().copied(),
            closer: None,
        });
        if matches!(&rest[..length], "(" | "[" | "{") {
            open_brackets.push(index);
        }
        length
    }

    /// A lexeme as it is written. Past the end there is empty text.
    pub fn at(&self, index: usize) -> &str {
        self.lexemes
            .get(index)
            .map_or("", |lexeme| &self.text[lexeme.span.clone()])
    }

    /// The lexeme that is `distance` before the one at `index`.
    pub fn before(&self, index: usize, distance: usize) -> &str {
        index
            .checked_sub(distance)
            .map_or("", |index| self.at(index))
    }

    /// A lexeme without its quotes.
    pub fn value(&self, index: usize) -> &str {
        self.lexemes
            .get(index)
            .map_or("", |lexeme| &self.text[lexeme.inner.clone()])
    }

    pub fn is(&self, index: usize, kind: LexemeKind) -> bool {
        self.lexemes
            .get(index)
            .is_some_and(|lexeme| lexeme.kind == kind)
    }

    /// Whether the lexeme before the one at `index` is a name on the same line, as that of a function is.
    pub fn follows_word(&self, index: usize) -> bool {
        index > 0
            && !KEYWORDS.contains(&self.at(index - 1))
            && self.is(index - 1, LexemeKind::Word)
            && self.lexemes[index - 1].line == self.lexemes[index].line
    }

    pub fn whole_number(&self, index: usize) -> Option<u32> {
        self.at(index).parse().ok()
    }

    /// The bytes of some lexemes, of which there is at least one.
    pub fn span(&self, lexemes: &Range<usize>) -> Range<usize> {
        self.lexemes[lexemes.start].span.start..self.lexemes[lexemes.end - 1].span.end
    }

    /// Some bytes of the source without comments, so that they can be repeated.
    pub fn gap(&self, span: Range<usize>) -> String {
        let lines: Vec<&str> = self
            .uncommented
            .get(span)
            .unwrap_or_default()
            .split('\n')
            .collect();
        let Some((last, others)) = lines.split_last() else {
            return String::new();
        };
        let ended = others.iter().map(|line| format!("{}\n", line.trim_end()));
        ended.chain([(*last).to_owned()]).collect()
    }

    /// The text between two lexemes, without comments.
    pub fn between(&self, first: usize, second: usize) -> String {
        self.gap(self.lexemes[first].span.end..self.lexemes[second].span.start)
    }

    /// The items between the commas of the bracket at `opener`, each as its lexemes.
    pub fn items(&self, opener: usize) -> Vec<Range<usize>> {
        let Some(closer) = self.lexemes[opener].closer else {
            return Vec::new();
        };
        let mut items = Vec::new();
        let mut first = opener + 1;
        let mut index = first;
        while index <= closer {
            if index == closer || self.at(index) == "," {
                items.push(first..index);
                first = index + 1;
            }
            index = self.lexemes[index].closer.unwrap_or(index) + 1;
        }
        items.retain(|item| !item.is_empty());
        items
    }

    /// The names in the program, with a space after each.
    pub fn identifiers(&self) -> String {
        let words = (0..self.lexemes.len()).filter(|&index| self.is(index, LexemeKind::Word));
        words.flat_map(|index| [self.at(index), " "]).collect()
    }

    /// The text of each string.
    pub fn strings(&self) -> impl Iterator<Item = &str> {
        let strings = (0..self.lexemes.len()).filter(|&index| self.is(index, LexemeKind::String));
        strings.map(|index| self.value(index))
    }

    /// Java's class with `main`, with its package, unless that class comes first as `java FILE` needs.
    pub fn later_main_class(&self) -> Option<String> {
        let indices = || 0..self.lexemes.len();
        let is_class = |&index: &usize| {
            ["class", "interface", "enum", "record"].contains(&self.at(index))
                && self.lexemes[index].parent.is_none()
        };
        let main =
            indices().find(|&index| self.at(index) == "main" && self.before(index, 1) == "void")?;
        let class = (0..main).rfind(is_class)?;
        if indices().find(is_class) == Some(class) {
            return None;
        }
        let mut package = String::new();
        if self.at(0) == "package" {
            package.extend(
                (1..class)
                    .map(|index| self.at(index))
                    .take_while(|&part| part != ";"),
            );
            package.push('.');
        }
        Some(package + self.at(class + 1))
    }
}
