//! A list of students, as a teacher types it or a course's site exports it.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::words::{key, words};
use crate::files::format::{self, ReadError};
use crate::present::export::trace::spreadsheet_text;
use crate::support::text::{excerpt, printable};

/// The file beside a set of sheets that says whose each is. It is a roster too.
pub const SEATING: &str = "students.csv";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    /// Numbers, logins and e-mail addresses.
    pub ids: Vec<String>,
    /// The number of the student's sheet.
    pub sheet: usize,
}

impl Student {
    pub fn is_namesake(&self, other: &Self) -> bool {
        let sorted = |name| BTreeSet::from_iter(words(name));
        sorted(&self.name) == sorted(&other.name)
    }

    /// The name, with the id if another of the `class` has the same.
    pub fn told_from(&self, class: &[Self]) -> String {
        match self.ids.first().filter(|_| {
            class
                .iter()
                .any(|other| other != self && other.name == self.name)
        }) {
            Some(id) => format!("{} ({id})", self.name),
            None => self.name.clone(),
        }
    }

    /// The name as part of a file's name: only letters, digits and hyphens, and short.
    pub fn slug(&self) -> String {
        let slug: String = words(&self.name).join("-").nfc().take(40).collect();
        slug.trim_end_matches('-').to_owned()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    First,
    Last,
    Id,
    Sheet,
}

impl Column {
    fn headed(heading: &str) -> Option<Self> {
        let words = words(heading);
        let is_id = |word: &String| {
            ["id", "identifier", "email", "mail", "login", "username"].contains(&&**word)
        };
        Some(match &*words.concat() {
            "name" | "names" | "student" | "students" | "fullname" | "studentname"
            | "sortablename" => Self::Name,
            "first" | "firstname" | "givenname" | "forename" => Self::First,
            "last" | "lastname" | "surname" | "familyname" => Self::Last,
            "sheet" => Self::Sheet,
            "studentnumber" | "studentno" | "studentid" | "userid" | "netid" | "sid" => Self::Id,
            // `Group ID` and `Section ID` are not a student's own.
            _ if words
                .iter()
                .any(|word| ["group", "section", "course"].contains(&&**word)) =>
            {
                return None;
            }
            _ => return words.iter().any(is_id).then_some(Self::Id),
        })
    }
}

/// The fields of a line that has some, with the line's number.
type Record = (u64, Vec<String>);

pub struct Roster {
    pub students: Vec<Student>,
    /// Whether a line named the columns. If none did, a title may have been taken for a student.
    pub has_header: bool,
}

impl Roster {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::read(&format::read_file(path)?).map_err(|error| error.in_file(path.display()))
    }

    fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = format::decode(bytes)
            .ok()
            .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER));
        let text = text.ok_or_else(|| {
            ReadError::new("this is not UTF-8 text; save the roster as CSV UTF-8")
        })?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let cuts = [b'\t', b';', b',', b'|'].map(|separator| records(&text, separator));
        // The separator is the one that finds the most headings, or else the first that parts anything.
        let headed = cuts
            .iter()
            .filter_map(|records| Some((header(records)?, records)));
        let students: Vec<Student>;
        let found = headed.max_by_key(|((_, columns), _)| columns.iter().flatten().count());
        if let Some(((at, columns), records)) = &found {
            let rows = records[at + 1..]
                .iter()
                .filter(|(_, row)| *row != records[*at].1 && is_somebody(row, columns));
            students = (1..)
                .zip(rows)
                .map(|(sheet, row)| student(row, columns, sheet))
                .collect::<Result<_, _>>()?;
        } else {
            let parted = cuts
                .iter()
                .find(|records| records.iter().any(|(_, row)| row.len() > 1));
            let rows = (1..).zip(without_heading(parted.unwrap_or(&cuts[0])));
            students = rows
                .map(|(sheet, row)| student(row, &by_shape(&row.1), sheet))
                .collect::<Result<_, _>>()?;
        }
        if students.is_empty() {
            return Err(ReadError::new(
                "the roster has no students; give a name a line, or a column headed Name",
            ));
        }
        Ok(Self {
            students,
            has_header: found.is_some(),
        })
    }

    /// Writes the file that [`SEATING`] names.
    pub fn write(students: &[Student], out: &mut dyn Write) -> io::Result<()> {
        let ids = students
            .iter()
            .map(|student| student.ids.len())
            .fold(1, usize::max);
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(
            ["sheet", "student"]
                .into_iter()
                .chain(std::iter::repeat_n("id", ids)),
        )?;
        for student in students {
            let own = student
                .ids
                .iter()
                .map(String::as_str)
                .chain(std::iter::repeat(""))
                .take(ids);
            writer.write_record(
                [&*student.sheet.to_string(), &student.name]
                    .into_iter()
                    .chain(own)
                    .map(spreadsheet_text),
            )?;
        }
        writer.flush()
    }
}

