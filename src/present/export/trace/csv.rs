//! A spreadsheet row a step.

use std::io::{self, Write};

use super::{Detail, Tracer};
use crate::search::{Entry, Place, Rules, Run, SpaceKind, Step};
use crate::support::text::printable;

const CELL_COLUMNS: &str = "label step x y g h f parent_x parent_y side added updated waiting";
const NODE_COLUMNS: &str = "label step node g h f parent side added updated waiting";

/// Users' text for a CSV field: on one line, and with an apostrophe if a spreadsheet would run it as a formula.
pub fn spreadsheet_text(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

pub struct Csv<'o>(csv::Writer<&'o mut dyn Write>);

impl<'o> Csv<'o> {
    pub fn new(rules: Rules, detail: Detail, out: &'o mut dyn Write) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(out);
        let (why, rounds) = (
            (detail == Detail::Reasons).then_some("why"),
            rules.method().bound.map(|_| ["round", "limit"]),
        );
        let columns = if rules.space_kind == SpaceKind::Maze {
            CELL_COLUMNS
        } else {
            NODE_COLUMNS
        };
        writer.write_record(
            columns
                .split(' ')
                .chain(why)
                .chain(rounds.into_iter().flatten()),
        )?;
        Ok(Self(writer))
    }
}

impl Tracer for Csv<'_> {
    fn step(&mut self, run: &Run, step: &Step, why: Option<String>) -> io::Result<()> {
        fn text(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let (taken, is_grid) = (&step.taken, run.rules().space_kind == SpaceKind::Maze);
        let place = |place: Option<Place>| match is_grid {
            true => vec![
                text(place.map(|place| place.cell().x)),
                text(place.map(|place| place.cell().y)),
            ],
            false => vec![spreadsheet_text(&text(
                place.map(|place| run.space().name(place)),
            ))],
        };
        let list = |entries: Vec<&Entry>| {
            let places = entries.into_iter().map(|entry| entry.place);
            match is_grid {
                // A bare 4,7 is a number where the comma is the decimal mark.
                true => {
                    let pairs = places.map(|place| run.rules().coordinates.numbers(place.cell()));
                    pairs
                        .map(|[first, second]| format!("({first}, {second})"))
                        .collect::<Vec<_>>()
                        .join(" ")
                }
                false => spreadsheet_text(
                    &places
                        .map(|place| run.space().name(place))
                        .collect::<Vec<_>>()
                        .join("; "),
                ),
            }
        };
        let fields = [
            vec![
                spreadsheet_text(run.start().label()),
                step.number.to_string(),
            ],
            place(Some(taken.place)),
            vec![taken.g.to_string(), text(taken.h), text(taken.f)],
            place(taken.parent),
            vec![
                taken.side.name().to_owned(),
                list(step.added().collect()),
                list(step.updated().collect()),
            ],
            vec![run.frontier_len(step.number).to_string()],
        ];
        // A sentence may begin with a node's name.
        let why = why.map(|why| spreadsheet_text(&why));
        let round = run
            .round(step.number)
            .map(|round| [round.number.to_string(), round.limit.to_string()]);
        self.0
            .write_record(
                fields
                    .into_iter()
                    .flatten()
                    .chain(why)
                    .chain(round.into_iter().flatten()),
            )
            .map_err(|error| {
                match error.kind() {
                    // Its own conversion hides the kind, by which a closed pipe is known.
                    csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
                    _ => error.into(),
                }
            })
    }

    fn finish(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
