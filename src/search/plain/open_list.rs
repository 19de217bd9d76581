//! The queue, stack or priority queue of a search in progress.
//!
//! Deletion is lazy: an entry that has left the frontier stays in the list until it comes up.

use std::collections::VecDeque;

use super::entries::EntryId;
use super::trace::Trace;
use crate::search::cost::Cost;
use crate::search::method::Priority;

/// An entry, with the number that ranks it first: in beam search, its layer.
#[derive(Clone, Copy)]
pub struct KeyedEntry {
    pub key: Cost,
    pub id: EntryId,
}

pub enum OpenList {
    Queue(VecDeque<EntryId>),
    Stack(Vec<EntryId>),
    /// A stack on which each step's entries are sorted by their keys.
    SortingStack(Vec<EntryId>),
    /// A binary min-heap. The standard library's cannot serve, because breaking a tie may need
    /// the entries' paths, which only the trace knows.
    Heap(Vec<KeyedEntry>),
}

impl OpenList {
    pub fn new(priority: Priority) -> Self {
        match priority {
            Priority::Oldest => Self::Queue(VecDeque::new()),
            Priority::Newest => Self::Stack(Vec::new()),
            Priority::NewestThenH => Self::SortingStack(Vec::new()),
            Priority::Lowest(_) | Priority::LayerThenH => Self::Heap(Vec::new()),
        }
    }

    /// Adds the entries of one step, which come in the neighbour order.
    pub fn extend(&mut self, trace: &Trace, added: &[KeyedEntry]) {
        match self {
            Self::Queue(queue) => queue.extend(added.iter().map(|entry| entry.id)),
            // The first neighbour must end up on top.
            Self::Stack(stack) => stack.extend(added.iter().rev().map(|entry| entry.id)),
            Self::SortingStack(stack) => {
                let mut sorted = added.to_vec();
                sorted.sort_by_key(|entry| entry.key);
                stack.extend(sorted.iter().rev().map(|entry| entry.id));
            }
            Self::Heap(heap) => {
                for &entry in added {
                    heap.push(entry);
                    sift_up(heap, trace);
                }
            }
        }
    }

    /// The first entry that is still in the frontier.
    pub fn first(&mut self, trace: &Trace) -> Option<EntryId> {
        loop {
            let id = match self {
                Self::Queue(queue) => *queue.front()?,
                Self::Stack(stack) | Self::SortingStack(stack) => *stack.last()?,
                Self::Heap(heap) => heap.first()?.id,
            };
            if trace.entries.get(id).is_waiting() {
                return Some(id);
            }
            self.remove_first(trace);
        }
    }

    fn remove_first(&mut self, trace: &Trace) {
        match self {
            Self::Queue(queue) => {
                queue.pop_front();
            }
            Self::Stack(stack) | Self::SortingStack(stack) => {
                stack.pop();
            }
            Self::Heap(heap) => {
                heap.swap_remove(0);
                sift_down(heap, trace);
            }
        }
    }
}

/// Moves the heap's last item up to where it belongs.
fn sift_up(heap: &mut [KeyedEntry], trace: &Trace) {
    let mut child = heap.len() - 1;
    while child > 0 {
        let parent = (child - 1) / 2;
        if !ranks_before(heap[child], heap[parent], trace) {
            break;
        }
        heap.swap(child, parent);
        child = parent;
    }
}

/// Moves the heap's first item down to where it belongs.
fn sift_down(heap: &mut [KeyedEntry], trace: &Trace) {
    let mut parent = 0;
    while 2 * parent + 1 < heap.len() {
        let mut child = 2 * parent + 1;
        if child + 1 < heap.len() && ranks_before(heap[child + 1], heap[child], trace) {
            child += 1;
        }
        if !ranks_before(heap[child], heap[parent], trace) {
            break;
        }
        heap.swap(parent, child);
        parent = child;
    }
}

fn ranks_before(a: KeyedEntry, b: KeyedEntry, trace: &Trace) -> bool {
    a.key
        .cmp(&b.key)
        .then_with(|| trace.compare_ids(a.id, b.id))
        .is_lt()
}