fn records(text: &str, separator: u8) -> Vec<Record> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // An apostrophe keeps a spreadsheet from running a formula, and is no part of the name.
    let plain = |field: &str| {
        let field = field
            .strip_prefix('\'')
            .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
            .unwrap_or(field);
        // A typed list may be numbered.
        let numbered = field
            .trim()
            .split_once([' ', '\t'])
            .filter(|(first, _)| is_list_mark(first));
        let field = numbered.map_or(field, |(_, name)| name).trim();
        let field = field
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(field);
        field.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let record = |record: csv::StringRecord| -> Record {
        (
            record.position().map_or(0, csv::Position::line),
            record.iter().map(plain).collect(),
        )
    };
    let is_filled = |(_, row): &Record| {
        row.iter().any(|field| !field.is_empty())
            && !["# ", "```"].iter().any(|sign| row[0].starts_with(sign))
    };
    reader
        .records()
        .flatten()
        .map(record)
        .filter(is_filled)
        .collect()
}

fn is_list_mark(word: &str) -> bool {
    word.strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u16>().is_ok())
        || ["-", "*", "•"].contains(&word)
}

/// The first of the top lines that has a heading for names, and what each of its columns holds.
fn header(records: &[Record]) -> Option<(usize, Vec<Option<Column>>)> {
    let columns = records
        .iter()
        .take(10)
        .map(|(_, row)| row.iter().map(|heading| Column::headed(heading)).collect());
    let has_names = |columns: &Vec<_>| {
        columns.contains(&Some(Column::Name)) || columns.contains(&Some(Column::Last))
    };
    // A title such as `Students` may stand above it.
    let headers = columns
        .enumerate()
        .filter(|(_, columns)| has_names(columns));
    headers.min_by_key(|(_, columns)| std::cmp::Reverse(columns.iter().flatten().count()))
}

/// A row with neither name nor id says something about the other columns, and Canvas adds two more that are nobody.
fn is_somebody(row: &[String], columns: &[Option<Column>]) -> bool {
    let is_extra =
        |field: &String| ["Points Possible", "Student, Test", "Test Student"].contains(&&**field);
    row.iter()
        .zip(columns)
        .any(|(field, column)| column.is_some() && !field.is_empty())
        && !row.iter().any(is_extra)
}

fn is_id(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit() || c == '@')
}

/// Where every other line has an id, a full first line with none is a header in words that are not known.
fn without_heading(records: &[Record]) -> &[Record] {
    let has_id = |(_, row): &Record| row.iter().any(|field| is_id(field));
    let is_full =
        |(_, row): &Record, width| row.iter().filter(|field| !field.is_empty()).count() == width;
    match records {
        [first, rest @ ..]
            if rest.len() > 1
                && !has_id(first)
                && rest.iter().all(has_id)
                && is_full(first, rest[0].1.len().max(2)) =>
        {
            rest
        }
        all => all,
    }
}

/// With no header, a field is an id if it has a digit or an @, and otherwise part of the name.
fn by_shape(row: &[String]) -> Vec<Option<Column>> {
    let has_name = row.iter().any(|field| !field.is_empty() && !is_id(field));
    let column = |(at, field): (usize, &String)| {
        Some(if is_id(field) && (has_name || at > 0) {
            Column::Id
        } else {
            Column::Last
        })
    };
    row.iter().enumerate().map(column).collect()
}

