//! Reads JavaScript's plain values through `serde`. `serde_wasm_bindgen` can too, but its errors
//! print numbers with Rust's own code for floats, which is much to download.

use std::fmt::Display;

use js_sys::{Array, JSON, Number, Object, Reflect};
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{
    self, DeserializeSeed, Deserializer, Expected, MapAccess, SeqAccess, Unexpected, Visitor,
};
use wasm_bindgen::prelude::*;

use crate::boundary::decimal_text;

type Result<T, E = Misfit> = std::result::Result<T, E>;

/// Why a value is not of the type asked for.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Misfit(pub serde_wasm_bindgen::Error);

impl de::Error for Misfit {
    fn custom<T: Display>(message: T) -> Self {
        Self(serde_wasm_bindgen::Error::new(message))
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format_args!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        match found {
            Unexpected::Signed(number) => {
                Self::custom(format_args!("expected {expected}, not {number}"))
            }
            _ => Self::invalid_type(found, expected),
        }
    }
}

pub struct Reader(pub JsValue);

impl Reader {
    /// `found`, or else an error that quotes the value.
    fn require<T>(&self, found: Option<T>, expected: &dyn Expected) -> Result<T> {
        found.ok_or_else(|| self.misfit(expected))
    }

    fn misfit(&self, expected: &dyn Expected) -> Misfit {
        // JSON would show NaN as `null`, and has no text for some other values.
        let quoted = (self.0.as_f64().map(decimal_text))
            .or_else(|| JSON::stringify(&self.0).ok()?.as_string())
            .or_else(|| self.0.js_typeof().as_string())
            .unwrap_or_default();
        de::Error::custom(format_args!("expected {expected}, not {quoted}"))
    }

    fn integer(&self) -> Option<i64> {
        Number::is_safe_integer(&self.0).then(|| self.0.unchecked_into_f64() as i64)
    }

    /// Those of `names` that an object has or inherits, or with no `names` all of its own.
    fn fields(&self, names: Option<&[&str]>) -> Option<Fields> {
        let object: &Object = Object::try_from(&self.0)?;
        let names: Vec<JsValue> = match names {
            Some(names) => names.iter().map(|&name| name.into()).collect(),
            None => Object::keys(object).to_vec(),
        };
        let mut fields = Vec::new();
        for name in names.into_iter().filter(|name| name.js_in(object)) {
            let value = Reflect::get(object, &name).ok()?;
            fields.push((name.as_string()?, Self(value)));
        }
        fields.reverse();
        Some(Fields(fields))
    }

    /// A variant is its name, or an object with one field of that name.
    fn variant(&self) -> Option<Fields> {
        match self.0.as_string() {
            Some(name) => Some(Fields(vec![(name, Self(JsValue::UNDEFINED))])),
            None => self.fields(None).filter(|fields| fields.0.len() == 1),
        }
    }
}

/// Gives each method on the left the work of the one on the right.
macro_rules! read_as {
    ($($($method:ident)* => $target:ident;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            self.$target(visitor)
        }
    )*)*};
}

/// `deserialize_any` could serve for nearly all of these, but each type would get a copy of it.
impl<'de> Deserializer<'de> for Reader {
    type Error = Misfit;

    read_as! {
        deserialize_i8 deserialize_i16 deserialize_i32 => deserialize_i64;
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => deserialize_i64;
        deserialize_f32 => deserialize_f64;
        deserialize_char deserialize_str deserialize_identifier => deserialize_string;
    }

    serde::forward_to_deserialize_any!(bytes byte_buf unit_struct tuple_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match &self.0 {
            value if value.is_null_or_undefined() => visitor.visit_unit(),
            value if value.as_bool().is_some() => self.deserialize_bool(visitor),
            value if Number::is_safe_integer(value) => self.deserialize_i64(visitor),
            value if value.as_f64().is_some() => self.deserialize_f64(visitor),
            value if value.is_string() => self.deserialize_string(visitor),
            value if Array::is_array(value) => self.deserialize_seq(visitor),
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.require(self.0.is_null_or_undefined().then_some(()), &visitor)?;
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let truth = self.require(self.0.as_bool(), &visitor)?;
        visitor.visit_bool(truth)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let integer = self.require(self.integer(), &visitor)?;
        visitor.visit_i64(integer)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = self.require(self.0.as_f64(), &visitor)?;
        visitor.visit_f64(number)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let text = self.require(self.0.as_string(), &visitor)?;
        visitor.visit_string(text)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0.is_null_or_undefined() {
            true => visitor.visit_none(),
            false => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.require(js_sys::try_iter(&self.0).ok().flatten(), &visitor)?;
        visitor.visit_seq(Items(items))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let fields = self.require(self.fields(None), &visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        let fields = self.require(self.fields(Some(names)), &visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        let variant = self.require(self.variant(), &visitor)?;
        visitor.visit_enum(MapAccessDeserializer::new(variant))
    }
}

/// The names and values still to be read, with the next one last.
struct Fields(Vec<(String, Reader)>);

impl Fields {
    #[inline(never)]
    fn take_value(&mut self) -> Reader {
        self.0.pop().expect("its name was read").1
    }
}

impl<'de> MapAccess<'de> for Fields {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let name = self.0.last().map(|(name, _)| StrDeserializer::new(name));
        name.map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(self.take_value())
    }
}

/// Those of an array, or of anything else that a loop can go through.
struct Items(js_sys::IntoIter);

impl<'de> SeqAccess<'de> for Items {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let item = self.0.next().transpose();
        let item = item.map_err(|thrown| Reader(thrown).misfit(&"an item"))?;
        item.map(|item| seed.deserialize(Reader(item))).transpose()
    }
}
