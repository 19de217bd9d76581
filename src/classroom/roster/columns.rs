//! Finds a roster's header, says what each column holds, and knows the rows that are no student.

use std::cmp::Reverse;

use super::table::{Record, split_records};
use super::words::{key, words};

pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// How far down a header may be, under titles.
const MAX_HEADER_DEPTH: usize = 10;

// Headings and labels as `key` writes them, in English, German, French, Spanish, Italian,
// Portuguese and Dutch.
const NAME_HEADINGS: &str = "name names student students fullname studentname sortablename \
    vollstandigername nom nomcomplet nombre nombrecompleto nome nomecompleto naam volledigenaam";
const FIRST_NAME_HEADINGS: &str = "first firstname givenname forename vorname prenom voornaam";
const LAST_NAME_HEADINGS: &str = "last lastname surname familyname nachname familienname \
    nomdefamille apellido apellidos cognome sobrenome apelido achternaam";
const ID_HEADINGS: &str = "studentnumber studentno studentid userid netid sid";
/// A heading with one of these words is an id's.
const ID_WORDS: &str = "id identifier email mail login username matrikel matrikelnummer \
    anmeldename benutzername identification courriel correo matricola identificativo \
    identificacao gebruikersnaam mailadres";
/// `Group ID` and `Section ID` are not a student's own.
const SHARED_ID_WORDS: &str = "group section course gruppe kurs";
/// Labels of the row that gives each column's full marks.
const POINTS_LABELS: &str = "pointspossible points maxpoints punkte puntos punti pontos punten";
const OTHER_LABELS: &str = "date duedate datum fecha data mean median";
/// Labels of a row that may have a sum or a mean under the ids too.
const SUMMARY_LABELS: &str = "total average classaverage";

/// What a column says about a student.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnRole {
    Name,
    FirstName,
    LastName,
    Id,
    Sheet,
    /// Nothing that tells who the student is, such as a grade.
    Other,
}

impl ColumnRole {
    pub fn of_heading(heading: &str) -> Self {
        let words = words(heading);
        let key = words.concat();
        let has_word = |list| words.iter().any(|word| is_listed(word, list));
        // Sites write `Quiz: Login forms`, `Login forms (5512)` or `Login forms [Total Pts: 10]`.
        let is_assignment = heading.contains(": ")
            || heading.contains('[')
            || heading.ends_with(')') && looks_like_id(heading);
        if heading.contains('@') {
            Self::Other
        } else if is_listed(&key, NAME_HEADINGS) {
            Self::Name
        } else if is_listed(&key, FIRST_NAME_HEADINGS) {
            Self::FirstName
        } else if is_listed(&key, LAST_NAME_HEADINGS) {
            Self::LastName
        } else if key == "sheet" {
            Self::Sheet
        } else if is_listed(&key, ID_HEADINGS)
            || has_word(ID_WORDS) && !has_word(SHARED_ID_WORDS) && !is_assignment
        {
            Self::Id
        } else {
            Self::Other
        }
    }
}

/// Whether `word` is one of the words of `list`.
pub fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn looks_like_id(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit() || c == '@')
}

/// A table whose header names a column of names.
pub struct HeadedTable {
    pub separator: char,
    pub header: Record,
    pub roles: Vec<ColumnRole>,
    /// The records under the header, blank ones too.
    pub rows: Vec<Record>,
}

impl HeadedTable {
    /// Splits `text` by the separator that finds the most headings.
    pub fn find(text: &str) -> Option<Self> {
        let mut table = SEPARATORS
            .into_iter()
            .filter_map(|separator| Self::split(text, separator))
            .max_by_key(|table| count_known(&table.roles))?;
        table.find_ids_under_name_headings();
        Some(table)
    }

