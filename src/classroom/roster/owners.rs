//! Whose a file is: by the name or id in its path, and by the sheet that its text names.

use std::collections::{BTreeSet, HashMap};
use std::ops::{Range, RangeInclusive};

use super::columns::is_listed;
use super::directory::{Directory, Lookup};
use super::sites::{BlackboardName, is_number, site_prefix};
use super::student::Student;
use super::words::{key, words};

/// No name or id is spread over more words of a path.
const MAX_WORDS: usize = 12;
/// A shorter number among other words is the homework's, not a student's.
const MIN_NUMBER_LENGTH: usize = 4;
const MIN_LOGIN_LENGTH: usize = 3;
const YEARS: RangeInclusive<u32> = 1950..=2099;
/// Words of a file's name that do not explain a short id beside them, as `cs` or `img` would.
const HOMEWORK_WORDS: &str = "hw homework assignment answer answers ans solution sol sheet \
    worksheet exercise ex lab maze graph search bfs dfs astar id student final late my";
/// A sheet's number is looked for in this many lines, of at most this length.
const MAX_SHEET_LINES: usize = 2000;
const MAX_SHEET_LINE_BYTES: usize = 200;

/// What a path says of its owner. Students are given by their places in the roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    One(usize),
    /// The path names all these students, or a name that they share.
    Several(Vec<usize>),
    /// The path names nobody for sure, but has part of the name, or perhaps the id, of these.
    Unknown(Vec<usize>),
    /// A course's site has put a name on the file that is like nobody's.
    Stranger,
}

/// The students who have each key.
type StudentIndex = HashMap<String, BTreeSet<usize>>;

/// A run of a path's words that is a key of an index.
struct Hit<'i> {
    run: Range<usize>,
    students: &'i BTreeSet<usize>,
}

/// How surely a run of words that spells an id is meant as one.
enum IdEvidence {
    Sure,
    /// The run may be a year or a date.
    Year,
    /// The run may be the number of a course or a photograph.
    ShortNumber,
    /// The run may be any word of three letters.
    ShortLogin,
    Coincidence,
}

/// The names and ids of a class, indexed for finding them in paths.
pub struct Owners {
    names: StudentIndex,
    ids: StudentIndex,
    /// The single words of the names.
    name_words: StudentIndex,
    directory: Directory,
}

impl Owners {
    pub fn new(students: &[Student]) -> Self {
        let mut ids = index_by(students, id_spellings);
        ids.retain(|_, students| students.len() == 1);
        Self {
            names: index_by(students, name_spellings),
            ids,
            name_words: index_by(students, |student| words(&student.name)),
            directory: Directory::new(students),
        }
    }

    /// The owner of a file that a site's own records give to `submitters`.
    pub fn of_submitters(&self, submitters: &[Student]) -> Owner {
        let mut candidates = Vec::new();
        for submitter in submitters {
            match self.directory.find(submitter) {
                Lookup::ById(student) | Lookup::ByName(student) => candidates.push(student),
                Lookup::Ambiguous(students) => candidates.extend(students),
                Lookup::Absent => {}
            }
        }
        match candidates[..] {
            [student] => Owner::One(student),
            [] => {
                let names = submitters.iter().flat_map(|one| words(&one.name));
                self.owner_by_likeness(&names.collect::<Vec<_>>())
            }
            _ => Owner::Several(candidates),
        }
    }

    /// `path` is from the folder of submissions, with `/` between its parts.
    pub fn of(&self, path: &str) -> Owner {
        if let Some(student) = path.split('/').find_map(|name| self.blackboard_login(name)) {
            return Owner::One(student);
        }
        // What a site has put in front of a file's name outranks the rest.
        if let Some(prefix) = path.split('/').find_map(site_prefix) {
            let named = students_in(&self.names, &prefix);
            let mut identified = BTreeSet::new();
            for field in &prefix {
                if field.len() >= MIN_NUMBER_LENGTH {
                    identified.extend(self.ids.get(field).into_iter().flatten());
                }
            }
            let owner = self.choose(&named, &identified);
            return owner.unwrap_or_else(|| self.owner_by_likeness(&prefix));
        }
        let stem = match path.rsplit_once('.') {
            Some((stem, extension)) if !extension.contains('/') => stem,
            _ => path,
        };
        self.of_plain_path(&stem.split('/').map(words).collect::<Vec<_>>())
    }

    /// The owner of a path that a student or teacher chose, from the words of each of its parts.
    fn of_plain_path(&self, parts: &[Vec<String>]) -> Owner {
        let named: BTreeSet<usize> = parts
            .iter()
            .flat_map(|words| students_in(&self.names, words))
            .collect();
        let mut alike = self.sharing_a_word(&parts.concat(), |word, part| word == part);
        let mut identified = BTreeSet::new();
        let mut doubted: BTreeSet<usize> = BTreeSet::new();
        for words in parts {
            for Hit { run, students } in longest_hits(&self.ids, words) {
                match id_evidence(words, run) {
                    IdEvidence::Sure => identified.extend(students),
                    IdEvidence::Year | IdEvidence::ShortNumber if students.is_subset(&alike) => {
                        identified.extend(students);
                    }
                    // One student's name beside another's number is for the teacher to settle.
                    IdEvidence::ShortNumber if !named.is_empty() => identified.extend(students),
                    IdEvidence::Year | IdEvidence::ShortNumber | IdEvidence::ShortLogin => {
                        doubted.extend(students);
                    }
                    IdEvidence::Coincidence => {}
                }
            }
        }
        alike.extend(doubted);
        self.choose(&named, &identified)
            .unwrap_or_else(|| Owner::Unknown(Vec::from_iter(alike)))
    }

