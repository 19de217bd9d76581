//! Where a sample's cells and its size stand in its text, and that text with other cells in their place.

use std::borrow::Cow;
use std::ops::Range;

use super::row_ending::{RowEnding, without_comments};
use crate::files::format::input::{Line, Span, filled_lines};
use crate::files::format::maze::rows::{self, Placement};
use crate::files::format::table::cut::Cut;
use crate::files::format::table::sheet::Sheet;
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::Grid;

/// Which side a number in a header gives.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dimension {
    Width,
    Height,
}

pub struct SampleText {
    pub text: String,
    pub cut: Cut,
    /// The width and the height.
    pub size: (usize, usize),
    place: Placement,
    header: Vec<(Range<usize>, Dimension)>,
    /// Whether nothing shows which side each number of the header is.
    is_header_unclear: bool,
}

impl SampleText {
    pub fn of(
        text: String,
        format: Format,
        grid: &Grid,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let (width, height) = (grid.width() as usize, grid.height() as usize);
        let part = options
            .lines
            .map_or(Ok((&*text).into()), |lines| lines.cut_from(&text))?;
        // Reading put empty lines in place of those that it left out.
        let left_out = options
            .lines
            .map_or(0, |_| part.len() - part.trim_start_matches('\n').len());
        let starts = || {
            let breaks = text
                .match_indices(['\r', '\n'])
                .filter(|&(at, _)| !text[at..].starts_with("\r\n"));
            [0].into_iter().chain(breaks.map(|(at, _)| at + 1))
        };
        let shift = starts().nth(left_out).unwrap_or(0) - left_out;
        let shifted = |range: Range<usize>| range.start + shift..range.end + shift;
        let (cut, mut place, header) = match format {
            Format::MovingAi => moving_ai(&part, height),
            _ => {
                let rows = rows::read_with_rows(&part, options)?.1;
                let header = header(&part, &rows.place, (width, height));
                (rows.cut, rows.place, header)
            }
        };
        let (mut line_starts, mut passed) = (starts(), 0);
        for (number, row) in &mut place.rows {
            *row = shifted(row.clone());
            // An empty line that was read as floor has no place yet.
            if row.start == row.end && !place.is_embedded {
                let at = line_starts.nth(*number - 1 - passed).unwrap_or(text.len());
                (*row, passed) = (at..at, *number);
            }
        }
        drop((line_starts, part));
        if place.rows.len() != height {
            return Err(ReadError::new(
                "its rows are not laid out in a way that can be followed",
            ));
        }
        place.index_row = place.index_row.map(shifted);
        let header = header
            .into_iter()
            .map(|(range, side)| (shifted(range), side))
            .collect();
        let is_header_unclear = width == height && place.header.is_some();
        Ok(Self {
            text,
            cut,
            size: (width, height),
            place,
            header,
            is_header_unclear,
        })
    }

