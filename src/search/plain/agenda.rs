//! The queue, stack or heap of a search in progress. An entry that has left stays in it until it comes up.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::trace::{EntryId, Trace};
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::method::Priority;
use crate::search::space::Space;

pub(super) enum Agenda {
    Queue(VecDeque<EntryId>),
    Stack(Vec<EntryId>),
    /// Our own, as a tie may be settled by the ways in the trace, which `BinaryHeap` could not ask.
    Heap(Vec<(Cost, EntryId)>),
}

impl Agenda {
    pub fn new(priority: Priority) -> Self {
        match priority {
            Priority::Oldest => Self::Queue(VecDeque::new()),
            Priority::Newest => Self::Stack(Vec::new()),
            Priority::Lowest(_) => Self::Heap(Vec::new()),
        }
    }

    /// Enters what one step added, in the neighbour order.
    pub fn extend(&mut self, space: &dyn Space, trace: &Trace, added: &[(EntryId, Entry)]) {
        match self {
            Self::Queue(queue) => queue.extend(added.iter().map(|&(id, _)| id)),
            Self::Stack(stack) => stack.extend(added.iter().rev().map(|&(id, _)| id)),
            Self::Heap(heap) => {
                for (id, entry) in added {
                    heap.push((entry.key(), *id));
                    let mut child = heap.len() - 1;
                    while child > 0
                        && compare(space, trace, heap[child], heap[(child - 1) / 2]).is_lt()
                    {
                        heap.swap(child, (child - 1) / 2);
                        child = (child - 1) / 2;
                    }
                }
            }
        }
    }

    /// The first entry that is still waiting.
    pub fn first(&mut self, space: &dyn Space, trace: &Trace) -> Option<EntryId> {
        loop {
            let id = match self {
                Self::Queue(queue) => *queue.front()?,
                Self::Stack(stack) => *stack.last()?,
                Self::Heap(heap) => heap.first()?.1,
            };
            if trace.is_waiting(id) {
                return Some(id);
            }
            self.pop(space, trace);
        }
    }

    fn pop(&mut self, space: &dyn Space, trace: &Trace) {
        match self {
            Self::Queue(queue) => _ = queue.pop_front(),
            Self::Stack(stack) => _ = stack.pop(),
            Self::Heap(heap) => {
                heap.swap_remove(0);
                let mut parent = 0;
                loop {
                    let children = 2 * parent + 1..heap.len().min(2 * parent + 3);
                    let is_before =
                        |a: &usize, b: &usize| compare(space, trace, heap[*a], heap[*b]);
                    let Some(child) = children
                        .min_by(is_before)
                        .filter(|child| is_before(child, &parent).is_lt())
                    else {
                        break;
                    };
                    heap.swap(parent, child);
                    parent = child;
                }
            }
        }
    }
}

fn compare(space: &dyn Space, trace: &Trace, a: (Cost, EntryId), b: (Cost, EntryId)) -> Ordering {
    a.0.cmp(&b.0).then_with(|| trace.compare(space, a.1, b.1))
}
