//! The table of steps, in short tables so that no page break cuts one.

use std::io::{self, Write};

use super::Edition;
use crate::files::document::Ask;
use crate::present::export::markup::escape;
use crate::present::export::trace::frontier;
use crate::search::{Entry, Measure, Repeat, Rules, Run, SpaceKind, Step};

/// Two bands of this many rows fill a page.
const MOST_ROWS: u32 = 16;

pub fn write(run: &Run, ask: Ask, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let rules = run.rules();
    // Spare rows keep the number of steps a secret.
    let (rows, filled) = match edition {
        Edition::Exercise => ((run.steps() + 1).next_multiple_of(8), 1),
        Edition::Key => (run.steps(), run.steps()),
    };
    let numbers = if ask.numbers {
        rules.method().measures()
    } else {
        numbers(rules)
    };
    let names: Vec<_> = numbers
        .iter()
        .map(|number| number.name())
        .chain(rules.method().bound.map(|_| "Limit"))
        .collect();
    let headings: String = names
        .iter()
        .map(|name| format!(r#"<th class="number">{name}</th>"#))
        .collect();
    // A graph's table is as wide as the page, and has the frontier.
    let is_graph = rules.space_kind == SpaceKind::Graph;
    let (across, frontier_heading) = if is_graph {
        (1, "<th>Frontier after the step, next first</th>")
    } else {
        (2, "")
    };
    let digits = if is_graph { 8 } else { 5 };
    for first in (1..=rows).step_by((across * MOST_ROWS) as usize) {
        let last = rows.min(first + across * MOST_ROWS - 1);
        let middle = first + (last - first) / across;
        writeln!(out, r#"<div class="band">"#)?;
        for half in [first..=middle, middle + 1..=last]
            .into_iter()
            .filter(|half| !half.is_empty())
        {
            let class = match rules.space_kind {
                SpaceKind::Graph | SpaceKind::States => "graph",
                SpaceKind::Maze if rules.diagonal => "diagonal",
                SpaceKind::Maze => "straight",
            };
            let cell = if rules.repeat() == Repeat::Copy {
                "copies"
            } else {
                "cell"
            };
            write!(
                out,
                r#"<table class="{class}"><thead><tr><th class="step">Step</th><th class="{cell}">Taken</th>"#
            )?;
            writeln!(
                out,
                r#"{headings}<th class="added">Added</th>{frontier_heading}</tr></thead><tbody>"#
            )?;
            for number in half {
                let fields = match run.step(number).filter(|_| number <= filled) {
                    Some(step) => {
                        let values = numbers.iter().map(|&number| {
                            step.taken.value(number).unwrap_or_default().fitted(digits)
                        });
                        let discarded = step
                            .discarded
                            .iter()
                            .map(|copy| format!("<s>{}</s> ", name(run, copy)));
                        [discarded.chain([name(run, &step.taken)]).collect()]
                            .into_iter()
                            .chain(values)
                            .chain(run.round(number).map(|round| round.limit.fitted(digits)))
                            .chain([changes(run, &step)])
                            .chain(is_graph.then(|| or_dash(escape(&frontier(run, number)))))
                            .collect()
                    }
                    None => vec![String::new(); names.len() + 2 + usize::from(is_graph)],
                };
                let begins_round = number <= filled
                    && run
                        .round(number)
                        .is_some_and(|round| round.first_step == number);
                let class = if begins_round {
                    r#" class="round""#
                } else {
                    ""
                };
                writeln!(
                    out,
                    "<tr{class}><th>{number}</th><td>{}</td></tr>",
                    fields.join("</td><td>")
                )?;
            }
            writeln!(out, "</tbody></table>")?;
        }
        writeln!(out, "</div>")?;
    }
    Ok(())
}

/// The numbers by which the algorithm chooses.
fn numbers(rules: Rules) -> &'static [Measure] {
    match rules.method().ranked_by() {
        None if rules.method().uses_f() => rules.method().measures(),
        None => &[],
        // A cheaper way is known by its g.
        Some(Measure::H) if rules.repeat() == Repeat::Reopen => rules.method().measures(),
        Some(Measure::H) => &[Measure::H],
        Some(Measure::G | Measure::F) => rules.method().measures(),
    }
}

fn changes(run: &Run, step: &Step) -> String {
    let span = |entry: &Entry, star| format!("<span>{}{star}</span>", name(run, entry));
    let added = step.added().map(|entry| span(entry, ""));
    let cut_off = step
        .cut_off()
        .map(|entry| format!("<span>({})</span>", name(run, entry)));
    let cells: Vec<_> = added
        .chain(step.updated().map(|entry| span(entry, "*")))
        .chain(cut_off)
        .collect();
    // A name may have spaces, and a cell has a comma.
    or_dash(cells.join(if run.rules().space_kind == SpaceKind::Graph {
        ", "
    } else {
        " "
    }))
}

fn name(run: &Run, entry: &Entry) -> String {
    escape(&run.space().name(entry.place))
}

fn or_dash(list: String) -> String {
    if list.is_empty() { "–".into() } else { list }
}
