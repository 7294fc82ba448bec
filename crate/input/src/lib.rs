//! Files as people really save them, and problems that know their place.
//!
//! ```
//! use duelab_input::{Decimal, Number, Table, decode};
//!
//! let table = Table::parse(&decode(b"Nom;Port\xe9e\r\nMage;1,5 m\r\n")?, 100)?;
//! assert_eq!(table.cell(0, 1), "Portée");
//! assert_eq!(Number::find(table.cell(1, 1)).and_then(|number| number.value(Decimal::Comma)), Some(1.5));
//! # Ok::<(), duelab_input::Problem>(())
//! ```

mod code;
mod date;
mod fold;
mod normal_form;
mod number;
mod problem;
mod record;
mod table;
mod text;
mod time;
mod value;

pub use code::InputCode;
pub use date::{Date, TypedDate};
pub use fold::{fold, fold_lightly};
pub use normal_form::composed;
pub use number::{Decimal, Number, number_text};
pub use problem::{Code, Path, Problem, Problems};
pub use record::{Read, check_keys, check_version, choose, expected, field, nearest, unknown, within};
pub use table::{Rows, Table, csv};
pub use text::{check_file_size, decode, decode_in_place, lines};
pub use time::time_of_day;
pub use value::{Map, Value, excerpt};
