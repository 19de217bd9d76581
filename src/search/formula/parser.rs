//! Reading a formula, with Python's precedence. A mistake is one line that has its column and the fix.

use super::expression::{Binary, Expression, Unary};
use crate::support::text::{excerpt, nearest};

const LONGEST: usize = 200;
const DEEPEST: usize = 20;

pub const VARIABLES: [&str; 4] = ["dx", "dy", "x", "y"];
const FUNCTIONS: [(&str, Function); 5] = [
    ("abs", Function::OfOne(Unary::Abs)),
    ("min", Function::OfMany(Binary::Min)),
    ("max", Function::OfMany(Binary::Max)),
    ("sqrt", Function::OfOne(Unary::Sqrt)),
    ("floor", Function::OfOne(Unary::Floor)),
];

#[derive(Clone, Copy)]
enum Function {
    OfOne(Unary),
    OfMany(Binary),
}

type Parsed = Result<Expression, String>;

pub fn parse(text: &str) -> Parsed {
    let length = text.chars().count();
    if length > LONGEST {
        return Err(format!(
            "the formula has {length} characters; shorten it to {LONGEST}"
        ));
    }
    let mut parser = Parser {
        text,
        rest: text,
        depth: 0,
    };
    let expression = parser.sum()?;
    if parser.rest.is_empty() {
        Ok(expression)
    } else {
        Err(parser.stray())
    }
}

