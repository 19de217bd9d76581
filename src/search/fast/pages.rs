//! A value for each cell of a grid, in memory only where a search has been.

/// Each page holds `SIZE` cells with consecutive indices.
pub struct Pages<T, const SIZE: usize> {
    /// For each stretch of `SIZE` cells, 1 + its place in `pages`, or 0. It spans only the part of the grid in use,
    /// as clearing one for all of a large grid takes longer than a short search.
    table: Vec<u32>,
    /// The stretch with which the table begins.
    first_stretch: usize,
    pages: Vec<Page<T, SIZE>>,
}

pub struct Page<T, const SIZE: usize> {
    /// The index of its first cell.
    pub first: usize,
    pub values: [T; SIZE],
}

impl<T: Copy, const SIZE: usize> Pages<T, SIZE> {
    pub const fn new() -> Self {
        Self {
            table: Vec::new(),
            first_stretch: 0,
            pages: Vec::new(),
        }
    }

    pub fn in_use(&self) -> &[Page<T, SIZE>] {
        &self.pages
    }

    #[inline(always)]
    fn place(&self, cell: usize) -> Option<usize> {
        (*self
            .table
            .get((cell / SIZE).wrapping_sub(self.first_stretch))? as usize)
            .checked_sub(1)
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> Option<&T> {
        self.pages
            .get(self.place(cell)?)
            .map(|page| &page.values[cell % SIZE])
    }

    /// `fresh` makes a page that is missing, given its first cell.
    #[inline(always)]
    pub fn get_or_add(&mut self, cell: usize, fresh: impl FnOnce(usize) -> [T; SIZE]) -> &mut T {
        let place = self
            .place(cell)
            .unwrap_or_else(|| self.add(cell - cell % SIZE, fresh));
        &mut self.pages[place].values[cell % SIZE]
    }

    #[cold]
    fn add(&mut self, first: usize, fresh: impl FnOnce(usize) -> [T; SIZE]) -> usize {
        self.span(first / SIZE);
        self.pages.push(Page {
            first,
            values: fresh(first),
        });
        self.table[first / SIZE - self.first_stretch] = self.pages.len() as u32;
        self.pages.len() - 1
    }

    /// Makes the table reach `stretch`. It doubles when it grows at the front, as that moves it.
    fn span(&mut self, stretch: usize) {
        if self.table.is_empty() {
            self.first_stretch = stretch;
        } else if stretch < self.first_stretch {
            let first = stretch.saturating_sub(self.table.len());
            self.table
                .splice(..0, std::iter::repeat_n(0, self.first_stretch - first));
            self.first_stretch = first;
        }
        self.table
            .resize(self.table.len().max(stretch - self.first_stretch + 1), 0);
    }

    /// Forgets each page that has no cell for which `is_needed` holds.
    pub fn retain(&mut self, is_needed: impl Fn(usize) -> bool) {
        self.pages
            .iter()
            .for_each(|page| self.table[page.first / SIZE - self.first_stretch] = 0);
        self.pages
            .retain(|page| (page.first..page.first + SIZE).any(&is_needed));
        (1..)
            .zip(&self.pages)
            .for_each(|(place, page)| self.table[page.first / SIZE - self.first_stretch] = place);
    }
}
