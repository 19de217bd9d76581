//! A sparse array with a page table, which takes memory only where a search has been.

/// A page table's entry for a page that is not in memory.
const ABSENT: u32 = 0;

/// A value for each cell of a grid. Page number `n` holds the `SIZE` cells from `n * SIZE` on.
pub struct Pages<T, const SIZE: usize> {
    /// For each page number from `table_start` on, 1 + the page's index in `pages`, or [`ABSENT`].
    /// The table covers only the part of the grid in use, because clearing a table for all of a
    /// large grid takes longer than a short search.
    table: Vec<u32>,
    /// The page number of `table[0]`.
    table_start: usize,
    pages: Vec<CellPage<T, SIZE>>,
}

/// The values of `SIZE` cells with consecutive indices.
pub struct CellPage<T, const SIZE: usize> {
    pub first_cell: usize,
    pub values: [T; SIZE],
}

impl<T: Copy, const SIZE: usize> Pages<T, SIZE> {
    pub const fn new() -> Self {
        Self {
            table: Vec::new(),
            table_start: 0,
            pages: Vec::new(),
        }
    }

    /// The pages that are in memory.
    pub fn in_use(&self) -> &[CellPage<T, SIZE>] {
        &self.pages
    }

    /// The index in `pages` of the page that holds `cell`.
    #[inline(always)]
    fn page_index(&self, cell: usize) -> Option<usize> {
        // A page before the table wraps around to a huge index, so one check covers both ends.
        let table_index = (cell / SIZE).wrapping_sub(self.table_start);
        let entry = *self.table.get(table_index)?;
        (entry as usize).checked_sub(1)
    }

    /// The value of `cell`, if its page is in memory.
    #[inline(always)]
    pub fn get(&self, cell: usize) -> Option<&T> {
        let page = self.pages.get(self.page_index(cell)?)?;
        Some(&page.values[cell % SIZE])
    }

    /// The value of `cell`. If its page is missing, `new_page` makes it from its first cell.
    #[inline(always)]
    pub fn get_or_add(&mut self, cell: usize, new_page: impl FnOnce(usize) -> [T; SIZE]) -> &mut T {
        let index = self
            .page_index(cell)
            .unwrap_or_else(|| self.add(cell - cell % SIZE, new_page));
        &mut self.pages[index].values[cell % SIZE]
    }

    /// Adds a page, and returns its index in `pages`.
    #[cold]
    fn add(&mut self, first_cell: usize, new_page: impl FnOnce(usize) -> [T; SIZE]) -> usize {
        let page_number = first_cell / SIZE;
        self.extend_table_to(page_number);
        self.pages.push(CellPage {
            first_cell,
            values: new_page(first_cell),
        });
        self.table[page_number - self.table_start] = self.pages.len() as u32;
        self.pages.len() - 1
    }

    fn extend_table_to(&mut self, page_number: usize) {
        if self.table.is_empty() {
            self.table_start = page_number;
        } else if page_number < self.table_start {
            // Growing at the front moves the whole table, so it doubles to make that rare.
            let new_start = page_number.saturating_sub(self.table.len());
            let new_entries = std::iter::repeat_n(ABSENT, self.table_start - new_start);
            self.table.splice(..0, new_entries);
            self.table_start = new_start;
        }
        let needed_length = page_number - self.table_start + 1;
        if self.table.len() < needed_length {
            self.table.resize(needed_length, ABSENT);
        }
    }

    /// Frees each page that has no cell for which `is_needed` holds.
    pub fn retain(&mut self, is_needed: impl Fn(usize) -> bool) {
        for page in &self.pages {
            self.table[page.first_cell / SIZE - self.table_start] = ABSENT;
        }
        self.pages
            .retain(|page| (page.first_cell..page.first_cell + SIZE).any(&is_needed));
        for (entry, page) in (1..).zip(&self.pages) {
            self.table[page.first_cell / SIZE - self.table_start] = entry;
        }
    }
}
