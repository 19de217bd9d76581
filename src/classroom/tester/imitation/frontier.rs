//! An imitation's frontier: a binary heap that sifts exactly as Python's or Java's does.
//!
//! The standard library's heap will not do. Its layout settles ties in another way, and a priority
//! cannot be changed inside it, which is one of the bugs to imitate.

use super::design::{Flaw, Imitation, LastResort, Priority, TieNumber};
use super::world::Spot;

/// What entries are compared by, field by field. The lowest is taken first.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct HeapKey {
    priority: f64,
    tie_number: f64,
    spot: Spot,
    age: i64,
}

impl HeapKey {
    /// The key of the entry with this number. Entries are numbered in the order of adding.
    pub fn new(imitation: &Imitation, number: usize, (x, y): Spot, g: f64, h: f64) -> Self {
        let age = number as i64;
        let (g_weight, h_weight) = match imitation.priority {
            Priority::Oldest => return Self::of_age(age),
            Priority::Newest => return Self::of_age(-age),
            Priority::Weighted { g, h } => (g, h),
        };
        let mut key = match imitation.tie.last {
            LastResort::Oldest => Self::of_age(age),
            LastResort::Newest => Self::of_age(-age),
            LastResort::ColumnThenRow => Self::of_spot((x, y), age),
            LastResort::RowThenColumn => Self::of_spot((y, x), age),
            LastResort::PythonHeap | LastResort::JavaHeap => Self::default(),
        };
        key.priority = g_weight * g + h_weight * h;
        key.tie_number = match imitation.tie.number {
            TieNumber::None => 0.0,
            TieNumber::G => g,
            TieNumber::H => h,
        };
        if let Flaw::LargestFirst { reverses_ties } = imitation.flaw {
            key.priority = -key.priority;
            if reverses_ties {
                key.tie_number = -key.tie_number;
                key.spot = (-key.spot.0, -key.spot.1);
                key.age = -key.age;
            }
        }
        key
    }

    fn of_age(age: i64) -> Self {
        Self::of_spot((0, 0), age)
    }

    fn of_spot(spot: Spot, age: i64) -> Self {
        Self {
            spot,
            age,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy)]
struct HeapItem {
    key: HeapKey,
    /// The number of the entry.
    entry: usize,
}

/// The numbers of the waiting entries.
pub struct StudentHeap {
    items: Vec<HeapItem>,
    sifts_as_java: bool,
}

impl StudentHeap {
    pub fn new(imitation: &Imitation) -> Self {
        Self {
            items: Vec::new(),
            sifts_as_java: imitation.tie.last == LastResort::JavaHeap,
        }
    }

    pub fn push(&mut self, entry: usize, key: HeapKey) {
        self.items.push(HeapItem { key, entry });
        self.sift_up(self.items.len() - 1, 0);
    }

    pub fn pop(&mut self) -> Option<usize> {
        if self.items.is_empty() {
            return None;
        }
        let top = self.items.swap_remove(0);
        self.sift_down(0);
        Some(top.entry)
    }

    /// Changes an entry's key and leaves the entry where it is, which may break the heap's order.
    pub fn overwrite_key(&mut self, entry: usize, key: HeapKey) {
        if let Some(item) = self.items.iter_mut().find(|item| item.entry == entry) {
            item.key = key;
        }
    }

    /// Restores the heap's order.
    pub fn heapify(&mut self) {
        for root in (0..self.items.len() / 2).rev() {
            self.sift_down(root);
        }
    }

    /// Whether both indexes hold an item, and the first has the lower key.
    fn is_lower(&self, index: usize, other: usize) -> bool {
        match (self.items.get(index), self.items.get(other)) {
            (Some(item), Some(other)) => item.key < other.key,
            _ => false,
        }
    }

    /// Raises an item while it is lower than its parent, but not above `root`.
    fn sift_up(&mut self, mut index: usize, root: usize) {
        while index > root {
            let parent = (index - 1) / 2;
            if !self.is_lower(index, parent) {
                return;
            }
            self.items.swap(index, parent);
            index = parent;
        }
    }

    fn sift_down(&mut self, root: usize) {
        if self.sifts_as_java {
            self.sift_down_as_java(root);
        } else {
            self.sift_down_as_python(root);
        }
    }

    /// Sinks the root until no child is lower. The left child wins a tie.
    fn sift_down_as_java(&mut self, root: usize) {
        let mut index = root;
        loop {
            let left = 2 * index + 1;
            let right = left + 1;
            let child = if self.is_lower(right, left) {
                right
            } else {
                left
            };
            if !self.is_lower(child, index) {
                return;
            }
            self.items.swap(index, child);
            index = child;
        }
    }

    /// Sinks the root all the way to a leaf, and then lets it rise. The right child wins a tie.
    fn sift_down_as_python(&mut self, root: usize) {
        let mut index = root;
        loop {
            let left = 2 * index + 1;
            let right = left + 1;
            if left >= self.items.len() {
                break;
            }
            let is_left = right == self.items.len() || self.is_lower(left, right);
            let child = if is_left { left } else { right };
            self.items.swap(index, child);
            index = child;
        }
        self.sift_up(index, root);
    }
}
