//! Prints each of one run's measurements as a line of JSON for `summary` to read.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};

/// A number, and the words that follow it in the table.
pub struct Quantity {
    pub value: f64,
    pub unit: String,
}

impl Quantity {
    fn new(value: f64, unit: impl Into<String>) -> Self {
        Self {
            value,
            unit: unit.into(),
        }
    }

    fn to_json(&self) -> Value {
        json!([self.value, self.unit])
    }
}

/// What was measured for one row.
pub struct Row {
    ours: Quantity,
    /// How our result compares with something else in the same run.
    ratio: Option<Quantity>,
}

impl Row {
    pub fn time(ours: Duration) -> Self {
        Self::without_ratio(Quantity::new(ours.as_secs_f64() * 1e3, "ms"))
    }

    /// Our time, and how many times faster we are than `peer` at the same work.
    pub fn faster([ours, theirs]: [Duration; 2], peer: &str) -> Self {
        let ratio = Quantity::new(
            theirs.div_duration_f64(ours),
            format!("the speed of {peer}"),
        );
        Self {
            ratio: Some(ratio),
            ..Self::time(ours)
        }
    }

    /// Our time, and how many times longer it is than the time of the `other` work.
    pub fn longer([ours, theirs]: [Duration; 2], other: &str) -> Self {
        let ratio = Quantity::new(
            ours.div_duration_f64(theirs),
            format!("the time of {other}"),
        );
        Self {
            ratio: Some(ratio),
            ..Self::time(ours)
        }
    }

    pub fn bytes_per_cell(bytes: f64) -> Self {
        Self::without_ratio(Quantity::new(bytes, "bytes a cell"))
    }

    pub fn megabytes(bytes: f64) -> Self {
        Self::without_ratio(Quantity::new(bytes / 1e6, "MB"))
    }

    fn without_ratio(ours: Quantity) -> Self {
        Self { ours, ratio: None }
    }

    /// Prints the row as progress on standard error, and as JSON on standard output.
    fn print(&self, name: &str) {
        let comparison = match &self.ratio {
            Some(ratio) => format!(", {:.2}x {}", ratio.value, ratio.unit),
            None => String::new(),
        };
        eprintln!(
            "{name}: {:.2} {}{comparison}",
            self.ours.value, self.ours.unit
        );

        let name_without_case = name.split(" [").next();
        let ratio = self.ratio.as_ref().map(Quantity::to_json);
        println!("{}", json!([name_without_case, self.ours.to_json(), ratio]));
    }
}

/// Measures and prints the rows that the command line asks for.
pub struct Table {
    words: Vec<String>,
}

impl Table {
    /// Only rows whose names hold all of `words` will be measured.
    pub fn new(words: &[String]) -> Self {
        Self {
            words: words.iter().map(|word| word.to_lowercase()).collect(),
        }
    }

    /// Measures a row, if it is wanted. A name may end in ` [case]`, and the cases of one name make
    /// one row of the summary.
    pub fn row(&self, name: &str, measure: impl FnOnce() -> Row) {
        self.row_if(name, || Ok(measure()));
    }

    /// Measures a row, if it is wanted, unless `measure` gives a reason to skip it.
    pub fn row_if(&self, name: &str, measure: impl FnOnce() -> Result<Row, &'static str>) {
        let lowercase_name = name.to_lowercase();
        if !self.words.iter().all(|word| lowercase_name.contains(word)) {
            return;
        }
        match measure() {
            Ok(row) => row.print(name),
            Err(reason) => eprintln!("{name}: skipped, {reason}"),
        }
    }
}

/// The path of a file in the public corpus, or the reason that it is missing.
pub fn corpus(file: &str) -> Result<PathBuf, &'static str> {
    let folder = std::env::var_os("MAZESCOPE_CORPUS").ok_or("set `MAZESCOPE_CORPUS`")?;
    let path = PathBuf::from(folder).join(file);
    if path.is_file() {
        Ok(path)
    } else {
        Err("not in `MAZESCOPE_CORPUS`")
    }
}
