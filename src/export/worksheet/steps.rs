//! The table of steps, in pairs of short tables side by side so that no page break cuts one.

use std::io::{self, Write};

use super::Edition;
use crate::search::{Algorithm, Node, Recording, Rules, Step};

/// Two bands of this many rows fill a page.
const MOST_ROWS: u32 = 16;

pub fn write(recording: &Recording, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let rules = recording.rules();
    // Spare rows keep the number of steps a secret.
    let (rows, filled) = match edition {
        Edition::Exercise => ((recording.steps() + 1).next_multiple_of(8), 1),
        Edition::Key => (recording.steps(), recording.steps()),
    };
    let numbers = numbers(rules);
    let headings: String = numbers.iter().map(|(name, _)| format!(r#"<th class="number">{name}</th>"#)).collect();
    for first in (1..=rows).step_by(2 * MOST_ROWS as usize) {
        let last = rows.min(first + 2 * MOST_ROWS - 1);
        let middle = first + (last - first) / 2;
        writeln!(out, r#"<div class="band">"#)?;
        for half in [first..=middle, middle + 1..=last].into_iter().filter(|half| !half.is_empty()) {
            let class = if rules.diagonal { "diagonal" } else { "straight" };
            write!(out, r#"<table class="{class}"><thead><tr><th class="step">Step</th><th class="cell">Taken</th>"#)?;
            writeln!(out, "{headings}<th>Added</th></tr></thead><tbody>")?;
            for number in half {
                let fields = match recording.step(number).filter(|_| number <= filled) {
                    Some(step) => {
                        let values = numbers.iter().map(|(_, value)| value(&step.taken));
                        [step.taken.at.to_string()].into_iter().chain(values).chain([changes(&step)]).collect()
                    }
                    None => vec![String::new(); numbers.len() + 2],
                };
                writeln!(out, "<tr><th>{number}</th><td>{}</td></tr>", fields.join("</td><td>"))?;
            }
            writeln!(out, "</tbody></table>")?;
        }
        writeln!(out, "</div>")?;
    }
    Ok(())
}

type Number = (&'static str, fn(&Node) -> String);

/// The numbers by which the algorithm chooses.
fn numbers(rules: Rules) -> Vec<Number> {
    const COLUMNS: usize = 5;
    let algorithm = rules.algorithm;
    let numbers: [(bool, Number); 3] = [
        (algorithm.uses_f() || algorithm == Algorithm::Dijkstra, ("g", |node| node.g.fitted(COLUMNS))),
        (algorithm.uses_h(), ("h", |node| node.h.unwrap_or_default().fitted(COLUMNS))),
        (algorithm.uses_f(), ("f", |node| node.key().fitted(COLUMNS))),
    ];
    numbers.into_iter().filter_map(|(wanted, number)| wanted.then_some(number)).collect()
}

fn changes(step: &Step) -> String {
    let added = step.added().map(|node| format!("<span>{}</span>", node.at));
    let cells: Vec<_> = added.chain(step.updated().map(|node| format!("<span>{}*</span>", node.at))).collect();
    if cells.is_empty() { "–".into() } else { cells.join(" ") }
}