    fn split(text: &str, separator: char) -> Option<Self> {
        let mut records = split_records(text, separator);
        let (index, roles) = records
            .iter()
            .enumerate()
            .filter(|(_, record)| !record.is_blank())
            .take(MAX_HEADER_DEPTH)
            .map(|(index, record)| (index, heading_roles(record)))
            .filter(|(_, roles)| count_name_columns(roles) > 0)
            // A title such as `Students` may stand above the header.
            .min_by_key(|(_, roles)| Reverse(count_known(roles)))?;
        let rows = records.split_off(index + 1);
        Some(Self {
            separator,
            header: records.pop()?,
            roles,
            rows,
        })
    }

    /// In `Student,Name`, the first column may hold numbers or logins.
    fn find_ids_under_name_headings(&mut self) {
        for column in 0..self.roles.len() {
            if self.roles[column] != ColumnRole::Name || count_name_columns(&self.roles) < 2 {
                continue;
            }
            let values: Vec<&str> = self
                .student_rows()
                .map(|row| row.text(column))
                .filter(|value| !value.is_empty())
                .collect();
            let name_columns = self.roles.iter().filter(|&&role| role == ColumnRole::Name);
            let has_other_full_name =
                name_columns.count() > 1 || self.roles.contains(&ColumnRole::FirstName);
            let are_logins = key(self.header.text(column)) == "student"
                && has_other_full_name
                && values.iter().all(|value| !value.contains([' ', ',']));
            if are_logins || values.iter().all(|value| looks_like_id(value)) {
                self.roles[column] = ColumnRole::Id;
            }
        }
    }

    pub fn student_rows(&self) -> impl Iterator<Item = &Record> {
        self.rows.iter().filter(|row| self.is_student(row))
    }

    /// The row of each column's full marks, as Canvas and Google Classroom write it.
    pub fn points_row(&self) -> Option<&Record> {
        self.rows
            .iter()
            .find(|row| self.has_label(row, POINTS_LABELS))
    }

    fn is_student(&self, row: &Record) -> bool {
        let identity = self.identity_fields(row);
        let is_dummy = |field: &&str| {
            ["Student, Test", "Test Student"].contains(field) || field.ends_with("_previewuser")
        };
        !(row.is_blank()
            || identity.is_empty()
            || row.texts().eq(self.header.texts())
            || identity.contains(&"Points Possible")
            || identity.iter().any(is_dummy)
            || identity.starts_with(&["Student", "Test"])
            || self.has_label(row, POINTS_LABELS)
            || self.has_label(row, OTHER_LABELS)
            || self.is_summary(row))
    }

    fn is_summary(&self, row: &Record) -> bool {
        let mut fields = self.identity_fields(row);
        fields.retain(|field| field.contains(char::is_alphabetic));
        matches!(fields[..], [label] if self.roles.len() > 1 && is_listed(&key(label), SUMMARY_LABELS))
    }

    /// Whether all that the row has for names and ids is one of `labels`.
    fn has_label(&self, row: &Record, labels: &str) -> bool {
        match self.identity_fields(row)[..] {
            [label] => self.roles.len() > 1 && is_listed(&key(label), labels),
            _ => false,
        }
    }

    fn identity_fields<'r>(&self, row: &'r Record) -> Vec<&'r str> {
        row.texts()
            .zip(&self.roles)
            .filter(|(text, role)| **role != ColumnRole::Other && !text.is_empty())
            .map(|(text, _)| text)
            .collect()
    }
}

fn heading_roles(record: &Record) -> Vec<ColumnRole> {
    record.texts().map(ColumnRole::of_heading).collect()
}

fn count_known(roles: &[ColumnRole]) -> usize {
    let is_known = |role: &&ColumnRole| **role != ColumnRole::Other;
    roles.iter().filter(is_known).count()
}

fn count_name_columns(roles: &[ColumnRole]) -> usize {
    let is_name = |role: &&ColumnRole| matches!(role, ColumnRole::Name | ColumnRole::LastName);
    roles.iter().filter(is_name).count()
}
