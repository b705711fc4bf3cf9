//! An outside program that names what `cargo doc` showed, by its path.

use common::mistake::{Breach, Claim, Evidence, Mistake, Trial};
use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use common::{
    Algorithm, Budget, Cause, Day, Grid, MAX_FILE_BYTES, Outcome, OverBudget, ParseError, Part,
    Place, Point, Puzzle, Route, Settings, Size, SizeError, Solution, Solver, Step, Text,
    VectorLevel,
};
use day22_mode_maze::Kind;
use day24_blizzard::Blizzard;

/// The least that a day may be.
struct Count;
struct Digits(u64);

impl Day for Count {
    fn year(&self) -> u16 {
        2015
    }
    fn day(&self) -> u8 {
        1
    }
    fn name(&self) -> &'static str {
        "Count"
    }
    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        Ok(Box::new(Digits(text.rows(|c| c.is_ascii_digit()).count() as u64)))
    }
}

impl Puzzle for Digits {
    fn solver(&self, _: Algorithm, _: Settings) -> Option<Box<dyn Solver + '_>> {
        Some(Box::new(|part: Part| {
            Solution::from(Outcome::Solved(self.0 * u64::from(part.other().number())))
        }))
    }
}

#[test]
fn a_day_needs_five_methods() {
    let text = Text::decode(b"My input\n```\n123\n456\n```\n").unwrap();
    let puzzle = Count.parse(&text).unwrap();
    let settings = Settings::default().with_level(VectorLevel::available()[0]);
    let solution = puzzle.solver(Count.search(), settings).unwrap().solve(Part::One);
    assert_eq!(solution.outcome(), Outcome::Solved(4));
    assert!(Count.recognise(&text) && Count.generate_tricky(1).is_empty());
    assert_eq!(Count.generate(None, 1), Err(SizeError::NoGenerator));
    assert_eq!(puzzle.route(Part::One, Budget::default()), Ok::<Option<Route>, OverBudget>(None));
    assert_eq!(puzzle.mistakes(Part::One), Vec::<Mistake>::new());

    let scene: Box<dyn Scene> = puzzle.scene(Part::One, Budget::default()).unwrap();
    let (keys, overlay): (Vec<Key>, Overlay) = (scene.legend(), scene.overlay(Moment::Still));
    assert_eq!((scene.motion(), scene.minute(Moment::Frame(3))), (Motion::Search, 0));
    assert!(scene.notes().is_empty() && overlay.trail.is_empty());
    assert_eq!(scene.shape(keys[0].look), Shape::Plain);
}

#[test]
fn a_parsed_input_can_be_looked_into() {
    let scan = day15_chiton::parse("19\n11\n").unwrap();
    assert_eq!((scan.size(), scan.exit(Part::Two)), (Size::new(2, 2), Point::new(9, 9)));
    assert_eq!(scan.risk(Part::Two, Point::new(3, 0)), Some(1));
    assert_eq!(scan.to_string(), "19\n11\n");

    let cave = day22_mode_maze::parse("510 10,10").unwrap();
    assert_eq!((cave.depth(), cave.target(), cave.size().width), (510, Point::new(10, 10), 10));
    let levels: Grid<u16> = cave.erosion_levels(Point::new(1, 1)).unwrap();
    assert_eq!(cave.erosion_level(Point::new(1, 1)), levels.get(levels.corner()));
    assert_eq!(cave.kind(Point::new(1, 1)).map(Kind::name), Some(Kind::of(1805).name()));
    assert_eq!([0, 1, 2].map(Kind::of), [Kind::Rocky, Kind::Wet, Kind::Narrow]);

    let valley = day24_blizzard::parse("#.###\n#>..#\n###.#\n").unwrap();
    assert_eq!([valley.entrance(), valley.exit()], [Point::new(1, 0), Point::new(3, 2)]);
    let Blizzard { cell, heading, .. } = valley.blizzards(4).next().unwrap();
    assert_eq!((cell, heading, valley.size()), (Point::new(2, 1), Point::RIGHT, Size::new(3, 1)));
    let scene = valley.scene(Part::One, Budget::default()).unwrap();
    let arrow: Look = scene.cell(Moment::Frame(1), Point::new(2, 1));
    assert!(matches!(arrow.ink, Ink::Weather(_)));
    assert_eq!(scene.shape(arrow), Shape::Arrow(Point::RIGHT));
}

#[test]
fn mistakes_are_tried_by_name() {
    let scan = day15_chiton::parse("19\n11\n").unwrap();
    let mistakes = scan.mistakes(Part::One);
    let diagonal = mistakes.into_iter().find(|it| it.name() == "moves-diagonally").unwrap();
    let trial: Trial =
        scan.try_mistake(diagonal, Claim { part: Part::One, answer: 1 }, Budget::default());
    let Evidence { breach: Some(Breach { index, step, .. }), margins: None, .. } =
        trial.unwrap().unwrap()
    else {
        panic!("the route breaks a rule");
    };
    assert_eq!((index, step), (1, Step::new(Point::new(1, 1), 1)));
}

#[test]
fn stand_ins_have_causes_of_their_own() {
    let cause = |bytes: &[u8]| day15_chiton::parse(bytes).unwrap_err().cause().clone();
    assert_eq!(cause(b"\0GITCRYPT\0"), Cause::Encrypted);
    assert_eq!(cause(b"version https://git-lfs.example/spec/v1\n"), Cause::LfsPointer);
    assert_eq!(MAX_FILE_BYTES, 64 << 20);
    let error = day15_chiton::parse("11\n1x\n").unwrap_err();
    assert_eq!(error.place().map(Place::line), Some(2));
}
