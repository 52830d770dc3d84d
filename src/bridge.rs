//! The functions that the page calls. They translate arguments and results, and decide nothing.
//! Their TypeScript types are generated from here, so the page imports them as `bridge/mines`.

mod opening;
mod rooms;
mod session;
mod shelf;
mod stage;

use std::cell::RefCell;

use ::session::{Day, Environment, LayoutFacts, Session};
use bridge::{now, to_js, try_from_js};
use js_sys::Date;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::app::{App, Report};

const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

#[wasm_bindgen]
extern "C" {
    /// Where the page keeps the facts of each layout.
    #[wasm_bindgen(
        typescript_type = "{ get(layout: string): LayoutFacts | undefined; set(layout: string, facts: LayoutFacts): void }"
    )]
    pub type Layouts;

    #[wasm_bindgen(method)]
    fn get(layouts: &Layouts, layout: &str) -> Option<Ts<LayoutFacts>>;

    #[wasm_bindgen(method)]
    fn set(layouts: &Layouts, layout: &str, facts: Ts<LayoutFacts>);
}

struct Browser {
    layouts: Layouts,
}

impl Environment for Browser {
    fn now(&self) -> f64 {
        now()
    }

    fn today(&self) -> Day {
        let date = String::from(Date::new_0().to_iso_string().slice(0, 10));
        Day { number: (Date::parse(&date) / MILLIS_IN_A_DAY) as u32, date }
    }

    fn timestamp(&self) -> u64 {
        Date::now() as u64
    }

    fn layout_facts(&self, layout: &str) -> Option<LayoutFacts> {
        try_from_js(self.layouts.get(layout)?)
    }

    fn set_layout_facts(&self, layout: &str, facts: &LayoutFacts) {
        self.layouts.set(layout, to_js(facts));
    }

    fn random_seed(&self) -> u64 {
        getrandom::u64().ok().expect_throw("the browser gave no random numbers")
    }
}

pub fn with_app<T>(call: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| {
        let app = app.as_mut().expect_throw("start() comes first");
        app.stage.now = now();
        call(app)
    })
}

fn with_session<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    with_app(|app| app.with_session(change))
}

/// Undefined when nothing has changed since the last one.
#[wasm_bindgen(js_name = takeReport)]
pub fn take_report() -> Option<Ts<Report>> {
    with_app(App::take_report).as_ref().map(to_js)
}
