//! A class, from the roster to the grade book.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, run};

struct Class(TempDir);

impl Class {
    fn with(roster: &str, options: &[&str]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        class.write("names.csv", roster);
        let made = run(&[
            &[
                "worksheet",
                "--roster",
                &class.path("names.csv"),
                "-o",
                &class.path("sheets"),
            ],
            options,
        ]
        .concat());
        assert_eq!(made.code, 0, "{made:?}");
        class
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(Path::new(&self.path(name)).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// The key, without the line that names its sheet.
    fn key(&self, sheet: usize) -> String {
        self.read(&format!("sheets/key-{sheet:02}.txt"))
            .split_once('\n')
            .unwrap()
            .1
            .into()
    }

    fn check(&self, options: &[&str]) -> Ran {
        run(&[&["check", &self.path("sheets"), &self.path("in")], options].concat())
    }

    /// Fills in a column of `export`, out of 10.
    fn fill(&self, export: &str, column: &str) -> Ran {
        self.write("export.csv", export);
        let path = self.path("export.csv");
        self.check(&["--gradebook", &path, "--column", column, "--out-of", "10"])
    }
}

#[test]
fn every_student_has_a_row_and_no_file_is_given_by_a_guess() {
    let roster = "Student,ID\n\"Díaz, José\",101\nAnn Lee,102\nMary Ann Lee,103\nWei Wang,104\nWei Wang,105\n\
                  Bo Li,106\nCy Young,107\nDi Ross,108\nEd Poe,109\nFlo Fox,110\nGus Orr,111\nHal Ito,112";
    let class = Class::with(roster, &["--seed", "1"]);
    class.write("in/diazjose_LATE_101_900001_hw.txt", class.key(1));
    class.write(
        "in/Mary Ann Lee_7_assignsubmission_file_/a.txt",
        class.key(3).replace("Cost: ", "Cost: 1"),
    );
    class.write(
        "in/Wei Wang_8_assignsubmission_file_a.txt",
        format!("Sheet 5\n{}", class.key(5)),
    );
    class.write("in/wei-wang.txt", class.key(4));
    class.write("in/bo li.txt", class.key(6));
    class.write("in/bo li (1).txt", "Path: 1R");
    class.write("in/Cy Young/answer.docx", b"PK\x03\x04\0\0");
    class.write("in/di-ross.txt", vec![b'R'; (1 << 20) + 1]);
    class.write(
        "in/answer.txt",
        format!("Sheet 9\n{}", class.key(9).replace("Cost: ", "Cost: 1")),
    );
    class.write("in/flo fox.txt", format!("Sheet 1\n{}", class.key(1)));
    let typed = class.key(11).replace(' ', "&nbsp;").replace('\n', "<br />");
    class.write(
        "in/Gus Orr_9_assignsubmission_onlinetext/onlinetext.html",
        format!("<!DOCTYPE html><html><head><title>1,2</title></head><body><p>{typed}</p>"),
    );
    class.write(
        "in/hal_ito.txt",
        format!(
            "Problem sheet 3\n{}",
            class.key(12).split("Path").next().unwrap()
        ),
    );
    class.write(
        "in/smithbob_55_900002_hw.txt",
        format!("Sheet 2\n{}", class.key(2)),
    );
    class.write("in/.DS_Store", "");
    class.write("in/__MACOSX/bo li.txt", "");
    let (table, csv) = (class.check(&[]), class.check(&["--as", "csv"]));
    assert_eq!(
        (table.code, &*table.err),
        (2, "error: 6 rows could not be marked; see the comments\n")
    );
    insta::assert_snapshot!(format!("{}\n{}", table.out, csv.out));
    assert!(csv.err.contains("Commonest first mistakes"));
    let rows: Value = serde_json::from_str(&class.check(&["--json"]).out).unwrap();
    assert!(
        rows[4]["id"] == "105"
            && rows[4]["sheet"] == 5
            && rows[4]["points"] == 1.0
            && rows[1]["points"].is_null()
    );
    assert!(
        class
            .read("sheets/exercise-05-wei-wang.html")
            .contains("Wei Wang (105)")
    );
}

#[test]
fn names_stay_text_in_pages_tables_and_file_names() {
    let long = "名".repeat(300);
    let class = Class::with(
        &format!("name\n=cmd()\n<script>x</script>\n../../up\n\u{1b}[31m\n???\n{long}"),
        &["--graph"],
    );
    for name in ["01-cmd", "02-script-x-script", "03-up", "04-31-m", "05"] {
        assert!(
            !class
                .read(&format!("sheets/exercise-{name}.html"))
                .contains("<script>x")
        );
    }
    assert!(
        class
            .read("sheets/all-keys.html")
            .contains("&lt;script&gt;x")
    );
    class.write("in/=cmd().txt", class.key(1));
    let csv = class.check(&["--as", "csv"]);
    assert!(
        csv.code == 1 && csv.out.contains("\n'=cmd(),,1,'=cmd().txt,right,"),
        "{csv:?}"
    );
    assert!(!csv.out.contains('\u{1b}') && !class.check(&[]).out.contains('\u{1b}'));
}

#[test]
fn a_whole_class_may_share_a_maze_and_sheets_need_no_names() {
    let class = Class::with("Ada\nBo", &["small-matrix"]);
    class.write("in/ada.txt", class.key(2));
    class.write("in/bo.txt", class.key(1));
    assert_eq!(class.check(&[]).code, 0);

    fs::remove_file(class.path("sheets/students.csv")).unwrap();
    class.write("in/ada.txt", format!("Sheet 2\n{}", class.key(2)));
    let rows: Value = serde_json::from_str(&class.check(&["--json"]).out).unwrap();
    assert_eq!(
        [0, 1, 2].map(|row| rows[row]["result"].as_str().unwrap()),
        ["missing", "right", "unmatched"]
    );
}

#[test]
fn a_roster_is_never_written_over() {
    let class = Class::with("Ada", &[]);
    let again = run(&[
        "worksheet",
        "--roster",
        &class.path("sheets/students.csv"),
        "-o",
        &class.path("sheets"),
        "--force",
    ]);
    assert!(
        again.code == 2 && again.err.contains("is this command's roster"),
        "{again:?}"
    );
}

fn site_file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/sites");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn each_sites_roster_gives_its_students_and_nobody_else() {
    for (site, students) in [
        (
            "blackboard",
            "1,One Alpha,oalpha,1815\n2,Two Beta,tbe,2024\n3,Three Gamma,tgamma,\n",
        ),
        (
            "canvas",
            "1,\"Alpha, One\",41815,S100,oalpha\n2,\"Beta, Two\",42024,S101,tbe\n3,\"Gamma, Three\",41867,S102,tgamma\n",
        ),
        (
            "classroom",
            "1,One Alpha,one@example.org\n2,Two Beta,two@example.org\n",
        ),
        (
            "gradescope",
            "1,One Alpha,1815,one@example.org\n2,Two Beta,2024,two@example.org\n",
        ),
        (
            "moodle",
            "1,One Alpha,1815,one@example.org\n2,Two Beta,,two@example.org\n",
        ),
        (
            "moodle-german",
            "1,One Alpha,1815,one@example.org\n2,Two Beta,,two@example.org\n",
        ),
    ] {
        let class = Class::with(&site_file(&format!("{site}.csv")), &["small-matrix"]);
        let seating = class.read("sheets/students.csv");
        assert_eq!(seating.split_once('\n').unwrap().1, students, "{site}");
    }
}

#[test]
fn a_sites_export_comes_back_with_one_column_filled_in() {
    let cases: [(&str, &[(&str, &str)]); 6] = [
        (
            "blackboard",
            &[("1815\",\"2026-09-01 10:00:00\",\"Yes\",\"", "10")],
        ),
        ("canvas", &[("oalpha,CS1,", "10")]),
        ("classroom", &[("one@example.org,", "10")]),
        (
            "gradescope",
            &[
                ("Sections", ",HW1"),
                ("one@example.org,A", ",10"),
                ("two@example.org,A", ","),
            ],
        ),
        (
            "moodle-german",
            &[
                ("(Punkte)", ",HW1"),
                ("one@example.org,-", ",10"),
                ("two@example.org,-", ",-"),
            ],
        ),
        ("moodle", &[]),
    ];
    for (site, insertions) in cases {
        let export = site_file(&format!("{site}.csv"));
        let class = Class::with(&export, &["small-matrix"]);
        class.write("in/one alpha.txt", class.key(1));
        let mut expected = export.replace("one@example.org,-,", "one@example.org,10,");
        for (before, inserted) in insertions {
            expected = expected.replace(before, &format!("{before}{inserted}"));
        }
        let ran = class.fill(&export, "HW1");
        assert_eq!((ran.code, &ran.out), (1, &expected), "{site}: {}", ran.err);
        assert!(ran.err.contains("Left as it was, missing: "), "{ran:?}");
        assert_eq!(ran.err.contains("--out-of 100"), site == "classroom");
    }
}

#[test]
fn a_grade_goes_by_id_before_name_and_never_to_a_guessed_namesake() {
    let roster = "name,id\nWei Wang,5001\nWei Wang,5002\nAda Byron,0815\nBo Li,\nCy Young,\nDi Ross,5006\nEd Poe,5007";
    let class = Class::with(roster, &["small-matrix"]);
    for name in [
        "5002",
        "ada byron",
        "bo li",
        "cy young",
        "di ross",
        "ed poe",
    ] {
        class.write(&format!("in/{name}.txt"), class.key(1));
    }
    let export = "Student,ID,HW1\nWei Wang,5002,#\nWei Wang,5001,3\nAda Lovelace,815,#\n\"Li, Bo\",7,#\n\
                  Cy Young,8,\nCy Young,9,EX\nDi Ross,5999,\n";
    let ran = class.fill(&export.replace('#', ""), "hw 1");
    assert_eq!((ran.code, &ran.out), (2, &export.replace('#', "10")));
    for line in [
        "Not in the grade book: Ed Poe.",
        "from a namesake: Cy Young; Di Ross.",
        "missing: Wei Wang (5001).",
        "another name: Ada Byron as Ada Lovelace.",
    ] {
        assert!(ran.err.contains(line), "{line}: {}", ran.err);
    }
}

#[test]
fn the_column_is_chosen_by_whole_words_or_added_in_the_exports_own_form() {
    let class = Class::with("Ada\nBo", &["small-matrix"]);
    class.write("in/ada.txt", class.key(1).replace("Cost: ", "Cost: 1"));
    let export = "Name,HW10,HW1b,HW1.5,HW1 (Real),HW1 (Feedback)\nAda,,,,,\n";
    let asked = class.fill(export, "HW1");
    assert_eq!((asked.code, &*asked.out), (2, ""));
    let choices = "choose one:\n  --column 'HW1 (Real)'\n  --column 'HW1 (Feedback)'\n";
    assert!(asked.err.ends_with(choices), "{asked:?}");
    assert!(
        class
            .fill(export, "HW1 (Real)")
            .out
            .ends_with("Ada,,,,7.5,\n")
    );
    assert!(class.fill(export, "Name").err.contains("takes no grades"));

    let export = "\u{feff}Student;ID;Notes;Quiz (7)\r\n  Points Possible;;;5,00\r\nAda;1;\"a\n\"\"b\"\";\";4,50\r\n\r\nBo;2";
    assert_eq!(
        class.fill(export, "=HW;1").out,
        "\u{feff}Student;ID;Notes;Quiz (7);\"'=HW;1\"\r\n  Points Possible;;;5,00;10\r\nAda;1;\"a\n\"\"b\"\";\";4,50;7,5\r\n\r\nBo;2;;;"
    );
}

#[test]
fn a_sites_receipts_notes_and_headings_are_not_marked() {
    let roster = "name,login\nOne Alpha,\nBo Li,tbe\nCy Young,\nDi Ross,\nEd Poe,\nFlo Fox,\nGus Orr,\nHal Ito,\nIda Wu,";
    let class = Class::with(roster, &["--seed", "1"]);
    let attempt = "HW1_oalpha_attempt_2026-09-20-14-03-11";
    let receipt = site_file(&format!("blackboard/{attempt}.txt"));
    class.write(&format!("in/{attempt}.txt"), &receipt);
    class.write(&format!("in/{attempt}_answer.txt"), class.key(1));
    let attempt = attempt.replace("oalpha", "tbe");
    class.write(&format!("in/{attempt}_cy young.txt"), class.key(2));
    for (name, typed, sheet) in [("Cy Young", "See attached.", 3), ("Di Ross", "Path: 1R", 4)] {
        class.write(
            &format!("in/{name}_1_assignsubmission_file/a.txt"),
            class.key(sheet),
        );
        class.write(
            &format!("in/{name}_1_assignsubmission_onlinetext/onlinetext.html"),
            format!("<!DOCTYPE html><html><body><p>{typed}</p></body></html>"),
        );
    }
    class.write(
        "in/poeed_17_text.html",
        format!(
            "<!DOCTYPE html>\n<html><body>\n<h1>Sheet 1, path 2: Ed Poe</h1>\n<div>{}</div></body></html>",
            class.key(5).replace('\n', "<br>")
        ),
    );
    class.write(
        "in/export/submission_metadata.yml",
        "---\nsubmission_11:\n  :submitters:\n  - :name: Flo Fox\n    :sid: '6'\n  :history:\n  - :submitters:\n    - :name: Bo Li\n\
         submission_12:\n  :submitters:\n  - :name: Gus Orr\n  - :name: Hal Ito\n",
    );
    class.write("in/export/submission_11/a.txt", class.key(6));
    class.write("in/export/submission_12/a.txt", class.key(7));
    class.write(
        "in/HW1_iwu_attempt_2026-09-20-14-03-11.txt",
        receipt
            .replace("One Alpha (oalpha)", "Ida Wu (iwu)")
            .replace(
                "There is no student submission text data for this assignment.",
                &class.key(9),
            ),
    );
    let rows: Vec<Value> = serde_json::from_str(&class.check(&["--json"]).out).unwrap();
    let results: Vec<_> = rows
        .iter()
        .map(|row| row["result"].as_str().unwrap())
        .collect();
    assert_eq!(
        results.join(" "),
        "right right right doubled right right missing missing right unmatched",
        "{rows:#?}"
    );
    assert_eq!(rows[2]["comment"], "Typed beside it: 'See attached.'");
    assert_eq!(rows[4]["comment"], "");
}

#[test]
fn a_late_student_changes_nobodys_sheet_and_no_stale_page_remains() {
    let class = Class::with("Ada\nBo\nCy", &[]);
    let before = [1, 2].map(|sheet| class.read(&format!("sheets/maze-0{sheet}.json")));
    class.write("sheets/notes.txt", "mine");
    class.write("names.csv", "Al\nAda\nBo");
    let roster = class.path("names.csv");
    let sheets = class.path("sheets");
    let command = ["worksheet", "--roster", &roster, "-o", &sheets, "--force"];
    assert_eq!(run(&command).code, 0);
    assert_eq!(
        class.read("sheets/students.csv"),
        "sheet,student,id\n4,Al,\n1,Ada,\n2,Bo,\n"
    );
    let after = [1, 2].map(|sheet| class.read(&format!("sheets/maze-0{sheet}.json")));
    assert_eq!(before, after);
    let names = || -> Vec<String> {
        let entries = fs::read_dir(&sheets).unwrap();
        entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect()
    };
    assert!(!names().iter().any(|name| name.contains("03")));
    assert_eq!(class.read("sheets/notes.txt"), "mine");

    assert_eq!(run(&[&command[..], &["--seed", "1"]].concat()).code, 0);
    let mut pages = names();
    pages.retain(|name| name.starts_with("exercise"));
    pages.sort();
    assert_eq!(
        pages,
        [
            "exercise-01-al.html",
            "exercise-02-ada.html",
            "exercise-03-bo.html"
        ]
    );
}

#[test]
fn an_export_in_utf_16_stays_in_utf_16() {
    let utf_16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let class = Class::with("Zoë Li", &["small-matrix"]);
    class.write("in/zoe li.txt", class.key(1));
    class.write("export.xls", utf_16("\u{feff}Name\tHW1\r\nZoë Li\t\r\n"));
    let output = std::process::Command::new(crate::support::BINARY)
        .current_dir(class.path(""))
        .args("check sheets in --gradebook export.xls --column HW1 --out-of 2.5".split(' '))
        .output()
        .unwrap();
    assert_eq!(
        output.stdout,
        utf_16("\u{feff}Name\tHW1\r\nZoë Li\t2.5\r\n")
    );
}
