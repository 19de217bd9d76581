//! Choosing the problems on which a program is tried, by rejection sampling.
//!
//! A random problem seldom has a tempting wrong turn. So most trials have a target, and members of
//! the family are drawn until one meets it. The first mazes force a detour in each direction, and
//! the later trials take turns to fool a search with each of the commonest bugs.

use super::members::{Family, least, random_for, size};
use crate::classroom::tester::bugs::Bug;
use crate::classroom::tester::imitation::{Imitation, typical_imitation, without_move};
use crate::model::maze::Direction;
use crate::search::{Problem, Rules};
use crate::support::random::Random;

/// The scale grows by one after so many trials, and begins again after so many scales.
const TRIALS_PER_SCALE: usize = 8;
const SCALE_COUNT: usize = 10;

/// A detour or a trap needs at least the room that this scale gives.
const MIN_HARD_SCALE: u32 = 3;

/// A search that trusts h too much is fooled by a few mazes in a hundred at this scale, and by
/// hardly any small one.
const LONG_WAY_SCALE: u32 = 12;

/// How many members are drawn in search of one that meets a target. The opening detours must not
/// be missed, and the other searches must stay quick beside a run of the program.
const OPENING_DRAWS: usize = 1000;
const DEFAULT_DRAWS: usize = 64;

/// A member with more cells counts as several draws.
const CELLS_PER_DRAW: usize = 100;

/// How often a family is asked for a member, since most tries may break a promise.
const MAX_TRIES: usize = 2000;

/// What a trial is chosen for.
#[derive(Clone, Copy)]
enum TrialTarget {
    /// Any member will do.
    Any,
    /// The best way must have this move.
    Detour { direction: Direction, draws: usize },
    /// A search with this bug must go wrong.
    Trap(Bug, Shapes),
}

/// The trial with this seed and number, as `write` gives it. A problem that `write` refuses is
/// passed over. Trials grow with their number.
pub fn trial<T>(
    family: &dyn Family,
    rules: Rules,
    seed: u64,
    number: usize,
    write: impl Fn(&Problem) -> Option<T>,
) -> Option<T> {
    let scale = (number / TRIALS_PER_SCALE % SCALE_COUNT) as u32;
    let mut sampler = TrialSampler {
        family,
        rules,
        random: random_for(seed, number),
        scale,
    };
    let on_target = match target_of(number, rules) {
        TrialTarget::Any => None,
        TrialTarget::Detour { direction, draws } => sampler.find_detour(direction, draws, &write),
        TrialTarget::Trap(bug, shapes) => sampler.find_trap(bug, shapes, &write),
    };
    // Some forms need more cells or nodes than the first trials have.
    let largest_scale = SCALE_COUNT as u32 - 1;
    on_target.or_else(|| {
        [scale, largest_scale].into_iter().find_map(|scale| {
            let mut members = sampler.members(DEFAULT_DRAWS, Shapes::Random, scale);
            members.find_map(|problem| write(&problem))
        })
    })
}

fn target_of(number: usize, rules: Rules) -> TrialTarget {
    let mut cycle = vec![
        TrialTarget::Trap(Bug::Overestimates, Shapes::Mixed),
        TrialTarget::Trap(Bug::HOnly, Shapes::Mixed),
        TrialTarget::Trap(Bug::NeverImproves, Shapes::Random),
        TrialTarget::Trap(Bug::StopsWhenAdded, Shapes::Random),
    ];
    let rare_bugs = [Bug::ParentH, Bug::StaleHeap, Bug::StaleG];
    if !rules.space_kind.has_cells() {
        cycle.extend(rare_bugs.map(|bug| TrialTarget::Trap(bug, Shapes::Mixed)));
        cycle.push(TrialTarget::Any);
        return cycle[number % cycle.len()];
    }

    let directions: &[Direction] = if rules.diagonal {
        &Direction::ALL
    } else {
        &Direction::STRAIGHT
    };
    if let Some(&direction) = directions.get(number) {
        return TrialTarget::Detour {
            direction,
            draws: OPENING_DRAWS,
        };
    }
    const MAZE_CYCLE_LENGTH: usize = 8;
    let since_opening = number - directions.len();
    let round = since_opening / MAZE_CYCLE_LENGTH;
    cycle.extend([
        TrialTarget::Trap(Bug::WrapsAround, Shapes::Mixed),
        TrialTarget::Trap(rare_bugs[round % rare_bugs.len()], Shapes::Random),
        TrialTarget::Detour {
            direction: directions[round % directions.len()],
            draws: DEFAULT_DRAWS,
        },
        TrialTarget::Any,
    ]);
    cycle[since_opening % cycle.len()]
}

/// Which of a family's two ways of drawing are used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shapes {
    Random,
    /// Hard and random members in turn.
    Mixed,
}

/// Draws the candidates for one trial.
struct TrialSampler<'a> {
    family: &'a dyn Family,
    rules: Rules,
    random: Random,
    scale: u32,
}