fn student(
    (line, row): &Record,
    columns: &[Option<Column>],
    next_sheet: usize,
) -> Result<Student, ReadError> {
    let refusal = |cause: String| ReadError::new(format!("line {line} {cause}"));
    let under = |wanted| {
        let fields = row
            .iter()
            .zip(columns)
            .filter(move |(field, column)| **column == Some(wanted) && !field.is_empty());
        fields.map(|(field, _)| field.as_str())
    };
    let name = match under(Column::Name).next() {
        // A lone column needs no quotes round `Lovelace, Ada`.
        Some(_) if columns.len() == 1 => row.join(", ").trim_end_matches([',', ' ']).to_owned(),
        _ if row
            .iter()
            .skip(columns.len())
            .any(|field| !field.is_empty()) =>
        {
            return Err(refusal(
                "has more fields than the header; put quotes round a name with a comma".into(),
            ));
        }
        // Beside `Surname`, `Name` is the first name.
        Some(name) if under(Column::Last).all(|last| key(name).contains(&key(last))) => {
            name.to_owned()
        }
        name => {
            let first = under(Column::First).next().or(name).unwrap_or_default();
            let last = under(Column::Last).filter(|&last| last != first || name.is_none());
            format!("{first} {}", last.collect::<Vec<_>>().join(", "))
                .trim()
                .to_owned()
        }
    };
    if name.is_empty() {
        return Err(refusal("has no name; give it one, or remove it".into()));
    }
    let sheet = under(Column::Sheet)
        .next()
        .map_or(Ok(next_sheet), |sheet| {
            sheet.parse().map_err(|_| {
                refusal(format!(
                    "has '{}' for a sheet; give its number",
                    excerpt(sheet, 20)
                ))
            })
        })?;
    Ok(Student {
        name: printable(&name).into_owned(),
        ids: under(Column::Id).map(Into::into).collect(),
        sheet,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: impl AsRef<[u8]>) -> String {
        let one = |student: &Student| {
            [std::slice::from_ref(&student.name), &student.ids]
                .concat()
                .join("/")
        };
        Roster::read(text.as_ref()).map_or_else(
            |error| error.to_string(),
            |roster| {
                roster
                    .students
                    .iter()
                    .map(one)
                    .collect::<Vec<_>>()
                    .join("; ")
            },
        )
    }

    #[test]
    fn a_roster_is_read_as_it_is_typed_or_exported() {
        for (text, students) in [
            ("Ada Lovelace\r\n\r\nBo  Li\r\n", "Ada Lovelace; Bo Li"),
            ("Lovelace, Ada\nLi, Bo", "Lovelace, Ada; Li, Bo"),
            ("Name\nLovelace, Ada\nLi, Bo", "Lovelace, Ada; Li, Bo"),
            ("17,Ada Lovelace,ada@x.edu", "Ada Lovelace/17/ada@x.edu"),
            (
                "\u{feff}Students\nNAME;Group ID;ID\nLi, Bo;4;17\n;;\n",
                "Li, Bo/17",
            ),
            (
                "First name\tSurname\tEmail address\nBo\tLi\tbo@x.edu",
                "Bo Li/bo@x.edu",
            ),
            ("1. Ada Lovelace\n2) Bo Li\n- Cy", "Ada Lovelace; Bo Li; Cy"),
            (
                "Nachname;Vorname;Matrikel\nLi;Bo;17\nFox;Flo;18",
                "Li, Bo/17; Fox, Flo/18",
            ),
            ("Ada,\nBo,17\nCy,18", "Ada; Bo/17; Cy/18"),
            (
                "```\nHW,ID,Student\nhidden,,\n10,,Points Possible\n,17,Bo\n```",
                "Bo/17",
            ),
            ("Name,Surname\nBo,Li", "Bo Li"),
            (
                "Student,ID,SIS Login ID,Section\n,,,Manual Posting\n    Points Possible,,,\n\"Li, Bo\",17,bli,A\n\"Student, Test\",9,x,A",
                "Li, Bo/17/bli",
            ),
        ] {
            assert_eq!(read(text), students, "{text}");
        }
    }

    #[test]
    fn a_doubtful_roster_is_refused_with_the_cause() {
        assert!(read("name,id\nLi, Bo,17").starts_with("line 2 has more fields"));
        assert!(read("name,id\nBo,1\n,17").starts_with("line 3 has no name"));
        assert!(read(b"Zo\xeb").contains("CSV UTF-8"));
        assert!(read("name,id\n").contains("no students"));
    }

    #[test]
    fn the_seating_reads_back_and_has_no_formulas() {
        let student = |name: &str, ids: &[&str], sheet| Student {
            name: name.into(),
            ids: ids.iter().map(|&id| id.into()).collect(),
            sheet,
        };
        let students = [
            student("=1+1", &[], 4),
            student("Li, \"Bo\"; Jr", &["17", "@bo"], 2),
        ];
        let mut bytes = Vec::new();
        Roster::write(&students, &mut bytes).unwrap();
        assert_eq!(Roster::read(&bytes).unwrap().students, students);
        assert!(String::from_utf8(bytes).unwrap().contains("4,'=1+1,,"));
    }
}
