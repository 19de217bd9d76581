//! The foot of a worksheet. An exercise has blanks for the path and its cost, and says what to hand
//! in. An answer key has the path.

use std::io::{self, Write};

use super::sheet::{SheetFigure, Worksheet, path_text};
use crate::files::document::Ask;
use crate::present::export::markup::escape;
use crate::search::{Outcome, Rules, Run};
use crate::support::text::{counted, listed};

/// The g, h and f in the example of a typed step.
const EXAMPLE_MEASURES: [u32; 3] = [2, 5, 7];

/// Takes the place of the instructions for typing, on the screen of a page that is filled in.
const SAVING_INSTRUCTION: &str = "Press “Save answer file”, and hand in the file that it saves. \
    What you fill in is marked, even if it is not asked for.";

/// How a student writes places and paths.
struct AnswerNotation {
    path_instruction: &'static str,
    /// The examples are HTML.
    example_place: String,
    example_path: String,
}

impl AnswerNotation {
    fn of(figure: &SheetFigure, run: &Run) -> Self {
        let start = escape(run.start().label());
        match figure {
            SheetFigure::Maze(_) => Self {
                path_instruction: "runs of moves: 2R1D is right, right, down",
                example_place: "3,1".into(),
                example_path: "2R1D".into(),
            },
            SheetFigure::Graph(..) => Self {
                path_instruction: "its nodes, from the start to the end",
                example_place: "X".into(),
                example_path: "X, Y, Z".into(),
            },
            SheetFigure::Tiles(_) => Self {
                path_instruction: "the moves of the blank: 2R1D is right, right, down",
                example_place: start,
                example_path: "2R1D".into(),
            },
            SheetFigure::Rules(rules) => {
                let names: Vec<String> = rules
                    .actions
                    .iter()
                    .take(2)
                    .map(|action| escape(&action.name))
                    .collect();
                Self {
                    path_instruction: "the names of its actions, with commas between them",
                    example_place: start,
                    example_path: names.join(", "),
                }
            }
        }
    }
}

pub fn write_for_key(sheet: &Worksheet, run: &Run, out: &mut dyn Write) -> io::Result<()> {
    let path = escape(&path_text(run));
    let summary = match run.outcome() {
        Some(Outcome::Found { way, cost, .. }) => {
            format!("{}, cost {cost}", counted(way.moves(), "move"))
        }
        Some(Outcome::GaveUp(limit)) => format!("the search {limit}"),
        _ => "there is no way out".into(),
    };
    let config = escape(&sheet.identity.config);
    writeln!(
        out,
        r#"<footer><h2>2. The path</h2>
<p class="result"><code>{path}</code> ({summary})</p>
<p class="hint">To mark typed answers, run <code>mazescope check {config} ANSWER...</code></p></footer>"#
    )
}

pub fn write_for_exercise(sheet: &Worksheet, run: &Run, out: &mut dyn Write) -> io::Result<()> {
    // A sheet that requires no part in particular accepts any of the default parts.
    let accepts_any_part = sheet.ask.is_empty();
    let ask = if accepts_any_part {
        Ask::WORKSHEET_DEFAULT
    } else {
        sheet.ask
    };
    writeln!(out, "<footer>")?;
    let notation = AnswerNotation::of(&sheet.figure, run);
    write_blanks(ask, &notation, out)?;

    let conjunction = if accepts_any_part { "or" } else { "and" };
    let parts = listed(parts_to_hand_in(ask, run.rules()), conjunction);
    let lines = listed(lines_to_type(sheet, ask, run.rules(), &notation), "and");
    let noun = run.problem().short_noun();
    let config = escape(&sheet.identity.config);
    writeln!(
        out,
        "<p class=\"hint\"><b>Hand in {parts}.</b> \
         <span class=\"on-screen\">{SAVING_INSTRUCTION}</span>\
         <span class=\"on-paper\">In a text file, type {lines}.</span> \
         This {noun} is <code>{config}</code>.</p></footer>"
    )
}

/// Writes the second task, with blanks for the path and the cost if they are asked for.
fn write_blanks(ask: Ask, notation: &AnswerNotation, out: &mut dyn Write) -> io::Result<()> {
    let cost_blank = if ask.cost {
        r#"Cost <span class="blank" data-field="cost"></span>"#
    } else {
        ""
    };
    if ask.path {
        let instruction = notation.path_instruction;
        writeln!(
            out,
            "<h2>2. Give the path that it finds <small>Write {instruction}. \
             If there is no way out, write none.</small></h2>\n\
             <p class=\"result\">Path <span class=\"blank long\" data-field=\"path\"></span> {cost_blank}</p>"
        )?;
    } else if ask.cost {
        writeln!(out, "<h2>2. Give the cost of the path that it finds</h2>")?;
        writeln!(out, r#"<p class="result">{cost_blank}</p>"#)?;
    }
    Ok(())
}

fn parts_to_hand_in(ask: Ask, rules: Rules) -> Vec<String> {
    let mut parts = Vec::new();
    if ask.order {
        let mut order = format!("the {}s in the order taken", rules.place_noun());
        if ask.numbers {
            let measures = rules.method().measures();
            let names = measures.iter().map(|measure| measure.name());
            order += &format!(" with their {}", listed(names, "and"));
        }
        parts.push(order);
    }
    if ask.path {
        parts.push("the path".into());
    }
    if ask.cost {
        parts.push("the path’s cost".into());
    }
    parts
}

/// Describes each kind of line in a typed answer, with an example.
fn lines_to_type(
    sheet: &Worksheet,
    ask: Ask,
    rules: Rules,
    notation: &AnswerNotation,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(number) = sheet.identity.number {
        lines.push(format!("the line <code>Sheet {number}</code>"));
    }
    if ask.order {
        let mut step = notation.example_place.clone();
        if ask.numbers {
            for (measure, value) in rules.method().measures().iter().zip(EXAMPLE_MEASURES) {
                step += &format!(" {}={value}", measure.name());
            }
        }
        lines.push(format!("a line such as <code>{step}</code> for each step"));
    }
    if ask.path {
        let path = &notation.example_path;
        lines.push(format!("a line such as <code>Path: {path}</code>"));
    }
    if ask.cost {
        lines.push("a line such as <code>Cost: 3</code>".into());
    }
    lines
}
