//! IDDFS and IDA* on a puzzle. They keep only the current path, and the neighbours along it that
//! are still to be tried.

use super::engine::{MemoryUse, PuzzleEngine, SearchEnd};
use crate::search::choices::{StopOn, Weight};
use crate::search::cost::Cost;
use crate::search::method::{Bound, Repeat};
use crate::search::outcome::LimitReached;
use crate::search::puzzle::{Appraisal, MoveGenerator, MoveList, MoveSource, hash, is_same_state};
use crate::search::rules::Rules;

/// Stands for no depth, and ends a chain.
const NO_DEPTH: u32 = u32::MAX;
/// Stands for the next limit while nothing has been cut off.
const NO_LIMIT: u64 = u64::MAX;
const BUCKET_COUNT: usize = 1 << 14;

/// A state of the path, as a link in the chain of those with the same hash.
#[derive(Clone, Copy)]
struct PathLink {
    bucket: u32,
    /// The depth of the state before it in the chain.
    earlier: u32,
}

/// The current path, which can tell at once whether it holds a state. It is a chained hash table
/// from which states leave in the reverse of the order in which they came.
struct CurrentPath {
    words: Vec<u64>,
    links: Vec<PathLink>,
    /// For each bucket, the depth of its deepest state.
    deepest: Vec<u32>,
}

impl CurrentPath {
    #[inline(always)]
    fn push(&mut self, state: &[u64]) {
        let bucket = hash(state) % BUCKET_COUNT;
        let earlier = self.deepest[bucket];
        self.deepest[bucket] = self.links.len() as u32;
        self.links.push(PathLink {
            bucket: bucket as u32,
            earlier,
        });
        self.words.extend_from_slice(state);
    }

    /// Keeps the first `len` states, which have `width` words each.
    #[inline(always)]
    fn truncate(&mut self, len: usize, width: usize) {
        while self.links.len() > len
            && let Some(link) = self.links.pop()
        {
            self.deepest[link.bucket as usize] = link.earlier;
        }
        self.words.truncate(len * width);
    }

    #[inline(always)]
    fn contains(&self, state: &[u64]) -> bool {
        let mut depth = self.deepest[hash(state) % BUCKET_COUNT];
        while depth != NO_DEPTH {
            let first = depth as usize * state.len();
            if is_same_state(&self.words[first..][..state.len()], state) {
                return true;
            }
            depth = self.links[depth as usize].earlier;
        }
        false
    }
}

/// An entry on the stack, without its state.
#[derive(Clone, Copy)]
struct StackedEntry {
    g: Cost,
    appraisal: Appraisal,
    depth: u32,
    /// The action that led here, if the way back is on the path and so will not be taken.
    arrived_by: Option<u16>,
}

pub struct Deepening<M: ?Sized> {
    moves: Box<M>,
    list: MoveList,
    path: CurrentPath,
    stack: Vec<StackedEntry>,
    /// The state of each entry of the stack.
    stacked_words: Vec<u64>,
    root: StackedEntry,
    /// The most moves, or the most ticks of f, that an entry of this round may have.
    limit: u64,
    next_limit: u64,
    limits_depth: bool,
    avoids_path: bool,
    weight: Weight,
    stop_on: StopOn,
    /// The limit of the only round, if there is to be just one.
    depth_limit: Option<u32>,
}

impl<M: MoveGenerator + ?Sized> Deepening<M> {
    pub fn new(moves: Box<M>, start: &[u64], appraisal: Appraisal, rules: Rules) -> Self {
        let root = StackedEntry {
            g: Cost::ZERO,
            appraisal,
            depth: 0,
            arrived_by: None,
        };
        let mut search = Self {
            moves,
            list: MoveList::default(),
            path: CurrentPath {
                words: Vec::new(),
                links: Vec::new(),
                deepest: vec![NO_DEPTH; BUCKET_COUNT],
            },
            stack: vec![root],
            stacked_words: start.to_vec(),
            root,
            limit: 0,
            next_limit: NO_LIMIT,
            limits_depth: rules.method().bound == Some(Bound::Moves),
            avoids_path: rules.repeat() == Repeat::UnlessOnWay,
            weight: rules.weight,
            stop_on: rules.stop_on,
            depth_limit: rules.depth_limit.map(|limit| limit.0),
        };
        search.limit = match search.depth_limit {
            Some(moves) => moves.into(),
            None => search.bounded_value(&root),
        };
        search
    }

