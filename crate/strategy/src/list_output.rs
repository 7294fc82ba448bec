//! Results that have named fields in Rust, and are short lists in JavaScript.

/// Declares a struct that is written as the list of its fields. The type after `as` is what TypeScript is told.
macro_rules! list_output {
    (
        $(#[$meta:meta])*
        pub struct $name:ident as $list:literal { $($(#[$field_meta:meta])* pub $field:ident: $kind:ty,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[cfg_attr(feature = "types", derive(ts_rs::TS), ts(as = $list))]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $kind,)+
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&($(&self.$field,)+), serializer)
            }
        }
    };
}

pub(crate) use list_output;