struct Parser<'a> {
    text: &'a str,
    /// Never begins with a space.
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// The next word, number or sign.
    fn peek(&self) -> &'a str {
        let rest = self.rest;
        let end = |from: usize, belongs: fn(char) -> bool| {
            rest.len() - rest[from..].trim_start_matches(belongs).len()
        };
        &rest[..match rest.chars().next() {
            None => 0,
            Some('0'..='9' | '.') => {
                let plain = end(0, |c| c.is_ascii_digit() || c == '.');
                match rest.as_bytes()[plain..] {
                    [b'e' | b'E', b'0'..=b'9', ..]
                    | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
                        end(plain + 2, |c| c.is_ascii_digit())
                    }
                    _ => plain,
                }
            }
            Some('a'..='z' | 'A'..='Z') => {
                end(0, |c| c.is_ascii_alphanumeric() || c == '_' || c == '.')
            }
            _ if rest.starts_with("**") || rest.starts_with("//") => 2,
            Some(sign) => sign.len_utf8(),
        }]
    }

    fn skip(&mut self) {
        self.rest = self.rest[self.peek().len()..].trim_start();
    }

    fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.skip();
        }
        is_next
    }

    fn sum(&mut self) -> Parsed {
        self.chain([("+", Binary::Add), ("-", Binary::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(
            [("*", Binary::Multiply), ("/", Binary::Divide)],
            Self::signed,
        )
    }

    fn chain(&mut self, signs: [(&str, Binary); 2], part: fn(&mut Self) -> Parsed) -> Parsed {
        let mut so_far = part(self)?;
        while let Some((_, operation)) = signs.into_iter().find(|(sign, _)| self.take(sign)) {
            so_far = Expression::Binary(operation, Box::new([so_far, part(self)?]));
        }
        Ok(so_far)
    }

    /// Whatever nests comes through here.
    fn signed(&mut self) -> Parsed {
        if self.depth > DEEPEST {
            return Err(self.mistake(&format!(
                "is nested more than {DEEPEST} deep; use fewer brackets"
            )));
        }
        self.depth += 1;
        let parsed = match self.take("-") {
            true => Expression::Unary(Unary::Negate, Box::new(self.signed()?)),
            false if self.take("+") => self.signed()?,
            false => self.power()?,
        };
        self.depth -= 1;
        Ok(parsed)
    }

    fn power(&mut self) -> Parsed {
        let base = self.value()?;
        let is_raised = self.take("^") || self.take("**");
        Ok(if is_raised {
            Expression::Binary(Binary::Power, Box::new([base, self.signed()?]))
        } else {
            base
        })
    }

    fn value(&mut self) -> Parsed {
        let word = self.peek().to_ascii_lowercase();
        if let Some(&(name, function)) = FUNCTIONS.iter().find(|(name, _)| *name == word) {
            return self.call(name, function);
        }
        let value = match word.chars().next() {
            Some('(') => return self.bracketed(Self::sum),
            Some('0'..='9' | '.') => Expression::Number(
                word.parse()
                    .map_err(|_| self.mistake("is not a number; write one such as 2 or 0.41"))?,
            ),
            Some('a'..='z') => Expression::Variable(
                VARIABLES
                    .iter()
                    .position(|name| *name == word)
                    .ok_or_else(|| self.unknown_word(&word))?,
            ),
            None => return Err(self.mistake("comes too soon; add a value, such as dx or 2")),
            Some('*' | '/' | '^' | ')' | ',') => {
                return Err(self.mistake("needs a value before it, such as dx or 2"));
            }
            Some(_) => return Err(self.stray()),
        };
        self.skip();
        Ok(value)
    }

    fn call(&mut self, name: &str, function: Function) -> Parsed {
        let misused = match function {
            Function::OfOne(_) => {
                self.mistake(&format!("takes one value in brackets, as in {name}(dx)"))
            }
            Function::OfMany(_) => self.mistake(&format!(
                "takes two values or more in brackets, as in {name}(dx,dy)"
            )),
        };
        self.skip();
        if self.peek() != "(" {
            return Err(misused);
        }
        self.bracketed(|parser| {
            let (first, mut others) = (parser.sum()?, Vec::new());
            while parser.take(",") {
                others.push(parser.sum()?);
            }
            match function {
                Function::OfOne(operation) if others.is_empty() => {
                    Ok(Expression::Unary(operation, Box::new(first)))
                }
                Function::OfMany(operation) if !others.is_empty() => {
                    Ok(others.into_iter().fold(first, |a, b| {
                        Expression::Binary(operation, Box::new([a, b]))
                    }))
                }
                _ if !matches!(parser.peek(), ")" | "") => Err(parser.stray()),
                _ => Err(misused),
            }
        })
    }

    fn bracketed(&mut self, inside: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let unclosed = self.mistake("is never closed; add a )");
        self.skip();
        let parsed = inside(self)?;
        match self.take(")") {
            true => Ok(parsed),
            false if self.rest.is_empty() => Err(unclosed),
            false => Err(self.stray()),
        }
    }

    fn unknown_word(&self, word: &str) -> String {
        let known = VARIABLES.into_iter().chain(FUNCTIONS.map(|(name, _)| name));
        self.mistake(
            &match nearest(word.rsplit('.').next().unwrap_or(word), known) {
                Some(name) => format!("is not known; did you mean {name}?"),
                None => "is not known; use dx, dy, x, y, abs, min, max, sqrt or floor".into(),
            },
        )
    }

    /// What is wrong with a next token that cannot come here.
    fn stray(&self) -> String {
        self.mistake(match self.peek() {
            ")" => "closes no bracket; take it out, or add a (",
            "," => "parts values only in min and max; write decimals with a point",
            "//" => "is not known; write floor(a/b)",
            "×" | "·" => "is not known; write *",
            "−" | "–" => "is not known; write -",
            "²" => "is not known; write ^2",
            "√" => "is not known; write sqrt(…)",
            "|" => "is not known; write abs(…)",
            "=" => "is not known; write only what h is equal to",
            token
                if token
                    .starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(' || c == '.') =>
            {
                "needs a sign before it, such as * or +"
            }
            _ => "is not known; use + - * / ^ and round brackets",
        })
    }

    fn mistake(&self, what: &str) -> String {
        let (formula, column) = (
            excerpt(self.text, 60),
            self.text.chars().count() - self.rest.chars().count() + 1,
        );
        match self.peek() {
            "" => format!("the end of '{formula}' {what}"),
            token => format!(
                "the '{}' at column {column} of '{formula}' {what}",
                excerpt(token, 20)
            ),
        }
    }
}
