//! Plain values and errors across the boundary.

use crate::message::Error;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Thrown>;

/// An error on its way to JavaScript.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

fn malformed(_: serde_wasm_bindgen::Error) -> Thrown {
    Thrown(error!("An argument is missing, of the wrong type or out of range."))
}

/// The page's types rule out a malformed value, but a script's may not.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(malformed)
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue> {
    value
        .serialize(&Serializer::new().serialize_missing_as_null(true).serialize_maps_as_objects(true))
        .map_err(malformed)
}

/// The error reads in English, and its `detail` is the message, which the page can translate.
impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string()).into();
        // Only a frozen object or a proxy could refuse.
        let _ = js_sys::Reflect::set(&thrown, &"detail".into(), &to_js(&*error.0).unwrap_or_default());
        thrown
    }
}
