//! Finding the habit that would make a wrong list right: other rules, other coordinates, or a place left off.

use super::marking::{Marker, Strictness};
use super::readings::Reading;
use crate::search::{
    Algorithm, Course, EdgeOrder, GrowingRun, ManualSearch, Options, Order, Outcome, Place, Reach,
    Repeats, Rules, Run, SpaceKind, StopOn, Ties,
};
use crate::support::text::listed;

/// Tree search is tried as an explanation only for a list of up to this many places. It follows a list
/// that loops for ever, and each step then looks through more copies of its place.
const MAX_TREE_SEARCH_STEPS: usize = 2_000;

/// How many steps `run` and `list` begin with alike.
pub fn agreed(run: &Run, list: &[Place]) -> u32 {
    run.order()
        .zip(list)
        .take_while(|(taken, listed)| taken == *listed)
        .count() as u32
}

/// The search that takes each place of `list` that is in the frontier by then, in turn or not.
pub fn search_taking(marker: Marker, start: usize, list: &[Place]) -> ManualSearch {
    let mut search = ManualSearch::new(marker.problem, start, marker.rules);
    for &place in list {
        search.take(place);
    }
    search
}

/// How a list would have to be changed, and the flags that it would have to be marked with.
#[derive(Clone, Default)]
struct Differences {
    changes: Vec<&'static str>,
    flags: Vec<String>,
}

impl Differences {
    fn len(&self) -> usize {
        self.changes.len() + self.flags.len()
    }

    fn words(&self) -> String {
        let flags = (!self.flags.is_empty()).then(|| self.flags.join(" "));
        format!(
            "with {}",
            listed(self.changes.iter().copied().chain(flags.as_deref()), "and")
        )
    }
}

/// The fewest differences under which `list` is right, if there are any such, as `with --order UDLR`.
pub fn explain(marker: Marker, start: usize, list: &[Place]) -> Option<String> {
    let from = marker.problem.start(start).place();
    let reread = Reading::others(marker).map(|reading| (Some(reading.change), reading.of(list)));
    let mut found = Vec::new();
    for (change, mut places) in std::iter::once((None, list.to_vec())).chain(reread) {
        let mut differences = Differences {
            changes: change.into_iter().collect(),
            flags: Vec::new(),
        };
        if places.first() != Some(&from) {
            places.insert(0, from);
            differences.changes.push("the start put first");
        }
        found.extend(fitting_rules(marker, start, &places, &differences));
    }
    let fewest = found.iter().map(Differences::len).min()?;
    let simplest = found
        .iter()
        .filter(|differences| differences.len() == fewest)
        .map(Differences::words);
    Some(simplest.collect::<Vec<_>>().join(", or "))
}

/// Tries the algorithm that was set before the others.
fn fitting_rules(
    marker: Marker,
    start: usize,
    places: &[Place],
    so_far: &Differences,
) -> Vec<Differences> {
    let set = marker.rules.algorithm;
    let can_run = |other: Algorithm| {
        other.method().reach == Reach::Neighbours && marker.problem.rules(other.into()).is_ok()
    };
    let others = Algorithm::ALL
        .iter()
        .copied()
        .filter(|&other| other != set && can_run(other));
    let fitting = |algorithm| {
        let trial = Trial {
            marker,
            start,
            places,
            so_far,
            base: switched(marker.rules, algorithm),
        };
        trial
            .by_single_rules()
            .into_iter()
            .chain(
                Course::ALL
                    .iter()
                    .filter_map(|&course| trial.by_course(course)),
            )
            .collect()
    };
    std::iter::once(set)
        .chain(others)
        .map(fitting)
        .find(|found: &Vec<_>| !found.is_empty())
        .unwrap_or_default()
}

/// What `--algorithm` alone makes of the rules that were `set`. A course has other choices for each algorithm.
fn switched(set: Rules, algorithm: Algorithm) -> Rules {
    if algorithm == set.algorithm {
        return set;
    }
    let rules = Rules::unchecked(set.space_kind, set.options(), algorithm);
    let ties = if set.course.is_some() {
        rules.ties
    } else {
        set.ties
    };
    Rules {
        heuristic: set.heuristic,
        formula: set.formula,
        heuristic_name: set.heuristic_name,
        weight: set.weight,
        ties,
        ..rules
    }
}

/// One reading of a list against one algorithm. No search here goes much further than the list does.
struct Trial<'t> {
    marker: Marker<'t>,
    start: usize,
    places: &'t [Place],
    so_far: &'t Differences,
    base: Rules,
}

