//! From the command line to a program that can be run, and the ways to understand its sample.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::classroom::tester::sample::{self, SampleError};
use crate::classroom::tester::source::{self, Code, Comments, MAX_SOURCE_BYTES, imported};
use crate::classroom::tester::{
    Commands, FolderCopies, H_PLACEHOLDER, Program, SAMPLE_PLACEHOLDER, SelfDescription, Setup,
};
use crate::files::format::{self, Format, Locator, ReadOptions};
use crate::files::source::Source;
use crate::hosts::cli::output::Failure;
use crate::model::maze::Position;
use crate::support::platform::PYTHON;
use crate::support::text::printable;

/// These flags let Java start sooner, and keep it from leaving a file when it is killed.
const JAVA_FLAGS: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
/// A word that names a sample's file has one of these extensions.
const DATA_EXTENSIONS: [&str; 8] = ["txt", "in", "dat", "csv", "json", "map", "maze", "lay"];

/// The language of a source file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    /// One that needs a command.
    Other(Comments),
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_lowercase() {
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "ts" | "cs" | "go" | "rs" | "kt" | "swift" | "dart" | "php" | "scala" => {
                Self::Other(Comments::Slashes)
            }
            "rb" | "jl" | "r" => Self::Other(Comments::Hash),
            _ => return None,
        })
    }

    const fn comments(self) -> Comments {
        match self {
            Self::Python => Comments::Hash,
            Self::JavaScript | Self::Java | Self::C | Self::Cpp => Comments::Slashes,
            Self::Other(comments) => comments,
        }
    }

    /// The commands that run the file called `name` in its own folder.
    fn commands(self, name: &OsStr, code: &Code) -> Option<Commands> {
        // A name that begins with a dash is then no option.
        let file = Path::new(".").join(name).into_os_string();
        let words = |before: &[&str], last: OsString| {
            before
                .iter()
                .map(OsString::from)
                .chain([last])
                .collect::<Vec<_>>()
        };
        let java = [&["java"], &JAVA_FLAGS[..]].concat();
        let compiled = |build: Vec<OsString>| Commands {
            build,
            run: vec!["./mazescope-program".into()],
        };
        Some(match self {
            Self::Python => Commands {
                run: words(&[PYTHON], file),
                ..Commands::default()
            },
            Self::JavaScript => Commands {
                run: words(&["node"], file),
                ..Commands::default()
            },
            Self::Java => match code.later_main_class() {
                None => Commands {
                    run: words(&java, file),
                    ..Commands::default()
                },
                Some(class) => {
                    let mut build: Vec<OsString> = vec!["javac".into()];
                    build.extend(JAVA_FLAGS.map(|flag| format!("-J{flag}").into()));
                    build.extend(words(&["-encoding", "UTF-8", "-d", "."], file));
                    Commands {
                        build,
                        run: words(&[&java[..], &["-cp", "."]].concat(), class.into()),
                    }
                }
            },
            Self::C => compiled(
                [
                    words(&["cc", "-o", "mazescope-program"], file),
                    vec!["-lm".into()],
                ]
                .concat(),
            ),
            Self::Cpp => compiled(words(&["c++", "-o", "mazescope-program"], file)),
            Self::Other(_) => return None,
        })
    }
}

/// A program that is ready to be tested.
pub struct Launch {
    pub program: Program,
    pub description: SelfDescription,
    pub setups: Vec<Setup>,
    /// What messages call the sample.
    pub sample_name: String,
    /// Whether each run compiles the program first.
    pub is_compiled: bool,
}

/// The source in the file at `path`, if that is a program.
fn read_code(path: &Path) -> Option<Code> {
    let language = Language::of(path)?;
    path.metadata()
        .ok()
        .filter(|metadata| metadata.is_file() && metadata.len() <= MAX_SOURCE_BYTES as u64)?;
    let bytes = format::read_file(path).ok()?;
    Some(Code::new(
        &format::decode(&bytes).ok()?,
        language.comments(),
    ))
}

/// The source of a program that a word of the command names. `./bfs` and `java BFS` may have theirs beside them.
fn code_behind(word: &Path) -> Option<Code> {
    let sources = ["java", "cpp", "cc", "c"].map(|extension| word.with_extension(extension));
    read_code(word).or_else(|| {
        sources
            .iter()
            .filter(|_| word.extension().is_none())
            .find_map(|path| read_code(path))
    })
}

