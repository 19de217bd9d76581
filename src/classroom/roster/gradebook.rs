//! Fills in one column of a course site's export. Only that column's fields are replaced in the
//! text, so the site reads the rest as it wrote it.

use std::ops::Range;
use std::path::Path;

use super::columns::{ColumnRole, HeadedTable};
use super::directory::{Lookup, pair_up};
use super::student::Student;
use super::students::read_students;
use super::table::{Record, decode};
use super::words::words;
use crate::files::format::{self, ReadError};
use crate::present::export::trace::spreadsheet_text;
use crate::support::text::printable;

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";
const UTF_16_LE_MARK: &[u8] = b"\xff\xfe";
const UTF_16_BE_MARK: &[u8] = b"\xfe\xff";
/// What Moodle writes for no grade. In a new column it takes anything else for a grade.
const MOODLE_NO_GRADE: &str = "-";
const MOODLE_LAST_HEADING: &str = "Last downloaded from this course";

/// Why an export cannot be filled in.
pub enum GradebookError {
    Unusable(ReadError),
    /// The headings of the columns that the name fits.
    SeveralColumns(Vec<String>),
}

impl From<ReadError> for GradebookError {
    fn from(error: ReadError) -> Self {
        Self::Unusable(error)
    }
}

/// A student of the sheets, with their points from 0 to 1 if they have any.
pub struct Grade<'s> {
    pub student: &'s Student,
    pub points: Option<f64>,
}

/// An export with its column filled in, and the names of those whom the teacher should look at.
#[derive(Default)]
pub struct FilledGradebook {
    pub bytes: Vec<u8>,
    /// How many grades were written.
    pub filled: usize,
    /// Students of the sheets who have no row.
    pub absent: Vec<String>,
    /// Students whose row cannot be told from a namesake's.
    pub ambiguous: Vec<String>,
    /// How many of the absent and ambiguous students have points.
    pub unplaced: usize,
    /// Students who were found by an id, under another name.
    pub renamed: Vec<String>,
    /// Students who had another grade.
    pub replaced: Vec<String>,
    /// Rows that belong to no student of the sheets.
    pub without_sheet: Vec<String>,
}

/// A site's export, with the column that is to be filled in.
pub struct Gradebook {
    byte_order_mark: &'static [u8],
    text: String,
    table: HeadedTable,
    /// A student for each of the table's student rows.
    students: Vec<Student>,
    /// The index of the column, which is past the header's end if the column is new.
    column: usize,
    heading: String,
}

/// New text for a part of the export.
struct Replacement {
    span: Range<usize>,
    text: String,
}

impl Gradebook {
    /// Reads an export, and chooses the column whose heading holds the words of `column_name`.
    pub fn open(path: &Path, column_name: &str) -> Result<Self, GradebookError> {
        let bytes = format::read_file(path)?;
        let text = decode(&bytes)?;
        let table = HeadedTable::find(&text).ok_or_else(|| {
            ReadError::new(
                "no column is headed Name, Student or Last name; give the CSV that the course's site exports",
            )
        })?;
        let students = read_students(&table)?;
        let (column, heading) = match find_column(&table, column_name)? {
            Some(column) => (column, table.header.text(column).to_owned()),
            None => (table.roles.len(), column_name.trim().to_owned()),
        };
        let byte_order_mark = [UTF_8_MARK, UTF_16_LE_MARK, UTF_16_BE_MARK]
            .into_iter()
            .find(|mark| bytes.starts_with(mark));
        Ok(Self {
            byte_order_mark: byte_order_mark.unwrap_or_default(),
            text,
            table,
            students,
            column,
            heading,
        })
    }

    pub fn heading(&self) -> &str {
        &self.heading
    }

    pub const fn is_column_new(&self) -> bool {
        self.column == self.table.roles.len()
    }

    /// The column's full marks, if a row or Blackboard's heading gives them.
    pub fn points_possible(&self) -> Option<f64> {
        if let Some(row) = self.table.points_row() {
            return parse_number(row.text(self.column));
        }
        let (_, rest) = self.heading.split_once("[Total Pts: ")?;
        parse_number(rest.split([' ', ']']).next()?)
    }

