//! Maze and graph files as people have them, against tables of results from an independent solver.
//!
//! Each row of a folder's `expected.tsv` has a file, its result, and one of these rules:
//!
//! | Rule | What must happen |
//! |---|---|
//! | `read` | That result. |
//! | `asked`, `told` | That result with the row's options. Without them, that result or a refusal that names one. |
//! | `either` | That result, or a refusal. Never another answer. |
//! | `refused` | A refusal. |
//! | `says` | Any message that has the words in the column `says`. |
//! | `graph` | The file is not solved as a maze. |

use std::collections::HashMap;
use std::path::Path;

use serde_json::Value;

use crate::support::{Ran, corpus, run};

/// One row of a table, by the names of its columns.
struct Row<'a> {
    folder: &'a Path,
    columns: HashMap<&'a str, &'a str>,
}

impl Row<'_> {
    fn get(&self, column: &str) -> &str {
        self.columns.get(column).copied().unwrap_or_default()
    }

    fn path(&self, column: &str) -> String {
        self.folder
            .join(self.get(column))
            .to_str()
            .unwrap()
            .to_owned()
    }

    /// The options that settle how the file is read.
    fn options(&self) -> Vec<&str> {
        let both = [self.get("options"), self.get("settles")];
        both.into_iter().flat_map(str::split_whitespace).collect()
    }

    fn solve(&self, options: &[&str]) -> Ran {
        let mut args = vec![
            "solve".to_owned(),
            "--details".to_owned(),
            self.path("file"),
        ];
        for word in self
            .get("points")
            .split_whitespace()
            .chain(options.iter().copied())
        {
            if args.last().is_some_and(|flag| flag == "--h-file") {
                args.push(self.folder.join(word).to_str().unwrap().to_owned());
            } else {
                args.push(word.to_owned());
            }
        }
        if !self.get("h_file").is_empty() {
            args.extend(["--h-file".to_owned(), self.path("h_file")]);
        }
        run(&args.iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn is_right(&self, ran: &Ran) -> bool {
        let field = if self.columns.contains_key("cost") {
            "cost"
        } else {
            "moves"
        };
        match first_result(ran).map(|result| result[field].as_f64()) {
            Some(Some(found)) => self.get(field).parse() == Ok(found),
            Some(None) => self.get(field) == "none",
            None => false,
        }
    }

    fn is_refusal(&self, ran: &Ran) -> bool {
        ran.code == 2 && ran.err.contains(self.get("file"))
    }

    fn says_its_words(&self, ran: &Ran) -> bool {
        self.get("says")
            .split('|')
            .any(|words| ran.err.contains(words.trim_end_matches("\\b")))
    }

    /// What the program did wrong with this row's file, if anything.
    fn fault(&self) -> Option<String> {
        let options = self.options();
        let ran = self.solve(&options);
        let is_rightly_refused = self.is_refusal(&ran) && self.says_its_words(&ran);
        let holds = match self.get("rule") {
            "read" | "asked" | "told" => self.is_right(&ran),
            "either" => self.is_right(&ran) || is_rightly_refused,
            "refused" => is_rightly_refused,
            "says" => self.says_its_words(&ran),
            "graph" => first_result(&ran).is_none_or(|result| result["start"]["x"].is_null()),
            other => panic!("there is no rule {other}"),
        };
        if !holds || ran.err.matches("note:").count() > 1 {
            return Some(format!("{}: {ran:?}\n", self.get("file")));
        }

        let may_ask = matches!(self.get("rule"), "asked" | "told");
        if !may_ask && self.get("settles").is_empty() {
            return None;
        }
        let bare = self.solve(&[]);
        let names_an_option = options
            .iter()
            .any(|word| word.starts_with("--") && bare.err.contains(word));
        if self.is_right(&bare) || (may_ask && self.is_refusal(&bare) && names_an_option) {
            return None;
        }
        Some(format!(
            "{} without its options: {bare:?}\n",
            self.get("file")
        ))
    }
}

/// What `solve --details` printed for the first start, unless the file was refused.
fn first_result(ran: &Ran) -> Option<Value> {
    let results: Vec<Value> = serde_json::from_str(&ran.out).ok()?;
    results.into_iter().next()
}

fn check_table(folder: &Path) {
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let (header, rows) = table.split_once('\n').unwrap();
    assert!(!rows.is_empty());
    let faults: String = rows
        .lines()
        .filter_map(|line| {
            Row {
                folder,
                columns: header.split('\t').zip(line.split('\t')).collect(),
            }
            .fault()
        })
        .collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_awkward_file_meets_its_rule() {
    check_table(Path::new("tests/fixtures/files"));
}

#[test]
fn every_file_that_invites_a_misreading_meets_its_rule() {
    check_table(Path::new("tests/fixtures/reading"));
}

#[test]
#[ignore = "needs the public files in MAZESCOPE_CORPUS"]
fn every_public_file_meets_its_rule() {
    for folder in ["", "by-chance", "graphs"] {
        check_table(&corpus(folder));
    }
}