    /// The number that the limit applies to.
    #[inline(always)]
    fn bounded_value(&self, entry: &StackedEntry) -> u64 {
        if self.limits_depth {
            entry.depth.into()
        } else {
            entry.g.ticks() + entry.appraisal.h.weighted(self.weight).ticks()
        }
    }

    /// Stacks the neighbours in the list that are within the limit. They are gone through backwards,
    /// so that the first ends up on top. Gives the stack's index of the first that is a goal.
    #[inline(always)]
    fn stack_neighbours(&mut self, taken: StackedEntry) -> Option<usize> {
        let mut first_goal = None;
        for (next, state) in self.list.iter(self.moves.width()).rev() {
            let entry = StackedEntry {
                g: taken.g.plus(next.cost),
                appraisal: next.reached,
                depth: taken.depth + 1,
                arrived_by: self.avoids_path.then_some(next.action),
            };
            let value = self.bounded_value(&entry);
            // The next limit is above this one, so such an entry is cut off and changes nothing.
            if value >= self.next_limit || (self.avoids_path && self.path.contains(state)) {
                continue;
            }
            if value > self.limit {
                self.next_limit = value;
                continue;
            }
            if next.reached.is_goal {
                first_goal = Some(self.stack.len());
            }
            self.stack.push(entry);
            self.stacked_words.extend_from_slice(state);
        }
        first_goal
    }

    #[cold]
    fn begin_next_round(&mut self) -> Result<(), SearchEnd> {
        if self.next_limit == NO_LIMIT {
            return Err(SearchEnd::NoWayOut);
        }
        if let Some(moves) = self.depth_limit {
            return Err(SearchEnd::GaveUp(LimitReached::Depth(moves)));
        }
        self.limit = std::mem::replace(&mut self.next_limit, NO_LIMIT);
        self.stack.push(self.root);
        let start = &self.path.words[..self.moves.width()];
        self.stacked_words.extend_from_slice(start);
        Ok(())
    }
}

impl<M: MoveGenerator + ?Sized> PuzzleEngine for Deepening<M> {
    #[inline(always)]
    fn step(&mut self) -> Result<(), SearchEnd> {
        let width = self.moves.width();
        let taken = self.stack.pop().ok_or(SearchEnd::NoWayOut)?;
        let first_word = self.stack.len() * width;
        let state = &self.stacked_words[first_word..][..width];
        self.path.truncate(taken.depth as usize, width);
        self.path.push(state);
        if taken.appraisal.is_goal {
            return Err(SearchEnd::Found(self.path.words.clone()));
        }
        self.list.clear();
        let source = MoveSource {
            state,
            h: taken.appraisal.h,
            arrived_by: taken.arrived_by,
        };
        self.moves.expand(source, &mut self.list)?;
        self.stacked_words.truncate(first_word);
        if let Some(index) = self.stack_neighbours(taken)
            && self.stop_on == StopOn::Added
        {
            self.path
                .push(&self.stacked_words[index * width..][..width]);
            return Err(SearchEnd::Found(self.path.words.clone()));
        }
        if self.stack.is_empty() {
            self.begin_next_round()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn memory_use(&self) -> MemoryUse {
        let entries = self.stack.len() + self.path.links.len();
        MemoryUse {
            bytes: entries * (size_of::<StackedEntry>() + self.moves.width() * size_of::<u64>()),
            entries,
        }
    }
}
