//! What Canvas, Moodle, Blackboard and Gradescope add to the files that students hand in.

use std::collections::HashMap;

use super::columns::is_listed;
use super::student::Student;
use super::words::key;

/// The file in which Gradescope says whose each `submission_N` folder is.
pub const GRADESCOPE_METADATA: &str = "submission_metadata.yml";
/// Blackboard writes this between the login and the time.
const BLACKBOARD_MARKER: &str = "_attempt_";
/// The form of Blackboard's time, with 0 for each digit.
const BLACKBOARD_TIME: &str = "0000-00-00-00-00-00";
const BLACKBOARD_NO_TEXT: &str = "There is no student submission text data";
/// A longer text is more than a note.
const MAX_COVER_NOTE_BYTES: usize = 400;
/// Words that a number may follow in a note.
const NUMBERED_WORDS: &str = "sheet homework hw assignment exercise";

/// The fields that Moodle or Canvas has put in front of a file's own name, each as one word.
///
/// Moodle writes `Ada Lovelace_123_assignsubmission_file`, and Canvas
/// `lovelaceada_LATE_123_456789_answer.txt`.
pub fn site_prefix(name: &str) -> Option<Vec<String>> {
    let mut fields: Vec<&str> = name.split('_').collect();
    if let Some(marker) = fields.iter().position(|&field| field == "assignsubmission")
        && let [names @ .., number] = &fields[..marker]
    {
        let mut prefix: Vec<String> = names.iter().map(|name| key(name)).collect();
        // The number is not the student's id, except as Moodle's grading worksheet has it.
        prefix.push(format!("participant{number}"));
        return Some(prefix);
    }
    fields.retain(|field| !field.eq_ignore_ascii_case("late"));
    let [name, user, upload, rest @ ..] = &fields[..] else {
        return None;
    };
    let is_upload =
        is_number(upload) && upload.len() > 3 && !rest.is_empty() || *upload == "text.html";
    let is_name = !name.contains(|c: char| c.is_ascii_digit());
    (is_name && is_number(user) && is_upload).then(|| vec![key(name), key(user)])
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name such as `HW1_alovelace_attempt_2026-09-20-14-03-11_answer.txt`, taken apart.
pub struct BlackboardName<'n> {
    /// The assignment's title and the login, either of which may hold underscores.
    pub title_and_login: &'n str,
    /// What follows the time: only `.txt` for a receipt.
    ending: &'n str,
}

impl<'n> BlackboardName<'n> {
    pub fn parse(name: &'n str) -> Option<Self> {
        let (title_and_login, rest) = name.split_once(BLACKBOARD_MARKER)?;
        let (time, ending) = rest.split_at_checked(BLACKBOARD_TIME.len())?;
        let is_time = time.replace(|c: char| c.is_ascii_digit(), "0") == BLACKBOARD_TIME;
        is_time.then_some(Self {
            title_and_login,
            ending,
        })
    }
}

/// The file that Blackboard writes for each attempt, beside the uploads.
pub struct Receipt {
    pub student: Student,
    /// What the student typed into the site, if anything.
    pub typed: Option<String>,
}

impl Receipt {
    /// The path of the attempt's receipt, if the file at `path` is from Blackboard.
    pub fn path_for(path: &str) -> Option<String> {
        let ending = BlackboardName::parse(path)?.ending;
        Some(format!("{}.txt", path.strip_suffix(ending)?))
    }

    pub fn read(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n");
        let first_line = text.lines().next()?.trim_end();
        let (name, login) = first_line.strip_prefix("Name:")?.rsplit_once('(')?;
        let (_, rest) = text.split_once("\nSubmission Field:")?;
        let field = rest.rsplit_once("\nComments:")?.0.trim();
        let typed = if field.is_empty() || field.starts_with(BLACKBOARD_NO_TEXT) {
            None
        } else if field.starts_with('<') {
            Some(format!("<html>{field}"))
        } else {
            Some(field.to_owned())
        };
        let student = Student {
            name: name.trim().to_owned(),
            ids: vec![login.trim_end_matches(')').to_owned()],
            sheet: 0,
        };
        Some(Self { student, typed })
    }
}

