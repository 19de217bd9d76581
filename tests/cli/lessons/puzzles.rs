//! The claims of the lessons on puzzles.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::lesson::trace_lines;
use super::notes::{Notes, config};

fn state(line: &Value) -> &str {
    line["state"].as_str().unwrap()
}

fn cell(line: &Value) -> &str {
    state(line).split('{').next().unwrap()
}

fn number(line: &Value, measure: &str) -> u64 {
    line[measure].as_u64().unwrap()
}

#[test]
fn a_state_is_more_than_a_place() {
    let name = "more-than-a-place";
    assert_eq!(config(name)["search"], json!({"algorithm": "bfs"}));
    let steps = trace_lines(name, "bfs");
    let last = steps.len() as u32;
    let mut notes = Notes::of(name, last, |_| None);
    let states: HashSet<&str> = steps.iter().map(state).collect();
    assert_eq!(states.len(), steps.len());
    notes.say(0, format!("the start is {}", state(&steps[0])));

    let at_a = &steps[8];
    let (earlier, later) = (&steps[6], &steps[10]);
    assert_eq!(cell(earlier), cell(later));
    assert!(at_a["added"].to_string().contains(state(later)));
    notes.say(9, format!("its state is {}", state(at_a)));
    notes.say(
        9,
        format!(
            "taken as {}, but {} is a new state",
            state(earlier),
            state(later)
        ),
    );

    let back = &steps[23];
    assert_eq!(cell(back), cell(&steps[0]));
    notes.say(24, format!("after {} moves", back["g"]));
    notes.say(
        24,
        format!("as at step 1, but another state: {}", state(back)),
    );

    let mut states_by_cell: HashMap<&str, usize> = HashMap::new();
    for line in &steps {
        *states_by_cell.entry(cell(line)).or_default() += 1;
    }
    let open_cells = config(name)["maze"].to_string().matches('1').count();
    let most = states_by_cell.values().max().unwrap();
    notes.say(last, format!("has {} moves", steps.last().unwrap()["g"]));
    notes.say(
        last,
        format!("{last} states in a maze of {open_cells} cells, and up to {most} in one"),
    );
}

#[test]
fn manhattan_dominates_misplaced() {
    let name = "two-heuristics";
    let searches = ["astar:heuristic=misplaced", "astar:heuristic=manhattan"];
    assert_eq!(config(name)["search"]["compare"], json!(searches));
    let [misplaced, manhattan] = searches.map(|search| trace_lines(name, search));
    let last = misplaced.len() as u32;
    let mut notes = Notes::of(name, last, |_| None);
    let moves = number(trace_lines(name, "bfs").last().unwrap(), "g");
    notes.say(0, format!("out of place: {}.", misplaced[0]["h"]));
    notes.say(0, format!("has to go: {}.", manhattan[0]["h"]));
    notes.say(0, format!("takes {moves} moves"));

    // Each board that manhattan takes, misplaced takes too, with an h that is no higher.
    for line in &manhattan {
        let twin = misplaced.iter().find(|other| state(other) == state(line));
        assert!(number(twin.unwrap(), "h") <= number(line, "h"));
    }
    let done = manhattan.len();
    let meanwhile = number(&misplaced[done - 1], "f");
    assert!(meanwhile < moves);
    notes.say(done as u32, format!("done in {done} steps"));
    notes.say(
        done as u32,
        format!("f = {meanwhile}, which promise less than the true {moves}"),
    );

    let below = |run: &[Value]| run.iter().filter(|line| number(line, "f") < moves).count();
    assert!(
        [&misplaced, &manhattan]
            .iter()
            .all(|run| number(run.last().unwrap(), "g") == moves)
    );
    notes.say(
        last,
        format!("Both paths have {moves} moves, but misplaced took {last} steps"),
    );
    notes.say(
        last,
        format!(
            "below {moves}: {} by misplaced, {} by manhattan",
            below(&misplaced),
            below(&manhattan)
        ),
    );
}
