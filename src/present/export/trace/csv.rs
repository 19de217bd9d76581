//! A trace as CSV, with one row for each step.

use std::io::{self, Write};

use super::writer::{TraceDetail, TraceWriter};
use crate::search::{Entry, Place, Rules, Run, Step};
use crate::support::text::printable;

/// A cell takes two columns, and any other place takes one, for its name.
const CELL_COLUMNS: &str = "label step x y g h f parent_x parent_y side added updated waiting";
const NAME_COLUMNS: &str = "label step node g h f parent side added updated waiting";
const STATE_COLUMNS: &str = "label step state g h f parent action side added updated waiting";

/// Makes users' text safe for a CSV field: on one line, and with an apostrophe in front if a
/// spreadsheet would run it as a formula.
pub fn spreadsheet_text(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let prefix = if is_formula { "'" } else { "" };
    format!("{prefix}{text}")
}

/// Writes the steps of all the searches under one header.
pub struct CsvTrace<'o> {
    writer: csv::Writer<&'o mut dyn Write>,
}

impl<'o> CsvTrace<'o> {
    /// Writes the header.
    pub fn new(rules: Rules, detail: TraceDetail, out: &'o mut dyn Write) -> io::Result<Self> {
        let columns = if rules.space_kind.has_cells() {
            CELL_COLUMNS
        } else if rules.space_kind.has_states() {
            STATE_COLUMNS
        } else {
            NAME_COLUMNS
        };
        let mut header: Vec<&str> = columns.split(' ').collect();
        if detail == TraceDetail::Reasons {
            header.push("why");
        }
        if rules.method().bound.is_some() {
            header.extend(["round", "limit"]);
        }
        if rules.method().has_beam() {
            header.push("cut_off");
        }
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(header)?;
        Ok(Self { writer })
    }
}

impl TraceWriter for CsvTrace<'_> {
    fn write_step(&mut self, run: &Run, step: &Step<Place>, why: Option<String>) -> io::Result<()> {
        let taken = &step.taken;
        let mut row = vec![
            spreadsheet_text(run.start().label()),
            step.number.to_string(),
        ];
        push_place(&mut row, run, Some(taken.at));
        row.extend([taken.g.to_string(), or_empty(taken.h), or_empty(taken.f)]);
        push_place(&mut row, run, taken.parent);
        if run.rules().space_kind.has_states() {
            row.push(spreadsheet_text(run.action_to(taken).unwrap_or_default()));
        }
        row.push(taken.side.name().to_owned());
        row.push(place_list(run, step.added()));
        row.push(place_list(run, step.updated()));
        row.push(run.frontier_len(step.number).to_string());
        if let Some(why) = why {
            // The sentence may begin with a node's name, which is users' text.
            row.push(spreadsheet_text(&why));
        }
        if let Some(round) = run.round(step.number) {
            row.extend([round.number.to_string(), round.limit.to_string()]);
        }
        if run.rules().method().has_beam() {
            row.push(place_list(run, step.cut_off()));
        }
        self.writer.write_record(row).map_err(to_io_error)
    }

    fn finish(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Adds the fields for `place`, which are empty if there is none.
fn push_place(row: &mut Vec<String>, run: &Run, place: Option<Place>) {
    if run.rules().space_kind.has_cells() {
        let cell = place.and_then(Place::as_cell);
        row.push(or_empty(cell.map(|cell| cell.x)));
        row.push(or_empty(cell.map(|cell| cell.y)));
    } else {
        let name = place.map(|place| run.space().name(place));
        row.push(spreadsheet_text(&name.unwrap_or_default()));
    }
}

/// The places of `entries` in one field: `(4, 7) (5, 7)` or `Arad; Sibiu`.
fn place_list<'a>(run: &Run, entries: impl Iterator<Item = &'a Entry<Place>>) -> String {
    let rules = run.rules();
    if rules.space_kind.has_cells() {
        // Without brackets, 4,7 would be a number wherever the comma is the decimal mark.
        let cells: Vec<String> = entries
            .filter_map(|entry| entry.at.as_cell())
            .map(|cell| rules.coordinates.in_problem(run.problem()).numbers(cell))
            .map(|[first, second]| format!("({first}, {second})"))
            .collect();
        cells.join(" ")
    } else {
        let names: Vec<String> = entries.map(|entry| run.space().name(entry.at)).collect();
        spreadsheet_text(&names.join("; "))
    }
}

/// Keeps the kind of an I/O error. The `csv` crate's own conversion hides it, and the caller needs
/// it to recognise a closed pipe.
fn to_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
