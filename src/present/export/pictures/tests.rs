use proptest::prelude::*;

use super::figure::{Area, Figure, Shape};
use super::frames::Frames;
use super::lane::Unfinished;
use super::layout::{Extent, PageLayout};
use super::page::Page;
use super::raster::{Glyphs, Raster};
use super::schedule::Moment;
use super::*;
use crate::model::maze::{FLOOR, Grid, Maze, Point};
use crate::present::scene::Rgb;
use crate::search::Algorithm;
use crate::search::tests::seeded;

fn searches() -> [Rules; 4] {
    [
        Algorithm::Bfs,
        Algorithm::AStar,
        Algorithm::Dfs,
        Algorithm::Bidirectional,
    ]
    .map(Rules::plain)
}

fn job(maze: &Maze, medium: Medium) -> Job {
    Job {
        medium,
        problem: maze.into(),
        is_tree: false,
        title: "A title".into(),
        searches: searches()[..2].to_vec(),
        starts: 0..maze.starts().len(),
        step: u32::MAX,
        overlay: Overlay::Recency,
        palette: &Palette::DARK,
        size: Some(Size {
            width: 400,
            height: 300,
        }),
        duration: Some(Duration::from_secs(2)),
    }
}

fn written(job: &Job) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut drawing = Drawing::new(job.clone());
    while drawing.advance(&mut bytes).unwrap() {}
    bytes
}

/// What a viewer shows when the last frame has been laid over the others.
fn last_frame(gif: &[u8]) -> Vec<[u8; 3]> {
    let decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
    for frame in decoder.into_iter().map(Result::unwrap) {
        let (palette, _) = frame.palette.as_ref().unwrap().as_chunks();
        for (row, y) in frame
            .buffer
            .chunks(frame.width.into())
            .zip(usize::from(frame.top)..)
        {
            for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(index) != frame.transparent {
                    screen[y * width + x] = palette[usize::from(index)];
                }
            }
        }
    }
    screen
}

fn greatest_difference(screen: &[[u8; 3]], figure: &Figure) -> u8 {
    let raster = Raster::of(figure, &mut Glyphs::default());
    let drawn: Vec<_> = (0..figure.height)
        .flat_map(|y| raster.row(y))
        .flatten()
        .collect();
    assert_eq!(drawn.len(), screen.as_flattened().len());
    drawn
        .iter()
        .zip(screen.as_flattened())
        .map(|(a, b)| a.abs_diff(*b))
        .max()
        .unwrap()
}

#[test]
fn the_differences_of_a_gif_add_up_to_its_last_figure() {
    let maze = Maze::sketch("S..#.../.#.#.#./.#.5.#G/S..#...");
    let job = job(&maze, Medium::Gif);
    let lanes = [searches()[0], searches()[1]].map(|rules| {
        let mut search = Unfinished::new(&job.problem, 1, rules, Vec::new());
        while search.advance() {}
        search.finish()
    });
    let (last, _) = schedule::moments(lane::longest(&lanes), 100).pop().unwrap();
    let figure = Page::new(&job, &lanes).unwrap().figure(&lanes, last);
    assert_eq!(greatest_difference(&last_frame(&written(&job)), &figure), 0);
}

#[test]
fn marks_are_drawn_and_listed_only_where_cells_have_room() {
    for (width, has_marks) in [(9, true), (90, false)] {
        let maze = Maze::sketch(&format!("S{}G", ".".repeat(width)));
        let svg = String::from_utf8(written(&Job {
            step: 3,
            ..job(&maze, Medium::Svg)
        }))
        .unwrap();
        assert_eq!(
            [">next<", ">just taken<", "<polygon"].map(|text| svg.contains(text)),
            [has_marks; 3]
        );
        assert!(svg.contains(">frontier<") && !svg.contains(">wall<"));
    }
}

#[test]
fn too_many_colours_merge_but_a_rare_one_survives() {
    let mut colours: Vec<_> = (0..1024u32)
        .map(|n| Rgb(0, (n % 32 * 2) as u8, (n / 32 * 2) as u8))
        .collect();
    colours[1000] = Rgb(255, 0, 0);
    let squares = Shape::Squares {
        area: Area {
            x: 0,
            y: 0,
            width: 32,
            height: 32,
        },
        side: 1,
        gap: 0,
        colours,
    };
    let figure = Figure {
        width: 32,
        height: 32,
        paper: Rgb(0, 0, 0),
        shapes: vec![squares],
    };
    let mut bytes = Vec::new();
    let mut frames = Frames::default();
    (0..2).for_each(|_| frames.push(&figure, 10, &mut bytes).unwrap());
    frames.finish(&mut bytes).unwrap();
    assert!(greatest_difference(&last_frame(&bytes), &figure) <= 6);
}

