//! Reading a depth and a target, as the site gives them or as people type them.

use common::text::{Aside, Body, End, Likeness, Line, Survey, after_bullet};
use common::{Cause, ParseError, Point, Text};

use crate::Cave;

/// The most that a target's X and Y may add up to.
pub(crate) const MAX_DISTANCE: u64 = 20_000;
pub(crate) const LIMIT: &str = "X + Y ≤ 20,000 for a target";

/// What may stand between words and numbers, and means nothing.
const FILLER: &[u8] = b":=;()[]{}<>\"'`";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Depth,
    Target,
    Number(u64),
    Comma,
}

/// A token and its place.
#[derive(Clone, Copy)]
struct Found<'a> {
    token: Token,
    line: Line<'a>,
    offset: usize,
    /// What stands between it and the token before, within its line.
    gap: &'a str,
}

impl Found<'_> {
    fn error(&self, cause: Cause) -> ParseError {
        self.line.error(self.offset, cause)
    }
}

/// Whether the text names a depth or a target, or is a few numbers that are not bare digits.
pub(crate) fn recognise(text: &Text<'_>) -> bool {
    let lines = text.sample();
    let bytes = lines.concat();
    let lists_numbers = lines.len() <= 3
        && bytes.iter().any(u8::is_ascii_digit)
        && bytes.iter().any(|byte| b", \t".contains(byte))
        && !bytes.iter().any(u8::is_ascii_alphabetic);
    lists_numbers || text.all_lines().take(40).any(|line| has_label(line.text()))
}

/// Whether the line has `depth` or `target` before a value, a `:` or a `=`, or on its own.
fn has_label(line: &str) -> bool {
    let line = line.as_bytes()[..line.len().min(400)].to_ascii_lowercase();
    // Every input is tested for being a cave, and this spares the rows of a map a slow search.
    if !line.contains(&b'e') {
        return false;
    }
    (0..line.len()).any(|at| {
        let rest = line[at..].strip_prefix(b"depth").or(line[at..].strip_prefix(b"target"));
        rest.is_some_and(|rest| match rest.iter().find(|byte| !b" \t([{<\"'-*".contains(byte)) {
            Some(next) => next.is_ascii_digit() || b":=".contains(next),
            None => at == 0,
        })
    })
}

/// Whether a line is a misspelt label with its value, as in `dpeth: 510`.
fn is_misspelt(line: &str) -> bool {
    line.split_once([':', '=']).is_some_and(|(label, value)| {
        let is_value = |c: char| c.is_ascii_digit() || ", ()".contains(c);
        label.trim().chars().all(char::is_alphabetic)
            && !["day", "year", "part"].iter().any(|word| label.trim().eq_ignore_ascii_case(word))
            && value.contains(|c: char| c.is_ascii_digit())
            && value.chars().all(is_value)
    })
}

/// Whether a line has a label, and is no heading.
fn is_labelled(line: &str) -> bool {
    let introduces = line.ends_with(':') && line.contains(' ') && !line.contains(char::is_numeric);
    !line.starts_with('#') && !introduces && has_label(line)
}

/// Whether both labels are there. Only then is it clear which numbers are not the cave's.
fn has_both_labels(text: &Text<'_>) -> bool {
    let lines =
        || text.all_lines().take(80).map(|line| line.text()).filter(|line| is_labelled(line));
    ["depth", "target"]
        .iter()
        .all(|label| lines().any(|line| line.to_ascii_lowercase().contains(label)))
}

/// What is below a label may be its value, so that is passed over only at a second try.
fn body<'a>(text: &'a Text<'_>, passes_below: bool) -> Body<'a> {
    text.body(|line, aside, end| match aside {
        _ if end == End::Bottom && !passes_below => false,
        Aside::Numbers => has_both_labels(text) && !follows_a_bare_label(text, line),
        _ => !is_labelled(line.text()) && (!is_misspelt(line.text()) || has_both_labels(text)),
    })
}

fn follows_a_bare_label(text: &Text<'_>, line: Line<'_>) -> bool {
    let lines = || text.all_lines().take(80);
    let above =
        lines().zip(lines().skip(1)).find(|(_, below)| std::ptr::eq(below.text(), line.text()));
    above.is_some_and(|(above, _)| {
        is_labelled(above.text()) && !above.text().contains(|c: char| c.is_ascii_digit())
    })
}

pub(crate) fn cave(text: &Text<'_>) -> Result<Cave, ParseError> {
    read(&body(text, false)).or_else(|_| read(&body(text, true)))
}

pub(crate) fn survey(text: &Text<'_>) -> Survey {
    let body = body(text, read(&body(text, false)).is_err());
    let first = body.lines().next().map_or("", |line| line.text());
    let is_a_value = is_labelled(first) && first.contains(|c: char| c.is_ascii_digit());
    let has_both_labels = has_both_labels(text);
    let has_outline = is_a_value || has_both_labels;
    let likeness = if has_both_labels { Likeness::Unmistakable } else { Likeness::Usual };
    Survey { is_slight: !has_outline, likeness, has_outline, ..body.survey() }
}