    /// The owner, if the path has anyone's name or id.
    fn choose(&self, named: &BTreeSet<usize>, identified: &BTreeSet<usize>) -> Option<Owner> {
        let both: Vec<usize> = named.intersection(identified).copied().collect();
        // An id tells namesakes apart, but does not choose between two names.
        if let [student] = both[..]
            && self.names.values().any(|same| named.is_subset(same))
        {
            return Some(Owner::One(student));
        }
        let either: Vec<usize> = named.union(identified).copied().collect();
        match either[..] {
            [] => None,
            [student] => Some(Owner::One(student)),
            _ => Some(Owner::Several(either)),
        }
    }

    /// The student whose login Blackboard has put in a file's name, however short it is.
    fn blackboard_login(&self, name: &str) -> Option<usize> {
        let text = BlackboardName::parse(name)?.title_and_login;
        let holders = text
            .match_indices('_')
            .find_map(|(at, _)| self.ids.get(&key(&text[at..])))?;
        holders.first().copied()
    }

    /// The owner of a name from a site that is not on the roster as it stands.
    fn owner_by_likeness(&self, words: &[String]) -> Owner {
        // Canvas runs the words of a name together.
        let alike = self.sharing_a_word(words, |word, part| {
            word.starts_with(part) || word.ends_with(part)
        });
        if alike.is_empty() {
            Owner::Stranger
        } else {
            Owner::Unknown(Vec::from_iter(alike))
        }
    }

    /// The students with a part of their name that one of `words` `holds`.
    fn sharing_a_word(&self, words: &[String], holds: fn(&str, &str) -> bool) -> BTreeSet<usize> {
        self.name_words
            .iter()
            .filter(|(part, _)| part.len() > 1 && words.iter().any(|word| holds(word, part)))
            .flat_map(|(_, students)| students.iter().copied())
            .collect()
    }
}

fn index_by(students: &[Student], keys: fn(&Student) -> Vec<String>) -> StudentIndex {
    let mut index = StudentIndex::new();
    for (place, student) in students.iter().enumerate() {
        for key in keys(student).into_iter().filter(|key| !key.is_empty()) {
            index.entry(key).or_default().insert(place);
        }
    }
    index
}

/// Each id, and the login that begins an e-mail address.
fn id_spellings(student: &Student) -> Vec<String> {
    let spellings = |id: &String| [key(id), key(id.split('@').next().unwrap_or(id))];
    student.ids.iter().flat_map(spellings).collect()
}

/// A name's words run together, with any of them first, so that the surname may lead or follow.
fn name_spellings(student: &Student) -> Vec<String> {
    let words = words(&student.name);
    (0..words.len().min(MAX_WORDS))
        .map(|first| [&words[first..], &words[..first]].concat().concat())
        .collect()
}

fn students_in(index: &StudentIndex, words: &[String]) -> BTreeSet<usize> {
    let hits = longest_hits(index, words);
    hits.iter().flat_map(|hit| hit.students).copied().collect()
}

/// The runs of `words` that are keys, but for a run inside a longer one: Ann Lee is not Mary Ann Lee.
fn longest_hits<'i>(index: &'i StudentIndex, words: &[String]) -> Vec<Hit<'i>> {
    let mut hits = Vec::new();
    let mut covered = 0;
    for start in 0..words.len() {
        let last_end = words.len().min(start + MAX_WORDS);
        for end in (start.max(covered) + 1..=last_end).rev() {
            if let Some(students) = index.get(&words[start..end].concat()) {
                let run = start..end;
                hits.push(Hit { run, students });
                covered = end;
                break;
            }
        }
    }
    hits
}

/// Weighs an id that is the `run` of the `words` of a file's or folder's name.
fn id_evidence(words: &[String], run: Range<usize>) -> IdEvidence {
    if run.len() == words.len() {
        return IdEvidence::Sure;
    }
    let id = words[run.clone()].concat();
    let is_numeric = is_number(&id);
    let min_length = if is_numeric {
        MIN_NUMBER_LENGTH
    } else {
        MIN_LOGIN_LENGTH
    };
    let is_homework_word =
        |word: &String| is_listed(word, HOMEWORK_WORDS) || is_number(word) && word.len() <= 2;
    if id.len() < min_length || words[run.clone()].iter().all(is_homework_word) {
        return IdEvidence::Coincidence;
    }
    let is_year = |word: &String| word.parse().is_ok_and(|year| YEARS.contains(&year));
    if is_numeric && words[run.clone()].iter().any(is_year) {
        return IdEvidence::Year;
    }
    let mut other_words = words[..run.start].iter().chain(&words[run.end..]);
    if id.len() > min_length || other_words.all(is_homework_word) {
        IdEvidence::Sure
    } else if is_numeric {
        IdEvidence::ShortNumber
    } else {
        IdEvidence::ShortLogin
    }
}

