//! Values on their way in. Serde would ignore a misspelt field and stop at the first problem, so what a user may have
//! written becomes a generic [`Value`], which [`Read`] then checks.

use duelab_input::{Map, Path, Problems, Read, Value};
use js_sys::{Reflect, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};

use super::Answer;

/// Data that has a TypeScript type, in the build that writes them.
#[cfg(feature = "types")]
pub trait Plain: ts_rs::TS + 'static {}
#[cfg(feature = "types")]
impl<T: ts_rs::TS + 'static> Plain for T {}

#[cfg(not(feature = "types"))]
pub trait Plain: 'static {}
#[cfg(not(feature = "types"))]
impl<T: 'static> Plain for T {}

pub trait Request: Plain + Sized {
    /// Records in `problems` what reading can go on after, and fails with the rest.
    fn from_js(value: JsValue, path: &Path, problems: &mut Problems) -> Answer<Self>;
}

fn generic(value: JsValue) -> Answer<Value> {
    Ok(Value::from_data(serde_wasm_bindgen::Deserializer::from(value))?)
}

impl<T: Read + Plain> Request for T {
    fn from_js(value: JsValue, path: &Path, problems: &mut Problems) -> Answer<Self> {
        Ok(T::read(&generic(value)?, path, problems))
    }
}

/// Data whose problems have paths that start with its own fields, wherever it sits in a request.
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Root<T>(pub T);

impl<T: Read + Plain> Request for Root<T>
where
    Self: Plain,
{
    fn from_js(value: JsValue, _: &Path, problems: &mut Problems) -> Answer<Self> {
        T::from_js(value, &Path::Root, problems).map(Self)
    }
}

/// Data that should be a `T`, left generic for a lab that opens it in its own way.
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(as = "Root<T>"))]
pub struct Generic<T> {
    pub value: Value,
    shape: std::marker::PhantomData<T>,
}

impl<T> Request for Generic<T>
where
    Self: Plain,
{
    fn from_js(value: JsValue, _: &Path, _: &mut Problems) -> Answer<Self> {
        Ok(Self { value: generic(value)?, shape: std::marker::PhantomData })
    }
}

/// Data that only Duelab's own code makes, and that serde therefore reads directly. A flaw in it is a bug.
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Trusted<T>(pub T);

impl<T: DeserializeOwned> Request for Trusted<T>
where
    Self: Plain,
{
    fn from_js(value: JsValue, _: &Path, _: &mut Problems) -> Answer<Self> {
        Ok(Self(serde_wasm_bindgen::from_value(value).expect("the generated types describe this value")))
    }
}

#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "Uint8Array"))]
pub struct Bytes(pub Vec<u8>);

impl Request for Bytes {
    fn from_js(value: JsValue, _: &Path, _: &mut Problems) -> Answer<Self> {
        Ok(Self(value.unchecked_into::<Uint8Array>().to_vec()))
    }
}

/// A whole number. A negative one keeps its bits.
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "number"))]
pub struct Seed(pub u64);

impl Seed {
    /// A seed from the system, short enough to be shown and typed again.
    pub fn fresh() -> u32 {
        getrandom::u32().expect("browsers and Node have a source of randomness")
    }
}

impl Read for Seed {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        Self(f64::read(value, path, problems) as i64 as u64)
    }
}

/// The request of a call that needs none.
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "null"))]
pub struct Nothing;

impl Read for Nothing {
    fn read(_: &Value, _: &Path, _: &mut Problems) -> Self {
        Self
    }
}

/// Values by name, in either direction.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Dictionary<T>(#[cfg_attr(feature = "types", ts(as = "std::collections::BTreeMap<String, T>"))] pub Map<T>);

impl<T: Read> Read for Dictionary<T> {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        Self(Map::read(value, path, problems))
    }
}

pub fn field<T: Request>(object: &JsValue, key: &str, path: &Path, problems: &mut Problems) -> Answer<T> {
    let value = Reflect::get(object, &key.into()).unwrap_or_default();
    T::from_js(value, &path.key(key), problems)
}

/// Declares a request of several parts. The path of a problem starts with the name of its part, which is one word.
macro_rules! request {
    ($(#[$meta:meta])* struct $name:ident { $($(#[$part_meta:meta])* $part:ident: $kind:ty),* $(,)? }) => {
        $(#[$meta])*
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
        struct $name {
            $($(#[$part_meta])* $part: $kind,)*
        }

        impl $crate::boundary::Request for $name {
            fn from_js(
                value: wasm_bindgen::JsValue,
                path: &duelab_input::Path,
                problems: &mut duelab_input::Problems,
            ) -> $crate::boundary::Answer<Self> {
                Ok(Self { $($part: $crate::boundary::field(&value, stringify!($part), path, problems)?,)* })
            }
        }
    };
}

pub(crate) use request;
