//! A reversible change to a list.

/// Items to take out of a list and items to put into it, applied in one pass.
#[derive(Clone, Debug)]
pub struct Splice<T> {
    /// Indices in the list before the change, ascending.
    pub remove: Vec<usize>,
    /// Each new item with its index in the list after the change, ascending.
    pub insert: Vec<(usize, T)>,
}

impl<T> Splice<T> {
    /// A splice that inserts nothing.
    pub const fn removing(remove: Vec<usize>) -> Self {
        Self {
            remove,
            insert: Vec::new(),
        }
    }

    /// Changes `list`, and returns the splice that changes it back.
    pub fn apply(self, list: &mut Vec<T>) -> Self {
        let inserted_indices = self.insert.iter().map(|&(index, _)| index).collect();

        let mut to_remove = self.remove.into_iter().peekable();
        let mut removed = Vec::new();
        let mut kept = Vec::new();
        for (index, item) in list.drain(..).enumerate() {
            if to_remove.next_if_eq(&index).is_some() {
                removed.push((index, item));
            } else {
                kept.push(item);
            }
        }

        let mut kept = kept.into_iter();
        for (index, item) in self.insert {
            list.extend(kept.by_ref().take(index - list.len()));
            list.push(item);
        }
        list.extend(kept);

        Self {
            remove: inserted_indices,
            insert: removed,
        }
    }
}