    fn span(&self, range: &Range<usize>) -> Span<'_> {
        Span {
            at: range.start,
            text: &self.text[range.clone()],
        }
    }

    fn row(&self, y: usize) -> Span<'_> {
        self.span(&self.place.rows[y].1)
    }

    /// The cells that row `y` spells out. A short row has fewer than the maze.
    pub fn cells(&self, y: usize) -> Vec<Span<'_>> {
        self.cut
            .cells(self.row(y))
            .skip(self.place.skipped)
            .take(self.size.0)
            .collect()
    }

    /// A cell with its quotes, which go wherever its symbol goes.
    pub fn spelling(&self, cell: Span) -> Span<'_> {
        let is_in = |quote| {
            self.text[..cell.at].ends_with(quote) && self.text[cell.end()..].starts_with(quote)
        };
        let quotes = usize::from(self.is_separated() && (is_in('"') || is_in('\'')));
        self.span(&(cell.at - quotes..cell.end() + quotes))
    }

    /// Whether a cell may have several characters.
    pub fn is_separated(&self) -> bool {
        matches!(self.cut, Cut::Delimited(_) | Cut::Words)
    }

    pub fn sheet(&self) -> Result<Sheet, ReadError> {
        let mut sheet = Sheet::new(self.size.0, self.size.1)?;
        for y in 0..self.size.1 {
            self.cells(y)
                .into_iter()
                .try_for_each(|cell| sheet.push(cell))?;
            sheet.pad_row(y, self.row(y).end());
        }
        Ok(sheet)
    }

    /// What may be amiss in the text round a maze of this size.
    pub fn doubt(&self, size: (usize, usize)) -> Option<&'static str> {
        let above = self
            .place
            .index_row
            .iter()
            .chain(self.header.iter().map(|(range, _)| range));
        let top = above
            .map(|range| range.start)
            .fold(self.row(0).at, usize::min);
        let outside = [
            &self.text[..top],
            &self.text[self.row(self.size.1 - 1).end()..],
        ];
        let mut numbers = outside
            .into_iter()
            .flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        let is_outdated = |number: usize| {
            [(self.size.0, size.0), (self.size.1, size.1)]
                .iter()
                .any(|&(old, new)| number == old && old != new)
        };
        if self.is_header_unclear && size.0 != size.1 {
            Some("has the header of a square, so the width goes first")
        } else {
            numbers
                .any(|number| number.parse().is_ok_and(is_outdated))
                .then_some("may still give the old size in the text round the maze")
        }
    }

    /// The text with `size.1` rows of the cells that `spell` gives, from each row's number and old cells.
    pub fn with_rows<'a>(
        &'a self,
        size: (usize, usize),
        spell: impl Fn(usize, &[Span<'a>]) -> Vec<&'a str>,
    ) -> Result<String, ReadError> {
        let last = self.size.1 - 1;
        let gap = self.gap();
        let endings = self.endings_for(size.1)?;
        let mut out = self.head(size, &gap);
        for (y, row_ending) in endings.iter().enumerate() {
            let (row, old) = (self.row(y.min(last)), self.cells(y.min(last)));
            let mut prefix = self.around(row, &old).0.to_owned();
            if let Some(index) = self
                .cut
                .cells(row)
                .next()
                .filter(|_| self.place.has_index_column && y > last)
            {
                let number = index.text.parse().unwrap_or(last) + y - last;
                prefix = prefix.replacen(index.text, &number.to_string(), 1);
            }
            out += &prefix;
            self.join(
                &mut out,
                &spell(y, if y <= last { &old } else { &[] }),
                &old,
                &gap,
            );
            // The last row may end unlike the others, as it needs no comma.
            let ending = if y + 1 == size.1 {
                last
            } else {
                y.min(last.saturating_sub(1))
            };
            out += self
                .around(
                    self.row(ending),
                    &if ending == y { old } else { self.cells(ending) },
                )
                .1;
            out += row_ending;
        }
        Ok(out)
    }

    /// The text from the end of row `y` to the next row, or to the end of the file.
    fn text_after(&self, y: usize) -> &str {
        let next_row = self.place.rows.get(y + 1);
        let end = next_row.map_or(self.text.len(), |(_, range)| range.start);
        &self.text[self.row(y).end()..end]
    }

    fn ending(&self, y: usize) -> RowEnding<'_> {
        if self.place.is_embedded {
            RowEnding::in_program(self.text_after(y))
        } else {
            RowEnding::plain(self.text_after(y))
        }
    }

    /// What parts row `y` from the next, without comments.
    fn code_after(&self, y: usize) -> Cow<'_, str> {
        if self.place.is_embedded {
            without_comments(self.text_after(y)).into()
        } else {
            self.text_after(y).into()
        }
    }

    /// What parts the rows that the sample does not have: the least that parts any two of its own.
    fn row_separator(&self) -> Cow<'_, str> {
        let line_end = ["\r\n", "\r"]
            .into_iter()
            .find(|end| self.text.contains(end))
            .unwrap_or("\n");
        (0..self.size.1 - 1)
            .map(|y| self.code_after(y))
            .min_by_key(|code| code.len())
            .unwrap_or(line_end.into())
    }

    /// Whether a comment after the last row is about that row. It is about the whole table if the
    /// rows share a line.
    fn has_a_line_for_each_row(&self) -> bool {
        self.row_separator().contains(['\r', '\n'])
    }

    /// The text to follow each of `height` rows. Each comment stays on its row, while what closes
    /// the table moves to the new last row.
    fn endings_for(&self, height: usize) -> Result<Vec<Cow<'_, str>>, ReadError> {
        let old_height = self.size.1;
        let unchanged = if height == old_height {
            height
        } else {
            height.min(old_height) - 1
        };
        let mut endings: Vec<_> = (0..unchanged).map(|y| self.text_after(y).into()).collect();
        if height == old_height {
            return Ok(endings);
        }
        let separator = self.row_separator();
        self.check_rows_are_alike(height, &separator)?;
        let table_end = self.ending(old_height - 1);
        let (last_row_comment, table_comment) = if self.has_a_line_for_each_row() {
            (&*table_end.comment, "")
        } else {
            ("", &*table_end.comment)
        };
        let mut final_row_comment = String::new();
        if height > old_height {
            let line_break = separator.find(['\r', '\n']).unwrap_or(separator.len());
            let (closing, below) = separator.split_at(line_break);
            endings.push(format!("{closing}{last_row_comment}{below}").into());
            endings.resize(height - 1, separator);
        } else {
            final_row_comment = self.ending(height - 1).comment;
        }
        let RowEnding { closing, below, .. } = &table_end;
        endings.push(format!("{closing}{final_row_comment}{table_comment}{below}").into());
        Ok(endings)
    }

    /// Fails if some row has code of its own, such as `grid[2] =`, which could neither be left out
    /// nor made up for a new row.
    fn check_rows_are_alike(&self, height: usize, separator: &str) -> Result<(), ReadError> {
        let is_growing = height > self.size.1;
        let has_own_text = |&y: &usize| {
            let code = self.code_after(y);
            let has_own_code =
                code.contains(char::is_alphanumeric) && code.trim() != separator.trim();
            has_own_code || !is_growing && code.contains(['#', '/'])
        };
        let first = if is_growing { 0 } else { height - 1 };
        let Some(y) = (first..self.size.1 - 1).find(has_own_text) else {
            return Ok(());
        };
        let line = self.place.rows[y].0;
        let cause = if is_growing {
            "differs from row to row, so no row can be added"
        } else {
            "would go with the rows below it"
        };
        Err(ReadError::new(format!(
            "the text after the row in line {line} {cause}"
        )))
    }

    /// The line of the first row with a comment after it that a maze of this height has no row for.
    pub fn first_lost_comment(&self, height: usize) -> Option<usize> {
        if !self.place.is_embedded || height >= self.size.1 {
            return None;
        }
        let last = self.size.1 - 1;
        let loses_comment = |&y: &usize| {
            let ending = self.ending(y);
            if y == last {
                return !ending.comment.is_empty() && self.has_a_line_for_each_row();
            }
            // A comment on a line of its own belongs to the row below it.
            let has_comment_below = without_comments(ending.below) != ending.below;
            has_comment_below || y >= height && !ending.comment.is_empty()
        };
        let y = (height - 1..=last).find(loses_comment)?;
        Some(self.place.rows[y].0)
    }

    /// What is above the rows, with the new size and the numbers of the new columns.
    fn head(&self, (width, height): (usize, usize), gap: &str) -> String {
        let mut head = self.text[..self.row(0).at].to_owned();
        if let Some(range) = self
            .place
            .index_row
            .as_ref()
            .filter(|_| width != self.size.0)
        {
            let row = self.span(range);
            let old: Vec<Span> = self
                .cut
                .cells(row)
                .filter(|cell| !cell.is_blank())
                .collect();
            let spelt = |x: usize| {
                let first = old[0].text;
                self.spelling(old[0])
                    .text
                    .replace(first, &(first.parse().unwrap_or(0) + x).to_string())
            };
            let (numbers, (prefix, suffix)): (Vec<String>, _) =
                ((0..width).map(spelt).collect(), self.around(row, &old));
            let mut new = prefix.to_owned();
            self.join(&mut new, &numbers, &old, gap);
            head.replace_range(range.clone(), &(new + suffix));
        }
        for (range, side) in self
            .header
            .iter()
            .rev()
            .filter(|_| (width, height) != self.size)
        {
            let number = match side {
                _ if self.is_header_unclear && self.header.len() == 1 && width != height => {
                    format!("{width} {height}")
                }
                Dimension::Width => width.to_string(),
                Dimension::Height => height.to_string(),
            };
            head.replace_range(range.clone(), &number);
        }
        head
    }

    /// What a row has before its cells, and after them.
    fn around<'a>(&'a self, row: Span<'a>, cells: &[Span]) -> (&'a str, &'a str) {
        let Some((&first, &last)) = cells.first().zip(cells.last()) else {
            return (row.text, "");
        };
        let (start, end) = (
            self.spelling(first).at.max(row.at),
            self.spelling(last).end().min(row.end()),
        );
        (&self.text[row.at..start], &self.text[end..row.end()])
    }

    fn gap_between(&self, pair: &[Span]) -> Option<&str> {
        self.text
            .get(self.spelling(pair[0]).end()..self.spelling(pair[1]).at)
    }

    /// What parts cells that the sample does not have.
    fn gap(&self) -> String {
        let seen = self
            .cells(0)
            .last_chunk::<2>()
            .and_then(|pair| self.gap_between(pair));
        match (seen, self.cut) {
            (Some(gap), _) => gap.to_owned(),
            (_, Cut::Delimited(delimiter)) => delimiter.into(),
            (_, Cut::Words | Cut::Spaced { .. }) => " ".into(),
            (_, Cut::Packed | Cut::Drawn) => String::new(),
        }
    }

    fn join(&self, out: &mut String, cells: &[impl AsRef<str>], old: &[Span], gap: &str) {
        let gaps = old
            .windows(2)
            .map(|pair| self.gap_between(pair).unwrap_or(gap));
        for (gap, cell) in [""]
            .into_iter()
            .chain(gaps)
            .chain(std::iter::repeat(gap))
            .zip(cells)
        {
            out.extend([gap, cell.as_ref()]);
        }
    }
}

