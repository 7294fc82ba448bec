//! Results that have named fields in Rust, and are short lists in JavaScript.

/// Declares a struct that is written as the list of its fields. A field that holds one tells TypeScript so with
/// `ts(as = "…")`.
macro_rules! list_output {
    (
        $(#[$meta:meta])*
        pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $kind:ty,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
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
