//! Running an imitation, to forecast what a program written in that way would print.

use std::collections::BTreeMap;

use super::design::{Flaw, Imitation, Outdated, PrintedCost, Reparenting, Revisit};
use super::frontier::{HeapKey, StudentHeap};
use super::world::{Hop, Spot, World};
use crate::model::maze::Direction;
use crate::search::{Cost, Problem, Rules};

/// A search that reopens places in a bad order can take exponential time. It is given up after so
/// many steps for each cell or node.
const MAX_STEPS_PER_SPOT: usize = 64;

/// Costs that differ by less than this are equal but for rounding.
const COST_TOLERANCE: f64 = 1e-6;

/// What an imitation would print.
#[derive(Default)]
pub struct Forecast {
    /// The places in the order taken.
    pub order: Vec<Spot>,
    /// The places from the start to an end. It is empty if the search finds no way.
    pub path: Vec<Spot>,
    pub moves: Vec<Direction>,
    pub cost: f64,
    /// Whether the search looked at a cell with an index that even Python refuses.
    pub may_crash: bool,
}

impl Forecast {
    /// Whether the cost is other than `cost`.
    pub fn differs_in_cost(&self, cost: f64) -> bool {
        (self.cost - cost).abs() > COST_TOLERANCE
    }

    fn swap_axes(&mut self) {
        for (x, y) in self.order.iter_mut().chain(&mut self.path) {
            std::mem::swap(x, y);
        }
        for direction in &mut self.moves {
            let (dx, dy) = direction.delta();
            let mut directions = Direction::ALL.into_iter();
            if let Some(swapped) = directions.find(|other| other.delta() == (dy, dx)) {
                *direction = swapped;
            }
        }
    }
}

impl Imitation {
    /// What a program written in this way would print for the start with this index.
    pub fn forecast(&self, problem: &Problem, start: usize, rules: Rules) -> Forecast {
        let world = World::new(self, problem, rules);
        let mut forecast = ImitatedSearch::new(self, &world).run(world.start(start));
        if let Flaw::Swaps { answer: true, .. } = self.flaw {
            forecast.swap_axes();
        }
        forecast
    }

    /// Whether there is a way from the first start, which costs `least`, and this search misses it.
    pub fn is_wrong(&self, problem: &Problem, rules: Rules, least: Option<Cost>) -> bool {
        let Some(least) = least else {
            return false;
        };
        // The path is judged, as a wrong g need not be printed.
        let flaw = match self.flaw {
            Flaw::UnitCosts(_) => Flaw::UnitCosts(PrintedCost::SumOfPath),
            Flaw::KeepsG(when, _) => Flaw::KeepsG(when, PrintedCost::SumOfPath),
            other => other,
        };
        let forecast = Self { flaw, ..*self }.forecast(problem, 0, rules);
        forecast.differs_in_cost(least.to_f64())
    }
}

/// A way to a place. Entries are numbered in the order of adding.
#[derive(Clone, Copy)]
struct ImitatedEntry {
    spot: Spot,
    g: f64,
    /// How the place was reached, unless it is the start.
    arrival: Option<ParentLink>,
}

#[derive(Clone, Copy)]
struct ParentLink {
    /// The number of the parent's entry.
    parent: usize,
    hop: Hop,
}

/// What the search remembers of a place that it has reached.
#[derive(Clone, Copy)]
struct PlaceRecord {
    /// The number of the last entry that was added for the place.
    latest: usize,
    /// Whether the place has been taken since then.
    is_taken: bool,
}

/// One run of an imitation.
struct ImitatedSearch<'a> {
    imitation: &'a Imitation,
    world: &'a World<'a>,
    entries: Vec<ImitatedEntry>,
    records: BTreeMap<Spot, PlaceRecord>,
    frontier: StudentHeap,
    forecast: Forecast,
}

impl<'a> ImitatedSearch<'a> {
    fn new(imitation: &'a Imitation, world: &'a World<'a>) -> Self {
        Self {
            imitation,
            world,
            entries: Vec::new(),
            records: BTreeMap::new(),
            frontier: StudentHeap::new(imitation),
            forecast: Forecast::default(),
        }
    }

    fn run(mut self, start: Spot) -> Forecast {
        self.forecast.may_crash = !self.world.contains(start);
        let first = ImitatedEntry {
            spot: start,
            g: 0.0,
            arrival: None,
        };
        self.add(first, HeapKey::default());
        while let Some(taken) = self.take() {
            let spot = self.entries[taken].spot;
            self.forecast.order.push(spot);
            if self.world.is_end(spot) {
                return self.finish_at(taken);
            }
            if self.forecast.order.len() > MAX_STEPS_PER_SPOT * self.world.spot_count() {
                return self.give_up(start);
            }
            self.forecast.may_crash |= self.world.has_bad_index_beside(spot);
            for hop in self.world.hops(spot) {
                self.reach(ParentLink { parent: taken, hop });
                if self.imitation.flaw == Flaw::StopsEarly && self.world.is_end(hop.to) {
                    let added = self.entries.len() - 1;
                    return self.finish_at(added);
                }
            }
        }
        self.forecast
    }