fn read(body: &Body<'_>) -> Result<Cave, ParseError> {
    use Token::{Comma, Depth, Number, Target};

    let found = tokenise(body)?;
    if let Some(cave) = bare_numbers(&found) {
        return cave;
    }
    let tokens: Vec<Token> = found.iter().map(|found| found.token).collect();
    let (mut depth, mut target) = (None, None);
    let mut at = 0;
    while let Some(&here) = found.get(at) {
        at += match tokens[at..] {
            [Depth, ..] if depth.is_some() => return Err(here.error(Cause::Repeated("depth"))),
            [Target, ..] if target.is_some() => return Err(here.error(Cause::Repeated("target"))),
            [Depth, Number(d), ..] => {
                depth = Some(d);
                2
            }
            [Target, Number(x), Comma, Number(y), ..] => {
                target = Some(((x, y), found[at + 1]));
                4
            }
            [Target, Number(x), Number(y), ..] => {
                target = Some(((x, y), found[at + 1]));
                3
            }
            [Comma, Depth | Target, ..] | [Comma] => 1,
            [Depth, ..] => return Err(here.error(Cause::Missing("the depth's number"))),
            [Target, ..] => return Err(here.error(Cause::Missing("the target's `X,Y`"))),
            _ => return Err(here.error(Cause::Forbidden(FORMS))),
        };
    }
    let depth = depth.ok_or(Cause::Missing("the depth (`depth: D`)"))?;
    let (target, place) = target.ok_or(Cause::Missing("the target (`target: X,Y`)"))?;
    checked(depth, target, place)
}

/// Three numbers with no labels: the depth and then the target, unless brackets mark the target.
fn bare_numbers(found: &[Found<'_>]) -> Option<Result<Cave, ParseError>> {
    use Token::{Comma, Number};

    let numbers: Vec<usize> = (0..found.len()).filter(|&at| found[at].token != Comma).collect();
    let [a, b, c] = numbers[..] else { return None };
    let (Number(first), Number(second), Number(third)) =
        (found[a].token, found[b].token, found[c].token)
    else {
        return None;
    };
    if a > 0 || b - a > 2 || c - b > 2 || c + 1 < found.len() {
        return None;
    }
    // Whether any of `marks` stands between two of the numbers, or ends the line of the first.
    let is_between = |from: usize, to: usize, marks: &[char]| {
        let Found { line, offset, .. } = found[from];
        let ends_line = !std::ptr::eq(line.text(), found[to].line.text());
        found[from + 1..=to].iter().any(|it| it.gap.contains(marks))
            || (ends_line && line.text()[offset..].contains(marks))
    };
    let (opening, closing) = (['(', '[', '{', '<'], [')', ']', '}', '>']);
    let is_pair =
        |from: usize, to: usize| !is_between(from, to, &opening) && !is_between(from, to, &closing);
    let is_tight = |from: usize, to: usize| {
        found[from + 1..=to].iter().all(|it| it.gap.is_empty() && it.offset > 0)
    };

    if found[a].gap.contains(opening) && is_pair(a, b) && is_between(b, c, &closing) {
        Some(checked(third, (first, second), found[a]))
    } else if found[b].gap.contains(opening) && is_pair(b, c) {
        Some(checked(first, (second, third), found[b]))
    } else if is_tight(a, b) && !is_tight(b, c) && third > first.max(second) {
        let advice = "the first two numbers look like the target: put it last, or in brackets";
        Some(Err(found[a].error(Cause::Forbidden(advice))))
    } else {
        (c - b == 2).then(|| checked(first, (second, third), found[b]))
    }
}

const FORMS: &str = "expected `depth: D` and `target: X,Y`, or just the three numbers as `D X,Y`";

fn checked(depth: u64, (x, y): (u64, u64), place: Found<'_>) -> Result<Cave, ParseError> {
    if x.saturating_add(y) > MAX_DISTANCE {
        return Err(place.error(Cause::TooLarge(LIMIT)));
    }
    Ok(Cave { depth, target: Point::new(x as i32, y as i32) })
}

fn tokenise<'a>(body: &Body<'a>) -> Result<Vec<Found<'a>>, ParseError> {
    /// More than a valid input has, so what is wrong shows within these.
    const ENOUGH: usize = 16;

    let mut found = Vec::with_capacity(ENOUGH);
    for line in body.lines() {
        let is_filler =
            |c: char| c.is_whitespace() || u8::try_from(c).is_ok_and(|c| FILLER.contains(&c));
        let mut rest = after_bullet(line.text());
        loop {
            let gap;
            // Markdown's bold is filler too, but one `*` may stand for a digit.
            let after_gap = rest
                .trim_start_matches(is_filler)
                .trim_start_matches("**")
                .trim_start_matches(is_filler);
            (gap, rest) = rest.split_at(rest.len() - after_gap.len());
            if rest.is_empty() {
                break;
            }
            let offset = line.text().len() - rest.len();
            let (token, length) = token_at(line, offset)?;
            found.push(Found { token, line, offset, gap });
            if found.len() == ENOUGH {
                return Ok(found);
            }
            rest = &rest[length..];
        }
    }
    Ok(found)
}

/// The token at `offset`, and its length.
fn token_at(line: Line<'_>, offset: usize) -> Result<(Token, usize), ParseError> {
    let rest = &line.text()[offset..];
    let run = |belongs: fn(&u8) -> bool| &rest[..rest.bytes().take_while(belongs).count()];
    let (digits, word) = (run(u8::is_ascii_digit), run(u8::is_ascii_alphabetic));

    if !digits.is_empty() {
        let limit = Cause::TooLarge("64 bits for a depth, and X + Y ≤ 20,000 for a target");
        let number = digits.parse().map_err(|_| line.error(offset, limit))?;
        Ok((Token::Number(number), digits.len()))
    } else if word.eq_ignore_ascii_case("depth") {
        Ok((Token::Depth, word.len()))
    } else if word.eq_ignore_ascii_case("target") {
        Ok((Token::Target, word.len()))
    } else if rest.starts_with(',') {
        Ok((Token::Comma, 1))
    } else if rest.starts_with(['-', '−']) {
        Err(line.error(offset, Cause::Forbidden("the depth and the target cannot be negative")))
    } else {
        Err(line.unexpected(offset, "`depth`, `target` or a whole number"))
    }
}