impl TrialSampler<'_> {
    fn members(
        &mut self,
        draws: usize,
        shapes: Shapes,
        scale: u32,
    ) -> impl Iterator<Item = Problem> {
        let members = (0..MAX_TRIES).filter_map(move |try_number| {
            if shapes == Shapes::Mixed && try_number % 2 == 0 {
                self.family.draw_hard(&mut self.random, scale)
            } else {
                self.family.draw(&mut self.random, scale)
            }
        });
        members.take(draws)
    }

    /// Members with room for a target. There are fewer if they are large, as each is to be searched.
    fn candidates(&mut self, draws: usize, shapes: Shapes) -> impl Iterator<Item = Problem> {
        let mut cells_left = draws * CELLS_PER_DRAW;
        self.members(draws, shapes, self.scale.max(MIN_HARD_SCALE))
            .take_while(move |problem| {
                let is_affordable = cells_left > 0;
                cells_left = cells_left.saturating_sub(size(problem));
                is_affordable
            })
    }

    /// A problem on which a search with `bug` goes wrong however it settles ties. If none is drawn,
    /// one that fools it under some tie rule will do.
    fn find_trap<T>(
        &mut self,
        bug: Bug,
        shapes: Shapes,
        write: impl Fn(&Problem) -> Option<T>,
    ) -> Option<T> {
        let mut searches = self.search_with(bug)?.with_common_ties();
        self.random.shuffle(&mut searches);
        let [first, others @ ..] = searches;
        if matches!(bug, Bug::Overestimates | Bug::HOnly) && self.rules.space_kind.has_cells() {
            self.scale = LONG_WAY_SCALE;
        }
        let rules = self.rules;
        let mut second_best = None;
        for problem in self.candidates(DEFAULT_DRAWS, shapes) {
            if !is_fooled(&first, &problem, rules) {
                continue;
            }
            let fools_all = others.iter().all(|other| is_fooled(other, &problem, rules));
            if fools_all && let Some(written) = write(&problem) {
                return Some(written);
            }
            second_best = second_best.or_else(|| write(&problem));
        }
        second_best
    }

    /// A search that has `bug`, unless no member can show that bug.
    fn search_with(&self, bug: Bug) -> Option<Imitation> {
        let hidden = self.family.hidden(self.rules);
        if hidden.iter().any(|(bugs, _)| bugs.contains(&bug)) {
            return None;
        }
        typical_imitation(bug)
    }

    /// A maze whose best way needs a move in `direction`, although the end does not lie that way.
    /// If the family has none, any maze that needs the move will do.
    fn find_detour<T>(
        &mut self,
        direction: Direction,
        draws: usize,
        write: impl Fn(&Problem) -> Option<T>,
    ) -> Option<T> {
        let search = without_move(direction);
        let rules = self.rules;
        let mut second_best = None;
        let mut can_lead_away = false;
        for (index, problem) in self.candidates(draws, Shapes::Mixed).enumerate() {
            let leads_away = !leads_towards_end(direction, &problem);
            can_lead_away |= leads_away;
            if !leads_away && second_best.is_some() {
                // The points may be fixed, so that the move always leads towards the end.
                if !can_lead_away && index >= DEFAULT_DRAWS {
                    break;
                }
                continue;
            }
            if is_fooled(&search, &problem, rules)
                && let Some(written) = write(&problem)
            {
                if leads_away {
                    return Some(written);
                }
                second_best = Some(written);
            }
        }
        second_best
    }
}

fn is_fooled(search: &Imitation, problem: &Problem, rules: Rules) -> bool {
    search.is_wrong(problem, rules, least(problem, 0, rules))
}

/// Whether a move in `direction` from a maze's first start heads for its first end.
fn leads_towards_end(direction: Direction, problem: &Problem) -> bool {
    let Some(maze) = problem.maze() else {
        return false;
    };
    let (Some(start), Some(end)) = (maze.starts().first(), maze.ends().first()) else {
        return false;
    };
    let (dx, dy) = direction.delta();
    let across = i64::from(end.at.x) - i64::from(start.at.x);
    let down = i64::from(end.at.y) - i64::from(start.at.y);
    i64::from(dx) * across + i64::from(dy) * down > 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::tester::mazes::{Mazes, PointSource};
    use crate::model::maze::{Grid, Maze, Point};
    use crate::search::{Algorithm, Options};

    /// Asserts that under several seeds, each move is needed by one of the first trials that are
    /// like a 5x5 maze with its points in opposite corners. `obstacle` fills its second cell.
    fn assert_detours(obstacle: u8, source: PointSource, options: Options, moves: &[Direction]) {
        let mut cells = [1; 25];
        cells[1] = obstacle;
        let grid = Grid::new(5, 5, &cells).unwrap();
        let maze = Maze::new(
            grid,
            vec![Point::new(0, 0, "S")],
            vec![Point::new(4, 4, "G")],
        );
        let rules = Rules::unchecked_for_maze(options, Algorithm::AStar);
        let mazes = Mazes::like(&maze.unwrap(), [source; 2], rules, true);
        for seed in 0..10 {
            let trials: Vec<Problem> = (0..moves.len())
                .filter_map(|number| trial(&mazes, rules, seed, number, |maze| Some(maze.clone())))
                .collect();
            for &direction in moves {
                let search = without_move(direction);
                let is_needed = trials.iter().any(|maze| is_fooled(&search, maze, rules));
                assert!(is_needed, "{direction} with seed {seed}");
            }
        }
    }

    #[test]
    fn the_first_trials_need_each_move_whether_the_size_is_fixed_or_not() {
        for source in [PointSource::Apart, PointSource::ByCustom] {
            assert_detours(0, source, Options::default(), &Direction::STRAIGHT);
        }
    }

    #[test]
    fn terrain_forces_the_detours_where_the_sample_has_no_walls() {
        assert_detours(
            9,
            PointSource::Apart,
            Options::default(),
            &Direction::STRAIGHT,
        );
    }

    #[test]
    fn diagonal_moves_are_needed_too() {
        let options = "astar:diagonal:corners=squeeze".parse().unwrap();
        assert_detours(0, PointSource::ByCustom, options, &Direction::ALL);
    }
}