/// The sheet that `text` names, if it names just one: as the `sheet` of a saved answer, after the
/// word `Sheet`, or in the name of a sheet's file.
pub fn stated_sheet(text: &str) -> Option<usize> {
    if let Ok(json) = serde_json::from_str::<serde_json::Value>(text)
        && let Some(sheet) = json.get("sheet").and_then(serde_json::Value::as_u64)
    {
        return sheet.try_into().ok();
    }
    let mut numbers = BTreeSet::new();
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| line.len() < MAX_SHEET_LINE_BYTES);
    for line in lines.take(MAX_SHEET_LINES) {
        let words = words(line);
        for at in 0..words.len() {
            let rest: Vec<&str> = words[at..].iter().take(3).map(String::as_str).collect();
            if let ["sheet", "no" | "number", number]
            | ["sheet", number, ..]
            | ["maze" | "graph", number, "json"] = rest[..]
            {
                numbers.extend(number.parse::<usize>());
            }
        }
    }
    match Vec::from_iter(numbers)[..] {
        [number] => Some(number),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Owner::*;
    use super::*;

    #[test]
    fn a_path_is_matched_by_whole_names_and_ids() {
        let students = [
            ("Ann Lee", "1"),
            ("Mary Ann Lee", "2"),
            ("de la Cruz, José", "jcruz@uni.edu"),
            ("Wei Wang", "5001"),
            ("Wei Wang", "5002"),
            ("Seán O'Neil-Ray", "Participant 77"),
            ("李明", ""),
            ("Łukasz Weiß", ""),
            ("Cy Young", "2024"),
            ("Di Ross", "dro"),
        ];
        let owners = Owners::new(&students.map(|(name, id)| Student {
            name: name.into(),
            ids: vec![id.into()],
            sheet: 1,
        }));
        for (path, owner) in [
            ("ann-lee_hw2.txt", One(0)),
            ("Lee, Ann/answer.txt", One(0)),
            ("mary ann lee.txt", One(1)),
            ("leemaryann_LATE_88_123456_with ann lee.txt", One(1)),
            ("joann lee.txt", Unknown(vec![0, 1])),
            (
                "Jo Ann Lee_12_assignsubmission_file_/a.txt",
                Unknown(vec![0, 1]),
            ),
            (
                "Jose\u{301} de la Cruz_5001_assignsubmission_file/a.txt",
                One(2),
            ),
            ("delacruzjose_9_text.html", One(2)),
            ("jcruz-hw.txt", One(2)),
            ("wangwei_5002_123456_a.txt", One(4)),
            (
                "Wei Wang_5002_assignsubmission_file_a.txt",
                Several(vec![3, 4]),
            ),
            ("5001.txt", One(3)),
            ("15001.txt", Unknown(vec![])),
            ("ann lee 5001.txt", Several(vec![0, 3])),
            ("ann lee and wei wang 5001.txt", Several(vec![0, 3, 4])),
            ("oneilraysean.txt", One(5)),
            ("S R_77_assignsubmission_onlinetext/onlinetext.html", One(5)),
            ("李明_3_assignsubmission_file/a.txt", One(6)),
            ("lukasz-weiss.txt", One(7)),
            ("2.txt", One(1)),
            ("2024.txt", One(8)),
            ("young_2024.txt", One(8)),
            ("hw1-fall-2024.txt", Unknown(vec![8])),
            ("ann lee 2024.txt", One(0)),
            ("hw1_5001.txt", One(3)),
            ("IMG_5001.txt", Unknown(vec![3])),
            ("dro_hw1.txt", One(9)),
            ("ann lee dro.txt", One(0)),
            ("HW_1_dro_attempt_2024-09-20-14-03-11_ann lee.txt", One(9)),
            ("homework 2.txt", Unknown(vec![])),
            ("smithbob_31_123456_ann lee.txt", Stranger),
        ] {
            assert_eq!(owners.of(path), owner, "{path}");
        }
    }

    #[test]
    fn a_text_names_one_sheet_or_none() {
        for text in [
            "Sheet 7",
            "Ada\r\n# sheet #07, seed 3",
            "SHEET NO. 7",
            r#"{"mazescope_answer": 1, "title": "Problem sheet 3", "sheet": 7}"#,
            "for maze-07.json",
            "Sheet7\nsheet: 7",
        ] {
            assert_eq!(stated_sheet(text), Some(7), "{text}");
        }
        for text in ["worksheet 7", "Maze 7", "Sheet 3\nSheet 7", "sheet\n7"] {
            assert_eq!(stated_sheet(text), None, "{text}");
        }
    }
}
