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
                .contains("<script")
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
