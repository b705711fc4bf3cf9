//! Finding a puzzle input that is pasted into a program's source, and replacing it with another.

use std::ops::Range;

use itertools::Itertools;

/// What may stand between the cells of a map pasted into source code, as a string or as a list.
const CELL_GAPS: [&str; 8] = ["", ",", ", ", " ", "\",\"", "\", \"", "','", "', '"];
/// The most bytes of source code that may stand between two rows of a pasted map, or between the
/// two coordinates of a pasted target.
const LONGEST_GAP: usize = 60;
/// A target's y coordinate that is below this could easily appear in the source by coincidence. A
/// larger number that equals the coordinate is assumed to come from the input.
const DISTINCTIVE: u64 = 50;

/// A source file with a puzzle input pasted into it, and the places where that input stands.
#[derive(Clone, Debug)]
pub struct Pasted {
    source: String,
    holes: Vec<(Range<usize>, Filling)>,
}

#[derive(Clone, Debug)]
enum Filling {
    /// A whole map is pasted here in the source, with `cell_gap` between its cells and `row_gap`
    /// between its rows.
    Rows { cell_gap: &'static str, row_gap: String },
    /// One of the input's numbers is pasted here: 0 is the depth, 1 the target's x, and 2 its y.
    Number(usize),
}

impl Pasted {
    /// Looks for a puzzle `input` pasted into a program's `source`, and returns `None` if it is not
    /// there. If it is there but cannot safely be replaced, the error is a clause that says why and
    /// what to change.
    pub fn find(source: &str, input: &str) -> Result<Option<Self>, String> {
        let holes = match labelled_numbers(input) {
            Some(numbers) => number_holes(source, &numbers)?,
            None => map_holes(source, &input.lines().collect_vec())?,
        };
        Ok((!holes.is_empty()).then(|| Self { source: source.to_owned(), holes }))
    }

    /// The program's source with another `input` in place of the pasted one, laid out the same way.
    pub fn with(&self, input: &str) -> String {
        let numbers = labelled_numbers(input).unwrap_or_default();
        let mut source = self.source.clone();
        for (range, filling) in self.holes.iter().rev() {
            let text = match filling {
                Filling::Rows { cell_gap, row_gap } => laid_out(input.lines(), cell_gap, row_gap),
                Filling::Number(index) => {
                    numbers.get(*index).map(u64::to_string).unwrap_or_default()
                }
            };
            source.replace_range(range.clone(), &text);
        }
        source
    }
}

/// The numbers in an input made of lines such as `depth: 510`, or `None` if the input is a map.
fn labelled_numbers(input: &str) -> Option<Vec<u64>> {
    input.contains(':').then(|| literals(input).into_iter().map(|(_, number)| number).collect())
}

fn laid_out<'a>(rows: impl Iterator<Item = &'a str>, cell_gap: &str, row_gap: &str) -> String {
    rows.map(|row| row.chars().join(cell_gap)).join(row_gap)
}

fn map_holes(source: &str, rows: &[&str]) -> Result<Vec<(Range<usize>, Filling)>, String> {
    let [first, second, ..] = rows else { return Ok(Vec::new()) };
    for cell_gap in CELL_GAPS {
        let [first, second] = [first, second].map(|row| row.chars().join(cell_gap));
        let mut holes: Vec<(Range<usize>, Filling)> = Vec::new();
        for (start, _) in source.match_indices(&first) {
            let rest = &source[start + first.len()..];
            let Some(gap) = rest.find(&second).filter(|&gap| gap <= LONGEST_GAP) else { continue };
            let whole = laid_out(rows.iter().copied(), cell_gap, &rest[..gap]);
            let is_free = holes.last().is_none_or(|(last, _)| last.end <= start);
            if is_free && source[start..].starts_with(&whole) {
                let filling = Filling::Rows { cell_gap, row_gap: rest[..gap].to_owned() };
                holes.push((start..start + whole.len(), filling));
            }
        }
        if !holes.is_empty() {
            return Ok(holes);
        }
    }
    match rows.iter().all(|row| source.contains(row)) {
        true => Err("its rows are not all set out alike. Paste it as one block".to_owned()),
        false => Ok(Vec::new()),
    }
}

