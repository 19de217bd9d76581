//! The foot of an exercise: room for the path and its cost, what is asked, and how to type it.

use std::io::{self, Write};

use super::Label;
use crate::files::document::Ask;
use crate::present::export::markup::escape;
use crate::search::{Run, SpaceKind};
use crate::support::text::listed;

pub fn write(run: &Run, ask: Ask, label: &Label, out: &mut dyn Write) -> io::Result<()> {
    // Where any part is enough, there is room for the usual ones.
    let (shown, rules) = (if ask.is_empty() { Ask::USUAL } else { ask }, run.rules());
    let (how, place, path) = match rules.space_kind {
        SpaceKind::Maze => ("runs of moves: 2R1D is right, right, down", "3,1", "2R1D"),
        SpaceKind::Graph | SpaceKind::States => {
            ("its nodes, from the start to the end", "X", "X, Y, Z")
        }
    };
    writeln!(out, "<footer>")?;
    let cost = if shown.cost {
        r#"Cost <span class="blank"></span>"#
    } else {
        ""
    };
    if shown.path {
        writeln!(
            out,
            "<h2>2. Give the path that it finds <small>Write {how}. If there is no way out, write none.</small></h2>\n\
             <p class=\"result\">Path <span class=\"blank long\"></span> {cost}</p>"
        )?;
    } else if shown.cost {
        writeln!(
            out,
            "<h2>2. Give the cost of the path that it finds</h2>\n<p class=\"result\">{cost}</p>"
        )?;
    }
    let measures = || {
        rules
            .method()
            .measures()
            .iter()
            .map(|measure| measure.name())
            .filter(|_| shown.numbers)
    };
    let numbers: String = measures()
        .zip([2, 5, 7])
        .map(|(name, number)| format!(" {name}={number}"))
        .collect();
    let with = if shown.numbers {
        format!(" with their {}", listed(measures(), "and"))
    } else {
        String::new()
    };
    let parts = [
        shown.order.then(|| {
            (
                format!("the {}s in the order taken{with}", rules.noun()),
                format!("a line such as <code>{place}{numbers}</code> for each step"),
            )
        }),
        shown.path.then(|| {
            (
                "the path".into(),
                format!("a line such as <code>Path: {path}</code>"),
            )
        }),
        shown.cost.then(|| {
            (
                "the path’s cost".into(),
                "a line such as <code>Cost: 3</code>".into(),
            )
        }),
    ];
    let (asked, typed): (Vec<String>, Vec<String>) = parts.into_iter().flatten().unzip();
    let sheet = label
        .number
        .map(|number| format!("the line <code>Sheet {number}</code>"));
    writeln!(
        out,
        "<p class=\"hint\"><b>Hand in {}.</b> In a text file, type {}. This {} is <code>{}</code>.</p></footer>",
        listed(asked, if ask.is_empty() { "or" } else { "and" }),
        listed(sheet.into_iter().chain(typed), "and"),
        run.problem().noun(),
        escape(&label.config)
    )
}
