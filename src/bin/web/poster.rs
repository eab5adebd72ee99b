//! A figure's poster, for *Share*'s snippets and for the article.

use std::rc::Rc;

use coil_snake::Language;
use coil_snake::internal::picture::{Subject, poster};
use coil_snake::internal::session::{NoGuests, Opening, Request};
use coil_snake::replay::{Link, is_on};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, until};
use crate::picture::ruler_of;

/// The first moment of a link, on its way to being drawn.
#[wasm_bindgen]
pub struct Poster {
    link: Link,
    opening: Opening,
    subject: Option<Subject>,
    lang: String,
}

#[wasm_bindgen]
impl Poster {
    /// `link` has the element's attributes as parameters.
    #[wasm_bindgen(constructor)]
    pub fn new(link: String, lang: String) -> Result<Self, JsValue> {
        let request = Request {
            link,
            ..Request::default()
        };
        Ok(Self {
            link: Link::parse(&request.link).map_err(thrown(&lang))?,
            opening: Opening::new(&request, Rc::new(NoGuests::default())).map_err(thrown(&lang))?,
            subject: None,
            lang,
        })
    }

    /// Returns whether it is ready to draw.
    pub fn advance(&mut self, deadline: f64) -> Result<bool, JsValue> {
        let worked = until(deadline, |budget| {
            if self.subject.is_none()
                && let Some(session) = self.opening.advance(budget)?
            {
                let text = |name| self.link.text(name);
                let overlay = text("overlay").filter(|it| is_on(it));
                let subject = self.subject.insert(Subject::new(session));
                subject.shows_search = text("view").is_some_and(|it| it.contains("search"));
                subject.dress(&text("marks").unwrap_or_default(), overlay.as_deref())?;
            }
            Ok(self.subject.as_mut().is_some_and(|it| it.settle(budget)))
        });
        worked.map_err(thrown(&self.lang))
    }

    /// `width` is that at which it is likely to be seen, in pixels.
    pub fn draw(
        &self,
        width: u32,
        #[wasm_bindgen(unchecked_param_type = "(label: string) => number")] ruler: Function,
    ) -> Result<String, JsError> {
        let outfit = self.link.text("look").unwrap_or_default().parse()?;
        let subject = self.subject.as_ref().expect("it is ready");
        let language = Language::from_tag(&self.lang);
        Ok(poster(subject, width, outfit, ruler_of(ruler), language))
    }
}
