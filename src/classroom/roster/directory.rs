//! Finds the students of one list in another: by id before name, and never by a guess.

use std::collections::{BTreeSet, HashMap};

use super::student::Student;

/// An id with fewer characters may be only a row's number.
const MIN_TRUSTED_ID_LENGTH: usize = 4;

/// Where a student is in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    ById(usize),
    ByName(usize),
    /// The student may be any of these, or none.
    Ambiguous(Vec<usize>),
    Absent,
}

/// A list of students, indexed by id and by name.
pub struct Directory {
    by_id: HashMap<String, BTreeSet<usize>>,
    by_name: HashMap<String, Vec<usize>>,
}

impl Directory {
    pub fn new(students: &[Student]) -> Self {
        let mut by_id: HashMap<_, BTreeSet<_>> = HashMap::new();
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for (index, student) in students.iter().enumerate() {
            by_name.entry(student.name_key()).or_default().push(index);
            for id in id_keys(student) {
                by_id.entry(id).or_default().insert(index);
            }
        }
        // An id that several share, such as `n/a`, is nobody's.
        by_id.retain(|_, holders| holders.len() == 1);
        Self { by_id, by_name }
    }

    fn namesakes(&self, student: &Student) -> &[usize] {
        self.by_name
            .get(&student.name_key())
            .map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, student: &Student) -> Lookup {
        let namesakes = self.namesakes(student);
        let mut holders = BTreeSet::new();
        for id in id_keys(student) {
            let is_trusted = id.len() >= MIN_TRUSTED_ID_LENGTH || namesakes.is_empty();
            for holder in self.by_id.get(&id).into_iter().flatten() {
                if is_trusted || namesakes.contains(holder) {
                    holders.insert(*holder);
                }
            }
        }
        match (&Vec::from_iter(holders)[..], namesakes) {
            (&[holder], _) => Lookup::ById(holder),
            ([], []) => Lookup::Absent,
            ([], &[namesake]) => Lookup::ByName(namesake),
            ([], several) | (several, _) => Lookup::Ambiguous(several.to_vec()),
        }
    }
}

/// A student's ids as they compare: in lower case, and a number however a spreadsheet writes it.
fn id_keys(student: &Student) -> impl Iterator<Item = String> {
    student
        .ids
        .iter()
        .filter(|id| id.contains(char::is_alphanumeric))
        .map(|id| id_key(id))
}

fn id_key(id: &str) -> String {
    if id.contains(char::is_alphabetic) {
        return id.to_lowercase();
    }
    let whole = id.strip_suffix(".0").unwrap_or(id);
    whole.trim_start_matches('0').replace([',', ' '], "")
}

/// Where each of `students` is among `others`. No two are given the same place.
pub fn pair_up(students: &[Student], others: &[Student]) -> Vec<Lookup> {
    let own_directory = Directory::new(students);
    let directory = Directory::new(others);
    let lookups: Vec<Lookup> = students.iter().map(|one| directory.find(one)).collect();
    let mut id_claims = vec![0; others.len()];
    for lookup in &lookups {
        if let Lookup::ById(index) = lookup {
            id_claims[*index] += 1;
        }
    }
    // Two lists with no id in common number their students differently.
    let share_ids = id_claims.iter().any(|&claims| claims > 0);
    let settle = |(student, lookup): (&Student, Lookup)| match lookup {
        Lookup::ById(index) if id_claims[index] > 1 => Lookup::Ambiguous(vec![index]),
        Lookup::ByName(index) if id_claims[index] > 0 => Lookup::Absent,
        Lookup::ByName(index)
            if own_directory.namesakes(student).len() > 1
                || share_ids && have_rival_ids(student, &others[index]) =>
        {
            Lookup::Ambiguous(vec![index])
        }
        lookup => lookup,
    };
    students.iter().zip(lookups).map(settle).collect()
}

/// Whether two students with no id in common each have an address, or a number of the same length.
fn have_rival_ids(student: &Student, other: &Student) -> bool {
    let is_number = |id: &str| id.bytes().all(|byte| byte.is_ascii_digit());
    id_keys(student).any(|id| {
        id_keys(other).any(|rival| {
            id.contains('@') && rival.contains('@')
                || is_number(&id) && is_number(&rival) && id.len() == rival.len()
        })
    })
}

/// Gives each student the sheet that they had in `earlier`, and the rest new ones up to
/// `max_sheet`. Returns how many kept theirs.
pub fn assign_sheets(students: &mut [Student], earlier: &[Student], max_sheet: usize) -> usize {
    let mut kept: Vec<Option<usize>> = Vec::new();
    let mut unclaimed: BTreeSet<usize> = (0..earlier.len()).collect();
    for lookup in pair_up(students, earlier) {
        match lookup {
            Lookup::ById(index) | Lookup::ByName(index) => {
                unclaimed.remove(&index);
                kept.push(Some(earlier[index].sheet));
            }
            Lookup::Ambiguous(_) | Lookup::Absent => kept.push(None),
        }
    }
    // Namesakes whom no id tells apart keep their order.
    let directory = Directory::new(earlier);
    for (student, sheet) in students.iter().zip(&mut kept) {
        let namesakes = directory.namesakes(student);
        if sheet.is_none()
            && let Some(index) = namesakes.iter().find(|index| unclaimed.contains(index))
        {
            unclaimed.remove(index);
            *sheet = Some(earlier[*index].sheet);
        }
    }
    let taken: BTreeSet<usize> = kept.iter().flatten().copied().collect();
    // The sheet of a student who has left is handed out again only if no other is free.
    let mut highest = 0;
    if !taken.is_empty() {
        highest = earlier.iter().map(|one| one.sheet).fold(0, usize::max);
    }
    let mut free = (highest + 1..=max_sheet)
        .chain(1..=highest)
        .filter(|sheet| !taken.contains(sheet));
    for (student, sheet) in students.iter_mut().zip(&kept) {
        student.sheet = sheet.or_else(|| free.next()).unwrap_or(max_sheet);
    }
    kept.iter().flatten().count()
}
