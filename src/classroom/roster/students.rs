//! Reads a list of students, as a teacher types it or a course's site exports it.

use std::io::{self, Write};
use std::path::Path;

use super::columns::{ColumnRole, HeadedTable, SEPARATORS, looks_like_id};
use super::student::Student;
use super::table::{Record, decode, split_records};
use super::words::words;
use crate::files::format::{self, ReadError};
use crate::present::export::trace::spreadsheet_text;
use crate::support::text::{excerpt, printable};

/// The file beside a set of sheets that says whose each is. It is a roster too.
pub const SEATING: &str = "students.csv";
/// With no header, more fields than a surname and a first name beside an id may be anything.
const MAX_NAME_FIELDS: usize = 2;

/// The students of a class, in the order of their file.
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
        let text = decode(bytes)?;
        let table = HeadedTable::find(&text);
        let mut students = match &table {
            Some(table) => read_students(table)?,
            None => read_without_header(&text)?,
        };
        if students.is_empty() {
            return Err(ReadError::new(
                "the roster has no students; give a name a line, or a column headed Name",
            ));
        }
        drop_unused_ids(&mut students);
        Ok(Self {
            students,
            has_header: table.is_some(),
        })
    }

    /// Writes the file that [`SEATING`] names.
    pub fn write(students: &[Student], out: &mut dyn Write) -> io::Result<()> {
        let id_columns = students
            .iter()
            .map(|student| student.ids.len())
            .fold(1, usize::max);
        let mut header = vec!["sheet", "student"];
        header.extend(std::iter::repeat_n("id", id_columns));
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(&header)?;
        for student in students {
            let mut fields = vec![student.sheet.to_string(), student.name.clone()];
            fields.extend_from_slice(&student.ids);
            fields.resize(header.len(), String::new());
            writer.write_record(fields.iter().map(|field| spreadsheet_text(field)))?;
        }
        writer.flush()
    }
}

/// A student for each of the table's student rows.
pub(super) fn read_students(table: &HeadedTable) -> Result<Vec<Student>, ReadError> {
    check_quotes(&table.rows)?;
    (1..)
        .zip(table.student_rows())
        .map(|(sheet, row)| read_student(row, &table.roles, sheet))
        .collect()
}

fn check_quotes(records: &[Record]) -> Result<(), ReadError> {
    match records.iter().find(|record| record.has_open_quote) {
        Some(record) => Err(line_error(record, "opens a quote and never closes it")),
        None => Ok(()),
    }
}

fn line_error(record: &Record, cause: &str) -> ReadError {
    ReadError::new(format!("line {} {cause}", record.line))
}

/// Removes the columns of ids that nobody has, and each student's trailing blanks.
fn drop_unused_ids(students: &mut [Student]) {
    let columns = students.iter().map(|student| student.ids.len()).max();
    for column in (0..columns.unwrap_or(0)).rev() {
        let is_unused = students
            .iter()
            .all(|student| student.ids.get(column).is_none_or(String::is_empty));
        for student in students.iter_mut() {
            let is_blank = student.ids.get(column).is_some_and(String::is_empty);
            if is_blank && (is_unused || column + 1 == student.ids.len()) {
                student.ids.remove(column);
            }
        }
    }
}

/// Reads lines by the shapes of their fields, split by the first separator that parts anything.
fn read_without_header(text: &str) -> Result<Vec<Student>, ReadError> {
    let mut records = SEPARATORS
        .into_iter()
        .map(|separator| split_records(text, separator))
        .find(|records| {
            let is_parted = |record: &Record| record.fields.len() > 1 && !record.is_blank();
            records.iter().any(is_parted)
        })
        .unwrap_or_else(|| split_records(text, '\t'));
    check_quotes(&records)?;
    records.retain(|record| !record.is_blank());
    if starts_with_unknown_header(&records) {
        records.remove(0);
    }
    let mut students = Vec::new();
    for (sheet, record) in (1..).zip(&records) {
        students.push(read_student(record, &roles_by_shape(record)?, sheet)?);
    }
    Ok(students)
}

/// A first line is a header if it names a column of ids, or is full and alone in having no id.
fn starts_with_unknown_header(records: &[Record]) -> bool {
    let [first, rest @ ..] = records else {
        return false;
    };
    let has_id = |record: &Record| record.texts().any(|text| looks_like_id(plain_field(text)));
    let is_id_heading =
        |text: &str| !looks_like_id(text) && ColumnRole::of_heading(text) == ColumnRole::Id;
    if first.texts().any(is_id_heading) && rest.iter().any(has_id) {
        return true;
    }
    let filled = first.texts().filter(|text| !text.is_empty()).count();
    rest.len() > 1
        && !has_id(first)
        && rest.iter().all(has_id)
        && filled == rest[0].fields.len().max(2)
}