/// The runs of digits in a piece of text.
fn numbers(span: Span<'_>) -> impl Iterator<Item = Range<usize>> {
    let runs = span
        .text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty());
    runs.map(move |run| span.part(run))
        .map(|run| run.at..run.end())
}

fn header(
    text: &str,
    place: &Placement,
    (width, height): (usize, usize),
) -> Vec<(Range<usize>, Dimension)> {
    let Some(header) = &place.header else {
        return Vec::new();
    };
    let is_height_first = width != height && header.numbers[0] == height as u64;
    let sides = if is_height_first {
        [Dimension::Height, Dimension::Width]
    } else {
        [Dimension::Width, Dimension::Height]
    };
    numbers(Span {
        at: header.at,
        text: &text[header.at..],
    })
    .take(header.numbers.len())
    .zip(sides)
    .collect()
}

fn moving_ai(text: &str, height: usize) -> (Cut, Placement, Vec<(Range<usize>, Dimension)>) {
    let (mut lines, mut header) = (filled_lines(text).map(Span::trim), Vec::new());
    for line in lines
        .by_ref()
        .take_while(|line| !line.text.eq_ignore_ascii_case("map"))
    {
        let side = [
            (['w', 'W'], Dimension::Width),
            (['h', 'H'], Dimension::Height),
        ]
        .into_iter()
        .find(|(key, _)| line.text.starts_with(*key));
        header.extend(numbers(line).next().zip(side.map(|(_, side)| side)));
    }
    (
        Cut::Drawn,
        Placement::of(lines.take(height).map(|span| Line { number: 0, span })),
        header,
    )
}
