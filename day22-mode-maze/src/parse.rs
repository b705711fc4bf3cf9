//! Reading a depth and a target, as the site gives them or as people type them.

use common::{Cause, Line, ParseError, Point, Text};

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
    lists_numbers || text.lines(|_| true).take(40).any(|line| has_label(line.text()))
}

/// Whether the line has `depth` or `target` before a value, a `:` or a `=`, or on its own.
fn has_label(line: &str) -> bool {
    let line = line.as_bytes()[..line.len().min(400)].to_ascii_lowercase();
    (0..line.len()).any(|at| {
        let rest = line[at..].strip_prefix(b"depth").or(line[at..].strip_prefix(b"target"));
        rest.is_some_and(|rest| match rest.iter().find(|byte| !b" \t([{<\"'-".contains(byte)) {
            Some(next) => next.is_ascii_digit() || b":=".contains(next),
            None => at == 0,
        })
    })
}

/// Whether a line of prose is input: it has a label, or a misspelt one, as in `dpeth: 510`.
fn is_input(line: &str) -> bool {
    let misspelt = line.split_once([':', '=']).is_some_and(|(label, value)| {
        let is_value = |c: char| c.is_ascii_digit() || ", ()".contains(c);
        label.trim().chars().all(char::is_alphabetic)
            && !["day", "year", "part"].iter().any(|word| label.trim().eq_ignore_ascii_case(word))
            && value.contains(|c: char| c.is_ascii_digit())
            && value.chars().all(is_value)
    });
    let introduces = line.ends_with(':') && line.contains(' ') && !line.contains(char::is_numeric);
    !line.starts_with('#') && !introduces && (has_label(line) || misspelt)
}

pub(crate) fn cave(text: &Text<'_>) -> Result<Cave, ParseError> {
    use Token::{Comma, Depth, Number, Target};

    let found = tokenise(text)?;
    let tokens: Vec<Token> = found.iter().map(|found| found.token).collect();
    let (mut depth, mut target) = (None, None);
    let mut at = 0;
    while let Some(&here) = found.get(at) {
        at += match tokens[at..] {
            [Number(d), Number(x), Comma, Number(y)]
            | [Number(d), Comma, Number(x), Comma, Number(y)]
                if at == 0 =>
            {
                return checked(d, (x, y), found[found.len() - 3]);
            }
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

const FORMS: &str = "expected `depth: D` and `target: X,Y`, or just the three numbers as `D X,Y`";

fn checked(depth: u64, (x, y): (u64, u64), place: Found<'_>) -> Result<Cave, ParseError> {
    if x.saturating_add(y) > MAX_DISTANCE {
        return Err(place.error(Cause::TooLarge(LIMIT)));
    }
    Ok(Cave { depth, target: Point::new(x as i32, y as i32) })
}

fn tokenise<'a>(text: &'a Text<'_>) -> Result<Vec<Found<'a>>, ParseError> {
    /// More than a valid input has, so what is wrong shows within these.
    const ENOUGH: usize = 16;

    let mut found = Vec::with_capacity(ENOUGH);
    for line in text.lines(is_input) {
        let is_filler =
            |c: char| c.is_whitespace() || u8::try_from(c).is_ok_and(|c| FILLER.contains(&c));
        let mut rest = line.text().trim_start_matches(is_filler);
        while !rest.is_empty() {
            let offset = line.text().len() - rest.len();
            let (token, length) = token_at(line, offset)?;
            found.push(Found { token, line, offset });
            if found.len() == ENOUGH {
                return Ok(found);
            }
            rest = rest[length..].trim_start_matches(is_filler);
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