#[test]
fn each_piece_is_at_most_a_frame_and_progress_rises_to_the_end() {
    let mut drawing = Drawing::new(job(&Maze::sketch("S.../...G/S..."), Medium::Gif));
    let (mut gif, mut told, mut pieces_with_bytes) = (Vec::new(), vec![drawing.progress()], 0);
    let mut has_more = true;
    while has_more {
        let before = gif.len();
        has_more = drawing.advance(&mut gif).unwrap();
        pieces_with_bytes += usize::from(gif.len() > before);
        told.push(drawing.progress());
    }
    assert_eq!(
        gif::DecodeOptions::new()
            .read_info(&gif[..])
            .unwrap()
            .into_iter()
            .count(),
        pieces_with_bytes
    );
    assert!(
        told.is_sorted() && told[0] == 0.0 && told.last() == Some(&1.0),
        "{told:?}"
    );

    let mut extra = Vec::new();
    let has_more = std::thread::scope(|scope| {
        scope
            .spawn(|| drawing.advance(&mut extra).unwrap())
            .join()
            .unwrap()
    });
    assert!(!has_more && extra.is_empty());
}

#[test]
fn mazes_of_extreme_shapes_can_be_drawn_in_the_least_room() {
    for (width, height) in [(1, 1), (3000, 1), (1, 3000), (70, 70)] {
        let grid = Grid::filled(width, height, FLOOR).unwrap();
        let points = |x, y| vec![Point::new(x, y, "a label that is far too long")];
        let maze = Maze::new(grid, points(0, 0), points(width - 1, height - 1)).unwrap();
        for medium in [Medium::Png, Medium::Svg] {
            let size = Some(Size {
                width: 300,
                height: 300,
            });
            let bytes = written(&Job {
                searches: searches().to_vec(),
                size,
                ..job(&maze, medium)
            });
            assert_eq!(
                &bytes[1..4],
                if medium == Medium::Png {
                    b"PNG"
                } else {
                    b"svg"
                }
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_schedule_runs_from_first_step_to_last_in_the_time_given(last in 0..70_000_000u32, shift in 0..27u32, time in 5..60_000u32) {
        let last = last >> shift;
        let moments = schedule::moments(last, time);
        prop_assert_eq!(moments.iter().map(|(_, delay)| delay).sum::<u32>(), time);
        prop_assert!(moments.iter().all(|&(_, delay)| delay >= 2) && moments.is_sorted_by_key(|(moment, _)| moment.step));
        let (first, end) = (moments[0].0, moments[moments.len() - 1].0);
        prop_assert_eq!((first.step, end), (0, Moment { is_brisk: first.is_brisk, ..Moment::at(last) }));
        prop_assert!(first.is_brisk || moments.windows(2).all(|pair| pair[1].0.step - pair[0].0.step <= 1));
    }

    #[test]
    fn panels_keep_apart_and_within_the_room(
        (width, height) in (300..3000u32, 300..3000u32),
        (columns, rows, shift) in (0..400u32, 0..400u32, 0..8u32),
        count in 1..=4u32,
    ) {
        let grid = Grid::filled(1 + (columns >> shift), 1 + (rows >> shift), FLOOR).unwrap();
        let (room, extent) = (Size { width, height }, Extent::Cells(&grid));
        let layout = PageLayout::new(room, false, extent, count, |letters| 150u32.div_ceil(letters));
        prop_assert!(layout.size.width <= width && layout.size.height <= height);
        prop_assert!(layout.legend.bottom() <= layout.size.height);
        for (index, panel) in layout.panels.iter().enumerate() {
            prop_assert!(panel.subject.right() <= panel.heading.right() && panel.subject.bottom() <= layout.legend.y);
            for later in &layout.panels[index + 1..] {
                prop_assert!(panel.heading.right() < later.heading.x || panel.subject.bottom() < later.heading.y);
            }
        }
    }
}
