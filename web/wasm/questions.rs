//! The puzzler's questions about an input: a wrong answer, a route, and tables of values.

use common::{Budget, Part};
use diagnosis::explain::route::{Judgement, RouteQuestion};
use diagnosis::explain::{Explanation, Question};
use diagnosis::printed::parse_answer;
use diagnosis::prose::Passage;
use engine::Input;
use mistakes::values::{NoValues, Request};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::Worker;
use crate::puzzle::{Puzzle, SEARCH_BUDGET, part};
use crate::to_js;

#[derive(Serialize, Tsify)]
struct Explained {
    prose: Vec<Prose>,
    /// A small input to try one's program on.
    test: Option<String>,
    /// The tables in which the bug would show.
    tables: Vec<TableRequest>,
    /// Where a route's first bad step begins and ends in the user's text.
    #[serde(rename = "badStep")]
    bad_step: Option<(usize, usize)>,
}

/// A route that the user has pasted.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnRoute {
    text: String,
    /// `xy`, `rc`, or empty to leave that to the route.
    order: String,
    pub is_hint: bool,
}

impl OwnRoute {
    pub fn judge(&self, input: &Input, part: Part) -> Result<Judgement, JsError> {
        let question =
            RouteQuestion { part, is_hint: self.is_hint, order: self.order.parse().ok() };
        Ok(Judgement::new(input, self.text.as_bytes(), question, SEARCH_BUDGET)?)
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
enum Prose {
    Paragraph(String),
    Detail(String),
    Verbatim(String),
}

/// Each field is as a form holds it, and empty for the default.
#[derive(Serialize, Deserialize, Tsify)]
struct TableRequest {
    name: String,
    part: String,
    minute: String,
    size: String,
    tool: String,
    leg: String,
}

impl From<Passage> for Prose {
    fn from(passage: Passage) -> Self {
        match passage {
            Passage::Paragraph(text) => Self::Paragraph(text),
            Passage::Detail(text) => Self::Detail(text),
            Passage::Verbatim(text) => Self::Verbatim(text),
        }
    }
}

impl From<Request<'_>> for TableRequest {
    fn from(Request { name, part, minute, size, tool, leg }: Request<'_>) -> Self {
        fn text(value: Option<impl ToString>) -> String {
            value.map(|it| it.to_string()).unwrap_or_default()
        }
        let (name, part) = (name.to_owned(), part.number().to_string());
        Self {
            name,
            part,
            minute: text(minute),
            size: text(size),
            tool: text(tool),
            leg: text(leg.filter(|&leg| leg > 1)),
        }
    }
}

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(unchecked_return_type = "Explained")]
    pub fn explain(&self, number: u8, answer: &str, is_hint: bool) -> Result<JsValue, JsError> {
        let question = Question {
            part: part(number),
            given: parse_answer(answer).map_err(JsError::new)?,
            is_hint,
        };
        let input = Input::parse(self.input.day, &self.bytes)?;
        let explanation = Explanation::new(input, question, Budget::default(), &Worker)?;
        Ok(to_js(&Explained {
            prose: explanation.text().into_iter().map(Prose::from).collect(),
            test: explanation.test_input().map(str::to_owned),
            tables: explanation.telling_table().into_iter().map(TableRequest::from).collect(),
            bad_step: None,
        }))
    }

    /// `route` is an `OwnRoute` as JSON.
    #[wasm_bindgen(unchecked_return_type = "Explained")]
    pub fn judge(&self, number: u8, route: &str) -> Result<JsValue, JsError> {
        let route: OwnRoute = serde_json::from_str(route)?;
        let judgement = route.judge(&self.input, part(number))?;
        let in_utf16 = |end: usize| Some(route.text.get(..end)?.encode_utf16().count());
        let bad_step =
            judgement.first_bad_span().and_then(|it| in_utf16(it.start).zip(in_utf16(it.end)));
        let prose = judgement.text().into_iter().map(Prose::from).collect();
        Ok(to_js(&Explained { prose, test: None, tables: Vec::new(), bad_step }))
    }

    /// `request` is a `TableRequest` as JSON.
    pub fn values(&self, request: &str) -> Result<String, JsError> {
        fn given(field: &str) -> Option<&str> {
            Some(field.trim()).filter(|it| !it.is_empty())
        }
        let form: TableRequest = serde_json::from_str(request)?;
        let minute = given(&form.minute).map(str::parse).transpose();
        let request = Request {
            minute: minute
                .map_err(|_| JsError::new("give the minute as a whole number, from 0"))?,
            size: given(&form.size).map(str::parse).transpose()?,
            tool: given(&form.tool),
            leg: given(&form.leg).map(str::parse).transpose()?,
            ..Request::new(&form.name, part(form.part.parse().unwrap_or(2)))
        };
        Ok(mistakes::known(&*self.input.puzzle)
            .ok_or(NoValues::Unknown)?
            .values(request, Budget::new(SEARCH_BUDGET.states() / 2))?
            .rows())
    }
}