fn description<'a>(files: impl Iterator<Item = &'a Path>) -> SelfDescription {
    let mut description = SelfDescription::default();
    for path in files {
        let code = code_behind(path);
        if code.is_some()
            || path.is_file()
                && !DATA_EXTENSIONS
                    .iter()
                    .any(|extension| path.extension() == Some(extension.as_ref()))
        {
            description.file_names.extend([
                &*path.file_stem().unwrap_or_default().to_string_lossy(),
                " ",
            ]);
        }
        if let Some(code) = code {
            description.identifiers += &code.identifiers();
            description.source += &code.text;
        }
    }
    description
}

/// `words` with `{}` and `{h}` as they were typed. PowerShell takes bare braces for a script, and passes that on as
/// `-encodedCommand`, the script in Base64, and the formats of its streams.
fn with_braces_restored(words: &[OsString]) -> Vec<OsString> {
    const ENCODED_H: &str = "aAA=";
    const STREAM_FORMATS: [&str; 2] = ["-inputFormat", "-outputFormat"];
    let has_script = words.iter().any(|word| word == "-encodedCommand");
    let mut restored = Vec::new();
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        if word == "-encodedCommand" {
            let script = words.next_if(|&script| script == ENCODED_H || script.is_empty());
            let is_h = script.is_some_and(|script| script == ENCODED_H);
            restored.push(
                if is_h {
                    H_PLACEHOLDER
                } else {
                    SAMPLE_PLACEHOLDER
                }
                .into(),
            );
        } else if has_script && STREAM_FORMATS.iter().any(|flag| word == flag) {
            words.next();
        } else {
            restored.push(word.clone());
        }
    }
    restored
}

/// `options` with x and y changing places in each point, if that makes a difference.
fn with_swapped_points(options: &ReadOptions) -> Option<ReadOptions> {
    let mut swapped = options.clone();
    for point in swapped.starts.iter_mut().chain(&mut swapped.ends) {
        if let Locator::At(at) = point {
            *at = Position::new(at.y, at.x);
        }
    }
    (swapped != *options).then_some(swapped)
}

/// The setups for `options`, and then those for a user who typed each point as row, column.
fn with_corrections(
    options: &ReadOptions,
    setups: impl Fn(&ReadOptions) -> Result<Vec<Setup>, Failure>,
) -> Result<Vec<Setup>, Failure> {
    let given = setups(options);
    let Some(swapped) = with_swapped_points(options) else {
        return given;
    };
    let Ok(mut corrected) = setups(&swapped) else {
        return given;
    };
    let points = ReadOptions {
        starts: swapped.starts,
        ends: swapped.ends,
        ..ReadOptions::default()
    };
    for setup in &mut corrected {
        setup.corrected_flags = Some(points.flags().join(" "));
    }
    Ok(given
        .unwrap_or_default()
        .into_iter()
        .chain(corrected)
        .collect())
}

fn file_setups(source: &Source, options: &ReadOptions) -> Result<Vec<Setup>, Failure> {
    sample::setups(source, options).map_err(|error| match error {
        SampleError::Unreadable(error) => error.into(),
        SampleError::Unwritable(cause) => {
            Failure::new(format!("{}: {cause}; try a plainer sample", source.name()))
        }
    })
}

/// Says what to type for a program in which no maze or graph was found.
fn no_problem_found(path: &Path, code: &Code, options: &ReadOptions) -> Failure {
    let name = printable(&path.to_string_lossy()).into_owned();
    let runner = match Language::of(path) {
        Some(Language::Python) => format!("{PYTHON} {name}"),
        Some(Language::JavaScript) => format!("node {name}"),
        Some(Language::Java) => format!("java {name}"),
        _ => "COMMAND".to_owned(),
    };
    let is_data = |file: &&str| {
        DATA_EXTENSIONS
            .iter()
            .any(|extension| Path::new(file).extension() == Some(extension.as_ref()))
    };
    let sample = code
        .strings()
        .filter(is_data)
        .find(|file| path.with_file_name(file).is_file())
        .unwrap_or("maze.txt");
    let points = if options.starts.is_empty() && options.ends.is_empty() {
        "If it holds a grid, give its points with --start X,Y and --end X,Y."
    } else {
        "If it holds one, --start and --end must be open cells of it, as X,Y, or its nodes."
    };
    Failure::new(format!(
        "found no maze or graph, with its start and end, in {name}\n\
         If the program reads a file or standard input, give a sample and the command, with {{}} if it takes the file's name:\n  \
         mazescope test {sample} -- {runner}\n{points}"
    ))
}

fn source_setups(path: &Path, code: &Code, options: &ReadOptions) -> Result<Vec<Setup>, Failure> {
    with_corrections(options, |options| {
        let setups = source::setups(code, options);
        if setups.is_empty() {
            Err(no_problem_found(path, code, options))
        } else {
            Ok(setups)
        }
    })
}