    /// The export with each student's points, scaled to `out_of`, in the column.
    pub fn fill(&self, grades: &[Grade], out_of: f64) -> FilledGradebook {
        let class: Vec<Student> = grades.iter().map(|grade| grade.student.clone()).collect();
        let rows: Vec<&Record> = self.table.student_rows().collect();
        let mut result = FilledGradebook::default();
        let mut scores = vec![None; rows.len()];
        let mut has_sheet = vec![false; rows.len()];
        for (grade, lookup) in grades.iter().zip(pair_up(&class, &self.students)) {
            let name = grade.student.distinct_name(&class);
            let (Lookup::ById(row) | Lookup::ByName(row)) = lookup else {
                if let Lookup::Ambiguous(candidates) = lookup {
                    for row in candidates {
                        has_sheet[row] = true;
                    }
                    result.ambiguous.push(name);
                } else {
                    result.absent.push(name);
                }
                if grade.points.is_some() {
                    result.unplaced += 1;
                }
                continue;
            };
            has_sheet[row] = true;
            let Some(points) = grade.points else {
                continue;
            };
            let score = scale(points, out_of);
            scores[row] = Some(score);
            result.filled += 1;
            let listed = &self.students[row];
            if !listed.is_namesake(grade.student) {
                result.renamed.push(format!("{name} as {}", listed.name));
            }
            let old = rows[row].text(self.column);
            if !["", MOODLE_NO_GRADE].contains(&old) && parse_number(old) != Some(score) {
                result.replaced.push(format!("{name} (was {old})"));
            }
        }
        for (student, has_sheet) in self.students.iter().zip(has_sheet) {
            if !has_sheet {
                let name = student.distinct_name(&self.students);
                result.without_sheet.push(name);
            }
        }
        result.bytes = self.encode(&self.text_with(&scores, out_of));
        result
    }

    /// The text with `scores`, which has an item for each student row.
    fn text_with(&self, scores: &[Option<f64>], out_of: f64) -> String {
        let is_new = self.is_column_new();
        let is_new_in_moodle = is_new && self.is_from_moodle();
        // Moodle reads a decimal comma only in a column that it already has.
        let has_commas = self.has_decimal_commas() && !is_new_in_moodle;
        let decimal_mark = if has_commas { "," } else { "." };
        let number = |value: f64| value.to_string().replace('.', decimal_mark);
        let points_line = self.table.points_row().map(|row| row.line);
        let mut student_rows = self.table.student_rows().zip(scores).peekable();

        let mut replacements = Vec::new();
        if is_new {
            let heading = spreadsheet_text(&self.heading);
            replacements.push(self.set_field(&self.table.header, &heading));
        }
        for row in &self.table.rows {
            let student_row = student_rows.next_if(|(next, _)| next.line == row.line);
            let value = match student_row {
                Some((_, Some(score))) => number(*score),
                _ if !is_new => continue,
                Some((_, None)) if is_new_in_moodle => MOODLE_NO_GRADE.to_owned(),
                None if points_line == Some(row.line) => number(out_of),
                None if row.fields.len() == 1 => continue,
                _ if row.texts().eq(self.table.header.texts()) => spreadsheet_text(&self.heading),
                _ => String::new(),
            };
            replacements.push(self.set_field(row, &value));
        }

        let mut text = String::new();
        let mut copied = 0;
        for replacement in replacements {
            text += &self.text[copied..replacement.span.start];
            text += &replacement.text;
            copied = replacement.span.end;
        }
        text + &self.text[copied..]
    }

    /// Puts `value` in the column of `row`, quoted as the field was or as the whole row is.
    fn set_field(&self, row: &Record, value: &str) -> Replacement {
        let separator = self.table.separator;
        let field = row.fields.get(self.column);
        let is_quoted = match field {
            Some(field) => field.is_quoted,
            None => row.fields.iter().all(|field| field.is_quoted),
        };
        let text = if is_quoted || value.contains([separator, '"']) {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value.to_owned()
        };
        if let Some(field) = field {
            let span = field.span.clone();
            return Replacement { span, text };
        }
        let end = row.fields.last().map_or(0, |field| field.span.end);
        let missing_fields = self.column + 1 - row.fields.len();
        Replacement {
            span: end..end,
            text: separator.to_string().repeat(missing_fields) + &text,
        }
    }