/// With no header, a field is an id if it has a digit or an @, and otherwise part of the name.
fn roles_by_shape(record: &Record) -> Result<Vec<ColumnRole>, ReadError> {
    let fields: Vec<&str> = record.texts().map(plain_field).collect();
    let name_fields = fields
        .iter()
        .filter(|field| !field.is_empty() && !looks_like_id(field))
        .count();
    let mut roles = Vec::new();
    for (column, field) in fields.iter().enumerate() {
        let is_id = field.is_empty() || looks_like_id(field) && (name_fields > 0 || column > 0);
        roles.push(if is_id {
            ColumnRole::Id
        } else {
            ColumnRole::LastName
        });
    }
    if name_fields > MAX_NAME_FIELDS && fields.iter().any(|field| looks_like_id(field)) {
        return Err(line_error(
            record,
            "has several fields that may be the name; head the columns Name, or First name and Last name",
        ));
    }
    Ok(roles)
}

/// A field without a typed list's number, or the apostrophe that disarms a formula.
fn plain_field(mut field: &str) -> &str {
    if let Some(rest) = field.strip_prefix('\'')
        && rest.starts_with(['=', '+', '-', '@'])
    {
        field = rest;
    }
    if let Some((first, rest)) = field.split_once(' ')
        && is_list_mark(first)
    {
        field = rest;
    }
    let unquoted = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(field)
}

fn is_list_mark(word: &str) -> bool {
    word.strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u16>().is_ok())
        || ["-", "*", "•"].contains(&word)
}

/// The record's fields in the columns that have the `wanted` role, blank ones too.
fn fields_with_role<'r>(
    record: &'r Record,
    roles: &[ColumnRole],
    wanted: ColumnRole,
) -> impl Iterator<Item = &'r str> {
    record
        .texts()
        .zip(roles)
        .filter(move |(_, role)| **role == wanted)
        .map(|(text, _)| plain_field(text))
}

fn read_student(
    record: &Record,
    roles: &[ColumnRole],
    default_sheet: usize,
) -> Result<Student, ReadError> {
    let name = if roles == [ColumnRole::Name] {
        // A lone column needs no quotes round `Lovelace, Ada`.
        let parts: Vec<&str> = record.texts().map(plain_field).collect();
        parts.join(", ").trim_end_matches([',', ' ']).to_owned()
    } else if record.texts().skip(roles.len()).all(str::is_empty) {
        full_name(record, roles)
    } else {
        return Err(line_error(
            record,
            "has more fields than the header; put quotes round a name with a comma",
        ));
    };
    if name.is_empty() {
        return Err(line_error(record, "has no name; give it one, or remove it"));
    }
    let sheet = match fields_with_role(record, roles, ColumnRole::Sheet).next() {
        None | Some("") => default_sheet,
        Some(sheet) => sheet.parse().map_err(|_| {
            let cause = format!("has '{}' for a sheet; give its number", excerpt(sheet, 20));
            line_error(record, &cause)
        })?,
    };
    let ids = fields_with_role(record, roles, ColumnRole::Id);
    Ok(Student {
        name: printable(&name).into_owned(),
        ids: ids.map(String::from).collect(),
        sheet,
    })
}

/// Joins the parts of a name. `Name` is the first name beside `Surname`, and the surname beside
/// `Vorname`, unless it holds the other part already.
fn full_name(record: &Record, roles: &[ColumnRole]) -> String {
    let filled = |role| fields_with_role(record, roles, role).filter(|field| !field.is_empty());
    let first = filled(ColumnRole::FirstName).next().unwrap_or_default();
    let last = filled(ColumnRole::LastName).collect::<Vec<_>>().join(", ");
    let name = filled(ColumnRole::Name).next().unwrap_or_default();
    let name_words = words(name);
    let name_holds = |part: &str| words(part).iter().all(|word| name_words.contains(word));
    let joined = if name.is_empty() || !first.is_empty() && !name_holds(&last) {
        format!("{first} {last}")
    } else if !name_holds(&last) {
        format!("{name} {last}")
    } else if last.is_empty() && !name_holds(first) {
        format!("{first} {name}")
    } else {
        name.to_owned()
    };
    joined.trim().to_owned()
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
                "Bo Li/17; Flo Fox/18",
            ),
            (
                "Sukunimi;Etunimi;Numero\nLi;Bo;17\nFox;Flo;18",
                "Li, Bo/17; Fox, Flo/18",
            ),
            ("Ada,\nBo,17\nCy,18", "Ada; Bo/17; Cy/18"),
            (
                "```\nHW,ID,Student\nhidden,,\n10,,Points Possible\n,17,Bo\n```",
                "Bo/17",
            ),
            ("Name,Surname\nBo,Li", "Bo Li"),
            ("Name,ID\nBo Li,17\nTotal,17", "Bo Li/17"),
            ("Name;Vorname\nLi;Bo", "Bo Li"),
            (
                "Student,Name\n1815,Ada King\n,Bo Li",
                "Ada King/1815; Bo Li",
            ),
            ("Student,Name\naking,Ada King", "Ada King/aking"),
            ("Name,ID,Email\nAda,,a@x.edu\nBo,17,", "Ada//a@x.edu; Bo/17"),
            (
                "Imię,Nazwisko,Numer ID\nBo,Li,17\nFlo,Fox,",
                "Bo, Li/17; Flo, Fox",
            ),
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
        assert!(read("name,id\n\"Bo,1\nCy,2").starts_with("line 2 opens a quote"));
        assert!(read("Bo,Li,Physics,17").contains("several fields that may be the name"));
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