    /// Pops entries until one is to be expanded, and gives its number.
    fn take(&mut self) -> Option<usize> {
        loop {
            let popped = self.frontier.pop()?;
            let key = self.world.record_key(self.entries[popped].spot);
            let record = self.records.get_mut(&key)?;
            if record.is_taken {
                continue;
            }
            let taken = match self.imitation.revisit.outdated() {
                Outdated::Skipped if popped != record.latest => continue,
                Outdated::Skipped | Outdated::Followed => popped,
                Outdated::LookedUp => record.latest,
            };
            record.is_taken = true;
            return Some(taken);
        }
    }

    /// Deals with one neighbour of the entry that was taken.
    fn reach(&mut self, link: ParentLink) {
        let move_cost = match self.imitation.flaw {
            Flaw::UnitCosts(_) => 1.0,
            _ => link.hop.cost,
        };
        let new = ImitatedEntry {
            spot: link.hop.to,
            g: self.entries[link.parent].g + move_cost,
            arrival: Some(link),
        };
        let Some(&record) = self.records.get(&self.world.record_key(new.spot)) else {
            self.add(new, self.key_of(new, self.entries.len()));
            return;
        };
        let is_cheaper = new.g < self.entries[record.latest].g;
        let is_waiting = !record.is_taken;
        match self.imitation.flaw {
            Flaw::KeepsG(when, _) if is_waiting => {
                if is_cheaper || when == Reparenting::Always {
                    self.change_parent(record.latest, new, when);
                }
            }
            Flaw::KeepsHeapPosition { changes_priority } if is_waiting && is_cheaper => {
                self.entries[record.latest] = new;
                if changes_priority {
                    let key = self.key_of(new, record.latest);
                    self.frontier.overwrite_key(record.latest, key);
                }
            }
            _ if self.imitation.revisit == Revisit::UpdatesInPlace && is_waiting && is_cheaper => {
                self.entries[record.latest] = new;
                let key = self.key_of(new, record.latest);
                self.frontier.overwrite_key(record.latest, key);
                self.frontier.heapify();
            }
            _ => {
                let is_added = match self.imitation.revisit {
                    Revisit::Never | Revisit::UpdatesInPlace => false,
                    Revisit::IfCheaperAndWaiting(_) => is_cheaper && is_waiting,
                    Revisit::IfCheaper(_) => is_cheaper,
                    Revisit::IfWaiting => is_waiting,
                };
                if is_added {
                    self.add(new, self.key_of(new, self.entries.len()));
                }
            }
        }
    }

    /// Gives a waiting entry the parent of `new`, and leaves its g.
    fn change_parent(&mut self, waiting: usize, new: ImitatedEntry, when: Reparenting) {
        self.entries[waiting].arrival = new.arrival;
        if when == Reparenting::IfCheaperWithPush {
            let key = self.key_of(new, self.entries.len());
            self.frontier.push(waiting, key);
        }
    }

    fn key_of(&self, entry: ImitatedEntry, number: usize) -> HeapKey {
        let h = match (self.imitation.flaw, entry.arrival) {
            _ if !self.imitation.priority.uses_h() => 0.0,
            (Flaw::ParentH, Some(link)) => self.world.h(self.entries[link.parent].spot),
            _ => self.world.h(entry.spot),
        };
        HeapKey::new(self.imitation, number, entry.spot, entry.g, h)
    }

    fn add(&mut self, entry: ImitatedEntry, key: HeapKey) {
        let number = self.entries.len();
        let record = PlaceRecord {
            latest: number,
            is_taken: false,
        };
        self.entries.push(entry);
        self.records
            .insert(self.world.record_key(entry.spot), record);
        self.frontier.push(number, key);
    }

    /// The entry that the path goes back to along a link.
    fn parent_of(&self, link: ParentLink) -> ImitatedEntry {
        let parent = self.entries[link.parent];
        if self.imitation.revisit.outdated() == Outdated::LookedUp
            && let Some(record) = self.records.get(&self.world.record_key(parent.spot))
        {
            return self.entries[record.latest];
        }
        parent
    }

    /// Completes the forecast with the path to the entry with this number.
    fn finish_at(mut self, last: usize) -> Forecast {
        let mut entry = self.entries[last];
        let g = entry.g;
        let mut sum_of_path = 0.0;
        self.forecast.path.push(entry.spot);
        while let Some(link) = entry.arrival {
            entry = self.parent_of(link);
            sum_of_path += link.hop.cost;
            self.forecast.path.push(entry.spot);
            self.forecast.moves.push(link.hop.direction);
        }
        self.forecast.path.reverse();
        self.forecast.moves.reverse();
        self.forecast.cost = match self.imitation.flaw {
            Flaw::CountsStart => g + 1.0,
            Flaw::UnitCosts(PrintedCost::SumOfPath) | Flaw::KeepsG(_, PrintedCost::SumOfPath) => {
                sum_of_path
            }
            _ => g,
        };
        self.forecast
    }

    /// A forecast that matches no answer, not even that there is no way out.
    fn give_up(self, start: Spot) -> Forecast {
        Forecast {
            path: vec![start],
            cost: f64::NAN,
            ..self.forecast
        }
    }
}
