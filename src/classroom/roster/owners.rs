//! Whose a file is: by the name or id in its path, and by the sheet that its text names.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::students::Student;
use super::words::{key, words};

/// No name or id is spread over more words of a path.
const MOST_WORDS: usize = 12;

/// What a path says of its owner. Students are given by their places in the roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    One(usize),
    /// It names them all, or a name that they share.
    Several(Vec<usize>),
    /// It names nobody in full, but has part of the name of these.
    Unknown(Vec<usize>),
    /// A course's site has put a name on it that is like nobody's.
    Stranger,
}

type Index = HashMap<String, BTreeSet<usize>>;

pub struct Owners {
    names: Index,
    ids: Index,
    /// The single words of the names.
    parts: Index,
}

impl Owners {
    pub fn new(students: &[Student]) -> Self {
        let index = |keys: &dyn Fn(&Student) -> Vec<String>| {
            let mut index = Index::new();
            for (place, student) in students.iter().enumerate() {
                for key in keys(student).into_iter().filter(|key| !key.is_empty()) {
                    index.entry(key).or_default().insert(place);
                }
            }
            index
        };
        let forms_of_id = |id: &String| [key(id), key(id.split('@').next().unwrap_or(id))];
        let mut ids = index(&|student| student.ids.iter().flat_map(forms_of_id).collect());
        ids.retain(|_, students| students.len() == 1);
        Self {
            names: index(&|student| spellings(&student.name)),
            ids,
            parts: index(&|student| words(&student.name)),
        }
    }

    /// `path` is from the folder of submissions, with `/` between its parts.
    pub fn of(&self, path: &str) -> Owner {
        let stamp = path.split('/').find_map(stamp);
        let stem = path
            .rsplit_once('.')
            .filter(|(_, extension)| !extension.contains('/'))
            .map_or(path, |(stem, _)| stem);
        let stretches = stamp.clone().map_or_else(
            || stem.split('/').map(words).collect(),
            |fields| vec![fields],
        );
        let all = |index: &Index, shortest| -> BTreeSet<usize> {
            stretches
                .iter()
                .flat_map(|words| found(index, words, shortest))
                .collect()
        };
        // A short id may be the number of the homework, unless it stands alone.
        let (named, identified) = (all(&self.names, 1), all(&self.ids, 4));
        let both: Vec<usize> = named.intersection(&identified).copied().collect();
        // An id tells namesakes apart, but does not choose between two names.
        let are_namesakes = self
            .names
            .values()
            .any(|students| named.is_subset(students));
        let owners: Vec<usize> = named.union(&identified).copied().collect();
        match (&both[..], &owners[..]) {
            (&[one], _) if are_namesakes => Owner::One(one),
            (_, &[one]) => Owner::One(one),
            (_, []) => match self.alike(&stretches.concat(), stamp.is_some()) {
                alike if alike.is_empty() && stamp.is_some() => Owner::Stranger,
                alike => Owner::Unknown(alike),
            },
            _ => Owner::Several(owners),
        }
    }

    /// Those with a word of their name among `words`, or inside one if those are run together.
    fn alike(&self, words: &[String], are_joined: bool) -> Vec<usize> {
        let is_there = |part: &String| {
            words.iter().any(|word| {
                word == part || are_joined && (word.starts_with(part) || word.ends_with(part))
            })
        };
        let alike = self
            .parts
            .iter()
            .filter(|(part, _)| part.len() > 1 && is_there(part));
        alike
            .flat_map(|(_, students)| students)
            .copied()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }
}

/// A name's words run together, with any of them first, so that the surname may lead or follow.
fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len().min(MOST_WORDS))
        .map(|first| [&words[first..], &words[..first]].concat().concat())
        .collect()
}

/// The students whose keys are whole runs of `words`, but for a run inside a longer one: Ann Lee is not Mary Ann Lee.
fn found(index: &Index, words: &[String], shortest: usize) -> Vec<usize> {
    let runs = (0..words.len())
        .flat_map(|from| (from + 1..=words.len().min(from + MOST_WORDS)).map(move |to| from..to));
    let students = |run: Range<usize>| {
        let key = Some(words[run.clone()].concat())
            .filter(|key| key.len() >= shortest || run.len() == words.len())?;
        Some((run, index.get(&key)?))
    };
    let hits: Vec<_> = runs.filter_map(students).collect();
    let is_inside = |run: &Range<usize>| {
        hits.iter()
            .any(|(other, _)| other != run && other.start <= run.start && run.end <= other.end)
    };
    hits.iter()
        .filter(|(run, _)| !is_inside(run))
        .flat_map(|(_, students)| students.iter().copied())
        .collect()
}

/// The fields that a course's site has put in front of a file's own name, each as one word. They outrank the rest.
///
/// Moodle writes `Ada Lovelace_123_assignsubmission_file`, and Canvas `lovelaceada_LATE_123_456789_answer.txt`.
fn stamp(name: &str) -> Option<Vec<String>> {
    let fields: Vec<&str> = name.split('_').collect();
    let is_number =
        |field: &&str| !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    if let Some([names @ .., number]) = fields
        .iter()
        .position(|&field| field == "assignsubmission")
        .map(|at| &fields[..at])
    {
        // That number is not the student's id, except as Moodle's grading worksheet has it.
        return Some(
            names
                .iter()
                .map(|name| key(name))
                .chain([format!("participant{number}")])
                .collect(),
        );
    }
    let fields: Vec<&str> = fields
        .into_iter()
        .filter(|field| !field.eq_ignore_ascii_case("late"))
        .collect();
    let [name, user, upload, rest @ ..] = &fields[..] else {
        return None;
    };
    let is_upload =
        is_number(upload) && upload.len() > 3 && !rest.is_empty() || *upload == "text.html";
    (is_number(user) && is_upload).then(|| vec![key(name), key(user)])
}

/// The number after `Sheet`, or in the name of a sheet's file, if `text` gives just one.
pub fn stated_sheet(text: &str) -> Option<usize> {
    let mut numbers = BTreeSet::new();
    for line in text
        .split(['\n', '\r'])
        .filter(|line| line.len() < 200)
        .take(2000)
    {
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
    numbers.pop_first().filter(|_| numbers.is_empty())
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