impl Trial<'_> {
    fn by_single_rules(&self) -> Option<Differences> {
        let &Self {
            marker,
            start,
            base,
            ..
        } = self;
        let (mut exact, mut loose) = (Vec::new(), Vec::new());
        let repeats = Repeats::ALL
            .iter()
            .map(|&repeats| Rules { repeats, ..base })
            .filter(|rules| {
                (rules.repeats == base.repeats || rules.repeat() != base.repeat())
                    && marker.problem.rules(rules.options()).is_ok()
            });
        for rules in repeats.flat_map(|rules| {
            StopOn::ALL
                .iter()
                .map(move |&stop_on| Rules { stop_on, ..rules })
        }) {
            // One guided run rules out all the searches below at once.
            let Some((places, change)) = completed(marker, start, rules, self.places) else {
                continue;
            };
            let differences = |rules| self.differences(change, flags(base, rules));
            if marker.strictness == Strictness::AnyTies {
                exact.push(differences(rules));
                continue;
            }
            exact.extend(settling(marker, start, rules, &places).map(differences));
            if base.algorithm == marker.rules.algorithm {
                loose.push(
                    self.differences(change, flags(base, rules).chain(["--any-ties".into()])),
                );
            }
        }
        [exact, loose]
            .into_iter()
            .find_map(|found| found.into_iter().min_by_key(Differences::len))
    }

    fn by_course(&self, course: Course) -> Option<Differences> {
        let &Self {
            marker,
            start,
            base,
            ..
        } = self;
        let with_course = |options| {
            Rules::unchecked(
                base.space_kind,
                Options {
                    course: Some(course),
                    ..options
                },
                base.algorithm,
            )
        };
        let Rules {
            repeats,
            order,
            ties,
            stop_on,
            ..
        } = with_course(Options::default());
        let rules = Rules {
            repeats,
            order,
            ties,
            stop_on,
            ..base
        };
        let (places, change) = completed(marker, start, rules, self.places)?;
        // A flag that was given outranks a course, and so has to be undone.
        let undoing = flags(with_course(base.options()), rules);
        // The list was read in the coordinates that were set, so keeping those is no further difference.
        let is_kept = with_course(base.options()).coordinates == base.coordinates;
        let keeping = if is_kept {
            String::new()
        } else {
            format!(" --coordinates {}", base.coordinates)
        };
        let flags = std::iter::once(format!("--course {course}{keeping}")).chain(undoing);
        let is_news = base.course != Some(course) && rules != base;
        let fits = || match marker.strictness {
            Strictness::Exact => takes(marker, start, rules, &places),
            Strictness::AnyTies => rules.repeat() != base.repeat(),
        };
        (is_news && fits()).then(|| self.differences(change, flags))
    }

    fn differences(
        &self,
        change: Option<&'static str>,
        flags: impl Iterator<Item = String>,
    ) -> Differences {
        let algorithm =
            Some(self.base.algorithm).filter(|&algorithm| algorithm != self.marker.rules.algorithm);
        Differences {
            changes: self.so_far.changes.iter().copied().chain(change).collect(),
            flags: algorithm
                .map(|algorithm| format!("--algorithm {algorithm}"))
                .into_iter()
                .chain(flags)
                .collect(),
        }
    }
}

/// `rules` with each neighbour order and tie rule, the nearest first.
pub fn variants(rules: Rules) -> Vec<Rules> {
    let is_distinct = |other: &Rules| {
        other.ties == rules.ties || other.tie_rule() == other.ties && other.ties != rules.tie_rule()
    };
    let orders: Vec<Order> = match rules.space_kind {
        SpaceKind::Maze | SpaceKind::Tiles | SpaceKind::Tour => Order::all().collect(),
        SpaceKind::Graph | SpaceKind::States => EdgeOrder::ALL
            .iter()
            .copied()
            .map(Order::of_edges)
            .collect(),
    };
    let ties = Ties::ALL
        .iter()
        .map(|&ties| Rules { ties, ..rules })
        .filter(is_distinct);
    let mut variants: Vec<_> = ties
        .flat_map(|rules| orders.iter().map(move |&order| Rules { order, ..rules }))
        .collect();
    variants.sort_by_key(|variant| (variant.order != rules.order, variant.ties != rules.ties));
    variants
}

/// The nearest variant of `rules` that takes just these places.
pub fn settling(marker: Marker, start: usize, rules: Rules, places: &[Place]) -> Option<Rules> {
    variants(rules)
        .into_iter()
        .find(|&variant| takes(marker, start, variant, places))
}

/// The list as a whole search that `rules` allow with any ties, and what had to be put in to make it one.
fn completed(
    marker: Marker,
    start: usize,
    rules: Rules,
    places: &[Place],
) -> Option<(Vec<Place>, Option<&'static str>)> {
    if rules.repeats == Repeats::Tree && places.len() > MAX_TREE_SEARCH_STEPS {
        return None;
    }
    let run = Run::guided_by(marker.problem, start, rules, places);
    let listed = agreed(&run, places);
    if run.is_in_doubt() {
        return settling(marker, start, rules, places).map(|_| (places.to_vec(), None));
    } else if listed as usize != places.len() || !run.outcome().is_some_and(Outcome::is_answer) {
        return None;
    }
    match run.taken(listed + 1) {
        None => Some((places.to_vec(), None)),
        Some(last) => run
            .space()
            .is_end(last)
            .then(|| (run.order().collect(), Some("the end put last"))),
    }
}

/// Whether the search by `rules` takes just these places. It stops soon after the first difference.
pub fn takes(marker: Marker, start: usize, rules: Rules, places: &[Place]) -> bool {
    const STEPS_AT_A_TIME: u32 = 256;
    // Most rules differ within a few steps, which cost less than setting up the fast engine.
    let mut search = ManualSearch::new(marker.problem, start, rules);
    for &place in places.iter().take(STEPS_AT_A_TIME as usize) {
        if search.next_place() != Some(place) {
            return false;
        }
        search.take(place);
    }
    let mut runner = GrowingRun::new(marker.problem, start, rules);
    let agrees = (0..).zip(places).all(|(index, &place)| {
        if index == runner.run().steps() {
            runner.advance_by(STEPS_AT_A_TIME);
        }
        runner.run().taken(index + 1) == Some(place)
    });
    agrees
        && runner
            .run()
            .outcome_at(places.len() as u32)
            .is_some_and(Outcome::is_answer)
}

fn flags(set: Rules, rules: Rules) -> impl Iterator<Item = String> {
    let flags = [
        (rules.repeats != set.repeats).then(|| format!("--repeats {}", rules.repeats)),
        (rules.order != set.order).then(|| format!("--order {}", rules.order)),
        (rules.ties != set.ties).then(|| format!("--ties {}", rules.ties)),
        (rules.stop_on != set.stop_on).then(|| format!("--stop-on {}", rules.stop_on)),
    ];
    flags.into_iter().flatten()
}
