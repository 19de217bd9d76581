//! The GIF encoding, the schedule and the layout. `tests/cli` checks whole pictures.

use std::time::Duration;

use proptest::prelude::*;

use super::display_list::{DisplayList, Primitive, SquareGrid};
use super::geometry::PixelRect;
use super::gif_writer::GifWriter;
use super::lane::PendingLane;
use super::layout::{ContentExtent, PageLayout, SizeLimit};
use super::page::PicturePage;
use super::raster::{GlyphCache, Raster};
use super::schedule::Playhead;
use super::*;
use crate::model::maze::{FLOOR, Grid, Maze, Point};
use crate::present::scene::{Overlay, Palette, Rgb};
use crate::search::tests::seeded;
use crate::search::{Algorithm, Rules};

fn searches() -> [Rules; 4] {
    [
        Algorithm::Bfs,
        Algorithm::AStar,
        Algorithm::Dfs,
        Algorithm::Bidirectional,
    ]
    .map(Rules::maze_defaults)
}

fn job(maze: &Maze, medium: PictureFormat) -> PictureSpec {
    PictureSpec {
        format: medium,
        problem: maze.into(),
        shows_tree: false,
        title: "A title".into(),
        searches: searches()[..2].to_vec(),
        starts: 0..maze.starts().len(),
        step: crate::search::LAST_STEP,
        overlay: Overlay::Recency,
        palette: &Palette::DARK,
        size: Some(PixelSize {
            width: 400,
            height: 300,
        }),
        duration: Some(Duration::from_secs(2)),
    }
}

fn written(job: &PictureSpec) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut drawing = PictureRenderer::new(job.clone());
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

fn greatest_difference(screen: &[[u8; 3]], list: &DisplayList) -> u8 {
    let raster = Raster::of(list, &mut GlyphCache::default());
    let drawn: Vec<_> = (0..list.height)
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
    let job = job(&maze, PictureFormat::Gif);
    let lanes = [searches()[0], searches()[1]].map(|rules| {
        let mut search = PendingLane::new(&job.problem, 1, rules, Vec::new());
        while search.advance() {}
        search.finish()
    });
    let last = schedule::frames(lane::last_step(&lanes), 100)
        .pop()
        .unwrap();
    let list = PicturePage::new(&job, &lanes)
        .unwrap()
        .draw(&lanes, last.playhead);
    assert_eq!(greatest_difference(&last_frame(&written(&job)), &list), 0);
}

#[test]
fn marks_are_drawn_and_listed_only_where_cells_have_room() {
    for (width, has_marks) in [(9, true), (90, false)] {
        let maze = Maze::sketch(&format!("S{}G", ".".repeat(width)));
        let svg = String::from_utf8(written(&PictureSpec {
            step: 3,
            ..job(&maze, PictureFormat::Svg)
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
    let squares = Primitive::Squares(SquareGrid {
        area: PixelRect {
            x: 0,
            y: 0,
            width: 32,
            height: 32,
        },
        side: 1,
        gap: 0,
        colours,
    });
    let list = DisplayList {
        width: 32,
        height: 32,
        background: Rgb(0, 0, 0),
        primitives: vec![squares],
    };
    let mut bytes = Vec::new();
    let mut writer = GifWriter::default();
    for _ in 0..2 {
        writer.write_frame(&list, 10, &mut bytes).unwrap();
    }
    writer.finish(&mut bytes).unwrap();
    assert!(greatest_difference(&last_frame(&bytes), &list) <= 6);
}

#[test]
fn each_chunk_is_at_most_a_frame_and_progress_rises_to_the_end() {
    let mut drawing =
        PictureRenderer::new(job(&Maze::sketch("S.../...G/S..."), PictureFormat::Gif));
    let mut gif = Vec::new();
    let mut progress = vec![drawing.progress()];
    let mut chunks_with_bytes = 0;
    let mut has_more = true;
    while has_more {
        let before = gif.len();
        has_more = drawing.advance(&mut gif).unwrap();
        chunks_with_bytes += usize::from(gif.len() > before);
        progress.push(drawing.progress());
    }
    assert_eq!(
        gif::DecodeOptions::new()
            .read_info(&gif[..])
            .unwrap()
            .into_iter()
            .count(),
        chunks_with_bytes
    );
    assert!(
        progress.is_sorted() && progress[0] == 0.0 && progress.last() == Some(&1.0),
        "{progress:?}"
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
        for medium in [PictureFormat::Png, PictureFormat::Svg] {
            let size = Some(PixelSize {
                width: 300,
                height: 300,
            });
            let bytes = written(&PictureSpec {
                searches: searches().to_vec(),
                size,
                ..job(&maze, medium)
            });
            assert_eq!(
                &bytes[1..4],
                if medium == PictureFormat::Png {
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
        let frames = schedule::frames(last, time);
        prop_assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u32>(), time);
        prop_assert!(frames.iter().all(|frame| frame.delay >= 2) && frames.is_sorted_by_key(|frame| frame.playhead.step));
        let first = frames[0].playhead;
        let end = frames[frames.len() - 1].playhead;
        prop_assert_eq!((first.step, end), (0, Playhead { is_fast: first.is_fast, ..Playhead::at(last) }));
        prop_assert!(first.is_fast || frames.windows(2).all(|pair| pair[1].playhead.step - pair[0].playhead.step <= 1));
    }

    #[test]
    fn panels_keep_apart_and_within_the_room(
        (width, height) in (300..3000u32, 300..3000u32),
        (columns, rows, shift) in (0..400u32, 0..400u32, 0..8u32),
        count in 1..=4u32,
    ) {
        let grid = Grid::filled(1 + (columns >> shift), 1 + (rows >> shift), FLOOR).unwrap();
        let limit = SizeLimit::Strict(PixelSize { width, height });
        let layout = PageLayout::new(limit, ContentExtent::Maze(&grid), count, |columns| 150u32.div_ceil(columns));
        prop_assert!(layout.size.width <= width && layout.size.height <= height);
        prop_assert!(layout.legend.bottom() <= layout.size.height);
        for (index, panel) in layout.panels.iter().enumerate() {
            prop_assert!(panel.content.right() <= panel.heading.right() && panel.content.bottom() <= layout.legend.y);
            for later in &layout.panels[index + 1..] {
                prop_assert!(panel.heading.right() < later.heading.x || panel.content.bottom() < later.heading.y);
            }
        }
    }
}

#[test]
fn each_panel_of_a_graph_has_its_own_g_and_h() {
    use crate::model::graph::{Amount, Graph, NodeId};

    let graph = Graph::sketch("S-A 2, A-G 35")
        .with_named_h("low", [(NodeId(0), Amount::whole(11))])
        .with_named_h("high", [(NodeId(0), Amount::whole(22))]);
    let rules = |text: &str| Rules::for_graph(text.parse().unwrap(), &graph).unwrap();
    let spec = PictureSpec {
        searches: ["astar", "astar:heuristic=high", "bfs"].map(rules).into(),
        problem: (&graph).into(),
        step: 1,
        size: None,
        ..job(&Maze::sketch("SG"), PictureFormat::Svg)
    };
    let svg = String::from_utf8(written(&spec)).unwrap();
    let counts = [">g=2<", ">g=37<", ">h=11<", ">h=22<"].map(|text| svg.matches(text).count());
    assert_eq!(counts, [3, 0, 1, 1]);
}
