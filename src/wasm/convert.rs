//! Plain values across the boundary, with TypeScript types made from the same declarations.

use crate::message::{Error, Message, Remedy, Result};
use crate::pattern::{Bounds, Rect};
use js_sys::{Array, Object, Reflect};
use num_bigint::{BigInt, BigUint};
use wasm_bindgen::prelude::*;

/// Adds Rust-flavoured text, such as `Vec<f64>`, to the generated types as TypeScript.
macro_rules! typescript {
    ($text:expr) => {
        const _: () = {
            #[allow(dead_code, reason = "only the custom section reads it")]
            const DECLARATION: $crate::wasm::typescript::Text = $crate::wasm::typescript::Text::translated($text);
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const _: &str = DECLARATION.as_str();
        };
    };
}

/// Declares a struct that crosses as a plain object with camelCase keys, and its TypeScript type.
/// `struct` and `impl` (for one declared elsewhere) go to JavaScript; `from struct` and `from impl` come from it.
macro_rules! record {
    ($(#[$about:meta])* struct $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$about])* struct $name { $($(#[$note])* $field: $type),* }
        record!(impl $name { $($field: $type),* });
    };
    ($(#[$about:meta])* from struct $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$about])* struct $name { $($(#[$note])* $field: $type),* }
        record!(type $name { $($field: $type),* });
        record!(from impl $name { $($field),* });
    };
    (impl $name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        record!(type $name { $($field: $type),* });
        impl $crate::wasm::convert::ToJs for $name {
            fn to_js(&self) -> wasm_bindgen::JsValue {
                $crate::wasm::convert::object(concat!($(stringify!($field), " "),*), &[$(&self.$field as &$type),*])
            }
        }
    };
    (from impl $name:ident { $($field:ident),* $(,)? }) => {
        impl $crate::wasm::convert::FromJs for $name {
            fn from_js(value: &wasm_bindgen::JsValue) -> Option<Self> {
                Some(Self { $($field: $crate::wasm::convert::field(value, stringify!($field))?),* })
            }
        }
    };
    (type $name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        typescript!(concat!(
            "export interface ", stringify!($name), " {\n", $("  ", stringify!($field), ": ", stringify!($type), ";\n",)* "}"
        ));
    };
}

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

pub trait FromJs: Sized {
    fn from_js(value: &JsValue) -> Option<Self>;
}

/// Reads an argument. The page's types rule out a malformed one, but a script's may not.
pub fn read<T: FromJs>(value: &JsValue) -> Result<T> {
    T::from_js(value).ok_or_else(|| error!("An argument is missing, of the wrong type or out of range."))
}

fn key(name: &str) -> JsValue {
    let (mut key, mut is_capital) = (String::new(), false);
    for letter in name.bytes() {
        if letter != b'_' {
            key.push(char::from(if is_capital { letter.to_ascii_uppercase() } else { letter }));
        }
        is_capital = letter == b'_';
    }
    key.into()
}

fn set(object: &JsValue, name: &str, value: &dyn ToJs) {
    // Only a frozen object or a proxy could refuse.
    let _ = Reflect::set(object, &key(name), &value.to_js());
}

/// `names` has a space after each.
pub fn object(names: &str, values: &[&dyn ToJs]) -> JsValue {
    let object = Object::new().into();
    crate::scan::words(names, |byte| byte == b' ').zip(values).for_each(|(name, value)| set(&object, name, *value));
    object
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &key(name)).unwrap_or_default()
}

pub fn field<T: FromJs>(object: &JsValue, name: &str) -> Option<T> {
    T::from_js(&property(object, name))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub fn text_of(value: &JsValue) -> String;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                (*self as f64).into()
            }
        }

        impl FromJs for $type {
            fn from_js(value: &JsValue) -> Option<Self> {
                value.as_f64().filter(|&number| number as Self as f64 == number).map(|number| number as Self)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64, f64);

macro_rules! to_js {
    ($($type:ty: $value:ident => $convert:expr;)*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $value = self;
                $convert
            }
        }
    )*};
}

to_js! {
    bool: value => (*value).into();
    &str: value => (*value).into();
    String: value => value.into();
    JsValue: value => value.clone();
    BigInt: value => JsValue::bigint_from_str(&value.to_string());
    BigUint: value => JsValue::bigint_from_str(&value.to_string());
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        for item in self {
            array.push(&item.to_js());
        }
        array.into()
    }
}

impl FromJs for bool {
    fn from_js(value: &JsValue) -> Option<Self> {
        value.as_bool()
    }
}

impl FromJs for String {
    fn from_js(value: &JsValue) -> Option<Self> {
        value.as_string()
    }
}

impl FromJs for BigInt {
    fn from_js(value: &JsValue) -> Option<Self> {
        value.is_bigint().then(|| text_of(value).parse().ok())?
    }
}

impl<T: FromJs> FromJs for Option<T> {
    fn from_js(value: &JsValue) -> Option<Self> {
        if value.is_null_or_undefined() { Some(None) } else { T::from_js(value).map(Some) }
    }
}

record!(impl Message { template: &'static str, arguments: Vec<String>, line: Option<u32> });
record!(impl Bounds { x: BigInt, y: BigInt, width: BigInt, height: BigInt });
record!(impl Rect { x: i64, y: i64, width: i64, height: i64 });
record!(from impl Rect { x, y, width, height });

typescript!("export type Nullable<T> = T | null;");
typescript!(
    "export interface CoreError extends Error { detail: Message; remedy?: 'reading' | 'ruleFile' | 'otherRule' }"
);

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string()).into();
        set(&thrown, "detail", &*error.0);
        if let Some(remedy) = error.0.remedy {
            let name = match remedy {
                Remedy::Reading => "reading",
                Remedy::RuleFile => "ruleFile",
                Remedy::OtherRule => "otherRule",
            };
            set(&thrown, "remedy", &name);
        }
        thrown
    }
}
