//! Puts the parts of worksheets together as one HTML page.

use std::io::{self, Write};

use super::edition::Edition;
use super::sheet::{SheetFigure, Worksheet};
use super::{fill_in, footer, graph_svg, legend, maze_svg, puzzle_figure, rules, step_table};
use crate::present::export::markup::escape_excerpt;
use crate::search::Run;
use crate::support::text::counted;

const STYLE: &str = include_str!("style.css");
/// Two wider boards would be too small beside the rules.
const MAX_NARROW_BOARD_WIDTH: usize = 3;
const MAX_TITLE_COLUMNS: usize = 120;
const MAX_STUDENT_COLUMNS: usize = 60;

/// Writes a page that needs no other file. Each search begins a new sheet of paper.
///
/// The page of a single exercise can also be filled in. Keys and collections are only for printing.
pub fn write_html(sheets: &[Worksheet], edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let kind = match edition {
        Edition::Exercise => "Exercise",
        Edition::AnswerKey => "Answer key",
    };
    let title = match sheets {
        [sheet] => format!("{kind}: {}", escaped_title(sheet)),
        _ => format!("{kind}s"),
    };
    writeln!(
        out,
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
{STYLE}</style>"#
    )?;
    let mut sections = Vec::new();
    write_sections(sheets, edition, &mut sections)?;
    if let ([sheet], Edition::Exercise) = (sheets, edition) {
        fill_in::write_head(out)?;
        writeln!(out, "</head>\n<body>\n{}", fill_in::NO_SCRIPT_NOTICE)?;
        out.write_all(&sections)?;
        fill_in::write_toolbar(sheet, &sections, out)?;
    } else {
        writeln!(out, "</head>\n<body>")?;
        out.write_all(&sections)?;
    }
    writeln!(out, "</body>\n</html>")
}

/// Writes a `<section>` for each search.
fn write_sections(sheets: &[Worksheet], edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    for sheet in sheets {
        for run in &sheet.runs {
            writeln!(out, "<section>")?;
            write_header(sheet, run, edition, out)?;
            write_figure_and_rules(sheet, run, edition, out)?;
            write_tasks(sheet, run, edition, out)?;
            writeln!(out, "</section>")?;
        }
    }
    Ok(())
}

fn escaped_title(sheet: &Worksheet) -> String {
    escape_excerpt(&sheet.title, MAX_TITLE_COLUMNS)
}

/// Writes the algorithm and the title, and in the corner whose copy this is.
fn write_header(
    sheet: &Worksheet,
    run: &Run,
    edition: Edition,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut search = run.rules().algorithm_title().to_string();
    if sheet.runs.len() > 1 {
        search += &format!(" from {}", legend::short_name(run.start().label()));
    }
    let title = escaped_title(sheet);
    write!(
        out,
        "<header><div><h1>{search} by hand</h1><p>{title}</p></div>"
    )?;
    if let Some(student) = &sheet.identity.student {
        let name = escape_excerpt(student, MAX_STUDENT_COLUMNS);
        write!(out, r#"<p class="student">{name}</p>"#)?;
    } else if edition == Edition::Exercise {
        let blank = r#"<span class="blank" data-field="name"></span>"#;
        write!(out, r#"<p class="name">Name {blank}</p>"#)?;
    }
    if edition == Edition::AnswerKey {
        write!(out, r#"<p class="stamp">Answer key</p>"#)?;
    }
    writeln!(out, "</header>")
}

/// Writes the figure with the rules beside it, or below it if the figure is wide.
fn write_figure_and_rules(
    sheet: &Worksheet,
    run: &Run,
    edition: Edition,
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_wide = match &sheet.figure {
        SheetFigure::Maze(maze) => maze_svg::is_wide(maze.grid()),
        SheetFigure::Graph(_, diagram) => graph_svg::is_wide(diagram),
        SheetFigure::Tiles(tiles) => tiles.start().width() > MAX_NARROW_BOARD_WIDTH,
        SheetFigure::Rules(_) => false,
    };
    let layout = if is_wide { "stacked" } else { "beside" };
    writeln!(out, "<div class=\"{layout}\">\n<figure>")?;
    let caption = match &sheet.figure {
        SheetFigure::Maze(maze) => {
            maze_svg::write(maze, run, edition, out)?;
            legend::for_maze(maze, run, edition)
        }
        SheetFigure::Graph(graph, diagram) => {
            graph_svg::write(graph, diagram, run, edition, out)?;
            legend::for_graph(graph, run, edition)
        }
        SheetFigure::Tiles(tiles) => puzzle_figure::write_tiles(tiles, out)?,
        SheetFigure::Rules(rules) => puzzle_figure::write_rules(rules, run.start().label(), out)?,
    };
    writeln!(out, "<figcaption>{caption}</figcaption>\n</figure>")?;

    writeln!(out, "<div class=\"rules\"><h2>Rules</h2>\n<ul>")?;
    for rule in rules::list(run.problem(), run.rules()) {
        writeln!(out, "<li>{rule}</li>")?;
    }
    writeln!(out, "</ul></div>\n</div>")
}

/// Writes the two numbered parts: the steps and the path.
fn write_tasks(
    sheet: &Worksheet,
    run: &Run,
    edition: Edition,
    out: &mut dyn Write,
) -> io::Result<()> {
    match edition {
        Edition::Exercise => {
            let hint = "Step 1 is done for you. You will not need every row.";
            writeln!(out, "<h2>1. Run the search <small>{hint}</small></h2>")?;
            step_table::write(run, sheet.ask, edition, out)?;
            footer::write_for_exercise(sheet, run, out)
        }
        Edition::AnswerKey => {
            let steps = counted(run.steps(), "step");
            writeln!(out, "<h2>1. The search <small>{steps}</small></h2>")?;
            step_table::write(run, sheet.ask, edition, out)?;
            footer::write_for_key(sheet, run, out)
        }
    }
}