/// A file beside the program that the program imports and that holds a problem, with the setups for that problem.
fn imported_setups(
    path: &Path,
    code: &Code,
    language: Language,
    options: &ReadOptions,
) -> Option<(PathBuf, Vec<Setup>)> {
    let import_lines = code
        .text
        .lines()
        .filter(|line| line.contains("import ") || line.contains("require("));
    let mut names =
        import_lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.find_map(|name| {
        let module = path.with_file_name(name).with_extension(path.extension()?);
        let text = read_code(&module)
            .filter(|_| !name.is_empty() && module != path)?
            .text;
        let joined = Code::new(&imported::joined(&text, &code.text), language.comments());
        let module_name = printable(&module.file_name()?.to_string_lossy()).into_owned();
        let setups = source_setups(path, &joined, options).ok()?.into_iter();
        Some((
            module,
            setups
                .filter_map(|setup| imported::with_files_apart(setup, &module_name))
                .collect(),
        ))
    })
}

impl Launch {
    /// `command` is empty if `sample` is a program that holds its own problem.
    pub fn new(
        sample: &Path,
        command: &[OsString],
        options: &ReadOptions,
    ) -> Result<Self, Failure> {
        let source = Source::from_argument(sample)?;
        if let Ok(loaded) = source.load_any(options)
            && let Some(puzzle) = loaded.document.problem().puzzle()
        {
            return Err(Failure::new(puzzle.refusal("test")));
        }
        if command.is_empty() {
            Self::of_source(sample, &source, options)
        } else {
            Self::of_command(sample, &source, with_braces_restored(command), options)
        }
    }

    fn of_source(path: &Path, source: &Source, options: &ReadOptions) -> Result<Self, Failure> {
        let needs_command = || {
            Failure::new(format!(
                "give the command that reads {0} after --, as in: mazescope test {0} -- {PYTHON} solve.py {{}}\n\
                 Only a Python, JavaScript, Java, C or C++ program that holds its own maze or graph needs none.",
                path.display()
            ))
        };
        let (language, code) = Language::of(path)
            .zip(read_code(path))
            .ok_or_else(needs_command)?;
        let commands = language
            .commands(path.file_name().unwrap_or_default(), &code)
            .ok_or_else(needs_command)?;
        let is_compiled = !commands.build.is_empty() || language == Language::Java;
        let copies = FolderCopies::around(path);
        let (program, setups) = match source_setups(path, &code, options) {
            Ok(setups) => (Program::new(commands, copies, path, None), setups),
            Err(failure) => {
                let (module, setups) =
                    imported_setups(path, &code, language, options).ok_or(failure)?;
                (Program::new(commands, copies, &module, Some(path)), setups)
            }
        };
        Ok(Self {
            program,
            description: description([path].into_iter()),
            setups,
            sample_name: source.name(),
            is_compiled,
        })
    }

    fn of_command(
        sample: &Path,
        source: &Source,
        run: Vec<OsString>,
        options: &ReadOptions,
    ) -> Result<Self, Failure> {
        // A sample in JavaScript may be one of our own configs.
        let is_config = Language::of(sample) == Some(Language::JavaScript)
            && source
                .load_any(options)
                .is_ok_and(|loaded| loaded.format == Format::Config);
        let code = if is_config { None } else { read_code(sample) };
        let setups = match &code {
            Some(code) => source_setups(sample, code, options)?,
            None => with_corrections(options, |options| file_setups(source, options))?,
        };
        let sample_file = match source {
            Source::File(path) => path,
            Source::Bundled(bundled) => Path::new(bundled.file),
            Source::Piped(_) => Path::new("sample"),
        };
        // A word may be a shell's script, which names the program among its own words.
        let script_words = run
            .iter()
            .filter_map(|word| word.to_str())
            .filter(|word| word.contains(' '))
            .flat_map(str::split_whitespace);
        let words = run.iter().map(Path::new).chain(script_words.map(Path::new));
        let mut program_files: Vec<&Path> = words.filter(|&word| word != sample).collect();
        if code.is_some() {
            program_files.push(sample);
        }
        let description = description(program_files.into_iter());
        let commands = Commands {
            build: Vec::new(),
            run,
        };
        Ok(Self {
            program: Program::new(
                commands,
                FolderCopies::of(Path::new(".")),
                sample_file,
                options.h_file.as_deref(),
            ),
            description,
            setups,
            sample_name: source.name(),
            is_compiled: false,
        })
    }
}