    /// The fields that are not names or ids.
    fn grade_fields(&self) -> impl Iterator<Item = &str> {
        self.table.rows.iter().flat_map(|row| {
            row.texts()
                .zip(&self.table.roles)
                .filter(|(_, role)| **role == ColumnRole::Other)
                .map(|(text, _)| text)
        })
    }

    fn is_from_moodle(&self) -> bool {
        let mut headings = self.table.header.texts();
        self.table.points_row().is_none()
            && (headings.any(|heading| heading == MOODLE_LAST_HEADING)
                || self.grade_fields().any(|text| text == MOODLE_NO_GRADE))
    }

    /// Whether more numbers are written as `7,50` than as `7.50`.
    fn has_decimal_commas(&self) -> bool {
        let count = |mark: char| {
            let is_decimal = |text: &&str| {
                let fraction = text.split_once(mark).map_or("", |(_, fraction)| fraction);
                // Three digits may be thousands.
                ![0, 3].contains(&fraction.len()) && parse_number(text).is_some()
            };
            self.grade_fields().filter(is_decimal).count()
        };
        count(',') > count('.')
    }

    /// `text` in the encoding of the export.
    fn encode(&self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.to_vec();
        match self.byte_order_mark {
            UTF_16_LE_MARK => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            UTF_16_BE_MARK => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            _ => bytes.extend(text.as_bytes()),
        }
        bytes
    }
}

fn parse_number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

/// A score to two decimals, as the sites show it. Rounding never makes full marks.
fn scale(points: f64, out_of: f64) -> f64 {
    let mut hundredths = (points * out_of * 100.0).round();
    if points < 1.0 {
        hundredths = hundredths.min((out_of * 100.0).round() - 1.0).max(0.0);
    }
    hundredths / 100.0
}

/// The one column that is called `name`, or else the one whose heading holds its words.
fn find_column(table: &HeadedTable, name: &str) -> Result<Option<usize>, GradebookError> {
    let wanted = words(name);
    if wanted.is_empty() {
        let cause = "--column has no letter or digit; give words of the column's name";
        return Err(ReadError::new(cause).into());
    }
    let heading = |column: usize| table.header.text(column);
    let mut columns: Vec<usize> = (0..table.roles.len())
        .filter(|&column| holds_words(heading(column), &wanted))
        .collect();
    let is_exact = |column: &usize| heading(*column) == name.trim();
    if columns.iter().any(is_exact) {
        columns.retain(is_exact);
    }
    let is_read_only = |column| {
        let points = table.points_row();
        points.is_some_and(|row| row.text(column).contains("read only"))
    };
    let cause = match columns[..] {
        [] => return Ok(None),
        [column] if table.roles[column] != ColumnRole::Other || is_read_only(column) => format!(
            "the column '{}' takes no grades; give --column another name",
            heading(column)
        ),
        [column] => return Ok(Some(column)),
        _ if columns.iter().all(is_exact) => {
            format!("several columns are called '{name}'; rename all but one")
        }
        _ => {
            let headings = columns.iter().map(|&column| heading(column).to_owned());
            return Err(GradebookError::SeveralColumns(headings.collect()));
        }
    };
    Err(ReadError::new(printable(&cause).into_owned()).into())
}

/// Whether `wanted` is a run of whole words of `heading`. `HW 1` holds `HW1`, but `HW10`, `HW1b`
/// and `HW1.5` do not.
fn holds_words(heading: &str, wanted: &[String]) -> bool {
    let whole_words: Vec<Vec<String>> = heading
        .split(|c: char| !c.is_alphanumeric() && c != '.')
        .map(words)
        .filter(|parts| !parts.is_empty())
        .collect();
    (1..=wanted.len()).any(|length| {
        whole_words
            .windows(length)
            .any(|run| run.concat() == wanted)
    })
}