/// Whether a site made the file at `path` from what was typed into it.
pub fn is_typed_text(path: &str) -> bool {
    path.contains("_assignsubmission_onlinetext")
        || path.ends_with("_text.html")
        || BlackboardName::parse(path).is_some_and(|name| name.ending == ".txt")
}

/// Whether `text` is only a few words, such as `See attached`, with no number, move or node.
pub fn is_cover_note(text: &str) -> bool {
    let mut previous = String::new();
    let mut single_letters = 0;
    for token in text.split_whitespace() {
        let word = key(token);
        let has_number = word.starts_with(|c: char| c.is_ascii_digit());
        let is_moves = word.len() > 2 && word.chars().all(|c| "udlr0123456789".contains(c));
        if has_number && !is_listed(&previous, NUMBERED_WORDS)
            || is_moves
            || token.contains(['>', '→', '='])
        {
            return false;
        }
        if word.len() == 1 && token.contains(char::is_uppercase) && word != "i" {
            single_letters += 1;
        }
        previous = word;
    }
    single_letters < 2 && text.trim().len() <= MAX_COVER_NOTE_BYTES
}

/// A page without the `<h1>` of assignment and student that Canvas puts over a typed answer. The
/// heading is known by the file's `name`, or because it repeats the page's title.
pub fn without_canvas_heading(name: &str, bytes: Vec<u8>) -> Vec<u8> {
    let Ok(page) = str::from_utf8(&bytes) else {
        return bytes;
    };
    let Some((before, rest)) = page.split_once("<h1>") else {
        return bytes;
    };
    let Some((heading, after)) = rest.split_once("</h1>") else {
        return bytes;
    };
    let is_canvas =
        name.ends_with("_text.html") || before.contains(&format!("<title>{heading}</title>"));
    if is_canvas && before.trim_end().ends_with("<body>") {
        return [before, after].concat().into_bytes();
    }
    bytes
}

/// The students of each folder or file that Gradescope's metadata names. The YAML is written by a
/// program in one layout, so its lines are read by their indentation.
pub fn gradescope_submitters(metadata: &str) -> HashMap<String, Vec<Student>> {
    let mut submitters: HashMap<String, Vec<Student>> = HashMap::new();
    let mut submission = "";
    // The indentation of the submission's own keys. Earlier attempts are listed deeper.
    let mut key_indent = None;
    let mut is_in_submitters = false;
    for line in metadata.lines().filter(|line| !line.trim().is_empty()) {
        let content = line.trim();
        let indent = line.len() - line.trim_start().len();
        if indent == 0 {
            submission = unquoted(content.trim_end_matches(':'));
            key_indent = None;
            is_in_submitters = false;
            continue;
        }
        let item = content.strip_prefix("- ");
        if item.is_none() && indent == *key_indent.get_or_insert(indent) {
            is_in_submitters = content.trim_matches(':') == "submitters";
            continue;
        }
        if !is_in_submitters {
            continue;
        }
        let students = submitters.entry(submission.to_owned()).or_default();
        if item.is_some() {
            students.push(Student {
                name: String::new(),
                ids: Vec::new(),
                sheet: 0,
            });
        }
        let entry = item.unwrap_or(content).trim_start_matches(':');
        match (students.last_mut(), entry.split_once(": ")) {
            (Some(student), Some(("name", name))) => student.name = unquoted(name).to_owned(),
            (Some(student), Some(("sid" | "email", id))) => student.ids.push(unquoted(id).into()),
            _ => {}
        }
    }
    submitters
}

fn unquoted(scalar: &str) -> &str {
    scalar.trim().trim_matches(['\'', '"'])
}
