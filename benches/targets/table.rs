//! One run's measurements, each printed as a line of JSON for `summary` to read.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

/// What was measured.
pub struct Row {
    ours: (f64, &'static str),
    /// How it stands to something else in the same run, as a number and the words that follow it.
    ratio: Option<(f64, String)>,
}

impl Row {
    pub fn time(ours: Duration) -> Self {
        Self {
            ours: (ours.as_secs_f64() * 1e3, "ms"),
            ratio: None,
        }
    }

    /// Our time and that of `peer`, for the same work.
    pub fn faster([ours, theirs]: [Duration; 2], peer: &str) -> Self {
        Self {
            ratio: Some((
                theirs.div_duration_f64(ours),
                format!("the speed of {peer}"),
            )),
            ..Self::time(ours)
        }
    }

    /// Our time and that of `other` work.
    pub fn longer([ours, theirs]: [Duration; 2], other: &str) -> Self {
        Self {
            ratio: Some((
                ours.div_duration_f64(theirs),
                format!("the time of {other}"),
            )),
            ..Self::time(ours)
        }
    }

    pub fn bytes_a_cell(ours: f64) -> Self {
        Self {
            ours: (ours, "bytes a cell"),
            ratio: None,
        }
    }

    pub fn megabytes(bytes: f64) -> Self {
        Self {
            ours: (bytes / 1e6, "MB"),
            ratio: None,
        }
    }
}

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

    /// A name may end in ` [case]`. The cases of one name make one row of the summary.
    pub fn row(&self, name: &str, measure: impl FnOnce() -> Row) {
        self.row_if(name, || Ok(measure()));
    }

    /// As [`Self::row`], where `measure` may give a reason to skip it.
    pub fn row_if(&self, name: &str, measure: impl FnOnce() -> Result<Row, &'static str>) {
        if !self
            .words
            .iter()
            .all(|word| name.to_lowercase().contains(word))
        {
            return;
        }
        match measure() {
            Ok(Row {
                ours: (value, unit),
                ratio,
            }) => {
                let beside = ratio.as_ref().map_or_else(String::new, |(ratio, words)| {
                    format!(", {ratio:.2}x {words}")
                });
                eprintln!("{name}: {value:.2} {unit}{beside}");
                println!("{}", json!([name.split(" [").next(), [value, unit], ratio]));
            }
            Err(reason) => eprintln!("{name}: skipped, {reason}"),
        }
    }
}

/// A file of the public corpus.
pub fn corpus(file: &str) -> Result<PathBuf, &'static str> {
    let folder = std::env::var_os("MAZESCOPE_CORPUS").ok_or("set `MAZESCOPE_CORPUS`")?;
    Some(PathBuf::from(folder).join(file))
        .filter(|path| path.is_file())
        .ok_or("not in `MAZESCOPE_CORPUS`")
}
