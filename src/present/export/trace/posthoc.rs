//! A trace for Posthoc, a viewer of searches, in version 1.4.0 of its format.
//!
//! The file is one JSON object with a list of events. Each event has an id and its parent's id, and
//! the viewer builds the search tree and the path from those.

use std::io::{self, Write};

use serde::Serialize;

use super::json_fields::{ActionJson, PlaceJson, RoundJson};
use super::writer::TraceWriter;
use crate::present::export::json::CostJson;
use crate::search::{
    Endpoint, Entry, LAST_STEP, Outcome, Place, Repeat, Run, Side, SpaceKind, Step,
};
use crate::support::text::printable_json;

/// Tells the viewer how to draw a cell. A space without cells is seen in the viewer's own tree.
const GRID_VIEW: &str = r#""views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"#;

/// Writes the events of all the searches in one list.
pub struct PosthocTrace<'o> {
    out: &'o mut dyn Write,
    /// What goes before the next event. The first needs no comma.
    separator: &'static str,
}

impl<'o> PosthocTrace<'o> {
    /// Writes everything that comes before the first event.
    pub fn new(space_kind: SpaceKind, out: &'o mut dyn Write) -> io::Result<Self> {
        let view = if space_kind.has_cells() {
            GRID_VIEW
        } else {
            ""
        };
        write!(out, "{{\"version\": \"1.4.0\",\n{view}\"events\": [")?;
        Ok(Self {
            out,
            separator: "\n",
        })
    }

    fn write(&mut self, event: PosthocEvent) -> io::Result<()> {
        // The viewer runs whatever follows `${{` as code, and a name could contain that.
        let json = printable_json(&event).replace("${", "$ {");
        write!(self.out, "{}{json}", self.separator)?;
        self.separator = ",\n";
        Ok(())
    }
}

impl TraceWriter for PosthocTrace<'_> {
    fn begin_search(&mut self, run: &Run) -> io::Result<()> {
        self.write(PosthocEvent::for_terminus(run, "source", run.start()))?;
        for end in run.problem().ends() {
            // A tour's ends are cells, which its tree of states has no place for.
            if run.problem().contains(end.place()) {
                self.write(PosthocEvent::for_terminus(run, "destination", end))?;
            }
        }
        Ok(())
    }

    fn write_step(&mut self, run: &Run, step: &Step<Place>, why: Option<String>) -> io::Result<()> {
        let taken = &step.taken;
        for copy in &step.discarded {
            let closing = PosthocEvent::for_entry(run, "closing", copy, None);
            self.write(closing.with(EventExtras::Copy { discarded: true }))?;
        }
        let expanding = PosthocEvent::for_entry(run, "expanding", taken, None);
        self.write(expanding.with(EventExtras::Step {
            step: step.number,
            why,
            round: RoundJson::of(run, step.number),
        }))?;
        for entry in step.added() {
            let generating = PosthocEvent::for_entry(run, "generating", entry, Some(taken));
            self.write(generating)?;
        }
        for entry in step.updated() {
            self.write(PosthocEvent::for_entry(run, "updating", entry, Some(taken)))?;
        }
        for entry in &step.pruned {
            let closing = PosthocEvent::for_entry(run, "closing", entry, None);
            self.write(closing.with(EventExtras::Copy { discarded: true }))?;
        }
        self.write(PosthocEvent::for_entry(run, "closing", taken, None))
    }

    fn end_search(&mut self, run: &Run) -> io::Result<()> {
        let Some(Outcome::Found { end, way, cost }) = run.outcome() else {
            return Ok(());
        };
        let final_entry = |place| run.entry(place, LAST_STEP);
        let mut end_parent = final_entry(*end).and_then(|entry| entry.parent);
        // The viewer draws the path by following parents from the end. The parents that a backward
        // search found point the other way, so they are reversed here.
        let mut previous = None;
        for place in way.places(run.start().place()) {
            if final_entry(place).is_some_and(|entry| entry.side == Side::End) {
                self.write(PosthocEvent::new(run, "updating", place, previous))?;
                end_parent = previous;
            }
            previous = Some(place);
        }

        let mut event = PosthocEvent::new(run, "end", *end, end_parent);
        if let Some(last_step) = run.step(run.steps()) {
            let last_added = last_step
                .fates()
                .filter_map(|fate| fate.pushed())
                .next_back();
            event.use_entry_ids(run, last_added.unwrap_or(&last_step.taken), None);
        }
        event.g = Some(CostJson(*cost));
        self.write(event)
    }

    fn finish(&mut self) -> io::Result<()> {
        writeln!(self.out, "\n]}}")
    }
}