/// The places in `source` that hold the `numbers` of a Mode Maze input: its depth, and its target's
/// x and y. The depth is recognised by its value alone, and x and y by standing close together. The
/// list is empty if the depth is not there. An error says why the numbers cannot safely be
/// replaced.
fn number_holes(source: &str, numbers: &[u64]) -> Result<Vec<(Range<usize>, Filling)>, String> {
    let (&[depth, x, y], literals) = (numbers, literals(source)) else { return Ok(Vec::new()) };
    let depths = literals.iter().filter(|(_, number)| *number == depth);
    let mut holes = depths.map(|(range, _)| (range.clone(), Filling::Number(0))).collect_vec();
    if holes.is_empty() {
        return Ok(holes);
    }
    let mut points = Vec::new();
    for ((first, a), (second, b)) in literals.iter().tuple_windows() {
        let order = [([x, y], [1, 2]), ([y, x], [2, 1])].into_iter().find(|it| it.0 == [*a, *b]);
        let is_free = holes.iter().all(|(hole, _)| hole != first && hole != second);
        if let Some((_, [i, j])) = order
            && is_free
            && second.start - first.end <= LONGEST_GAP
        {
            holes.extend([
                (first.clone(), Filling::Number(i)),
                (second.clone(), Filling::Number(j)),
            ]);
            points.push(first.start);
        }
    }
    let line_of = |at: usize| source[..at].matches('\n').count() + 1;
    let advice = format!("Write the target once, as in `target = ({x}, {y})`, and use that name");
    let stray = literals.iter().find(|(range, number)| {
        y >= DISTINCTIVE
            && [y, y + 1].contains(number)
            && holes.iter().all(|(hole, _)| hole != range)
    });
    match (&points[..], stray) {
        ([], _) => Err(format!("its depth is there, but not its target. {advice}")),
        (_, Some((range, number))) => Err(format!(
            "the {number} on line {} may come from it too. {advice}",
            line_of(range.start)
        )),
        ([_, _, ..], _) if y < DISTINCTIVE => {
            let lines = points.iter().map(|&at| line_of(at)).join(" and ");
            Err(format!("{x} and {y} stand together on lines {lines}. {advice}"))
        }
        _ => Ok(holes.into_iter().sorted_by_key(|(range, _)| range.start).collect()),
    }
}

/// The whole numbers in some source `code`, each with its range of bytes. Digits in a name such as
/// `x6`, or in a fraction such as `0.5`, are left out.
fn literals(code: &str) -> Vec<(Range<usize>, u64)> {
    let (bytes, mut found) = (code.as_bytes(), Vec::new());
    let is_digit =
        |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_digit);
    for start in (0..bytes.len()).filter(|&at| is_digit(Some(at))) {
        let before = start.checked_sub(1).map_or(b' ', |at| bytes[at]);
        if before.is_ascii_alphanumeric() || before == b'_' {
            continue;
        }
        let end = (start..).find(|&at| !is_digit(Some(at))).unwrap_or(start);
        let is_fraction = (before == b'.' && is_digit(start.checked_sub(2)))
            || (bytes.get(end) == Some(&b'.') && is_digit(Some(end + 1)));
        found.extend(
            code[start..end].parse().ok().filter(|_| !is_fraction).map(|it| (start..end, it)),
        );
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAVE: &str = "depth: 4845\ntarget: 6,770\n";

    fn replaced(source: &str, own: &str, other: &str) -> String {
        Pasted::find(source, own).unwrap().unwrap().with(other)
    }

    #[test]
    fn a_map_keeps_its_layout() {
        for (source, expected) in [
            ("s = '''\n123\n456\n789\n'''", "s = '''\n11\n22\n'''"),
            ("s = '123\\n456\\n789'", "s = '11\\n22'"),
            (
                "[\r\n  \"123\",\r\n  \"456\",\r\n  \"789\",\r\n]",
                "[\r\n  \"11\",\r\n  \"22\",\r\n]",
            ),
            ("[[1, 2, 3], [4, 5, 6], [7, 8, 9]]", "[[1, 1], [2, 2]]"),
        ] {
            assert_eq!(replaced(source, "123\n456\n789\n", "11\n22\n"), expected);
        }
    }

    #[test]
    fn a_depth_and_a_target_are_replaced_and_no_other_number() {
        for (source, expected) in [
            ("d = 4845\nt = (6, 770)\nx6 = 6 + 0.770", "d = 510\nt = (1, 2)\nx6 = 6 + 0.770"),
            ("solve(4845, row=770, column=6)", "solve(510, row=2, column=1)"),
            ("T = 6+770j; D = 4845n", "T = 1+2j; D = 510n"),
        ] {
            assert_eq!(replaced(source, CAVE, "depth: 510\ntarget: 1,2\n"), expected);
        }
    }

    #[test]
    fn a_doubt_is_explained() {
        let error = |source, own| Pasted::find(source, own).unwrap_err();
        assert!(error("d = 4845\nt = 6, 770\nrange(771)", CAVE).contains("771 on line 3"));
        assert!(error("d = 4845", CAVE).contains("not its target"));
        assert!(error("510\n(5, 6)\n[5, 6]", "depth: 510\ntarget: 5,6").contains("lines 2 and 3"));
        assert!(error("a='12'\nb='34'\nc='56'", "12\n34\n56").contains("one block"));
        assert!(Pasted::find("print(6, 770)", CAVE).unwrap().is_none());
    }
}
