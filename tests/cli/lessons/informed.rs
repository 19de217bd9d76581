//! The claims of the lessons on hill climbing and beam search.

use super::graphs::{open, order};
use super::notes::config;
use crate::support::run;

#[test]
fn hill_climbing_keeps_to_its_first_choice() {
    let (mut notes, [climb, greedy]) = open("hill-climbing", ["hill-climbing", "greedy"]);
    assert_eq!([order(&climb), order(&greedy)], ["SACDG", "SACBG"]);
    let h = &config("hill-climbing")["h"];
    notes.say(2, format!("h of {} beats the {} of B", h["A"], h["B"]));
    notes.say(2, format!("with h = {}", climb[2]["h"]));
    assert!(climb[2]["added"].as_array().unwrap().is_empty());
    assert_eq!(climb[3]["parent"], "A");
    notes.say(4, format!("takes D with h = {}", climb[3]["h"]));
    notes.say(4, format!("jumps to B with h = {}", greedy[3]["h"]));
    notes.say(5, format!("path costs {}", climb[4]["g"]));
    notes.say(5, format!("the other costs {}", greedy[4]["g"]));
}

#[test]
fn a_narrow_beam_cuts_off_the_only_way() {
    let (mut notes, [narrow, wide]) = open("narrow-beam", ["beam", "beam:beam-width=3"]);
    assert_eq!([order(&narrow), order(&wide)], ["SABD", "SABCG"]);
    let widths = [&narrow[0]["waiting"], &wide[0]["waiting"]];
    notes.say(
        0,
        format!("is {} wide, and the second {}", widths[0], widths[1]),
    );
    let neighbours = narrow[0]["added"].as_array().unwrap().len();
    notes.say(1, format!("S has {neighbours} neighbours"));
    assert_eq!(narrow[0]["cut_off"][0]["node"], "C");
    notes.say(1, format!("with h = {}", wide[3]["h"]));
    let solved = run(&["solve", "narrow-beam", "-a", "beam"]);
    assert!(solved.err.contains("gave up"), "{solved:?}");
    notes.say(5, format!("a cost of {}", wide[4]["g"]));
}