/// One item of the list of events.
#[derive(Serialize)]
struct PosthocEvent<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    id: String,
    #[serde(rename = "pId")]
    parent_id: Option<String>,
    #[serde(flatten)]
    place: PlaceJson<'a>,
    #[serde(flatten)]
    action: Option<ActionJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    g: Option<CostJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<CostJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<CostJson>,
    #[serde(flatten)]
    extras: Option<EventExtras<'a>>,
}

/// The fields that only some kinds of event have.
#[derive(Serialize)]
#[serde(untagged)]
enum EventExtras<'a> {
    Terminus {
        label: &'a str,
    },
    Copy {
        discarded: bool,
    },
    Step {
        step: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        why: Option<String>,
        #[serde(flatten)]
        round: Option<RoundJson>,
    },
}

impl<'a> PosthocEvent<'a> {
    fn new(run: &'a Run, kind: &'static str, place: Place, parent: Option<Place>) -> Self {
        Self {
            kind,
            id: place_id(run, place),
            parent_id: parent.map(|parent| place_id(run, parent)),
            place: PlaceJson::of(run, place),
            action: None,
            g: None,
            h: None,
            f: None,
            extras: None,
        }
    }

    fn for_terminus(run: &'a Run, kind: &'static str, terminus: Endpoint<'a>) -> Self {
        let label = terminus.label();
        Self::new(run, kind, terminus.place(), None).with(EventExtras::Terminus { label })
    }

    /// `parent` is the entry's parent, if the caller has it at hand. Otherwise it is looked up.
    fn for_entry(
        run: &'a Run,
        kind: &'static str,
        entry: &Entry<Place>,
        parent: Option<&Entry<Place>>,
    ) -> Self {
        let mut event = Self::new(run, kind, entry.at, entry.parent);
        event.use_entry_ids(run, entry, parent);
        event.action = ActionJson::of(run, entry);
        event.g = Some(CostJson(entry.g));
        event.h = entry.h.map(CostJson);
        event.f = entry.f.map(CostJson);
        event
    }

    fn with(mut self, extras: EventExtras<'a>) -> Self {
        self.extras = Some(extras);
        self
    }

    /// Gives `entry` an id of its own, if the search can reach one place by several paths. The
    /// chain of parent ids is then the path of this very entry.
    fn use_entry_ids(&mut self, run: &Run, entry: &Entry<Place>, parent: Option<&Entry<Place>>) {
        let repeat = run.rules().repeat();
        if !repeat.keeps_copies() && repeat != Repeat::Reopen {
            return;
        }
        self.id = entry_id(run, entry);
        self.parent_id = match parent {
            Some(parent) => Some(entry_id(run, parent)),
            None => find_parent(run, entry).map(|parent| entry_id(run, &parent)),
        };
    }
}

/// The id includes the start's number, which keeps the searches apart. It is text, because the
/// viewer cuts the drawn path short at the id 0.
fn place_id(run: &Run, place: Place) -> String {
    format!("{}:{}", run.start_index() + 1, run.space().name(place))
}

fn entry_id(run: &Run, entry: &Entry<Place>) -> String {
    format!("{}@{}", place_id(run, entry.at), entry.since)
}

/// The entry whose expansion added `entry`. A root has none.
fn find_parent(run: &Run, entry: &Entry<Place>) -> Option<Entry<Place>> {
    match entry.parent {
        Some(_) => run.step(entry.since).map(|step| step.taken),
        None => None,
    }
}
